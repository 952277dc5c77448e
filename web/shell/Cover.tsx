import { useMemo } from "preact/hooks";
import type { Game } from "./game.ts";

/** A game's picture. It has a thousand shapes, so it is not drawn again with the page around it. */
export function Cover({ game }: { game: Game }) {
  return useMemo(() => <game.Cover />, [game]);
}
