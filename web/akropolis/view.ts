/** What `server/views/akropolis/` sends. */

import type { Kind } from "./art/index.tsx";
import type { Hex } from "./city/Terrain.tsx";

/** What the sheet makes of a hex. */
export interface Note {
  /** The line of the sheet that it bears on. */
  line: string;
  reason: string;
  /** What a District adds to its line's value. */
  worth?: number;
  /** What a Plaza adds to its line's stars. */
  stars?: number;
  /** Whether covering it earns a Stone. */
  stone?: boolean;
}

export interface ScoredHex extends Hex {
  /** Two for a split hex, and none in a City that does not score. */
  notes: Note[];
}

/** The points of a line, then the value and the stars or other factor that make them, if any. */
export type Line = [points: number, value?: number, stars?: number];
export type Sheet = Record<string, Line>;

export interface Builder {
  stones: number;
  sheet: Sheet;
  /** Empty for the Illustrious Architect, who has a heap instead. */
  hexes: ScoredHex[];
  heap: [Kind, number][] | null;
}

interface Offer {
  /** Clockwise. */
  tile: Kind[];
  price: number;
  /** Why the seat on turn cannot take it. */
  refusal: string | null;
}

export type Pair = [q: number, r: number];

/** A legal place: its cells, clockwise, and the level that a tile has there. */
export interface Spot {
  cells: Pair[];
  level: number;
}

export interface Effect {
  /** The Stones held afterwards. */
  stones: number;
  /** The lines that change. */
  sheet: Sheet;
  /** The titles of an expansion's cards that it would meet, if any. */
  meets?: string[];
}

export interface Moves {
  spots: Spot[];
  effects: Effect[];
  /**
   * Indices into `effects`: by offer, by spot, then by which of the spot's cells gets the tile's
   * first hex, or by a split hex's facing. An offer that cannot be taken has none.
   */
  layings: number[][][];
}

export interface View {
  builders: Builder[];
  site: Offer[];
  /** The number of tiles in a full Construction Site. */
  siteSize: number;
  stacks: number;
  /** The stars on each Plaza in this edition. */
  stars: Partial<Record<Kind, number>>;
  chief: number;
  unseen: Kind[][];
  moves: Moves | null;
}
