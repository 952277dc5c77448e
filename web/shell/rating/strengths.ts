/** The bots `rated-N`, and their numbers in a player's words. */

import type { BotScale, GameInfo, RatedGame } from "../protocol.ts";

/** From each rating up to the next. */
const BANDS: [number, string, string][] = [
  [0, "Gentle", "Overlooks most places. Right for a first game."],
  [800, "Easy", "Has played once or twice, and misses a lot."],
  [1000, "Casual", "Builds sensibly, and seldom plans ahead."],
  [1200, "Regular", "Knows the game, and still overlooks good places."],
  [1450, "Strong", "Plans ahead, and takes what you need."],
  [1700, "Tough", "Makes only small mistakes."],
  [2000, "Formidable", "Few people will beat it."],
];

export const ratedBot = (rating: number) => `rated-${rating}`;

/** The N of `rated-N`, or null for any other bot. */
export function ratingNamed(bot: string | null | undefined): number | null {
  return Number(/^rated-(\d+)$/.exec(bot ?? "")?.[1]) || null;
}

export function botLabel({ bots }: GameInfo, bot: string): string {
  const rating = ratingNamed(bot);
  return rating ? `Rated ${rating}` : bots.find(({ value }) => value === bot)?.label ?? bot;
}

export function describeStrength(rating: number) {
  const [, word, help] = BANDS.findLast(([from]) => rating >= from) ?? BANDS[0];
  return { word, help };
}

export function withinScale(rating: number, { lowest, highest }: BotScale): number {
  return Math.min(highest, Math.max(lowest, rating));
}

/** A named bot's rating, as its menu shows it. */
export function shownRating(bot: string, { named, lowest, highest }: BotScale): string | null {
  const rating = named[bot];
  if (rating === undefined) return null;
  if (rating < lowest) return `<${lowest}`;
  return String(Math.min(highest, Math.round(rating / 50) * 50));
}

/** The true rating is within this much, 19 times in 20. */
export const margin = ({ deviation }: RatedGame) => Math.round(deviation / 5) * 10;
