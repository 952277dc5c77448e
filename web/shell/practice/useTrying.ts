/** Moves on an exercise's board, each marked as it is made. */

import { useEffect, useRef, useState } from "preact/hooks";
import { reach, type Reached } from "../analysis/PositionBoard.tsx";
import type { Exercise, Marked, Progress } from "../protocol.ts";

/** Resolves with no result while the coach is still loading. */
export type Mark = (moves: string[]) => Promise<Progress<Marked>>;

const ASK_EVERY_MS = 250;
/** Long enough to see the right move land before the explanation covers it. */
const LAST_LOOK_MS = 800;

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** So that the way back from the analysis board leads to the explanation. */
let lastExplained: { id: string; marked: Marked } | undefined;

export function useTrying({ id, position, names }: Exercise, start: Reached, mark: Mark) {
  const recalled = lastExplained?.id === id ? lastExplained.marked : undefined;
  const [tried, setTried] = useState({ reached: start, moves: [] as string[] });
  const [marked, setMarked] = useState(recalled);
  const [explained, setExplained] = useState(!!recalled);
  const [waiting, setWaiting] = useState<string>();
  const here = useRef({ open: true, busy: false }).current;
  useEffect(() => () => here.open = false, []);

  /** With no moves, it gives up. A failure leaves the board as it was. */
  async function submit(moves: string[]) {
    if (here.busy) return;
    here.busy = true;
    try {
      if (moves.length) setTried({ reached: await reach({ position, names, moves }), moves });
      setWaiting("");
      let progress = await mark(moves);
      while (!progress.result && here.open) {
        setWaiting(progress.notice ?? "");
        await pause(ASK_EVERY_MS);
        progress = await mark(moves);
      }
      const { result } = progress;
      setMarked(result ?? undefined);
      setWaiting(undefined);
      if (!result?.solution) return;
      if (moves.length) await pause(LAST_LOOK_MS);
      setExplained(true);
    } catch (error) {
      setTried(tried);
      setWaiting(undefined);
      throw error;
    } finally {
      here.busy = false;
    }
  }

  return {
    ...tried,
    marked,
    explained,
    /** While a try is being marked: why that is slow, or nothing. */
    waiting,
    canMove: waiting === undefined && (!marked || marked.result === "unfinished"),
    play: (move: string) => submit([...tried.moves, move]),
    giveUp: () => submit([]),
    remember: () => lastExplained = marked && { id, marked },
    again() {
      if (here.busy) return;
      lastExplained = undefined;
      setTried({ reached: start, moves: [] });
      setMarked(undefined);
      setExplained(false);
    },
  };
}

export type Trying = ReturnType<typeof useTrying>;
