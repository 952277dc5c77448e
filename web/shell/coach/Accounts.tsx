/** The game in sum: how well each player played, and where the result came from. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../Icon.tsx";
import { isSolo } from "../online/seats.ts";
import { SeatMark } from "../SeatMark.tsx";
import type { Verdict } from "../protocol.ts";
import { type Reviewed, Sign } from "./TurnView.tsx";
import { signed, VERDICTS } from "./words.ts";

type AccountsProps = Pick<Reviewed, "table" | "review">;

export function Players({ table, review }: AccountsProps) {
  const graded = review.turns.filter(({ verdict }) => verdict !== "stand-in");
  const players = review.seats.map((account, seat) => (
    { ...account, seat, turns: graded.filter((turn) => turn.seat === seat).length }
  )).filter(({ turns }) => turns);
  const verdicts = (Object.keys(VERDICTS) as Verdict[]).filter((verdict) =>
    verdict !== "stand-in" || graded.length < review.turns.length
  );
  const line = (
    name: ComponentChildren,
    cell: (player: typeof players[0]) => ComponentChildren,
  ) => (
    <tr>
      <th scope="row">{name}</th>
      {players.map((player) => <td key={player.seat}>{cell(player)}</td>)}
    </tr>
  );
  return (
    <section class="panel review-players" aria-label="Players">
      <table>
        <thead>
          <tr>
            <th scope="col">
              <h2>Players</h2>
            </th>
            {players.map(({ name, seat }) => (
              <th key={seat} scope="col" title={name}>
                <SeatMark seat={seat} />
                <div class="one-line">{name}</div>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {line("Score", ({ seat }) => table.position.scores[seat].total)}
          {line("Points lost", ({ lost }) => Math.max(0, lost).toFixed(0))}
          {line("Lost per turn", ({ lost, turns }) => (Math.max(0, lost) / turns).toFixed(1))}
        </tbody>
        <tbody>
          {verdicts.map((verdict) =>
            line(
              <>
                <Sign verdict={verdict} /> {VERDICTS[verdict].many}
              </>,
              ({ verdicts }) => verdicts[verdict] || <span class="soft">0</span>,
            )
          )}
        </tbody>
      </table>
    </section>
  );
}

export function DealAndPlay({ table, review }: AccountsProps) {
  const team = table.cooperative;
  const unrivalled = team || isSolo(table);
  const [seat, setSeat] = useState(
    unrivalled ? 0 : table.yours[0] ?? table.position.winners[0] ?? 0,
  );
  const { name, lead, start, deal, play, unexplained } = review.seats[seat];
  const helped = !!table.result?.places[seat].standIn;
  const parts = [
    ["The start", start, unrivalled ? "What an expert would expect" : "What the seat is worth"],
    ["The deal", deal, "What came, against the average"],
    [
      "The play",
      play,
      unrivalled ? "The turns, against an expert’s" : "These turns, against the rivals’",
    ],
  ] as const;
  const scale = Math.max(1, ...parts.map(([, points]) => Math.abs(points)));
  const gap = Math.abs(deal) - Math.abs(play);
  const weightier = Math.abs(gap) <= Math.abs(unexplained)
    ? "Neither the deal nor the play clearly weighed more."
    : gap > 0
    ? "The deal weighed more than the play."
    : "The play weighed more than the deal.";
  const against = team ? "the lowest medal" : review.seats.length > 2 && "the others’ average";
  return (
    <details class="panel review-list review-luck">
      <summary>Deal or play?</summary>
      <header>
        {!unrivalled && (
          <div class="spread" role="group" aria-label="Whose result">
            {review.seats.map(({ name }, other) => (
              <Button
                key={other}
                aria-pressed={other === seat}
                onClick={() => setSeat(other)}
              >
                <SeatMark seat={other} />
                <span class="one-line">{name}</span>
              </Button>
            ))}
          </div>
        )}
      </header>
      <p aria-live="polite">
        {team ? "The team" : helped ? `${name}’s seat, with its stand-in,` : name}{" "}
        {review.finished ? "ended" : "was set to end"}{" "}
        <b>{lead ? `${Math.abs(lead)} ${lead < 0 ? "behind" : "ahead"}` : "level"}</b>
        {against && ` ${lead < 0 ? "" : lead ? "of " : "with "}${against}`}. {weightier}
      </p>
      <dl>
        {parts.map(([name, points, meaning]) => (
          <div key={name}>
            <dt>
              {name} <small class="soft">{meaning}</small>
            </dt>
            <dd>
              <span class="track">
                <i
                  data-negative={points < 0}
                  style={{ width: `${50 * Math.abs(points) / scale}%` }}
                />
              </span>
              <b>{signed(points)}</b>
            </dd>
          </div>
        ))}
      </dl>
      <p class="soft">These are estimates, and need not add up to the result.</p>
    </details>
  );
}
