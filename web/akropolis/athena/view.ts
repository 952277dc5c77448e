/** What `server/views/akropolis/athena.py` adds to the base game's view. */

import type { AnyKind } from "../art/index.tsx";
import type { Goal } from "../goals/GoalCard.tsx";
import type { Moves, Pair, View } from "../view.ts";

/** Where a City meets a card, or else its nearest miss. */
export interface Fit {
  cells: Pair[];
  /** What is missing, each with its cell unless any would do. */
  lacks: { cell: Pair | null; what: string }[];
}

export interface Card extends Goal {
  minis: AnyKind[];
  /** By seat. */
  completed: boolean[];
  /** By seat, for those that have a City. */
  fits: Fit[];
}

/** A card that the seat on turn may complete now. */
interface Reward {
  /** An index into `cards`. */
  card: number;
  /** In solo, the Mini-tiles of which one must go to the Architect. */
  gifts: AnyKind[];
  /** For each of the card's Mini-tiles. */
  moves: Moves;
}

export interface AthenaView extends View {
  athena: {
    /** Those that give the head, torso, legs and pedestal. */
    cards: Card[];
    stoneWithStatue: number;
    rewards: Reward[];
  };
}
