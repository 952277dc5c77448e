/** The coach's moves over a City, each with its number. */

import { GhostNumber } from "../../shell/coach/GhostNumber.tsx";
import {
  centre,
  corner,
  DIRECTIONS,
  distance,
  key,
  outline,
  type Point,
  RADIUS,
} from "../city/geometry.ts";
import { type Hex, Terrain } from "../city/Terrain.tsx";
import type { Gestures } from "../city/Viewport.tsx";
import type { Ghosts } from "./sketch.ts";
import "./coach.css";

/** How far apart numbers stand on the screen, in pixels. */
const SPACING = 30;

const tiles = (hexes: Hex[]) =>
  [...new Set(hexes.map(({ tile }) => tile))].map((tile) => hexes.filter((h) => h.tile === tile));

export function Rim({ hexes, flat, faint }: { hexes: Hex[]; flat?: boolean; faint?: boolean }) {
  const d = tiles(hexes).map((tile) => outline(tile, flat ? 0 : tile[0].level, faint ? 0 : -3))
    .join("");
  return (
    <g class="ak-rim" data-faint={!!faint}>
      <path d={d} />
      <path d={d} />
    </g>
  );
}

/** Moves often overlap, so each number stands at the corner of its move that is most its own. */
function numberPlaces({ pieces }: Ghosts, flat: boolean, scale: number) {
  const gap = SPACING / scale;
  const tops = pieces.map((piece) => piece.map((hex) => centre(hex, flat ? 0 : hex.level)));
  const placed: (Point & { index: number })[] = [];
  tops.forEach((own, index) => {
    if (!own.length) return;
    const others = tops.filter((_, other) => other !== index).flat();
    const away = (points: Point[], at: Point, most: number) =>
      Math.min(most, ...points.map((point) => distance(point, at)));
    const room = (at: Point) =>
      9 * away(placed, at, gap) + 4 * away(own, at, RADIUS + gap / 4) + away(others, at, 120) -
      at.y / 100;
    const corners = own.flatMap((top) => DIRECTIONS.map((n) => corner(n, top, RADIUS + gap / 4)));
    placed.push({ ...corners.reduce((best, at) => room(at) > room(best) ? at : best), index });
  });
  return placed;
}

/** A tap on a number chooses its move, and else a tap on a ghost does. */
export function ghostGestures(ghosts: Ghosts, flat: boolean, scale: number): Gestures {
  return {
    tap(point) {
      const under = (hex: Hex) => distance(centre(hex, flat ? 0 : hex.level), point) < RADIUS;
      const index = numberPlaces(ghosts, flat, scale)
        .find((at) => distance(at, point) * scale < SPACING / 2)?.index ??
        ghosts.pieces.findIndex((piece, index) => index !== ghosts.chosen && piece.some(under));
      if (index >= 0) ghosts.choose(index);
    },
  };
}

interface GhostMarksProps {
  ghosts: Ghosts;
  /** The hexes that are drawn as part of the City: the chosen move's, or the piece in hand. */
  solid: Hex[];
  flat: boolean;
  scale: number;
}

export function GhostMarks({ ghosts, solid, flat, scale }: GhostMarksProps) {
  const { pieces, chosen } = ghosts;
  // Two pictures on one cell would be a muddle, so the later move gets only its rim there.
  const hidden = new Set(solid.map(key)), taken = new Set(hidden);
  const pale = pieces.map((piece) => {
    const free = piece.filter((hex) => !taken.has(key(hex)));
    free.forEach((hex) => taken.add(key(hex)));
    return free;
  });
  return (
    <g class="ak-ghosts">
      {pale.flatMap(tiles).map((hexes) => (
        <g key={hexes.map(key).join()} class="pale">
          <Terrain hexes={hexes} flat={flat} floor={hexes[0].level} plain />
        </g>
      ))}
      {pieces.map((piece, index) =>
        index !== chosen && (
          <Rim
            key={index}
            hexes={piece.filter((hex) => !hidden.has(key(hex)))}
            flat={flat}
            faint
          />
        )
      )}
      <Rim hexes={pieces[chosen]} flat={flat} />
      {numberPlaces(ghosts, flat, scale).map(({ x, y, index }) => (
        <GhostNumber key={index} {...{ x, y, index, chosen }} size={1 / scale} />
      ))}
    </g>
  );
}
