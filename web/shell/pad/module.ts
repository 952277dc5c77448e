/** What the pad sends and gets (`core/pad.py`), and what a game's folder gives to it. */

import type { ComponentChildren, ComponentType } from "preact";
import type { Options } from "../protocol.ts";

export interface Entry {
  name: string;
  counts: Record<string, number>;
  /** The City at each scoring, in the notation. Where there is none, the counts stand. */
  cities: (string | null)[];
}

/** `POST /api/games/{game}/score` takes this. */
export interface Pad {
  options: Options;
  players: Entry[];
  goals: (string | null)[];
}

export interface Reason {
  line: string;
  subject: string;
  reason: string;
  worth: number;
  stars?: number;
  /** Cells, blocks or pieces, in the notation. */
  places: string[];
}

export interface ReadCity {
  text: string;
  reasons: Reason[];
  /** How many pieces it took to build, and how many a City has by then. 0 is no set number. */
  pieces: number;
  expected: number;
}

interface Standing {
  name: string;
  lines: Record<string, number>;
  working: Record<string, string>;
  total: number;
  cities: (ReadCity | null)[];
}

export interface Scored {
  options: Options;
  players: Standing[];
  winners: number[];
  verdict: string | null;
  tiebreak: string | null;
  remarks: string[];
  /** Only a team has any. */
  targets: Record<string, number>;
}

export interface EditorProps<Box> {
  /** From `GET /api/games/{game}/box`. */
  box: Box;
  pad: Pad;
  seat: number;
  entry: Entry;
  /** Whether the rules play this seat. */
  automaton: boolean;
  /** The server's last word, which can be a moment behind `entry`. */
  standing?: Standing;
  /** Changes with one `gesture` in a row are undone together. */
  change(entry: Partial<Entry>, gesture?: unknown): void;
  changeGoals(goals: Pad["goals"]): void;
  undo?(): void;
}

// The shell hands each module only its own game's box, and never looks inside one.
// deno-lint-ignore no-explicit-any
export interface PadModule<Box = any> {
  /** Goes around everything that shows the game's art. */
  Frame: ComponentType<{ box: Box; children: ComponentChildren }>;
  Counts: ComponentType<EditorProps<Box>>;
  Painter: ComponentType<EditorProps<Box>>;
  /** One `svg`. */
  Portrait: ComponentType<{ box: Box; city: ReadCity; options: Options; label: string }>;
  /** The sign of a team's target, from the lowest. */
  Badge?: ComponentType<{ rank: number }>;
}
