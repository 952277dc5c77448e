/** The plays, the newest first. */

import { useState } from "preact/hooks";
import { api } from "../api.ts";
import type { Game } from "../game.ts";
import { Button, Icon } from "../Icon.tsx";
import { OUT } from "../online/seats.ts";
import { forgetSaved } from "../pad/usePad.ts";
import type { LoggedPlay, LogPage } from "../protocol.ts";
import { toastError } from "../Toasts.tsx";
import { PlaySheet } from "./PlaySheet.tsx";
import { day, isCounted, modeTitle, SOURCES } from "./words.ts";

interface LogProps {
  games: Game[];
  first: LogPage;
  onChange(): void;
}

export function Log({ games, first, onChange }: LogProps) {
  const [later, setLater] = useState<LogPage>();
  const [removed, setRemoved] = useState<string[]>([]);
  const [open, show] = useState<LoggedPlay>();
  const listed = later ?? first;
  const plays = listed.plays.filter(({ id }) => !removed.includes(id));
  const gameOf = (play: LoggedPlay) => games.find(({ name }) => name === play.game)!;

  async function more() {
    const page = await api.plays(plays.at(-1)?.id);
    setLater({ plays: [...plays, ...page.plays], more: page.more });
  }

  async function remove({ id, game }: LoggedPlay) {
    await api.removePlay(id);
    forgetSaved(game, id);
    setRemoved([...removed, id]);
    onChange();
  }

  return (
    <section class="history-log column" aria-label="Games">
      <ul class="panel">
        {plays.map((play) => (
          <li key={play.id}>
            <button type="button" onClick={() => show(play)}>
              <span class="spread">
                <strong class="one-line">{modeTitle(gameOf(play), play.mode)}</strong>
                {SOURCES[play.source] && (
                  <span class="history-mark" data-counted={isCounted(play)}>
                    {SOURCES[play.source]}
                  </span>
                )}
                <time class="soft" dateTime={play.at}>{day(play.at)}</time>
              </span>
              <Standings play={play} />
            </button>
          </li>
        ))}
      </ul>
      {listed.more && <Button onClick={() => more().catch(toastError)}>Show earlier games</Button>}
      {open && (
        <PlaySheet
          game={gameOf(open)}
          play={open}
          onRemove={() => remove(open).catch(toastError)}
          onClose={() => show(undefined)}
        />
      )}
    </section>
  );
}

function Standings({ play: { seats, cooperative } }: { play: LoggedPlay }) {
  const sides = cooperative
    ? [{ ...seats[0], out: null, name: seats.map(({ name }) => name).join(", ") }]
    : seats.toSorted((a, b) => (a.rank ?? 0) - (b.rank ?? 0));
  return (
    <span class="history-standings">
      {sides.map(({ name, total, won, out }, n) => (
        <span key={n} class="row" data-won={won}>
          {won && <Icon name="crown" />}
          {won && <span class="visually-hidden">Won:</span>}
          <span class="one-line">{name}</span> <b>{out ? OUT[out].toLowerCase() : total}</b>
        </span>
      ))}
    </span>
  );
}
