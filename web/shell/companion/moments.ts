/** Where the real table stands, which can be some moves behind the server's. */

import { useRef, useState } from "preact/hooks";
import { api } from "../api.ts";
import { useAnswer } from "../hooks.ts";
import type { LogEntry, Table, TableKeys } from "../protocol.ts";
import { recall, remember } from "../storage.ts";

/** Whether a person entered it. */
export const byHand = ({ seats }: Table, { seat }: LogEntry) =>
  seat === null || seats[seat].kind === "person" && !seats[seat].standIn;

export const lastByHand = (table: Table) => table.log.findLast((entry) => byHand(table, entry));

export const stands = ({ log }: Table, { ply, move }: LogEntry) => log[ply - 1]?.move === move;

export type Progress = ReturnType<typeof useProgress>;

/**
 * How many moves the real table has seen. The server's bots do not wait, so this browser remembers
 * the last of theirs that was made there. Entering anything implies all that came before it.
 */
export function useProgress(table: Table) {
  const memory = `done.${table.id}`;
  const [mark, setMark] = useState(() => recall<LogEntry>(memory));
  const done = Math.max(mark && stands(table, mark) ? mark.ply : 0, lastByHand(table)?.ply ?? 0);
  function reach(ply: number) {
    remember(memory, table.log[ply - 1]);
    setMark(table.log[ply - 1]);
  }
  return { done, reach };
}

/** The moment after `ply` moves once it has come, and a position to draw meanwhile. */
export function useMoment(table: Table, keys: TableKeys, ply: number | null) {
  // A correction gives old plies new positions.
  const moves = ply === null ? [] : table.log.slice(0, ply + 1).map(({ move }) => move);
  const subject = `${ply} ${moves}`;
  const { answer, problem } = useAnswer(
    async () => ply === null ? null : { subject, ...await api.moment(keys, ply) },
    [subject],
  );
  const moment = answer?.subject === subject ? answer : null;
  // The Board must not show a move that is still to be made, even for an instant.
  const held = useRef(table.position);
  if (ply === null || ply === table.ply) held.current = table.position;
  else if (moment) held.current = moment.position;
  return { subject, moment, problem, position: held.current };
}
