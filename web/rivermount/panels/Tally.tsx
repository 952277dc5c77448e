/** A round's scoring, told line by line while the cities light up. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardProps } from "../../shell/game.ts";
import { useTimeout } from "../../shell/hooks.ts";
import type { Position, Seat } from "../../shell/protocol.ts";
import { SeatHeading } from "../../shell/SeatMark.tsx";
import { toastError } from "../../shell/Toasts.tsx";
import { GoalPicture } from "../art/cards.tsx";
import { LINES } from "../view.ts";
import type { RivermountView as View } from "../protocol.ts";
import { goalRound } from "../words.ts";
import { LineLabel, pendingTotal } from "./Sheet.tsx";

const LINE_MS = 1700;

/** The ids of the lights for a round's lines. */
function linesOf({ goals, round, builders }: View): string[] {
  const pair = [...goals.keys()].filter((goal) => goalRound(goal) === round);
  const others = LINES.filter((line) => line !== "goals" && line in builders[0].pending);
  return [...pair.map((goal) => `goal:${goal}`), ...others];
}

/**
 * Opens when a round ends. Play goes on behind it, so it fetches the cities as they were scored:
 * the position just before the move that ended the round.
 */
export function useTally(
  { position, log, replaying, studying, hideScores, positionAt, showResult }: BoardProps<View>,
) {
  const [scored, setScored] = useState<Position<View> | null>(null);
  const [line, setLine] = useState<string | null>(null);
  const finished = position.view.builders[0].rounds.length;
  const seen = useRef(finished);
  const latest = useRef(0);

  function open(round: number) {
    // From the end, since the log of a position that was set up begins in the middle of a game.
    const { roundEnds, turns } = position.view;
    const { ply } = log.filter(({ endsTurn }) => endsTurn).at(roundEnds[round - 1] - turns - 1) ??
      {};
    if (!ply) return toastError("That round was scored before these moves begin.");
    const asked = ++latest.current;
    positionAt(ply - 1).then((found) => {
      if (asked !== latest.current) return;
      setScored(found);
      setLine(linesOf(found.view)[0]);
    }, (error) => {
      toastError(error);
      showResult();
    });
  }

  function close() {
    latest.current++;
    setScored(null);
    setLine(null);
  }

  useLayoutEffect(() => {
    if (replaying || studying || hideScores || finished < seen.current) close();
    else if (finished > seen.current) open(finished);
    if (!replaying) seen.current = finished;
  }, [finished, replaying, hideScores, studying && position]);

  // Looking back closes the last tally too, and the result must not go on waiting for it.
  useEffect(() => {
    if (replaying) showResult();
  }, [replaying]);

  const last = !replaying && !studying && position.actor === null;
  return { scored, line, setLine, open, last, finish: last ? showResult : close };
}

interface TallyProps {
  tally: ReturnType<typeof useTally>;
  seats: Seat[];
  announce(text: string): void;
}

export function Tally({ tally, seats, announce }: TallyProps) {
  const { view, scores } = tally.scored!;
  const lines = linesOf(view);
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const [told, setTold] = useState(still ? lines.length + 1 : 1);
  const done = told > lines.length;
  const button = useRef<HTMLButtonElement>(null);
  const goal = (line: string) => view.goals[Number(line.split(":")[1])];

  function tell(count: number) {
    setTold(count);
    tally.setLine(lines[count - 1] ?? null);
  }

  useLayoutEffect(() => {
    button.current!.focus({ preventScroll: true });
    const gains = seats.map(({ name }, seat) => `${name} ${pendingTotal(view.builders[seat])}`);
    announce(`Round ${view.round} gives ${gains.join(", ")}.`);
    // The scores must not stay readable if they are hidden later.
    return () => announce("");
  }, []);
  useTimeout(() => tell(told + 1), LINE_MS, !done && told);

  return (
    <section class="rm-tally panel" aria-label={`Scoring of round ${view.round}`}>
      <table>
        <thead>
          <tr>
            <th scope="col">
              <h2>Round {view.round} scoring</h2>
            </th>
            {seats.map(({ name }, seat) => <SeatHeading key={seat} seat={seat} name={name} />)}
          </tr>
        </thead>
        <tbody>
          {lines.map((line, index) => (
            <tr key={line} data-on={line === tally.line}>
              <th scope="row">
                <button
                  type="button"
                  class="row"
                  aria-pressed={line === tally.line}
                  onClick={() => {
                    setTold(lines.length + 1);
                    tally.setLine(line);
                  }}
                >
                  {goal(line)
                    ? (
                      <>
                        <GoalPicture goal={goal(line)} />
                        <span>
                          {goal(line).name} <small>{goal(line).sentence}</small>
                        </span>
                      </>
                    )
                    : <LineLabel line={line} />}
                </button>
              </th>
              {view.builders.map(({ lights }, seat) => (
                <td key={seat}>{index < told && <b>{lights[line].points}</b>}</td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">This round, and in all</th>
            {view.builders.map((builder, seat) => (
              <td key={seat}>
                {done && (
                  <>
                    <small>+{pendingTotal(builder)}</small>{" "}
                    <b>{scores[seat].total + pendingTotal(builder)}</b>
                  </>
                )}
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
      <button
        ref={button}
        type="button"
        class="button primary"
        onClick={() => done ? tally.finish() : tell(lines.length + 1)}
      >
        {!done ? "Show all" : tally.last ? "See the result" : "Continue"}
      </button>
    </section>
  );
}
