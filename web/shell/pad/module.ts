/** What a game's folder gives to the pad. */

import type { ComponentChildren, ComponentType } from "preact";
import type { Options, Pad, PadEntry, PaintedCity, ReadCity, Standing } from "../protocol.ts";

export interface Entry extends PadEntry {
  /** By scoring, whether its City is kept but not scored, so that the typed counts stand. */
  setAside: boolean[];
}

/** One seat's City at one scoring. Undoing it changes nothing else. */
export interface Painted {
  /** Changes with one `gesture` in a row are undone together. */
  save(text: string, gesture?: unknown): void;
  undo?(): void;
  redo?(): void;
}

export interface EditorProps<Box> {
  /** From `GET /api/games/{game}/box`. */
  box: Box;
  pad: Pad;
  seat: number;
  entry: Entry;
  /** Whether the rules play this seat. */
  automaton: boolean;
  /** The lines of this seat's sheet. */
  lines: string[];
  /** Only once the server has scored the pad as it now is. */
  standing?: Standing;
  change(entry: Partial<Entry>): void;
  changeGoals(goals: Pad["goals"]): void;
  painted(scoring: number): Painted;
}

export interface CityEditorProps<Box> {
  box: Box;
  options: Options;
  /** Its marks and progress may still be those of an earlier `text`. */
  city: PaintedCity;
  text: string;
  painted: Painted;
}

// The shell hands each module only its own game's box, and never looks inside one.
// deno-lint-ignore no-explicit-any
export interface PadModule<Box = any> {
  /** Goes around everything that shows the game's art. */
  Frame: ComponentType<{ box: Box; children: ComponentChildren }>;
  Counts: ComponentType<EditorProps<Box>>;
  Painter: ComponentType<EditorProps<Box>>;
  /** Paints one City of a position that is being set up. */
  CityEditor: ComponentType<CityEditorProps<Box>>;
  /** Whether some rounds can be painted and others typed. Its editors then set Cities aside. */
  byRound?: boolean;
  /** One `svg`. */
  Portrait: ComponentType<{ box: Box; city: ReadCity; options: Options; label: string }>;
  /** The sign of a team's target, from the lowest. */
  Badge?: ComponentType<{ rank: number }>;
}
