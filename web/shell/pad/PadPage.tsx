import type { Game } from "../game.ts";

export function PadPage(_: { games: Game[]; route: string[] }) {
  return null;
}
