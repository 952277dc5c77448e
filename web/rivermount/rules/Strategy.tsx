/** tests/manual/test_strategy.py holds what these sentences claim to the data. */

import { about, Advice, StrategyChapter } from "../../shell/Strategy.tsx";
import data from "./strategy.json" with { type: "json" };

const { boat, service, token, actions } = data.figures;
const round = (number: number) => [`Early ${number}`, `Late ${number}`];

export const Strategy = () => (
  <StrategyChapter games={data.games}>
    <Advice
      title="Fill blocks early"
      caption="Points that a Boat in hand is worth, early and late in each round"
      figure={boat}
    >
      A Boat that you keep to the end scores 2, but in round 1 it is worth about{" "}
      {about(boat, round(1))} points, because two buy a Service. By round 3 it has fallen to{" "}
      {about(boat, round(3))}. So finish blocks, rather than starting many.
    </Advice>
    <Advice
      title="Buy a Service before the round is scored"
      caption="Points that a Service goes on to score, by when it is bought"
      figure={service}
    >
      A Service scores after every round. One bought in round 1 gives about{" "}
      {about(service, round(1))} points in all, against {about(service, round(2))} in round 2 and
      {" "}
      {about(service, round(3))} in round 3. Within a round it matters little when you buy.
    </Advice>
    <Advice
      title="An action should gain a few points"
      caption="Points that an unused Action token is worth"
      figure={token}
    >
      A token is worth about {about(token, round(1))} points in round 1, and{" "}
      {about(token, ["Late 3"])}{" "}
      near the end, so spend it only on something better. Two tokens are usually worth less than the
      Boat that recovers them.
    </Advice>
    <Advice
      title="Keep tokens for the last round"
      caption="Actions that the Master takes in each half of a round"
      figure={actions}
    >
      The Master takes about {about(actions, round(1), 1)} actions in each half of round 1, and{" "}
      {about(actions, round(3), 1)} in each half of round 3, when it has most Buildings to move.
    </Advice>
  </StrategyChapter>
);
