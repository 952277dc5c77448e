/** The routes that the coach's screens use. */

import { useEffect, useState } from "preact/hooks";
import { insist, Refusal, ServerAway } from "../api.ts";
import type { Retry, TableKeys } from "../protocol.ts";
import type { Advice, Progress, Review } from "./answers.ts";

const ASK_EVERY_MS = 250;

async function json<Answer>(path: string, keys?: TableKeys, body?: unknown): Promise<Answer> {
  const response = await fetch(`api/${path}`, {
    headers: keys && { Authorization: `Bearer ${keys.tokens}` },
    signal: AbortSignal.timeout(15_000),
    ...body ? { method: "POST", body: JSON.stringify(body) } : {},
  }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (!response || !answer || response.status > 501) throw new ServerAway();
  if (!response.ok) throw new Refusal(response.status, answer.detail);
  return answer;
}

const at = (keys: TableKeys, route: string) => `tables/${encodeURIComponent(keys.id)}/${route}`;

export const coach = {
  hint: (keys: TableKeys) => json<Progress<Advice>>(at(keys, "hint"), keys),
  review: (keys: TableKeys) => json<Progress<Review>>(at(keys, "review"), keys),
  import: (record: string) => json<TableKeys>("tables/import", undefined, { record }),
  retry: (keys: TableKeys, retry: Retry) => json<TableKeys>(at(keys, "retry"), keys, retry),
};

/** Follows some work of the coach's to its end, and starts afresh when `subject` changes. */
export function useProgress<Result>(ask: () => Promise<Progress<Result>>, subject: unknown) {
  type Known = { subject: unknown; progress?: Progress<Result>; problem?: string };
  const [known, setKnown] = useState<Known>({ subject });
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true;
    async function follow() {
      while (wanted) {
        const progress = await insist(ask, () => wanted);
        if (wanted) setKnown({ subject, progress });
        if (progress.result) return;
        await new Promise((resolve) => setTimeout(resolve, ASK_EVERY_MS));
      }
    }
    setKnown({ subject });
    if (subject !== null) {
      follow().catch((error: Error) => wanted && setKnown({ subject, problem: error.message }));
    }
    return () => wanted = false;
  }, [subject, attempt]);
  const { progress, problem }: Partial<Known> = known.subject === subject ? known : {};
  return { progress, problem, again: () => setAttempt(attempt + 1) };
}
