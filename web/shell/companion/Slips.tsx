/** The questions that come with correcting a slip. */

import { Dialog } from "../Dialog.tsx";
import { Icon } from "../Icon.tsx";
import type { LogEntry, Table } from "../protocol.ts";
import { byHand } from "./moments.ts";

export const later = (count: number) => `${count} later ${count === 1 ? "entry" : "entries"}`;

interface SlipProps {
  table: Table;
  /** A deal, or the moves of one turn. */
  entries: LogEntry[];
  onReopen(entry: LogEntry): void;
  onGoBack(entry: LogEntry): void;
  onClose(): void;
}

export function Slip({ table, entries, onReopen, onGoBack, onClose }: SlipProps) {
  return (
    <Dialog title="Correct a slip" onClose={onClose}>
      <p class="soft dialog-lead">
        A change keeps what came later, as far as the rules allow. Going back drops it all.
      </p>
      {entries.map((entry) => (
        <div key={entry.ply} class="companion-slip" role="group" aria-label={entry.text}>
          <p>{entry.text}</p>
          <div class="button-row">
            <button
              type="button"
              class="button primary"
              onClick={() =>
                onReopen(entry)}
            >
              <Icon name={byHand(table, entry) ? "pencil" : "eye"} />
              {byHand(table, entry) ? "Change it" : "Show it again"}
            </button>
            <button
              type="button"
              class="button"
              onClick={() =>
                onGoBack(entry)}
            >
              <Icon name="undo" />Go back to before it
            </button>
          </div>
        </div>
      ))}
    </Dialog>
  );
}

export interface LossProps {
  kept: number;
  dropped: LogEntry[];
  onAnswer(yes: boolean): void;
}

export function Loss({ kept, dropped, onAnswer }: LossProps) {
  return (
    <Dialog title="Some moves no longer fit" onClose={() => onAnswer(false)}>
      <p class="dialog-lead">
        This keeps {kept} of the{" "}
        {later(kept + dropped.length)}. The game goes on from before this one:{" "}
        <q>{dropped[0].text}</q>
      </p>
      <div class="button-row">
        <button type="button" class="button danger" onClick={() => onAnswer(true)}>
          Change it and drop {dropped.length}
        </button>
        <button type="button" class="button" onClick={() => onAnswer(false)}>Leave it</button>
      </div>
    </Dialog>
  );
}
