/** What `server/companion/` sends. */

import type { Position, Preview } from "../protocol.ts";

/** Pieces that are alike are one `Piece`. */
export interface Piece {
  id: string;
  name: string;
  copies: number;
  /** The game's own data for drawing it. */
  face: unknown;
  /** What is on it. */
  signs: string[];
}

/** The unseen pieces of one sort, in the order in which to show them. */
export interface Pile {
  sort: string;
  pieces: Piece[];
  /** What to filter by. */
  signs: [sign: string, name: string][];
}

export interface Slot {
  label: string;
  /** An index into `piles`. */
  pile: number;
  /** What was entered here, if the deal has been made. */
  piece: string | null;
  /** Whether the rules leave no other piece for it. */
  fixed: boolean;
}

/** The move is `verb` and then the id of each slot's piece, with spaces between. */
export interface Deal {
  title: string;
  help: string;
  verb: string;
  slots: Slot[];
  piles: Pile[];
}

/** A move as what to do on the real table. It has no steps if nothing changes there. */
export interface Instruction {
  steps: string[];
  /** What the seat holds afterwards. */
  check: string;
  sketch: unknown;
}

/** `GET /api/tables/{id}/companion/{ply}`: the position after that many moves, and what follows. */
export interface Moment {
  /** Its view lists the legal moves if a person is to move. */
  position: Position;
  deal: Deal | null;
  instruction: Instruction | null;
}

/** A `POST` there takes `{move}`, and says how many later moves that one would keep. */
export type Correction = Preview & { kept: number };
