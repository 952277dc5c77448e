/** The pad in progress. This browser keeps one for each game. */

import { useEffect, useRef, useState } from "preact/hooks";
import { recall, remember } from "../storage.ts";
import type { Entry, Pad } from "./module.ts";

const SEATS = [0, 1, 2, 3];
const MOST_UNDONE = 500;

interface Kept extends Pad {
  /** Whose entry is open. */
  seat: number;
  /** By seat, whether its Cities stand in for its counts. Turning that off loses neither. */
  painting: boolean[];
}

/** A pad with an entry for every seat, so that one outlasts a change of player count. */
export function keptFrom({ options = {}, players = [], goals = [] }: Partial<Pad>): Kept {
  const entries = SEATS.map((seat): Entry => ({
    ...{ name: "", counts: {}, cities: [] },
    ...players[seat] as Partial<Entry>,
  }));
  const painting = entries.map(({ cities }) => cities.some((city) => city !== null));
  return { options, players: entries, goals, seat: 0, painting };
}

export const sent = ({ options, players, goals, painting }: Kept): Pad => ({
  options,
  goals,
  players: players.map((entry, seat) => painting[seat] ? entry : { ...entry, cities: [] }),
});

export const isBlank = ({ players, goals }: Pad) =>
  !goals.some(Boolean) &&
  players.every(({ counts, cities }) => ![...Object.values(counts), ...cities].some(Boolean));

export function recallPad(game: string): Kept {
  const kept = recall<Kept>(`pad.${game}`);
  const whole = kept?.options && [kept.goals, kept.painting, kept.players].every(Array.isArray) &&
    SEATS.includes(kept.seat) &&
    SEATS.every((seat) => kept.players[seat]?.counts && Array.isArray(kept.players[seat].cities));
  return whole ? kept : keptFrom({});
}

export const keepPad = (game: string, pad: Kept) => remember(`pad.${game}`, pad);

export function usePad(game: string) {
  const [pad, show] = useState(() => recallPad(game));
  const memory = useRef({ pad, past: [] as Kept[], gesture: undefined as unknown }).current;

  function put(next: Kept) {
    keepPad(game, memory.pad = next);
    show(next);
  }

  // Another tab's changes are taken up, or the next one here would wipe them out.
  useEffect(() => {
    const follow = () => show(memory.pad = recallPad(game));
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, []);

  function change(changes: Partial<Kept>, gesture?: unknown) {
    if (gesture === undefined || gesture !== memory.gesture) {
      memory.past = [...memory.past.slice(-MOST_UNDONE), memory.pad];
    }
    memory.gesture = gesture;
    put({ ...memory.pad, ...changes });
  }

  function undo() {
    memory.gesture = undefined;
    put(memory.past.pop() ?? memory.pad);
  }

  return {
    pad,
    change,
    changeEntry(seat: number, changes: Partial<Entry>, gesture?: unknown) {
      const { players } = memory.pad;
      change({ players: players.with(seat, { ...players[seat], ...changes }) }, gesture);
    },
    /** A change of what is shown, which is not worth a step of undoing. */
    turn: (changes: Partial<Kept>) => put({ ...memory.pad, ...changes }),
    undo: memory.past.length ? undo : undefined,
  };
}
