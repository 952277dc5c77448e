import { useEffect, useState } from "preact/hooks";
import { api, retrying } from "../api.ts";
import type { Advice, Progress, Review, TableKeys } from "../protocol.ts";
import { transport } from "../transport.ts";

const ASK_EVERY_MS = 250;

type Results = { hint: Advice; review: Review };

/** Follows some work of the coach's to its end, and starts afresh when `subject` changes. */
export function useProgress<Work extends keyof Results>(
  work: Work,
  keys: TableKeys,
  subject: unknown,
) {
  type Result = Results[Work];
  const ask = () => api[work](keys) as Promise<Progress<Result>>;
  type Known = { subject: unknown; progress?: Progress<Result>; problem?: string };
  const [known, setKnown] = useState<Known>({ subject });
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true, finished = subject === null;
    async function follow() {
      while (wanted) {
        const progress = await retrying(ask, () => wanted);
        // Most answers repeat the last, and a new one redraws the whole screen.
        const isNew = (last: Known) => JSON.stringify(last.progress) !== JSON.stringify(progress);
        if (wanted) setKnown((last) => isNew(last) ? { subject, progress } : last);
        finished = !!progress.result;
        if (finished) return;
        await new Promise((resolve) => setTimeout(resolve, ASK_EVERY_MS));
      }
    }
    setKnown({ subject });
    if (subject !== null) {
      follow().catch((error: Error) => wanted && setKnown({ subject, problem: error.message }));
    }
    return () => {
      wanted = false;
      // On a server, somebody else may be waiting for the same work.
      if (!finished && !transport.hasServer) api.cancel(keys, work).catch(() => {});
    };
  }, [subject, attempt]);
  const { progress, problem }: Partial<Known> = known.subject === subject ? known : {};
  return { progress, problem, again: () => setAttempt(attempt + 1) };
}
