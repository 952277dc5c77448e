/** In a review: the way to "Learn from your mistakes". Showing it keeps the player's faults. */

import { api } from "../api.ts";
import type { Reviewed } from "../coach/TurnView.tsx";
import { useAnswer } from "../hooks.ts";
import { Button, Icon } from "../Icon.tsx";
import type { Kept, TableKeys } from "../protocol.ts";
import { toastError } from "../Toasts.tsx";
import { firstPending } from "./going.ts";
import "./practice.css";

const ASK_EVERY_MS = 500;

/** The review is mostly ready, but another of a server's processes may have to make it again. */
async function kept(keys: TableKeys, seat?: number): Promise<Kept[]> {
  for (;;) {
    const { result } = await api.keepMistakes(keys, seat);
    if (result) return result;
    await new Promise((resolve) => setTimeout(resolve, ASK_EVERY_MS));
  }
}

export function LearnButton({ keys, table, review }: Omit<Reviewed, "game">) {
  const { answer: own, problem } = useAnswer(() => kept(keys), []);
  const faulty = new Set(review.turns.filter(({ better }) => better).map(({ seat }) => seat));
  // People at one screen may each practise, and whoever opened a record says who they were.
  const others = [...faulty].toSorted().filter((seat) =>
    table.seats[seat].kind === "person" && own?.every((each) => each.seat !== seat) &&
    (table.yours.includes(seat) || (!table.yours.length && !own.length))
  );
  async function learnAs(seat: number) {
    const [{ id, mistakes }] = await kept(keys, seat);
    location.hash = firstPending(id, mistakes);
  }
  return (
    <div class="practice-learn">
      {problem && <p role="alert">Your mistakes were not kept for practice. {problem}</p>}
      {own?.filter(({ mistakes }) => mistakes.length).map(({ id, mistakes }) => (
        <a key={id} class="button primary" href={firstPending(id, mistakes)}>
          <Icon name="target" />Learn from your mistakes
        </a>
      ))}
      {others.map((seat) => (
        <Button
          key={seat}
          icon="target"
          data-once
          onClick={() => learnAs(seat).catch(toastError)}
        >
          <span class="one-line">Learn from {table.seats[seat].name}’s mistakes</span>
        </Button>
      ))}
    </div>
  );
}
