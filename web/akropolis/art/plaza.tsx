/** A Plaza: pale paving in a border of its colour, with its stars above its District's emblem. */

import { corners, Emblem, HEX } from "./emblems.tsx";
import { type District, KIND_COLOURS } from "./kinds.ts";

const SIDES = [0, 60, 120, 180, 240, 300];
const PAVING = "#fffaec";
/** One side's run of the Greek key, along the top of a flat-topped hex. */
const KEY = "M-19.5-34.3" + "v-4h5.5v2.2h-2.7m-2.8 1.8h8".repeat(5);

export function Pavement({ of, flat }: { of: District; flat?: boolean }) {
  const { ground, dark, light } = KIND_COLOURS[of];
  return (
    <>
      <polygon points={HEX} fill={ground} />
      <polygon points={corners(6, flat ? 39 : 37.5)} fill={PAVING} />
      {!flat && (
        <g fill="none">
          {SIDES.map((turn) => (
            <path
              key={turn}
              d={KEY}
              transform={`rotate(${turn + 30})`}
              stroke={PAVING}
              stroke-width=".8"
              opacity=".8"
            />
          ))}
          <polygon points={corners(12, 32, 22)} fill={light} opacity=".45" />
          <circle
            r="29.5"
            stroke={light}
            stroke-width="3"
            stroke-dasharray="3.2 .8"
            pathLength="192"
          />
          <circle
            r="25.5"
            stroke={light}
            stroke-width="3"
            stroke-dasharray="3.2 .8"
            pathLength="168"
            opacity=".6"
          />
          <polygon points={corners(6, 37.5)} stroke={dark} stroke-width=".9" opacity=".55" />
        </g>
      )}
      <Emblem of={of} y={14} scale={1.02} fill={dark} />
    </>
  );
}

/** Where stars go, as x, y and radius. Past three, they shrink into two rows. */
function starPlaces(count: number): number[][] {
  if (count === 1) return [[0, -13.5, 18]];
  if (count === 2) return [[-14.5, -9.5, 14.5], [14.5, -9.5, 14.5]];
  if (count === 3) return [[-19, -4, 12], [0, -18, 12], [19, -4, 12]];
  const across = Math.ceil(count / 2), step = Math.min(16, 50 / across);
  return Array.from({ length: count }, (_, i) => {
    const [place, row, y] = i < across ? [i, across, -5] : [i - across, count - across, -5 - step];
    return [(place - (row - 1) / 2) * step, y, step / 2];
  });
}

const STAR = corners(5, 10, 4.7);
/** The half of each point that is turned from the sun. */
const FACETS = STAR.split(" ").map((corner, i, all) => i % 2 ? "" : `M0,0 ${corner} ${all[i + 1]}Z`)
  .join("");

export function Stars({ of, count, flat }: { of: District; count: number; flat?: boolean }) {
  const { ground, dark } = KIND_COLOURS[of];
  return (
    <>
      {starPlaces(count).map(([x, y, radius], i) => (
        <g key={i} transform={`translate(${x} ${y}) scale(${radius / 10})`}>
          <polygon
            points={STAR}
            fill={flat ? dark : ground}
            stroke={dark}
            stroke-width=".9"
            stroke-linejoin="round"
          />
          {!flat && <path d={FACETS} fill={dark} opacity={of === "M" ? 0.5 : 0.75} />}
        </g>
      ))}
    </>
  );
}
