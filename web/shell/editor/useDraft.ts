/** The position that is being set up. This browser keeps one for each game. */

import { useEffect, useState } from "preact/hooks";
import type { PositionDraft } from "../protocol.ts";
import { recall, remember } from "../storage.ts";

const VERSION = 1;
const MOST_UNDONE = 500;

export type WholeDraft = Required<PositionDraft>;

interface Kept {
  version: typeof VERSION;
  draft: WholeDraft;
  /** Which section is open. */
  section: number;
  /** The position that it gave the analysis board, unless it has changed since. */
  position?: string;
}

export const blankDraft = (options: WholeDraft["options"] = {}): WholeDraft => (
  { options, edition: null, cities: {}, counts: {}, picks: {} }
);

export const isBlank = ({ cities, counts, picks }: WholeDraft) =>
  ![cities, counts, picks].some((part) => Object.keys(part).length);

export function recallDraft(game: string): Kept {
  const kept = recall<Kept>(`editor.${game}`);
  if (kept?.version !== VERSION) return { version: VERSION, draft: blankDraft(), section: 0 };
  return { ...kept, draft: { ...blankDraft(), ...kept.draft } };
}

/** By game. They outlast the screen, so that a draft that another replaced can be brought back. */
const steps: Record<string, { past: Kept[]; future: Kept[]; gesture?: unknown }> = {};
const stepsOf = (game: string) => steps[game] ??= { past: [], future: [] };

/** Changes with one `gesture` in a row are undone together. */
export function keepDraft(game: string, changes: Partial<WholeDraft>, gesture?: unknown): void {
  const [before, { past, gesture: last }] = [recallDraft(game), stepsOf(game)];
  const continued = gesture !== undefined && gesture === last;
  steps[game] = {
    past: continued ? past : [...past.slice(-MOST_UNDONE), before],
    future: [],
    gesture,
  };
  const draft = { ...before.draft, ...changes };
  remember(`editor.${game}`, { ...before, draft, position: undefined });
}

export function useDraft(game: string) {
  const [, redraw] = useState({});
  const kept = recallDraft(game), { past, future } = stepsOf(game);

  // Another tab's changes are taken up, or the next one here would wipe them out.
  useEffect(() => {
    const follow = () => redraw({});
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, []);

  function keep(changes: Partial<Kept>) {
    remember(`editor.${game}`, { ...recallDraft(game), ...changes });
    redraw({});
  }

  function change(changes: Partial<WholeDraft>, gesture?: unknown) {
    keepDraft(game, changes, gesture);
    redraw({});
  }

  /** Each step opens the section in which it was made. */
  function shift(from: Kept[], to: Kept[]) {
    const step = from.pop();
    if (!step) return;
    stepsOf(game).gesture = undefined;
    to.push({ ...recallDraft(game), section: step.section });
    keep({ position: undefined, ...step });
  }

  return {
    ...{ draft: kept.draft, section: kept.section, keep, change },
    /** Sets one City, count or list of picks. */
    enter<Part extends "cities" | "counts" | "picks">(
      part: Part,
      name: string,
      value: WholeDraft[Part][string],
      gesture?: unknown,
    ) {
      change({ [part]: { ...recallDraft(game).draft[part], [name]: value } }, gesture);
    },
    undo: past.length ? () => shift(past, future) : undefined,
    redo: future.length ? () => shift(future, past) : undefined,
  };
}

export type Drafting = ReturnType<typeof useDraft>;
