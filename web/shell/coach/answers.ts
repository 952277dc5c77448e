/** What `server/coaching/` sends. A lead is a total less the rivals' mean, or less a team's target. */

/** Each route answers with this at once, and is asked again until it has a `result`. */
export interface Progress<Result> {
  done: number;
  total: number;
  /** Why the coach will be slow, while its first compilation lasts. */
  notice: string | null;
  result: Result | null;
}

/** Moves that follow one another, to the end of the turn or to a deal within it. */
export interface Play {
  moves: string[];
  words: string;
  /** The weightiest first. */
  reasons: string[];
  /** For the game's module to draw. */
  sketch: unknown;
}

export interface Hint {
  play: Play;
  /** The points that it is expected to gain on a middling move. */
  gain: number;
}

/** `GET /api/tables/{id}/hint`. */
export interface Advice {
  ply: number;
  /** From the best. */
  hints: Hint[];
}

export type Verdict = "best" | "good" | "unclear" | "inaccuracy" | "mistake" | "blunder";

/** By seat. A chance is from 0 to 1. */
export interface Outlook {
  leads: number[];
  chances: number[];
}

export interface JudgedTurn {
  /** From 1. */
  number: number;
  /** The position from which both plays start. */
  ply: number;
  seat: number;
  verdict: Verdict;
  /** The points lost against the coach's choice, and the standard error of that. */
  loss: number;
  error: number;
  played: Play;
  /** Given only where the noise cannot explain the loss. */
  better: Play | null;
  /** What the deals since the last turn gave each seat. */
  luck: number[];
  before: Outlook;
  after: Outlook;
}

/** `start`, `deal`, `play` and `unexplained` add up to `lead`. */
export interface Account {
  name: string;
  lead: number;
  start: number;
  deal: number;
  play: number;
  unexplained: number;
  /** The sum of the seat's own losses. */
  lost: number;
  verdicts: Record<Verdict, number>;
}

/** `GET /api/tables/{id}/review`. */
export interface Review {
  /** Whether the game was played out. */
  finished: boolean;
  seats: Account[];
  turns: JudgedTurn[];
  /** The `number` of the faults that cost the most. */
  turningPoints: number[];
}
