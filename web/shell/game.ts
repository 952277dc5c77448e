/** What a game's folder gives to the shell, and what it gets in return. */

import type { ComponentChildren, ComponentType } from "preact";
import type { CompanionModule } from "./companion/module.ts";
import type { PadModule } from "./pad/module.ts";
import type { GameInfo, LogEntry, Options, Position, Preview, Seat } from "./protocol.ts";

/** The moves of a hint, from the best. A sketch is a game's own data for drawing a move. */
export interface Coaching {
  sketches: unknown[];
  chosen: number;
  choose(index: number): void;
}

export interface BoardProps<View> {
  position: Position<View>;
  seats: Seat[];
  options: Options;
  /** The seats played from this screen. */
  yours: number[];
  /** The seat that this screen may move for now; null while waiting, replaying or at the end. */
  playing: number | null;
  /** The moves that led to `position`. */
  log: LogEntry[];
  /** True while `position` is one looked back at. */
  replaying: boolean;
  /** True away from a table. Every city then stays in view, and no scoring is told unasked. */
  studying?: boolean;
  /** Is told the legal move that the piece in hand would make, and null when there is none. */
  onHold?(move: string | null): void;
  /** While true, no score may be shown or spoken. */
  hideScores: boolean;
  /** True in a person's first game of this kind, until they turn the tips off. */
  tips: boolean;
  dismissTips(): void;
  /** What the coach suggests for `playing`, to be shown as numbered ghosts. */
  coaching?: Coaching;
  /** Resolves to whether the move was acknowledged. The shell shows a refusal and retries. */
  play(move: string): Promise<boolean>;
  /** Asks what a move would do, or why it is refused. Answers are cached for the position. */
  preview(move: string): Promise<Preview<View>>;
  /** Asks what a piece that the view names would do wherever it can go, until the server answers. */
  effects(piece: string): Promise<unknown>;
  /** Fetches the position after that many moves. */
  positionAt(ply: number): Promise<Position<View>>;
  /** Moves on to the end screen if the game is over and it `countsUp`. */
  showResult(): void;
  /** Tells a screen reader. The shell itself tells the turn, the moves and the scores. */
  announce(text: string): void;
}

export interface PortraitProps<View> {
  position: Position<View>;
  seat: number;
}

export interface SketchProps<View> {
  /** The position before the move. */
  position: Position<View>;
  sketch: unknown;
}

export interface DiagramProps<View> extends SketchProps<View> {
  /** The move that is drawn next to this one, so that the two can be framed alike. */
  beside?: unknown;
  /** The places that the coach speaks of, in the game's own words. */
  marks?: string[];
}

export interface Target {
  name: string;
  points: number;
  badge: ComponentChildren;
}

export interface GameModule<View> {
  /** The whole playing area. It fills the box under the shell's top bar. */
  Board: ComponentType<BoardProps<View>>;
  /** Whether the Board shows the final scoring, so that the end screen waits for `showResult`. */
  countsUp?: boolean;
  /** Whether a move has a line of its own in the log, but counts with the turn before it. */
  extendsTurn?(move: string): boolean;
  /** A still picture of what one seat built, for the end screen. */
  Portrait: ComponentType<PortraitProps<View>>;
  /** A small picture of what a move takes, for a hint. The Board is on the screen with it. */
  Piece: ComponentType<SketchProps<View>>;
  /** A still picture of a move on its board, marked in the colour `--mark`, for a review. */
  Diagram: ComponentType<DiagramProps<View>>;
  /** The cards of a position that the coach's reasons may name, and what each asks for. */
  cards(position: Position<View>): { name: string; sentence: string }[];
  /** The picture on the game's card on the home page. */
  Cover: ComponentType;
  /** Who made the game, as a sentence for the footer. */
  credit: string;
  /** The body of the rules page. */
  Rules: ComponentType;
  /** The game's part of the score pad. */
  pad: PadModule;
  /** The game's part of the companion. */
  companion: CompanionModule<View>;
  /** How the end screen's sheet shows a line's name. */
  LineLabel: ComponentType<{ line: string }>;
  /** The art that those labels refer to, for a screen that shows nothing else of the game. */
  LabelArt?: ComponentType;
  /** How a line's points came about, such as "9 × 3", or null if there is nothing to add. */
  working(position: Position<View>, seat: number, line: string): string | null;
  /** The scores that a team plays for, from the lowest. */
  targets?(position: Position<View>): Target[];
  /** The expansion that these options switch on, which has a first game of its own for tips. */
  expansion?(options: Options): string | undefined;
}

/** The shell hands each module only views of its own game, and never looks inside one. */
// deno-lint-ignore no-explicit-any
export type AnyGameModule = GameModule<any>;

/** A game as the server describes it, with the module that draws it. */
export type Game = GameInfo & AnyGameModule;

/** The game's title, with the expansion that these options switch on. */
export function titleOf(game: Game, options: Options): string {
  const expansion = game.options.find(({ name }) => name === game.expansion?.(options));
  return expansion ? `${game.title}: ${expansion.label}` : game.title;
}
