/** The pad in progress. This browser keeps one for each game. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { LoggedPlay, Pad } from "../protocol.ts";
import { ownName } from "../player/people.ts";
import { recall, remember } from "../storage.ts";
import type { Entry, Painted } from "./module.ts";

const SEATS = [0, 1, 2, 3];
const MOST_UNDONE = 500;

/** The play that this pad was last sent to be. */
export interface Saved {
  id: string;
  /** What was sent, as JSON. */
  pad?: string;
  confirmed?: boolean;
  /** Only a correction gives its date. */
  at?: string;
}

interface Kept extends Pad {
  players: Entry[];
  /** Whose entry is open. */
  seat: number;
  /** By seat, whether the painter is open in place of the counts. */
  painting: boolean[];
  saved?: Saved;
}

/** A pad with an entry for every seat, so that one outlasts a change of player count. */
export function keptFrom({ options = {}, players = [], goals = [] }: Partial<Pad>): Kept {
  const entries = SEATS.map((seat): Entry => ({
    ...{ name: "", counts: {}, cities: [] },
    ...players[seat] as Partial<Entry>,
    setAside: [],
  }));
  const painting = entries.map(({ cities }) => cities.some((city) => city !== null));
  return { options, players: entries, goals, seat: 0, painting };
}

export const sent = ({ options, players, goals }: Kept): Pad => ({
  options,
  goals,
  players: players.map(({ name, counts, cities, setAside }) => ({
    name,
    counts,
    cities: cities.map((city, scoring) => setAside[scoring] ? null : city),
  })),
});

/** A list with one place changed, which it may not have yet. */
export const withAt = <Item>(list: Item[], index: number, item: Item, blank: Item) =>
  Array.from(
    { length: Math.max(list.length, index + 1) },
    (_, at) => at === index ? item : list[at] ?? blank,
  );

export const isBlank = ({ players, goals }: Pad) =>
  !goals.some(Boolean) &&
  players.every(({ counts, cities }) => ![...Object.values(counts), ...cities].some(Boolean));

export function recallPad(game: string): Kept {
  const kept = recall<Kept>(`pad.${game}`);
  const whole = kept?.options && [kept.goals, kept.painting, kept.players].every(Array.isArray) &&
    SEATS.includes(kept.seat) &&
    SEATS.every((seat) => kept.players[seat]?.counts && Array.isArray(kept.players[seat].cities));
  if (!whole) return keptFrom({ players: [{ name: ownName(), counts: {}, cities: [] }] });
  // As first stored, a pad scored a seat's Cities only while its painter was open.
  const players = kept.players.map((entry, seat) => ({
    ...entry,
    setAside: entry.setAside ?? entry.cities.map(() => !kept.painting[seat]),
  }));
  return { ...kept, players };
}

export const keepPad = (game: string, pad: Kept) => remember(`pad.${game}`, pad);

/** A correction is kept apart, so that it never takes the place of a pad in progress. */
export const correctionOf = (game: string) => `${game}.correction`;

export function keepCorrection({ game, id, at, options, pad }: LoggedPlay): void {
  keepPad(correctionOf(game), { ...keptFrom({ ...pad, options }), saved: { id, at } });
}

/** Lets the pad offer to save a result again once that has been removed. */
export function forgetSaved(game: string, id: string): void {
  const pad = recallPad(game);
  if (pad.saved?.id === id) keepPad(game, { ...pad, saved: undefined });
}

type Step = [city: string | null, setAside: boolean];
type Steps = { past: Step[]; future: Step[]; gesture?: unknown };

export function usePad(game: string) {
  const [pad, show] = useState(() => recallPad(game));
  const memory = useRef({ pad, steps: {} as Record<string, Steps> }).current;

  function change(changes: Partial<Kept>) {
    keepPad(game, memory.pad = { ...memory.pad, ...changes });
    show(memory.pad);
  }

  function changeEntry(seat: number, changes: Partial<Entry>) {
    const { players } = memory.pad;
    change({ players: players.with(seat, { ...players[seat], ...changes }) });
  }

  // Another tab's changes are taken up, or the next one here would wipe them out.
  useEffect(() => {
    const follow = () => show(memory.pad = recallPad(game));
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, []);

  function painted(seat: number, scoring: number): Painted {
    const steps = memory.steps[`${seat} ${scoring}`] ??= { past: [], future: [] };

    /** Gives the step that it replaces. */
    function put([city, aside]: Step): Step {
      const { cities, setAside } = memory.pad.players[seat];
      changeEntry(seat, {
        cities: withAt(cities, scoring, city, null),
        setAside: withAt(setAside, scoring, aside, false),
      });
      return [cities[scoring] ?? null, !!setAside[scoring]];
    }

    function shift(from: Step[], to: Step[]) {
      steps.gesture = undefined;
      if (from.length) to.push(put(from.pop()!));
    }

    return {
      save(text, gesture) {
        const before = put([text, false]);
        if (gesture === undefined || gesture !== steps.gesture) {
          steps.past = [...steps.past.slice(-MOST_UNDONE), before];
        }
        Object.assign(steps, { gesture, future: [] });
      },
      undo: steps.past.length ? () => shift(steps.past, steps.future) : undefined,
      redo: steps.future.length ? () => shift(steps.future, steps.past) : undefined,
    };
  }

  function clear() {
    const { options, players, painting } = memory.pad;
    const named = players.map(({ name }) => ({ name, counts: {}, cities: [] }));
    memory.steps = {};
    change({ ...keptFrom({ options, players: named }), painting, saved: undefined });
  }

  return { pad, change, changeEntry, painted, clear };
}
