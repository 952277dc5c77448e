/** What `server/views/rivermount.py` sends. */

import type { Colour, Kind, Side } from "./art/kinds.ts";

/**
 * Blocks 0 to 3 run along the far bank, and 4 to 7 face them. A block's spaces are `4 × block` and
 * the three after it: two by the river, then two by the mountains.
 */
export type Layout = (Kind | null)[];

/** A Requirement tile: where its Landmark prefers to stand and its two types, between spaces. */
export type TileId = string;

export function tileSigns(tile: TileId) {
  return tile.split(" ") as [Side | Colour, Kind, Kind];
}

export interface Service {
  name: string;
  kinds: [Kind, Kind];
}

/** A block that would meet a Goal. Letters stand for types of the player's choosing. */
export interface Sketch {
  colour: Colour | null;
  /** Two by the river, then two by the mountains. Null is a space that does not matter. */
  spaces: (Kind | "A" | "B" | "C" | "D" | "any" | null)[];
  /** The sides whose spaces matter. */
  sides: Side[];
  without: Kind[];
}

export interface Goal {
  name: string;
  sentence: string;
  sketch: Sketch;
  /** How many such blocks score together. */
  blocks: number;
  /** Whether the river runs between the blocks. Otherwise they stand along one bank. */
  facing: boolean;
}

/** What scores for one thing in one city, as it stands. */
export interface Light {
  /** Null for a revealed tile, which scores nothing until it is placed. */
  points: number | null;
  spaces: number[];
  /** The blocks that score together, and their points. */
  sets: [blocks: number[], points: number][];
}

export const LINES = ["goals", "landmarks", "services", "boats", "tokens"] as const;
export type Line = typeof LINES[number];

export interface Builder {
  layout: Layout;
  /** By block. */
  tiles: TileId[][];
  moorings: ("unused" | "spent" | null)[];
  boats: number;
  tokens: number;
  usedTokens: number;
  services: string[];
  /** The lines of each finished round. */
  rounds: Record<Line, number>[];
  /** What this round would give if it ended now. */
  forecast: Partial<Record<Line, number>>;
  /** By line, `goal:INDEX`, `service:ID`, `tile:ID` if revealed or `held:BLOCK:INDEX`. */
  lights: Record<string, Light>;
}

/** What a move changes: the points of each Goal and line, and the pieces in hand. */
export interface Effect {
  goals: number[];
  landmarks: number;
  services: number;
  boats: number;
  tokens: number;
}

export type Leaf = [move: string, effect: number];
/**
 * The legal moves, as the picks that lead to each. The first pick names what is done, and the rest
 * are `row:KIND`, `plan:KIND`, `free:HALF`, `own:HALF:KIND`, `leave:TILE`, `bring:TILE`, `tile:TILE`,
 * `service:ID` and `keep:ID`. A half is a space's number halved, since those two are alike.
 */
export type Choices = { [pick: string]: Choices | Leaf };

export interface View {
  /** From 1. */
  round: number;
  /** How many turns have been played when each round ends. */
  roundEnds: number[];
  blocks: { name: string; colour: Colour }[];
  /** Two for each round, in order. */
  goals: Goal[];
  /** The row in play, and those after it. */
  rows: Kind[][];
  plans: Kind[];
  tiles: TileId[];
  services: Record<string, Service>;
  offer: string[];
  /** The two Services that Demanding Residents has revealed. */
  extras: string[];
  first: number;
  actionsLeft: number;
  builders: Builder[];
  unseen: { buildings: [Kind, number][]; tiles: TileId[]; services: [string, number][] };
  moves: { choices: Choices; effects: Effect[]; refusals: Record<string, string> } | null;
}
