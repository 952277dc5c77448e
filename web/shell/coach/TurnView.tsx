/** One turn: what was played beside what was better, and why. */

import { useState } from "preact/hooks";
import { AnalyseTurn } from "../analysis/opening.tsx";
import { api } from "../api.ts";
import { useAnswer } from "../hooks.ts";
import { Button, Icon } from "../Icon.tsx";
import { botLabel, ratingNamed } from "../rating/strengths.ts";
import { useOpenTable } from "../routes.ts";
import { SeatMark } from "../SeatMark.tsx";
import type { Game } from "../game.ts";
import type { JudgedTurn, Position, Review, Table, TableKeys, Verdict } from "../protocol.ts";
import { Figures } from "./Figures.tsx";
import { percent, signed, VERDICTS } from "./words.ts";

export interface Reviewed {
  game: Game;
  table: Table;
  keys: TableKeys;
  review: Review;
}

type TurnProps = Reviewed & { turn: JudgedTurn };

/** A deal that moved the lead by less is not worth a remark. */
const NOTABLE_LUCK = 1.5;

export function Sign({ verdict }: { verdict: Verdict }) {
  return (
    <span class="review-sign" data-verdict={verdict} aria-hidden="true">
      {VERDICTS[verdict].sign}
    </span>
  );
}

export function TurnView(props: TurnProps & { go(number: number): void }) {
  const { game, table, keys, review: { turns }, turn, go } = props;
  const { number, seat, verdict } = turn;
  const [positions] = useState(() => new Map<number, Position>());
  // The pictures of the last turn stay until the position for this one has come.
  const { answer: drawn, problem } = useAnswer(async () => {
    if (!positions.has(turn.ply)) positions.set(turn.ply, await api.position(keys, turn.ply));
    return { position: positions.get(turn.ply)!, turn };
  }, [turn]);
  const { played, better } = drawn?.turn ?? turn;

  const faults = turns.filter(({ better }) => better).map(({ number }) => number);
  const step = (way: "previous" | "next", what: string, to?: number) => (
    <button
      type="button"
      class={`icon-button labelled ${way}`}
      aria-label={`${way === "next" ? "Next" : "Previous"} ${what.toLowerCase()}`}
      aria-disabled={!to}
      onClick={() => to && go(to)}
    >
      <Icon name={way} />
      {what}
    </button>
  );
  const luck = turn.luck[seat];
  return (
    <section class="panel review-turn column" aria-label="The turn shown" data-verdict={verdict}>
      <header class="row">
        <Sign verdict={verdict} />
        <div aria-live="polite" aria-atomic="true">
          <h2>
            {VERDICTS[verdict].name}{" "}
            <small>
              <SeatMark seat={seat} /> {table.seats[seat].name}, turn {number}
            </small>
          </h2>
          <p>{turn.cost}</p>
        </div>
        <nav aria-label="Turns">
          {step(
            "previous",
            "Fault",
            faults.findLast((other) =>
              other < number
            ),
          )}
          {step("previous", "Turn", turns[number - 2]?.number)}
          {step("next", "Turn", turns[number]?.number)}
          {step(
            "next",
            "Fault",
            faults.find((other) =>
              other > number
            ),
          )}
        </nav>
      </header>
      {problem && <p role="alert">{problem}</p>}
      <Figures
        game={game}
        position={drawn?.position}
        played={{ title: "Played", play: played, tone: drawn?.turn.verdict ?? verdict }}
        better={better && { title: "Better", play: better, tone: "best" }}
      />
      <footer class="row">
        <p class="soft">
          {better
            ? played.marks.length + better.marks.length > 0 && "Dashes mark what the reasons name."
            : `Chance after it: ${percent(turn.after.chances[seat])}.`}
          {Math.abs(luck) >= NOTABLE_LUCK && ` The deal before it was worth ${signed(luck)}.`}
        </p>
        <AnalyseTurn {...{ keys, turn }} />
        <TryAgain {...props} />
      </footer>
    </section>
  );
}

function TryAgain({ game, table, keys, turn: { ply, seat } }: TurnProps) {
  const met = new Set(table.seats.flatMap(({ bot }) => ratingNamed(bot) ? [bot!] : []));
  const bots = [
    ...game.bots,
    ...[...met].map((value) => ({ value, label: botLabel(game, value) })),
  ];
  const seated = bots.findLast(({ value }) => table.seats.some(({ bot }) => bot === value));
  const usual = game.bots.find(({ value }) => value === "expert") ?? game.bots[0];
  const [bot, setBot] = useState(String((seated ?? usual).value));
  const openTable = useOpenTable();
  const alone = table.seats.filter(({ kind }) => kind !== "automaton").length === 1;
  return (
    <div class="again row">
      <Button
        kind="primary"
        icon="undo"
        onClick={() => openTable(() => api.retry(keys, { ply, seat, bot }))}
      >
        Try again from here
      </Button>
      {!alone && (
        <label>
          {table.cooperative ? "with" : "against"}{" "}
          <select class="field" value={bot} onChange={(event) => setBot(event.currentTarget.value)}>
            {bots.map(({ value, label }) => <option key={value} value={value}>{label}</option>)}
          </select>
        </label>
      )}
    </div>
  );
}
