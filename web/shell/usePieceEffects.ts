import { useEffect, useMemo, useState } from "preact/hooks";
import { TOO_FAST } from "./api.ts";

const RETRY_MS = 1000;
/** A longer wait for effects would be noticed. */
const SLOW_MS = 150;
/** How the last answer came. On a slow line, they are asked for before any piece is picked up. */
let slow = true;

/** Neither is there while the answer is on its way. */
export interface Answer<Effects> {
  effects?: Effects;
  /** Why there are none. The piece can still be played. */
  problem?: string;
}

/**
 * The answers so far, by piece: for those `wanted` now, and on a slow line for those
 * that are `likely` to be. All is forgotten when `turn` changes.
 */
export function usePieceEffects<Effects>(
  ask: (piece: string) => Promise<Effects>,
  turn: unknown,
  wanted: (string | null)[],
  likely: (string | null)[],
): Map<string | null, Answer<Effects>> {
  const known = useMemo(() => new Map<string | null, Answer<Effects>>(), [turn]);
  const [, redraw] = useState({});
  const [attempt, retry] = useState({});
  useEffect(() => {
    for (const piece of slow ? [...wanted, ...likely] : wanted) {
      // A failure may pass, so picking the piece up asks again.
      const again = known.get(piece)?.problem && wanted.includes(piece);
      if (piece === null || known.has(piece) && !again) continue;
      known.set(piece, {});
      const asked = performance.now();
      ask(piece).then((effects) => {
        slow = performance.now() - asked > SLOW_MS;
        known.set(piece, { effects });
        redraw({});
      }, (error) => {
        if (error.status === TOO_FAST) {
          known.delete(piece);
          setTimeout(() => retry({}), RETRY_MS);
        } else {
          known.set(piece, { problem: `Not counted, but you can play it. ${error.message}` });
          redraw({});
        }
      });
    }
  }, [known, wanted.join(), attempt]);
  return known;
}
