/** The registry: one line for each game, under the name that the server knows it by. */

import { akropolis } from "./akropolis/index.tsx";
import { rivermount } from "./rivermount/index.tsx";
import type { AnyGameModule } from "./shell/game.ts";

export const games: Record<string, AnyGameModule> = {
  akropolis,
  rivermount,
};
