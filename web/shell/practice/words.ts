import { VERDICTS } from "../coach/words.ts";
import type { Grade, Mastery } from "../protocol.ts";

export const points = (figure: number) => `${Math.abs(figure).toFixed(1)} points`;

export const STANDINGS: Record<Mastery, string> = {
  new: "Not tried",
  due: "Back for another try",
  waiting: "Missed: back in a day",
  solved: "Solved",
};

/** A try at a mistake, beside the turn of the game and beside the best. */
export function gradeText({ verdict, loss, gain, change }: Grade): [string, string] {
  const behind = verdict === "best" || loss < 0.05
    ? "The coach finds nothing better."
    : `It is ${points(loss)} behind the best.`;
  return {
    better: [`Better than in the game, by ${points(gain)}.`, behind],
    worse: [`Worse than in the game, by ${points(gain)}.`, behind],
    level: ["About as good as in the game.", behind],
    same: ["That is the move of the game.", `${VERDICTS[verdict].name}. ${behind}`],
  }[change] as [string, string];
}
