import { useEffect, useState } from "preact/hooks";
import type { Preview } from "../../shell/protocol.ts";

/** Long enough that a pointer passing over a place asks nothing. */
const PAUSE_MS = 120;

/** The server's reason for refusing a move, once the player has paused on it. */
export function useRefusal(move: string | null, preview: (move: string) => Promise<Preview>) {
  const [answer, setAnswer] = useState<{ move: string; refusal: string | null } | null>(null);
  useEffect(() => {
    if (move === null) return;
    let wanted = true;
    const timer = setTimeout(async () => {
      const refusal = await preview(move).then(
        (answer) => answer.refusal,
        () => "The tile cannot go here.",
      );
      if (wanted) setAnswer({ move, refusal });
    }, PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
      setAnswer(null);
    };
  }, [move]);
  return answer?.move === move ? answer.refusal : null;
}
