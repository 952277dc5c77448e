/** Which exercise comes next. */

import { api } from "../api.ts";
import type { Listed } from "../protocol.ts";
import { links } from "../routes.ts";

export const isPending = ({ standing }: Listed) => standing === "new" || standing === "due";

/** The address of the first mistake that is left, or else of their list. */
export const firstPending = (source: string, mistakes: Listed[]) =>
  links.mistakes(source, mistakes.find(isPending)?.id);

export const nextMistake = async (source: string) =>
  firstPending(source, (await api.mistakes(source)).mistakes);

export async function nextPuzzle(game: string, theme: string) {
  const found = await api.nextPuzzle(game, theme);
  return found && links.puzzles(game, theme, found.id);
}
