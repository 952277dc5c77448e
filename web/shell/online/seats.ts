/** How the seats of a table stand to the person at this screen. */

import type { GameInfo, Table, TableSummary } from "../protocol.ts";
import { botLabel } from "../rating/strengths.ts";
import { keptKeys } from "../storage.ts";

export const OUT = { resigned: "Resigned", timeout: "Out of time", forfeit: "Forfeited" };

/** Whether somebody plays, or is to play, from another screen. */
export function isShared({ seats, yours }: TableSummary): boolean {
  return seats.some(({ kind }, seat) =>
    kind === "open" || kind === "person" && !yours.includes(seat)
  );
}

/** The seat that this screen may move for now. */
export function yourTurn({ actor, yours, seats }: TableSummary): number | null {
  return actor !== null && yours.includes(actor) && !seats[actor].standIn ? actor : null;
}

/** This screen's seats that are still in the game. */
export function stillIn({ yours, seats, outcome }: TableSummary): number[] {
  return outcome ? [] : yours.filter((seat) => !seats[seat].out);
}

export function mustAnswer({ takeBack, yours }: Table): boolean {
  return !!takeBack?.waitingFor.some((seat) => yours.includes(seat));
}

/** What the other people are waiting for this screen to do. */
export function awaitedAction(table: Table): string | null {
  if (!isShared(table) || !table.yours.length) return null;
  if (mustAnswer(table)) return `${table.seats[table.takeBack!.seat].name} asks to take back`;
  if (table.rematch && !keptKeys(table.rematch)) return "Rematch";
  return yourTurn(table) === null ? null : "Your turn";
}

export function botName(game: GameInfo, bot: string): string {
  return `${botLabel(game, bot)} bot`;
}

/** Who plays a seat just now, in a word or two. */
export function standing(game: GameInfo, table: Table, seat: number): string {
  const { kind, bot, standIn, out } = table.seats[seat];
  if (out) return OUT[out];
  if (standIn) return `${botName(game, standIn)} stands in`;
  if (bot) return botName(game, bot);
  if (kind === "automaton") return "Played by the rules";
  if (kind === "open") return "Waiting for a friend";
  if (table.yours.includes(seat)) return table.yours.length > 1 ? "At this screen" : "You";
  return table.present.includes(seat) ? "Connected" : "Away";
}

/** Whether the only rival is played by the rules of the game. The player has seat 0. */
export const isSolo = ({ seats }: TableSummary) => seats.some(({ kind }) => kind === "automaton");
