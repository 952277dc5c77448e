/** A finished review: its story, the chart, one turn shown large, and the turning points. */

import { useRef, useState } from "preact/hooks";
import { LearnButton } from "../practice/LearnButton.tsx";
import { SeatMark } from "../SeatMark.tsx";
import { useKeys } from "../useKeys.ts";
import { DealAndPlay, Players } from "./Accounts.tsx";
import type { JudgedTurn } from "../protocol.ts";
import { ChanceChart } from "./ChanceChart.tsx";
import { type Reviewed, Sign, TurnView } from "./TurnView.tsx";
import { signed, VERDICTS } from "./words.ts";

function gist({ habit, chances, better, played, cost }: JudgedTurn): string {
  if (!better) return played.reasons[0] ?? cost;
  return [habit && `${habit}.`, chances && `Chances ${chances}.`].filter(Boolean).join(" ") || cost;
}

export function Findings(props: Reviewed) {
  const { game, table, review } = props;
  const { turns } = review;
  const points = review.turningPoints.map((number) => turns[number - 1]);
  // A player comes for their own game, and a spectator for that of whoever lost it.
  const own = table.yours.length === 1 && review.seats[table.yours[0]].story.length > 0;
  const { story, costliest } = review.seats[own ? table.yours[0] : review.protagonist];
  const [turn, setTurn] = useState(turns[(costliest ?? review.turningPoints[0] ?? 1) - 1]);
  const go = (number: number) => setTurn(turns[Math.max(1, Math.min(turns.length, number)) - 1]);
  const viewer = useRef<HTMLDivElement>(null);
  useKeys({ arrowleft: () => go(turn.number - 1), arrowright: () => go(turn.number + 1) });

  const row = (each: JudgedTurn) => (
    <li key={each.number}>
      <button
        type="button"
        class="turn-row"
        data-verdict={each.verdict}
        aria-current={each === turn ? "step" : undefined}
        onClick={() => {
          setTurn(each);
          viewer.current!.scrollIntoView({ block: "nearest" });
        }}
      >
        <Sign verdict={each.verdict} />
        <b class="who row">
          <SeatMark seat={each.seat} />
          <span class="one-line">{table.seats[each.seat].name}, turn {each.number}</span>
          <span class="visually-hidden">{VERDICTS[each.verdict].name}.</span>
        </b>
        <b class="loss">{each.loss >= 0.05 && signed(-each.loss)}</b>
        <span class="why">
          {gist(each)}
        </span>
      </button>
    </li>
  );

  return (
    <div class="review-findings">
      <div class="column">
        {story.length > 0 && (
          <section class="panel review-story" aria-label="The story of the game">
            {story.map((sentence) => <p key={sentence}>{sentence}</p>)}
          </section>
        )}
        <LearnButton {...props} />
        <ChanceChart
          {...{ table, turns, turn, go }}
          targets={game.targets?.(table.position) ?? []}
        />
        <div ref={viewer} class="review-viewer">
          <TurnView {...props} {...{ turn, go }} />
        </div>
      </div>
      <div class="column">
        <section class="panel review-list" aria-label="Turning points">
          <h2>Turning points</h2>
          {points.length
            ? <ol>{points.map(row)}</ol>
            : <p class="soft">None: no move lost more than luck could explain.</p>}
        </section>
        <Players table={table} review={review} />
        <details class="panel review-list">
          <summary>Every turn</summary>
          <ol>{turns.map(row)}</ol>
        </details>
        <DealAndPlay table={table} review={review} />
      </div>
    </div>
  );
}
