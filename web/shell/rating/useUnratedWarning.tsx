import { useState } from "preact/hooks";
import { api } from "../api.ts";
import { Confirm } from "../Dialog.tsx";
import type { Table, TableKeys } from "../protocol.ts";
import { toastError } from "../Toasts.tsx";

/** Acts at once in an unrated game, and otherwise asks first. `yes` names the action. */
export type Guard = (yes: string, act: () => void) => void;

/** The question before the first hint or take-back of a rated game. */
export function useUnratedWarning({ seats }: Table, keys: TableKeys) {
  // No game becomes rated again, so that answer is kept.
  const [known] = useState({ unrated: false, asking: false });
  const [question, ask] = useState<{ yes: string; act(): void } | null>(null);

  const guard: Guard = async (yes, act) => {
    if (known.unrated || !seats.some(({ bot }) => bot)) return act();
    if (known.asking) return;
    known.asking = true;
    try {
      known.unrated = (await api.tableRating(keys)).unrated !== null;
      if (known.unrated) act();
      else ask({ yes, act });
    } catch (error) {
      toastError(error);
    } finally {
      known.asking = false;
    }
  };

  const dialog = question && (
    <Confirm
      title="Play on unrated?"
      kind="primary"
      yes={question.yes}
      no="Keep it rated"
      onYes={question.act}
      onClose={() => ask(null)}
    >
      A game with a hint, an analysis or a take-back leaves your rating as it is. It still goes in
      your history.
    </Confirm>
  );
  return { guard, dialog };
}
