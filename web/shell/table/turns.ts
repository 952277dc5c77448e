/** The log as turns, for games in which a turn is several small moves. */

import type { LogEntry } from "../protocol.ts";

export interface Turn {
  seat: number;
  /** Its moves, and the deals that came between them. */
  entries: LogEntry[];
  /** The deals that followed its last move. */
  deals: LogEntry[];
  /** Each seat's total before it. */
  before: number[];
}

/** The turns so far, of which the last may be unfinished. The opening deals are in none. */
export function turnsOf(log: LogEntry[]): Turn[] {
  const turns: Turn[] = [];
  log.forEach((entry, index) => {
    const last = turns.at(-1);
    if (last && !last.entries.at(-1)!.endsTurn) last.entries.push(entry);
    else if (entry.seat === null) last?.deals.push(entry);
    else {
      const before = (log[index - 1] ?? entry).totals;
      turns.push({ seat: entry.seat, entries: [entry], deals: [], before });
    }
  });
  return turns;
}

/** The move that does nothing but end a turn of several. Its text may tell the scores. */
export function closingMove({ entries }: Turn): LogEntry | undefined {
  return entries.slice(1).find(({ endsTurn }) => endsTurn);
}

export function turnStory(turn: Turn): string {
  const closing = closingMove(turn);
  return turn.entries.filter((entry) => entry !== closing).map(({ text }) => text).join(" ");
}
