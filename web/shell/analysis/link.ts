/** The address of an analysis, which holds all of it. */

import { pack, unpack } from "../linkData.ts";
import { links } from "../routes.ts";
import { keepPlace } from "./saved.ts";
import type { Moves } from "./tree.ts";

/** What a link holds. Users keep links, so a change to this needs a new version. */
export interface Saved {
  position: string;
  moves?: Moves;
  names?: string[];
  /** The way to the position on show: at each move, 0 for the main one. Else the main line's end. */
  at?: number[];
}

const FORMAT = {
  version: "1",
  noun: "analysis",
  maxLinkCharacters: 60_000,
  maxJsonCharacters: 600_000,
};

export const analysisLink = async (saved: Saved) => links.analysis(await pack(FORMAT, saved));

export async function openAnalysis(saved: Saved): Promise<void> {
  const from = location.hash, address = await analysisLink(saved);
  keepPlace({ address, from });
  location.hash = address;
}

/** Whether its position and moves are right, only Python can tell. */
export const readLink = (version: string, data?: string) =>
  unpack(FORMAT, version, data) as Promise<Saved>;
