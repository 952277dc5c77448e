/** The question before a game leaves the list. */

import { api } from "../api.ts";
import { Confirm } from "../Dialog.tsx";
import { isShared, stillIn } from "../online/seats.ts";
import type { TableSummary } from "../protocol.ts";
import { forgetTable, keysOf } from "../storage.ts";
import { toastError } from "../Toasts.tsx";
import { transport } from "../transport.ts";

export interface RemovalPlan {
  table: TableSummary;
  /** The seat that resigns first, or else a lost game could be kept out of the rating. */
  resigning?: number;
}

/** A rated game is lost by removing it, once its only person has moved. */
export async function planRemoval(table: TableSummary): Promise<RemovalPlan> {
  const [seat, ...others] = stillIn(table);
  if (seat === undefined || others.length || isShared(table)) return { table };
  try {
    const keys = keysOf(table.id);
    const [{ log }, { unrated }] = await Promise.all([api.table(keys), api.tableRating(keys)]);
    const begun = log.some((entry) => entry.seat === seat);
    return { table, resigning: begun && !unrated ? seat : undefined };
  } catch {
    // A game that no longer opens must still be removable.
    return { table };
  }
}

interface RemovalProps extends RemovalPlan {
  players: string;
  onDone(): void;
  onClose(): void;
}

export function Removal({ table, resigning, players, onDone, onClose }: RemovalProps) {
  const verb = transport.hasServer ? "Remove" : "Delete";
  const rated = resigning !== undefined;

  async function remove() {
    try {
      if (rated) {
        const keys = keysOf(table.id);
        const { next, outcome } = await api.table(keys);
        if (!outcome) await api.send(keys, { kind: "resign", seat: resigning, number: next });
      }
      await api.forget(table.id);
      forgetTable(table.id);
    } catch (error) {
      toastError(error);
    }
    onDone();
  }

  return (
    <Confirm
      title={`${verb} this game?`}
      yes={rated ? `Resign and ${verb.toLowerCase()}` : verb}
      no="Keep it"
      onYes={remove}
      onClose={onClose}
    >
      {transport.hasServer
        ? `The game of ${players} will no longer open on your devices.`
        : `The game of ${players} is kept only on this device, and will be gone for good.`}
      {rated && " It is rated and unfinished, so it will count as a loss."}
      {isShared(table) && stillIn(table).length > 0 &&
        " The others will still be waiting for you, unless you resign first."}
    </Confirm>
  );
}
