/** The coach's opinion of the position on show, asked for a step at a time. */

import { useEffect, useState } from "preact/hooks";
import { api, retrying, TOO_FAST } from "../api.ts";
import type { Candidate, Evaluation } from "../protocol.ts";
import type { Reached } from "./PositionBoard.tsx";

/** How deep it goes unasked, and how much deeper each time that it is asked. */
const STEPS = 32;
/** A position or a place that is only passed through costs nothing. */
const PAUSE_MS = 120;
const BUSY_MS = 1000;
const KEPT_POSITIONS = 200;

interface Known {
  evaluation?: Evaluation;
  limit: number;
  /** The move in hand that `evaluation.held` is for. */
  held?: string | null;
}

export type Opinion = ReturnType<typeof useEvaluation>;

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

export function useEvaluation(reached: Reached, held: string | null, on: boolean) {
  const [{ byPosition, queue }] = useState(() => ({
    byPosition: new Map<string, Known>(),
    queue: { last: Promise.resolve() },
  }));
  const [trouble, setTrouble] = useState<{ notice?: string | null; problem?: string }>({});
  const [attempt, again] = useState({});
  const [, redraw] = useState({});
  const known = byPosition.get(reached.text) ?? { limit: STEPS };
  byPosition.set(reached.text, known);
  if (byPosition.size > KEPT_POSITIONS) byPosition.delete(byPosition.keys().next().value!);

  const deepEnough = ({ evaluation, limit }: Known) =>
    !!evaluation && (evaluation.settled || evaluation.search.steps >= limit);
  const finished = () =>
    deepEnough(known) && (!held || (known.held === held && known.evaluation!.held!.settled));

  useEffect(() => {
    let wanted = on && !reached.outcome;
    async function step() {
      const asked = { ...reached.variation, held, search: known.evaluation?.search };
      try {
        const { result, notice } = await retrying(() => api.evaluate(asked), () => wanted);
        if (result) Object.assign(known, { evaluation: result, held });
        setTrouble({ notice });
      } catch (error) {
        const { status, message } = error as Error & { status?: number };
        if (status === TOO_FAST) return await pause(BUSY_MS);
        if (wanted) setTrouble({ problem: message });
        wanted = false;
      }
    }
    setTrouble({});
    const rested = pause(PAUSE_MS);
    // Each step builds on the last, so only one is ever under way.
    queue.last = queue.last.then(async () => {
      await rested;
      while (wanted && !finished()) await (document.hidden ? pause(BUSY_MS) : step());
      redraw({});
    });
    return () => wanted = false;
  }, [known, held, on, attempt]);

  const evaluation = on ? known.evaluation : undefined;
  const inHand: Candidate | null = held && known.held === held && evaluation?.held || null;
  return {
    ...trouble,
    evaluation,
    holding: on && held !== null,
    inHand,
    thinking: on && !reached.outcome && !trouble.problem && !finished(),
    /** From 0 to 1. */
    progress: evaluation?.settled ? 1 : (evaluation?.search.steps ?? 0) / known.limit,
    deeper() {
      if (deepEnough(known)) known.limit = known.evaluation!.search.steps + STEPS;
      again({});
    },
  };
}
