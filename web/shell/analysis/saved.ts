/** The analyses that this browser keeps: each that was changed, and the place in the last. */

import { recall, remember, rememberedNames } from "../storage.ts";
import type { Moves } from "./tree.ts";

const VERSION = 1;
const PREFIX = "analysis.";
const PLACE = "analysis-place";

export interface Kept {
  version: number;
  /** The address at which it was last open. */
  address: string;
  title: string;
  changed: string;
  moves: Moves;
}

interface Place {
  address: string;
  at?: number[];
  /** The address of the screen that opened it. */
  from?: string;
}

/** Links to the same game, at whichever turn, share their variations. */
export function nameFor({ position, moves = [] }: { position: string; moves?: Moves }): string {
  let hash = 0x811c9dc5;
  for (const letter of [position, ...moves.filter((move) => typeof move === "string")].join()) {
    hash = Math.imul(hash ^ letter.charCodeAt(0), 0x1000193);
  }
  return PREFIX + (hash >>> 0).toString(36);
}

export function kept(name: string): Kept | undefined {
  const found = recall<Kept>(name);
  return found?.version === VERSION ? found : undefined;
}

export function keep(name: string, analysis: Pick<Kept, "address" | "title" | "moves">): void {
  remember(name, { version: VERSION, changed: new Date().toISOString(), ...analysis });
}

/** The latest first. */
export function everyKept(): (Kept & { name: string })[] {
  return rememberedNames().filter((name) => name.startsWith(PREFIX) && kept(name))
    .map((name) => ({ ...kept(name)!, name }))
    .sort((a, b) => b.changed.localeCompare(a.changed));
}

export function placeAt(address: string): Place {
  const place = recall<Place>(PLACE);
  return place?.address === address ? place : { address };
}

export const keepPlace = (place: Place) => remember(PLACE, place);
