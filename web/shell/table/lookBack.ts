/** Stepping through the positions that a game has passed. */

import { useEffect, useMemo, useState } from "preact/hooks";
import { api } from "../api.ts";
import type { Position, Table } from "../protocol.ts";
import { toastError } from "../Toasts.tsx";
import type { Connection } from "./connection.ts";
import { turnsOf } from "./turns.ts";

export interface LookBack {
  /** How many turns have been played in the position asked for. Null is the present. */
  step: number | null;
  lastStep: number;
  /** The position to draw, which trails `step` while it is fetched. */
  position: Position;
  goTo(step: number | null): void;
}

export function useLookBack(table: Table, connection: Connection, replay: boolean): LookBack {
  const [asked, goTo] = useState(replay ? 0 : null);
  const [past, setPast] = useState<Position | null>(null);
  // A take-back gives old plies new positions.
  const fetched = useMemo(() => new Map<number, Position>(), [table.next]);

  // A step ends where the next turn starts, so a deal belongs to the turn that called for it.
  const plies = [...turnsOf(table.log).map(({ entries }) => entries[0].ply - 1), table.ply];
  const lastStep = plies.length - 1;
  const step = asked === null ? null : Math.max(0, Math.min(asked, lastStep));
  const ply = step === null ? null : plies[step];

  useEffect(() => {
    if (ply === null) return setPast(null);
    if (fetched.has(ply)) return setPast(fetched.get(ply)!);
    let wanted = true;
    connection.ask((keys) => api.position(keys, ply)).then((position) => {
      fetched.set(ply, position);
      if (wanted) setPast(position);
    }, (error) => wanted && toastError(error));
    return () => wanted = false;
  }, [ply, fetched]);

  return { step, lastStep, position: (step !== null && past) || table.position, goTo };
}
