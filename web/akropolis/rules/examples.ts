/** The Cities in the rules page's pictures. Each is real tiles, laid legally in the order given. */

import type { Kind } from "../art/index.tsx";
import { key } from "../city/geometry.ts";
import type { Hex } from "../city/Terrain.tsx";

export const START = "H*@0,0 Q@1,0 Q@-1,1 Q@0,-1";

/** The hexes left visible after laying some tiles. */
export function lay(tiles: string[]): Hex[] {
  const city = new Map<string, Hex>();
  for (const tile of tiles) {
    for (const word of tile.split(" ")) {
      const [kind, q, r] = word.split(/[@,]/);
      const cell = { q: Number(q), r: Number(r) };
      const level = (city.get(key(cell))?.level ?? 0) + 1;
      city.set(key(cell), { ...cell, kind: kind as Kind, level, tile });
    }
  }
  return [...city.values()];
}

export interface Example {
  tiles: string[];
  /** The cells of Districts that score, and of those that do not. */
  ticks?: string[];
  crosses?: string[];
  lake?: string;
}

export const YOUNG_CITY = [START, "M@0,1 Q@1,1 Q@0,2"];
export const ON_TWO_QUARRIES = "B@1,0 T@1,1 H@0,1";

export const EXAMPLES = {
  houses: {
    tiles: [START, "H@0,1 H@1,1 Q@0,2", "H@2,0 Q@3,0 M@2,1", "G@-1,-1 H@-1,0 Q@-2,0"],
    ticks: ["0,1", "1,1", "2,0"],
    crosses: ["-1,0"],
  },
  markets: {
    tiles: [
      START,
      "Q@0,1 M@1,1 Q@0,2",
      "M@2,0 Q@3,0 T@2,1",
      "Q@-1,-1 M@-1,0 H@-2,0",
      "M*@-2,1 Q@-2,2 Q@-3,2",
    ],
    ticks: ["-1,0"],
    crosses: ["1,1", "2,0"],
  },
  barracks: {
    tiles: [START, "B@0,1 Q@0,2 H@-1,2", "B@2,0 M@2,1 Q@1,1"],
    ticks: ["2,0"],
    crosses: ["0,1"],
  },
  temples: {
    tiles: [START, "T@0,1 Q@0,2 Q@-1,2", "T@2,0 H@2,1 B@1,1"],
    ticks: ["0,1"],
    crosses: ["2,0"],
  },
  gardens: {
    tiles: [START, "G@0,1 Q@0,2 M@-1,2", "M@2,0 Q@2,1 Q@1,1", "Q@1,0 G@2,0 H@1,1"],
    ticks: ["0,1", "2,0"],
  },
  lake: {
    tiles: [START, "Q@2,0 H@2,1 B@1,1", "Q@0,2 H@1,2 H@0,3", "Q@-2,2 G@-1,2 Q@-2,3"],
    crosses: ["1,1"],
    lake: "0,1",
  },
  scored: {
    tiles: [
      START,
      "H@0,1 Q@0,2 H@-1,2",
      "Q@2,0 H*@2,1 Q@1,1",
      "G@1,0 M@2,0 H@1,1",
      "Q@-1,-1 M*@-1,0 B@-2,0",
      "G*@3,0 Q@4,0 H@3,1",
    ],
    ticks: ["0,1", "-1,2", "1,1", "1,0", "2,0", "-2,0"],
    crosses: ["3,1"],
  },
} satisfies Record<string, Example>;
