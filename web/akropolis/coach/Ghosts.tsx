/** The coach's moves over a City, each with its number. */

import { GhostNumber } from "../../shell/coach/GhostNumber.tsx";
import { centre, distance, key, middle, outline, type Point } from "../city/geometry.ts";
import { type Hex, Terrain } from "../city/Terrain.tsx";
import type { Gestures } from "../city/Viewport.tsx";
import type { Ghosts } from "./sketch.ts";
import "./coach.css";

/** How far apart numbers stand on the screen, in pixels. */
const SPACING = 30;

const tiles = (hexes: Hex[]) =>
  [...new Set(hexes.map(({ tile }) => tile))].map((tile) => hexes.filter((h) => h.tile === tile));

export function Rim({ hexes, flat, faint }: { hexes: Hex[]; flat?: boolean; faint?: boolean }) {
  const d = tiles(hexes).map((tile) => outline(tile, flat ? 0 : tile[0].level)).join("");
  return (
    <g class="ak-rim" data-faint={!!faint}>
      <path d={d} />
      <path d={d} />
    </g>
  );
}

/** Where each move's number goes. Moves often share a place, so a number may step aside. */
function numberPlaces({ pieces }: Ghosts, flat: boolean, scale: number) {
  const gap = SPACING / scale;
  const placed: (Point & { index: number })[] = [];
  pieces.forEach((piece, index) => {
    if (!piece.length) return;
    const tops = tiles(piece)[0].map((hex) => centre(hex, flat ? 0 : hex.level));
    const at = { x: middle(tops).x, y: Math.min(...tops.map(({ y }) => y)) - 42 - gap / 3 };
    while (placed.some((other) => distance(other, at) < gap)) at.x += gap / 4;
    placed.push({ ...at, index });
  });
  return placed;
}

/** A tap on a number chooses its move, and else a tap on a ghost does. */
export function ghostGestures(ghosts: Ghosts, flat: boolean, scale: number): Gestures {
  return {
    tap(point) {
      const under = (hex: Hex) => distance(centre(hex, flat ? 0 : hex.level), point) < 50;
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
  const taken = new Set(solid.map(key));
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
        index !== chosen && <Rim key={index} hexes={piece} flat={flat} faint />
      )}
      <Rim hexes={pieces[chosen]} flat={flat} />
      {numberPlaces(ghosts, flat, scale).map(({ x, y, index }) => (
        <GhostNumber key={index} {...{ x, y, index, chosen }} size={1 / scale} />
      ))}
    </g>
  );
}
