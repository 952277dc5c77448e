/** What the coach makes of the position: the chances, the best moves and the one in hand. */

import { Reasons } from "../coach/Reasons.tsx";
import { percent, signed } from "../coach/words.ts";
import type { Game } from "../game.ts";
import { Button } from "../Icon.tsx";
import type { Candidate } from "../protocol.ts";
import { seatColour, SeatMark } from "../SeatMark.tsx";
import { capital } from "../words.ts";
import type { Reached } from "./PositionBoard.tsx";
import type { Opinion } from "./useEvaluation.ts";

/** Less is within the noise of the playouts. */
const CLOSE = 0.5;
const COSTLY = 3;

export function Chances({ reached, opinion }: { reached: Reached; opinion: Opinion }) {
  const { seats, cooperative, outcome, position: { winners } } = reached;
  const final = seats.map((_, seat) =>
    cooperative ? Math.sign(winners.length) : winners.includes(seat) ? 1 / winners.length : 0
  );
  const chances = outcome ? final : opinion.evaluation?.chances;
  // A forecast is never certain.
  const told = (chance: number) =>
    outcome || (0.01 <= chance && chance <= 0.99) ? percent(chance) : chance < 0.5 ? "<1%" : ">99%";
  const sides = cooperative ? ["The team wins"] : seats.map(({ name }) => name);
  return (
    <div
      class="analysis-chances"
      role="group"
      aria-label="Chances to win"
      data-sides={sides.length}
    >
      <ul>
        {sides.map((name, seat) => (
          <li key={seat} class="row" title={name}>
            <span class="visually-hidden">{name}</span>
            {!cooperative && <SeatMark seat={seat} />}
            <span class="one-line" aria-hidden="true">{name}</span>
            <b>{chances ? told(chances[seat]) : "–"}</b>
          </li>
        ))}
      </ul>
      <div class="bar">
        {sides.map((_, seat) => (
          <span
            key={seat}
            style={{ width: `${100 * (chances?.[seat] ?? 0)}%`, background: seatColour(seat) }}
          />
        ))}
      </div>
    </div>
  );
}

export function InHand({ opinion: { inHand, evaluation } }: { opinion: Opinion }) {
  const behind = inHand ? evaluation!.best[0].lead - inHand.lead : 0;
  const tone = !inHand ? "unknown" : behind < CLOSE ? "good" : behind < COSTLY ? "fair" : "bad";
  return (
    <p class="analysis-hand row" data-tone={tone}>
      <span>In hand</span>
      {inHand ? <b>{signed(inHand.lead)}</b> : <span class="spinner" />}
      {inHand && (
        <span class="verdict">
          {behind >= CLOSE
            ? `${behind.toFixed(1)} behind the best`
            : behind > 0
            ? "About the best"
            : inHand.settled
            ? "The best so far"
            : "It may be the best"}
        </span>
      )}
    </p>
  );
}

interface BestProps {
  game: Game;
  reached: Reached;
  best: Candidate[];
  chosen: number;
  choose(index: number): void;
  /** Whether there is room for each move's piece and words. */
  roomy: boolean;
}

export function Best({ game, reached, best, chosen, choose, roomy }: BestProps) {
  const mover = `${reached.seats[reached.position.actor!].name} `;
  const brief = (words: string) =>
    words.split(/(?<=\.) /).map((s) => s.startsWith(mover) ? capital(s.slice(mover.length)) : s);
  return (
    <div class="analysis-best" role="group" aria-label="The best moves">
      {best.map(({ play, lead }, index) => (
        <button
          key={index}
          type="button"
          aria-pressed={index === chosen}
          aria-label={`Move ${index + 1}, ${signed(lead)}: ${play.words}`}
          title={play.words}
          onClick={() => choose(index)}
        >
          <b class="number">{index + 1}</b>
          <span class="piece fit">
            <game.Piece position={reached.position} sketch={play.sketch} />
          </span>
          <b class="lead">{signed(lead)}</b>
          {roomy && <span class="words">{brief(play.words).join(" ")}</span>}
        </button>
      ))}
    </div>
  );
}

export function Why({ candidate }: { candidate: Candidate }) {
  return (
    <div class="analysis-why" role="group" aria-label="Why" tabIndex={0}>
      <Reasons play={candidate.play} />
    </div>
  );
}

/** In place of the best moves, while there are none. */
export function Status(
  { reached, opinion, turnOn }: { reached: Reached; opinion: Opinion; turnOn?(): void },
) {
  const waiting = reached.deal ? "A deal is due." : opinion.notice ?? "The coach is thinking…";
  const text = reached.outcome?.verdict ?? opinion.problem ??
    (turnOn ? "The coach is off." : waiting);
  return (
    <div class="analysis-status row" role="status">
      {opinion.thinking && !reached.deal && <span class="spinner" />}
      <p>{text}</p>
      {opinion.problem && <Button onClick={opinion.deeper}>Ask again</Button>}
      {turnOn && !reached.outcome && <Button onClick={turnOn}>Turn on</Button>}
    </div>
  );
}

export function Legend({ reached }: { reached: Reached }) {
  const mover = reached.seats[reached.position.actor ?? -1];
  const whose = reached.cooperative
    ? "the team should end above the score that wins"
    : `${mover?.name} should end ahead${reached.seats.length > 2 ? " of the others’ mean" : ""}`;
  return mover && (
    <p class="analysis-legend soft">
      The figure on each of the coach’s moves is by how many points{" "}
      {whose}. Choose a move to see it, or hold a piece over a place to see its worth.
    </p>
  );
}
