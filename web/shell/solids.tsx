/**
 * Isometric building blocks, for any game's art. x runs down to the right, y down to the left and z
 * up. The sun is on the left.
 */

import type { ComponentChildren } from "preact";

export type Spot = [x: number, y: number, z?: number];
/** A rectangle of ground: its far corner, then its sides along x and y. */
export type Plot = [x: number, y: number, wide: number, deep: number];
export type Material = [top: string, sunny: string, shaded: string];
type Parent = { children: ComponentChildren };

const SLANT = 0.866;

const screen = ([x, y, z = 0]: Spot) =>
  `${((x - y) * SLANT).toFixed(1)} ${((x + y) / 2 - z).toFixed(1)}`;
export const through = (...spots: Spot[]) => "M" + spots.map(screen).join("L");
export const repeat = <T,>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));

/** Stands a drawing upright on a spot, facing the viewer. */
export function At({ spot, size = 1, children }: Parent & { spot: Spot; size?: number }) {
  return <g transform={`translate(${screen(spot)}) scale(${size})`}>{children}</g>;
}

/** Lays a drawing, in x and y, on the ground or on a floor at height z. */
export function Floor({ z = 0, children }: Parent & { z?: number }) {
  return <g transform={`matrix(${SLANT} .5 ${-SLANT} .5 0 ${-z})`}>{children}</g>;
}

/** Puts a drawing, in x and z, on the sunny wall at some y. */
export function SunnyWall({ y, children }: Parent & { y: number }) {
  return <g transform={`matrix(${SLANT} .5 0 -1 ${screen([0, y])})`}>{children}</g>;
}

/** Puts a drawing, in y and z, on the shaded wall at some x. */
export function ShadedWall({ x, children }: Parent & { x: number }) {
  return <g transform={`matrix(${-SLANT} .5 0 -1 ${screen([x, 0])})`}>{children}</g>;
}

/** Doors or windows on a wall, as a path. */
export const arch = (middle: number, sill: number, wide: number, high: number) =>
  `M${middle - wide / 2} ${sill}v${high - wide / 2}a1 1 0 0 0 ${wide} 0V${sill}Z`;
export const slab = (...[x, y, wide, deep]: Plot) => `M${x} ${y}h${wide}v${deep}h${-wide}Z`;

/** Blocks of one height. They share three paths, so none may stand in front of another. */
export function Blocks(
  { on, z = 0, high, of }: { on: Plot[]; z?: number; high: number; of: Material },
) {
  const top = z + high;
  const faces = on.map(([x, y, wide, deep]) => {
    const [right, left] = [x + wide, y + deep];
    return [
      through([x, y, top], [right, y, top], [right, left, top], [x, left, top]),
      through([x, left, z], [right, left, z], [right, left, top], [x, left, top]),
      through([right, y, z], [right, left, z], [right, left, top], [right, y, top]),
    ];
  });
  return (
    <>{[2, 1, 0].map((i) => <path key={i} fill={of[i]} d={faces.map((f) => f[i]).join("")} />)}</>
  );
}

interface RoofProps {
  on: Plot;
  z: number;
  rise: number;
  /** The axis that the ridge runs along. */
  along: "x" | "y";
  tiles: Material;
  gable: string;
}

export function Roof({ on: [x, y, wide, deep], z, rise, along, tiles, gable }: RoofProps) {
  const [span, length] = along === "x" ? [deep, wide] : [wide, deep];
  const at = (across: number, run: number, up: number): Spot =>
    along === "x" ? [x + run, y + across, z + up] : [x + across, y + run, z + up];
  const [back, front, ridge] = [-1, length + 0.6, span / 2];
  const slope = (eave: number) =>
    through(at(ridge, back, rise), at(ridge, front, rise), at(eave, front, 0), at(eave, back, 0));
  const ribs = Math.round(length / 3.6);
  const rib = (i: number) => {
    const run = back + (front - back) * (i + 1) / (ribs + 1);
    return through(at(ridge, run, rise), at(span + 1.4, run, 0));
  };
  return (
    <>
      <path d={slope(-1.4)} fill={tiles[along === "x" ? 2 : 0]} />
      <path
        d={through(at(0, length, -0.3), at(ridge, length, rise), at(span, length, -0.3))}
        fill={gable}
      />
      <path d={slope(span + 1.4)} fill={tiles[1]} />
      <g fill="none" stroke-linejoin="round" stroke-linecap="round">
        <path d={repeat(ribs, rib).join("")} stroke={tiles[2]} stroke-width=".6" opacity=".7" />
        <path
          d={through(
            at(-1.4, front, 0),
            at(ridge, front, rise),
            at(span + 1.4, front, 0),
            at(span + 1.4, back, 0),
          )}
          stroke={tiles[2]}
          stroke-width="1.2"
        />
        <path
          d={through(at(ridge, back, rise), at(ridge, front, rise))}
          stroke={tiles[0]}
          stroke-width="1.3"
        />
      </g>
    </>
  );
}

/** Many dots as one path, each written as a line of no length. */
export function Dots({ at, size, colour }: { at: string; size: number; colour: string }) {
  return <path d={at} stroke={colour} stroke-width={size} stroke-linecap="round" />;
}

export const dotted = (spots: Spot[]) => spots.map((spot) => `M${screen(spot)}h0`).join("");
