/** The log as turns, for games in which a turn is several small moves. */

import type { Game } from "../game.ts";
import type { LogEntry, Table } from "../protocol.ts";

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

/**
 * The number of each of `turnsOf`, as the coach counts. An automaton's move and one that
 * `extendsTurn` repeat the number before them.
 */
export function turnNumbers(game: Game, { log, seats }: Table): number[] {
  let number = 0;
  return turnsOf(log).map(({ seat, entries }) =>
    seats[seat].kind === "automaton" || game.extendsTurn?.(entries[0].move) ? number : ++number
  );
}

/** The move that does nothing but end a turn of several. Its text may tell the scores. */
export function closingMove({ entries }: Turn): LogEntry | undefined {
  return entries.slice(1).find(({ endsTurn }) => endsTurn);
}

/** Whether the move that closed the turn set off a scoring. */
export function endsInScoring(turn: Turn): boolean {
  const closing = closingMove(turn);
  return !!closing && String(closing.totals) !== String(turn.entries.at(-2)!.totals);
}

export const toldMoves = (turn: Turn) =>
  turn.entries.filter((entry) => entry !== closingMove(turn));

export const turnStory = (turn: Turn) => toldMoves(turn).map(({ text }) => text).join(" ");
