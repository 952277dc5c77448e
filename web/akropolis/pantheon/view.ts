/** What `server/views/akropolis/pantheon.py` sends. */

import type { Kind } from "../art/index.tsx";
import type { Goal } from "../goals/GoalCard.tsx";
import type { Moves, Pair, ScoredHex, Sheet, View } from "../view.ts";

export interface CapitalHex extends ScoredHex {
  /** Whether its Altar counts, if it has one. */
  altar?: boolean;
}

interface Player {
  hexes: ScoredHex[];
  stones: number;
  hand: Kind[][];
}

/** A Plaza of the Capital that can take a Challenge's Altar. */
export interface FreePlaza {
  cell: Pair;
  /** Whether the Altar would count there at once. */
  counts: boolean;
  /** The lines that it would change. */
  sheet: Sheet;
}

export interface Challenge extends Goal {
  colour: Kind;
  /** The Districts with which the builder's City meets it now, if it does. */
  met: Pair[];
  plazas: FreePlaza[];
}

export interface Choices {
  /** For the tiles in hand. Null once one is laid. An effect leaves out Challenges already met. */
  city: Moves | null;
  /** Also null while the builder cannot pay. */
  capital: Moves | null;
  refusals: Record<"capital" | "replace" | "open", string | null>;
  /** The teammates who can be asked for a Stone, and those who have declined this turn. */
  askable: number[];
  declined: number[];
}

export interface PantheonView extends Pick<View, "stars" | "unseen"> {
  scenario: { title: string; rule: string };
  /** From bronze to gold. */
  targets: { medal: string; points: number }[];
  capital: { hexes: CapitalHex[]; sheet: Sheet };
  players: Player[];
  /** The seat whose turn it is, even while a teammate answers. */
  builder: number;
  /** The teammate who is being asked for a Stone. */
  asked: number | null;
  /** Whether this turn's tile is laid. */
  laid: boolean;
  challenges: Challenge[];
  /** How many Challenges are still to be turned up. */
  deck: number;
  prices: Record<"capital" | "replace" | "open" | "give", number>;
  choices: Choices | null;
}
