import type { BoardProps } from "../../shell/game.ts";
import { type Answer, usePieceEffects } from "../../shell/usePieceEffects.ts";
import type { Effects, Sheet } from "../protocol.ts";

/** What one laying would do. */
export interface Effect {
  /** The Stones held afterwards. */
  stones: number;
  /** The lines that change. */
  sheet: Sheet;
  /** The titles of an expansion's cards that it would meet, if any. */
  meets?: string[];
}

function bySpotAndWay({ spots, ways, stones, sheet, meets }: Effects): Effect[][] {
  const all = Array.from(
    { length: spots },
    () => Array.from({ length: ways }, (): Effect => ({ stones: 0, sheet: {} })),
  );
  const among = (layings: string) =>
    [...BigInt(`0x${layings}`).toString(2)].reverse().flatMap((digit, bit) =>
      digit === "1" ? all[bit % spots][Math.floor(bit / spots)] : []
    );
  for (const [held, layings] of stones) {
    for (const effect of among(layings)) effect.stones = held;
  }
  for (const [line, figures, layings] of sheet) {
    for (const effect of among(layings)) effect.sheet[line] = figures;
  }
  for (const [title, layings] of Object.entries(meets)) {
    for (const effect of among(layings)) (effect.meets ??= []).push(title);
  }
  return all;
}

/** What each piece would do, by spot and by way, as far as that is known. */
export function useLayings(
  fetchEffects: BoardProps<unknown>["effects"],
  turn: unknown,
  pieces: (string | null)[],
  wanted: number | "all" | undefined,
): Answer<Effect[][]>[] {
  const ask = async (piece: string) => bySpotAndWay(await fetchEffects(piece) as Effects);
  const held = pieces.filter((_, index) => wanted === "all" || wanted === index);
  const known = usePieceEffects(ask, turn, held, pieces);
  return pieces.map((piece) => known.get(piece) ?? {});
}

export const meetsAny = (effects: Effect[] = []) => effects.some(({ meets }) => meets);
