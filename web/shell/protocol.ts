/** What the server sends and takes. `docs/server.md` lists the routes. */

export type OptionValue = boolean | number | string | string[];
export type Options = Record<string, OptionValue>;

export interface Choice {
  value: number | string;
  label: string;
  help: string;
}

export interface Option {
  name: string;
  label: string;
  help: string;
  kind: "flag" | "one" | "many";
  default: OptionValue;
  choices: Choice[];
}

/** `GET /api/games` gives a list of these. */
export interface GameInfo {
  name: string;
  title: string;
  blurb: string;
  options: Option[];
  /** From the weakest to the strongest. */
  bots: Choice[];
}

/** `POST /api/games/{game}/setup` takes `{options}` and says what can be chosen next. */
export interface SetupAdvice {
  /** The given options, less those that the options before them in the game's list rule out. */
  options: Options;
  /** The options that must stay at their default, each with the reason. */
  unavailable: Record<string, string>;
  /** The names of the seats that the rules play, after the players' seats. */
  automata: string[];
}

/** `POST /api/tables` takes this. */
export interface NewTable {
  game: string;
  options: Options;
  /** One for each player, in clockwise order. */
  seats: { name: string; bot: string | null }[];
  /** The index in `seats` of who goes first, or null to draw lots. */
  first: number | null;
  hideScores: boolean;
}

/** The answer to `POST /api/tables`, and to `POST /api/tables/{id}/rematch` with `{sameDeal}`. */
export interface TableKeys {
  id: string;
  /**
   * One for each person's seat, or a single one that only watches where bots play every seat.
   * Every route of a table takes `Authorization: Bearer TOKEN[,TOKEN…]`.
   */
  tokens: string[];
}

export interface Seat {
  name: string;
  kind: "person" | "bot" | "automaton";
  bot: string | null;
}

export interface Score {
  lines: Record<string, number>;
  total: number;
}

export interface Outcome {
  verdict: string;
  tieBreak: string | null;
}

/** `POST /api/tables/summaries` takes `{tables: TableKeys[]}` and lists those that open. */
export interface TableSummary {
  id: string;
  game: string;
  options: Options;
  seats: Seat[];
  hideScores: boolean;
  /** ISO 8601. */
  updated: string;
  /** The number of moves that stand, chance moves included. */
  ply: number;
  /** Null until the game ends. */
  outcome: Outcome | null;
}

/** `GET /api/tables/{id}/positions/{ply}`. Its view lists no legal moves. */
export interface Position<View = unknown> {
  ply: number;
  /** A seat, -1 for chance, or null at the end. */
  actor: number | null;
  scores: Score[];
  /** Empty until the game ends. */
  winners: number[];
  view: View;
}

export interface LogEntry {
  /** The number of moves that stand once this one is made. */
  ply: number;
  /** Null for a chance move. */
  seat: number | null;
  move: string;
  text: string;
  /** Each seat's total after the move. */
  totals: number[];
  /** False for a chance move, and for a move after which the same turn goes on. */
  endsTurn: boolean;
}

/**
 * `GET /api/tables/{id}`, and each message of the socket `/api/tables/{id}/live`, to which the
 * client first sends `{tokens}`. The socket closes with code 4404 if they open no such table.
 * `GET /api/tables/{id}/record` gives the record as text.
 */
export interface Table<View = unknown> extends TableSummary {
  /** The number that the next event must carry. It only grows. */
  next: number;
  /** The seats whose tokens the client showed. */
  yours: number[];
  /** Its view lists the legal moves when the actor is one of `yours`. */
  position: Position<View>;
  log: LogEntry[];
  canTakeBack: boolean;
  /** Why a bot is not moving, if one has failed. */
  trouble: string | null;
  /** Why a bot will be slow, while its first compilation lasts. */
  notice: string | null;
  /** Whether the seats are one team, who share a score and all win or all lose. */
  cooperative: boolean;
}

/**
 * `POST /api/tables/{id}/events` takes this and answers `{next}` once it is stored. The same event
 * sent again is acknowledged again, and another with a used number gets status 409.
 */
export type TableEvent =
  | { number: number; kind: "move"; move: string }
  | { number: number; kind: "take-back" };

/** `POST /api/tables/{id}/preview` takes `{move}` and tries it without playing it. */
export type Preview<View = unknown> =
  | { refusal: string; position: null }
  | { refusal: null; position: Position<View> };

/** The body of every answer with a status of 400 or more. */
export interface Problem {
  detail: string;
}
