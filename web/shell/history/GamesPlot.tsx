import type { ComponentChildren } from "preact";
import { ticks } from "../end/ScoreChart.tsx";
import { useMedia } from "../hooks.ts";
import { day } from "./words.ts";

const HEIGHT = 190;
const MARGIN = { top: 10, right: 10, bottom: 24, left: 38 };

type Scale = (value: number) => number;

interface GamesPlotProps {
  /** Two or more, the oldest first. */
  games: { at: string }[];
  /** What the axis must take in. Anything beyond it is drawn at its edge. */
  values: number[];
  label: string;
  children(x: Scale, y: Scale): ComponentChildren;
}

/** The axes of a figure that changes from game to game. */
export function GamesPlot({ games, values, label, children }: GamesPlotProps) {
  const width = useMedia("(min-width: 520px)") ? 540 : 320;
  const levels = ticks(Math.min(...values), Math.max(...values));
  const [low, high, floor] = [levels[0], levels.at(-1)!, HEIGHT - MARGIN.bottom];
  const [left, right] = [MARGIN.left, width - MARGIN.right];
  const x = (game: number) => left + 8 + (right - left - 16) * game / (games.length - 1);
  const y = (value: number) =>
    floor - (floor - MARGIN.top) * Math.min(1, Math.max(0, (value - low) / (high - low)));
  const [from, to] = [day(games[0].at), day(games.at(-1)!.at)];
  return (
    <svg class="history-trend" viewBox={`0 0 ${width} ${HEIGHT}`} role="img" aria-label={label}>
      {levels.map((level) => (
        <g key={level}>
          <path d={`M${left} ${y(level)}H${right}`} stroke="var(--line)" />
          <text x={left - 6} y={y(level) + 4} text-anchor="end">{level}</text>
        </g>
      ))}
      <text x={left} y={HEIGHT - 3} text-anchor="start">{from}</text>
      <text x={right} y={HEIGHT - 3} text-anchor="end">{to === from ? "Latest" : to}</text>
      {children(x, y)}
    </svg>
  );
}
