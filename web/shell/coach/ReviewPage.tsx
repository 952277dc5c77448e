import type { Game } from "../game.ts";

export function ReviewPage(_: { games: Game[]; id?: string }) {
  return null;
}
