/** The ways from a table to the analysis board. */

import { api } from "../api.ts";
import { Button } from "../Icon.tsx";
import type { JudgedTurn, TableKeys } from "../protocol.ts";
import { toastError } from "../Toasts.tsx";
import { openAnalysis } from "./link.ts";
import type { Moves } from "./tree.ts";

/** Opens the game after `ply` moves, or at its end. `better` becomes a variation there. */
export async function analyseTable(keys: TableKeys, ply?: number, better?: string[]) {
  const from = location.hash;
  try {
    const game = await api.analysis(keys);
    const moves: Moves = [...game.moves!];
    if (better) moves.splice(ply! + 1, 0, better);
    const at = ply === undefined ? undefined : Array(ply).fill(0);
    // The answer can be slow, and must not drag back a player who has gone elsewhere.
    if (location.hash === from) await openAnalysis({ ...game, moves, at });
  } catch (error) {
    toastError(error);
  }
}

export function AnalyseTurn({ keys, turn }: { keys: TableKeys; turn: JudgedTurn }) {
  return (
    <Button icon="branch" onClick={() => analyseTable(keys, turn.ply, turn.better?.moves)}>
      Analyse
    </Button>
  );
}
