import type { Game } from "../game.ts";
import type { Aid, LoggedPlay, Source } from "../protocol.ts";

export const SOURCES: Record<Source, string | null> = {
  table: null,
  companion: "Companion",
  pad: "Score pad",
  imported: "Imported",
  retry: "Second try",
};

export const AIDS: Record<Aid, string> = {
  hints: "Hints",
  "take-backs": "Take-backs",
  "stand-in": "A stand-in",
  "same-deal": "Repeated deal",
  unrecorded: "From before ratings",
};

export const isCounted = ({ source }: LoggedPlay) => source !== "imported" && source !== "retry";

/** An expansion's title does not name its game. */
export const modeTitle = ({ title }: Game, mode: string) =>
  mode.startsWith(title) ? mode : `${title}: ${mode}`;

/** The year is left out while it is this one. */
export function day(time: string): string {
  const date = new Date(time), old = date.getFullYear() !== new Date().getFullYear();
  const year = old ? "numeric" : undefined;
  return date.toLocaleDateString("en-GB", { day: "numeric", month: "short", year });
}
