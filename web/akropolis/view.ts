/** What `server/views/akropolis.py` sends. */

import type { Kind } from "./art/index.tsx";
import type { Hex } from "./city/Terrain.tsx";

export interface ScoredHex extends Hex {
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

/** The points of a line, then the value and stars that make them, if it is a line of Districts. */
export type Line = [points: number, value?: number, stars?: number];
export type Sheet = Record<string, Line>;

export interface Builder {
  stones: number;
  sheet: Sheet;
  /** Empty for the Illustrious Architect, who has a heap instead. */
  hexes: ScoredHex[];
  heap: [Kind, number][] | null;
}

export interface Offer {
  /** Clockwise. */
  tile: Kind[];
  price: number;
  /** Why the seat on turn cannot take it. */
  refusal: string | null;
}

/** A legal place: its cells, clockwise, and the level that a tile has there. */
export interface Spot {
  cells: [q: number, r: number][];
  level: number;
}

export interface Effect {
  /** The Stones held afterwards. */
  stones: number;
  /** The lines that change. */
  sheet: Sheet;
}

export interface Moves {
  spots: Spot[];
  effects: Effect[];
  /**
   * Indices into `effects`: by offer, by spot, then by which of the spot's cells gets the tile's
   * first hex. An offer that cannot be taken has none.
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
