/** The held piece above a City, and the marks on the places where it may go. */

import { centre, key, middle, outline } from "../city/geometry.ts";
import { type Hex, Terrain } from "../city/Terrain.tsx";
import type { Spot } from "../view.ts";

interface SpotMarksProps {
  spots: Spot[];
  /** The cells under the held piece, whose picture the marks must not spoil. */
  covered: Set<string>;
  flat: boolean;
}

export function SpotMarks({ spots, covered, flat }: SpotMarksProps) {
  return (
    <g class="ak-spots">
      {spots.map(({ cells, level }) => {
        const { x, y } = middle(cells.map(([q, r]) => centre({ q, r }, flat ? 0 : level - 1)));
        const hidden = cells.filter(([q, r]) => covered.has(key({ q, r }))).length;
        return (
          <g
            key={cells.join()}
            transform={`translate(${x} ${y})`}
            opacity={hidden === cells.length ? 0 : hidden ? 0.5 : 1}
          >
            <circle r={level > 1 ? 14 : 8} class={level > 1 ? "raised" : undefined} />
            {level > 1 && <path d="M0 7V-7M-6-1 0-7 6-1" />}
          </g>
        );
      })}
    </g>
  );
}

interface GhostProps {
  hexes: Hex[];
  flat: boolean;
  legal: boolean;
  pinned: boolean;
  /** A few characters shown above it. */
  tag: string | null;
}

export function Ghost({ hexes, flat, legal, pinned, tag }: GhostProps) {
  const height = flat ? 0 : hexes[0].level;
  const tops = hexes.map((hex) => centre(hex, height));
  const { x, y } = middle(tops);
  const text = legal ? tag : "✕";
  const width = 24 + 13 * (text?.length ?? 0);
  return (
    <g class="ak-ghost" data-legal={legal} data-pinned={pinned}>
      {!legal && (
        <g class="piece">
          <Terrain hexes={hexes} flat={flat} floor={hexes[0].level} />
        </g>
      )}
      <path class="halo" d={outline(hexes, height)} />
      <path class="rim" d={outline(hexes, height)} />
      <circle class="pivot" cx={x} cy={y} r="5" />
      {/* The reason for a refusal names the cells, so they are labelled. */}
      {!legal &&
        hexes.map((hex, index) => (
          <text key={index} class="cell" x={tops[index].x} y={tops[index].y + 7}>{key(hex)}</text>
        ))}
      {text && (
        <g
          class="tag"
          transform={`translate(${x} ${Math.min(...tops.map(({ y }) => y)) - 68})`}
        >
          <rect x={-width / 2} y="-17" width={width} height="34" rx="17" />
          <text y="8">{text}</text>
        </g>
      )}
    </g>
  );
}
