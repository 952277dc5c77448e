/** tests/manual/test_strategy.py holds what these sentences claim to the data. */

import { about, Advice, StrategyChapter } from "../../shell/Strategy.tsx";
import data from "./strategy.json" with { type: "json" };

const { stone, star, plaza, covering, raised } = data.figures;
const stages = Object.keys(raised);
const [opening, middle, ending] = [stages.slice(0, 1), stages.slice(1, -1), stages.slice(-1)];
const [firstHalf, secondHalf] = [stages.slice(0, 3), stages.slice(3)];
const plazas = Object.entries(plaza).sort(([, a], [, b]) => b[0] - a[0]).map(([colour]) => colour);

export const Strategy = () => (
  <StrategyChapter games={data.games}>
    <Advice
      title="A Stone is worth more than its point"
      caption="Points that one more Stone is worth, by your turn"
      figure={stone}
    >
      It lets you reach the tile that you need, or that your rival does. That makes it worth about
      {" "}
      {about(stone, [...opening, ...middle], 1)} points for most of the game, and{" "}
      {about(stone, ending, 1)}{" "}
      in your last three turns. Pay for a tile only if it is that much better for each Stone.
    </Advice>
    <Advice
      title="A star gains worth as a Stone loses it"
      caption="Points for each star of a Plaza that stands in place of a Quarry, by your turn"
      figure={star}
    >
      A star of any colour is worth about {about(star, firstHalf)}{" "}
      points in the first half of the game, and {about(star, secondHalf)}{" "}
      in the second. It is worth more in a colour that you have built.
    </Advice>
    <Advice
      title="Plazas are not alike"
      caption="Points that one Plaza gives in the Master’s finished Cities"
      figure={plaza}
      digits={0}
    >
      A Plaza gives its stars times the value of its Districts. That comes to about{" "}
      {about(plaza, plazas.slice(0, 1))} points for {plazas[0]}, and{" "}
      {about(plaza, plazas.slice(-1))} for {plazas.at(-1)}.
    </Advice>
    <Advice
      title="Start upward early, and keep it up"
      caption="Tiles that the Master lays above level 1, by its turn"
      figure={raised}
      unit="%"
      digits={0}
    >
      The Master raises {about(raised, opening)}% of its first three tiles, and about{" "}
      {about(raised, middle)}% through the middle of the game. The others go on the table, where
      they make room for the next level.
    </Advice>
    <Advice
      title="Build upward over Quarries"
      caption="Points by which the best move upward beats the best on the table, by the Quarries that it covers"
      figure={covering}
    >
      Height is not an end in itself. Against your best move on the table, your best move upward
      averages {about(covering, ["0"], 1)} points when it covers no Quarry, and{" "}
      {about(covering, ["1", "2", "3"], 1)} when it covers one or more.
    </Advice>
  </StrategyChapter>
);
