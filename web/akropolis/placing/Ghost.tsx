/** The held piece above a City, and the marks on the places where it may go. */

import { listed } from "../../shell/words.ts";
import { corners } from "../art/emblems.tsx";
import {
  bounds,
  type Box,
  centre,
  key,
  middle,
  outline,
  type Point,
  RADIUS,
} from "../city/geometry.ts";
import { type Hex, Terrain } from "../city/Terrain.tsx";
import type { Place } from "../protocol.ts";
import { type Effect, meetsAny } from "./useLayings.ts";

const STAR = corners(5, 21, 10.5);

/** The mark of a place where a card can be met. */
export const Star = () => <polygon class="ak-star" points={STAR} />;

interface SpotMarksProps {
  spots: Place[];
  /** By spot. */
  effects: Effect[][];
  /** The cells under the held piece, whose picture the marks must not spoil. */
  covered: Set<string>;
  flat: boolean;
}

/** A dot on the table, an arrow on top of the City, and a star where a card can be met. */
export function SpotMarks({ spots, effects, covered, flat }: SpotMarksProps) {
  return (
    <g class="ak-spots">
      {spots.map(({ cells, level }, spot) => {
        const { x, y } = middle(cells.map(([q, r]) => centre({ q, r }, flat ? 0 : level - 1)));
        const hidden = cells.filter(([q, r]) => covered.has(key({ q, r }))).length;
        const meets = meetsAny(effects[spot]);
        // A single hex's mark would lie on the buildings, so it moves to the tip.
        const aside = cells.length === 1 && level > 1 ? "translate(0 -33) scale(.72)" : "";
        return (
          <g
            key={cells.join()}
            transform={`translate(${x} ${y}) ${aside}`}
            opacity={hidden === cells.length ? 0 : hidden ? 0.5 : 1}
          >
            <circle r={level > 1 ? 14 : 8} class={level > 1 ? "raised" : undefined} />
            {meets ? <Star /> : level > 1 && <path d="M0 7V-7M-6-1 0-7 6-1" />}
          </g>
        );
      })}
    </g>
  );
}

function Tag({ text, y, tone }: { text: string; y: number; tone?: string }) {
  const width = 26 + 12.5 * text.length;
  return (
    <g class="tag ak-tag" data-tone={tone} transform={`translate(0 ${y})`}>
      <rect x={-width / 2} y="-17" width={width} height="34" rx="17" />
      <text y="8">{text}</text>
    </g>
  );
}

/** The box of a held piece and its tag. */
export function extent(hexes: Hex[], flat: boolean): Box {
  const box = bounds(hexes, 10, flat);
  return { ...box, y: box.y - RADIUS, height: box.height + RADIUS };
}

/** A single hex is lost among the others, so the City is shaded all round it. */
function Spotlight({ x, y }: Point) {
  const disc = "M-105 0a105 105 0 1 0 210 0 105 105 0 1 0-210 0";
  return (
    <g transform={`translate(${x} ${y})`}>
      <path class="veil" d={`M-9000-9000H9000V9000H-9000Z${disc}`} />
      <path class="ring" d={disc} />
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
  /** The cards that it would meet. */
  meets: string[];
  /** The camera's. Seen from afar, the rim and the tags stop shrinking. */
  scale: number;
}

export function Ghost({ hexes, flat, legal, pinned, tag, meets, scale }: GhostProps) {
  const height = flat ? 0 : hexes[0].level;
  const tops = hexes.map((hex) => centre(hex, height));
  const { x, y } = middle(tops);
  const text = legal ? tag : "✕";
  const peak = Math.min(...tops.map(({ y }) => y)) - RADIUS;
  const boost = Math.max(1, 0.6 / scale);
  return (
    <g class="ak-ghost" data-legal={legal} data-pinned={pinned} style={{ "--boost": boost }}>
      {hexes.length === 1 && pinned && <Spotlight x={x} y={y} />}
      {!legal && (
        <g class="piece">
          <Terrain hexes={hexes} flat={flat} floor={hexes[0].level} />
        </g>
      )}
      <path class="halo" d={outline(hexes, height)} />
      <path class="rim" d={outline(hexes, height)} />
      {hexes.length > 1 && <circle class="pivot" cx={x} cy={y} r="5" />}
      {/* The reason for a refusal names the cells, so they are labelled. */}
      {!legal &&
        hexes.map((hex, index) => (
          <text key={index} class="cell" x={tops[index].x} y={tops[index].y + 7}>{key(hex)}</text>
        ))}
      <g transform={`translate(${x} ${peak}) scale(${boost})`}>
        {text && <Tag text={text} y={-18} />}
        {meets.length > 0 && <Tag text={`★ ${listed(meets)}`} y={text ? -56 : -18} tone="goal" />}
      </g>
    </g>
  );
}
