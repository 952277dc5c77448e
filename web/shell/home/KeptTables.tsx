/** The player's games, led by those that wait for them. */

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { MOST_LISTED } from "../api.ts";
import type { Game } from "../game.ts";
import { useAnswer } from "../hooks.ts";
import { Button, IconButton } from "../Icon.tsx";
import { isShared, yourTurn } from "../online/seats.ts";
import { countdown } from "../online/time.ts";
import type { PlayerTables, TableSummary } from "../protocol.ts";
import { links } from "../routes.ts";
import { describeOptions } from "../setup/choices.ts";
import { turnText } from "../table/narration.ts";
import { transport } from "../transport.ts";
import { listed } from "../words.ts";
import { planRemoval, Removal, type RemovalPlan } from "./Removal.tsx";
import { Shortcuts, Tools } from "./Tools.tsx";

/** More games than these would push the Play buttons out of reach. */
const AT_FIRST = { waiting: 6, unfinished: 2, finished: 4 };
const PAGE = 12;
const REFRESH_MS = 15_000;

/** What other people wait for this player to do at a table, and the button that leads there. */
type Call = { text: string; verb: string };

function callOf(table: TableSummary, { takeBacks, rematches }: PlayerTables): Call | undefined {
  if (takeBacks.includes(table.id)) return { text: "Take-back asked", verb: "Answer" };
  if (rematches.includes(table.id)) return { text: "Rematch", verb: "Join" };
  if (isShared(table) && yourTurn(table) !== null) return { text: progress(table), verb: "Resume" };
}

interface KeptTablesProps {
  games: Game[];
  /** After the games in progress, which a returning player wants first. */
  children: ComponentChildren;
}

export function KeptTables({ games, children }: KeptTablesProps) {
  const [listings, setListings] = useState(0);
  const refresh = () => setListings((count) => count + 1);
  const [removing, setRemoving] = useState<RemovalPlan | null>(null);
  const [count, setCount] = useState(PAGE);
  const { answer, problem } = useAnswer(() => transport.latest(count), [listings, count]);
  const tables = (answer?.tables ?? [])
    .filter((table) => games.some(({ name }) => name === table.game))
    .map((table) => ({ ...table, call: callOf(table, answer!) }));
  const calling = tables.filter(({ call }) => call);
  const unfinished = tables.filter(({ call, outcome }) => !call && !outcome);
  const finished = tables.filter(({ call, outcome }) => !call && outcome);

  // Friends move, and start rematches, while this page is open.
  const live = tables.some(isShared);
  useEffect(() => {
    if (!live) return;
    const look = () => document.hidden || refresh();
    const timer = setInterval(look, REFRESH_MS);
    addEventListener("visibilitychange", look);
    return () => {
      clearInterval(timer);
      removeEventListener("visibilitychange", look);
    };
  }, [live]);

  useEffect(() => transport.watchTables(refresh), []);

  function fetchUpTo(wanted: number) {
    // One more than is shown tells whether there is a further page.
    if (answer?.more && wanted >= count) setCount(Math.min(wanted + 1, MOST_LISTED));
  }

  const onRemove = (table: TableSummary) => planRemoval(table).then(setRemoving);
  const shelf = { games, onRemove, onMore: fetchUpTo };
  return (
    <>
      <Shelf title="Waiting for you" tables={calling} atFirst={AT_FIRST.waiting} {...shelf} />
      <Shortcuts />
      <Shelf
        title="Games in progress"
        tables={unfinished}
        atFirst={AT_FIRST.unfinished}
        {...shelf}
      />
      {children}
      {problem && <p class="soft spaced" role="status">Your games cannot be listed. {problem}</p>}
      <Tools />
      <Shelf title="Finished games" tables={finished} atFirst={AT_FIRST.finished} {...shelf} />
      {removing && (
        <Removal
          {...removing}
          players={seatNames(removing.table)}
          onDone={refresh}
          onClose={() => setRemoving(null)}
        />
      )}
    </>
  );
}

interface ShelfProps {
  title: string;
  tables: (TableSummary & { call?: Call })[];
  games: Game[];
  atFirst: number;
  onMore(shown: number): void;
  onRemove(table: TableSummary): void;
}

function Shelf({ title, tables, games, atFirst, onMore, onRemove }: ShelfProps) {
  const [shown, setShown] = useState(atFirst);
  if (!tables.length) return null;
  function showMore() {
    setShown(2 * shown + PAGE);
    onMore(2 * shown + PAGE);
  }
  return (
    <section class="kept" aria-label={title}>
      <header class="spread">
        <h2>{title}</h2>
        {tables.length > shown && <Button onClick={showMore}>Show more</Button>}
      </header>
      <ul>
        {tables.slice(0, shown).map((table) => {
          const game = games.find(({ name }) => name === table.game)!;
          const over = !!table.outcome && !table.call;
          const facts = [
            game.title,
            ...table.companion ? ["Real table"] : [],
            ...describeOptions(game, table.options),
            ago(table.updated),
          ];
          return (
            <li key={table.id} class="panel row" data-calling={!!table.call}>
              <div class="kept-text" data-over={over}>
                <strong>{seatNames(table)}</strong>
                <span class="kept-state">
                  {table.call?.text ?? table.outcome?.verdict ?? progress(table)}
                </span>
                <small class="soft">{facts.join(" · ")}</small>
              </div>
              <div class="kept-actions">
                {over
                  ? (
                    <>
                      <a class="button" href={links.table(table.id)}>Result</a>
                      <a class="button" href={links.replay(table.id)}>Replay</a>
                      <a class="button" href={links.review(table.id)}>Review</a>
                    </>
                  )
                  : (
                    <a class="button primary" href={links.table(table.id)}>
                      {table.call?.verb ??
                        (table.waiting ? "Open" : table.yours.length ? "Resume" : "Watch")}
                    </a>
                  )}
                <IconButton
                  icon="trash"
                  label={`Remove the game of ${seatNames(table)}`}
                  onClick={() => onRemove(table)}
                />
              </div>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function seatNames({ seats }: TableSummary): string {
  const names = seats.map(({ name }) => name).filter(Boolean);
  const open = seats.length - names.length;
  return listed(open ? [...names, open > 1 ? `${open} open seats` : "an open seat"] : names);
}

function progress(table: TableSummary): string {
  const actor = table.seats[table.actor ?? -1];
  // The app's bots think only while their table is open.
  if (!transport.hasServer && actor && actor.kind !== "person") return `${actor.name}’s turn`;
  if (!table.deadline) return turnText(table);
  return `${turnText(table)} · ${countdown((Date.parse(table.deadline) - Date.now()) / 1000)} left`;
}

function ago(time: string): string {
  const minutes = (Date.now() - Date.parse(time)) / 60_000;
  for (const [unit, length] of [["day", 1440], ["hour", 60], ["minute", 1]] as const) {
    if (minutes < length) continue;
    return new Intl.RelativeTimeFormat("en").format(-Math.floor(minutes / length), unit);
  }
  return "just now";
}
