import type { Verdict } from "../protocol.ts";

/** Each verdict's name, the name of several, and the sign that chess players know it by. */
export const VERDICTS: Record<Verdict, { name: string; many: string; sign: string }> = {
  best: { name: "Best", many: "Best", sign: "★" },
  good: { name: "Good", many: "Good", sign: "✓" },
  fair: { name: "Fair", many: "Fair", sign: "○" },
  unclear: { name: "Too close to call", many: "Too close to call", sign: "≈" },
  inaccuracy: { name: "Inaccuracy", many: "Inaccuracies", sign: "?!" },
  mistake: { name: "Mistake", many: "Mistakes", sign: "?" },
  blunder: { name: "Blunder", many: "Blunders", sign: "??" },
  "stand-in": { name: "Stand-in", many: "By a stand-in", sign: "–" },
};

export function signed(points: number, digits = 1): string {
  const size = Math.abs(points).toFixed(digits);
  return Number(size) === 0 ? size : (points < 0 ? "−" : "+") + size;
}

export const percent = (chance: number) => `${Math.round(100 * chance)}%`;
