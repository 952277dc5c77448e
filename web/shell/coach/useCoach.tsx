import type { Action } from "../Action.tsx";
import type { Game } from "../game.ts";
import type { Table } from "../protocol.ts";
import type { Connection } from "../table/connection.ts";

export function useCoach(
  _: { game: Game; table: Table; connection: Connection; present: boolean; hideScores: boolean },
) {
  return { actions: [] as Action[], panel: null, board: {} };
}
