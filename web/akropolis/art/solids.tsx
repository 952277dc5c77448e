/**
 * Isometric building blocks. x runs down to the right, y down to the left and z up, so a hex is the
 * ground where x, y and x - y are all within 50. The sun is on the left: shadows fall along x.
 */

import type { ComponentChildren } from "preact";

export type Spot = [x: number, y: number, z?: number];
/** A rectangle of ground: its far corner, then its sides along x and y. */
export type Plot = [x: number, y: number, wide: number, deep: number];
export type Material = [top: string, sunny: string, shaded: string];
type Parent = { children: ComponentChildren };

const SLANT = 0.866;
export const WHITEWASH: Material = ["#ffffff", "#fff9ec", "#bfcbe0"];
export const MARBLE: Material = ["#fffdf6", "#f6ecd6", "#c4b7c4"];
export const SANDSTONE: Material = ["#fff0d0", "#f3d9a8", "#bd9476"];
export const TIMBER: Material = ["#dca765", "#b57538", "#7e4b26"];
export const GOLD = "#f7c441";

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

/** The soft shadow of things `long` in the sun, cut off at the hex's edge. */
export function Shadows({ of, long, fill }: { of: Plot[]; long: number; fill: string }) {
  const cast = (blur: number) =>
    of.map(([x, y, wide, deep]) => {
      const [far, near, end] = [y - blur, y + deep + blur, x + wide + long + 2 * blur];
      const bend = Math.max(far, Math.min(near, end - 49));
      const tip = (at: number): Spot => [Math.min(end, 43, at + 49), at];
      return through([x - blur, far], tip(far), tip(bend), tip(near), [x - blur, near]);
    }).join("");
  return <>{[0, 1.2].map((blur) => <path key={blur} d={cast(blur)} fill={fill} opacity=".24" />)}
  </>;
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

export function Columns({ on, high }: { on: Spot[]; high: number }) {
  const each = (shape: string) => on.map((spot) => `M${screen(spot)}${shape}`).join("");
  return (
    <>
      <path
        d={each(`m-2.1 0q2.1 1.8 4.2 0l-.5 ${2.6 - high}l1 -1.2v-1.4h-5.2v1.4l1 1.2Z`)}
        fill={MARBLE[0]}
      />
      <path d={each(`m.6 .8l1.5-.8l-.5 ${2.6 - high}l1 -1.2v-1.4h-2Z`)} fill={MARBLE[2]} />
    </>
  );
}

type Placed = { spot: Spot; size?: number };

function Foot({ wide }: { wide: number }) {
  return (
    <ellipse
      cx={wide * 0.6}
      cy={wide * 0.25}
      rx={wide}
      ry={wide / 2}
      fill="#14202a"
      opacity=".22"
    />
  );
}

export function Cypress(place: Placed) {
  return (
    <At {...place}>
      <Foot wide={5} />
      <path d="M-.8 0v-4h1.6v4Z" fill={TIMBER[2]} />
      <path d="M0-30C3-24 5.5-15 5-8 4.6-1-4.6-1-5-8-5.5-15-3-24 0-30Z" fill="#17492f" />
      <path d="M0-30C1.2-22 2-10-.8-2.8-3-3-4.8-5-5-8-5.5-15-3-24 0-30Z" fill="#2c7440" />
      <path d="M-1.3-21v-2.5M-2.8-13v-3M-1-9v-2.5" stroke="#63a653" stroke-linecap="round" />
    </At>
  );
}

/** A round tree: an olive, or with `fruit` an orange tree. */
export function Tree({ fruit, ...place }: Placed & { fruit?: boolean }) {
  const [light, middle, dark] = fruit
    ? ["#6cb84e", "#3a8c41", "#20603a"]
    : ["#d3e3a4", "#9dbb78", "#52814f"];
  const crown =
    "M-7-13a5 5 0 0 1 3-6.5 5.2 5.2 0 0 1 9 .5 4.8 4.8 0 0 1 2.5 8 5 5 0 0 1-7.5 3 5 5 0 0 1-7-5Z";
  return (
    <At {...place}>
      <Foot wide={6.5} />
      <path d="M-2 .5Q0-3-2.5-9H2.5Q.5-4 2 .5Z" fill={TIMBER[2]} />
      <path d={crown} fill={dark} />
      <path d={crown} fill={middle} transform="translate(-1.2 -4) scale(.82)" />
      <path d={crown} fill={light} transform="translate(-2.4 -11.5) scale(.42)" />
      {fruit && <Dots at="M-4-13h0M1-16h0M4-11h0M-.5-10.5h0M5-16.5h0" size={2} colour="#ffa62b" />}
    </At>
  );
}

/** Many dots as one path, each written as a line of no length. */
export function Dots({ at, size, colour }: { at: string; size: number; colour: string }) {
  return <path d={at} stroke={colour} stroke-width={size} stroke-linecap="round" />;
}

export const dotted = (spots: Spot[]) => spots.map((spot) => `M${screen(spot)}h0`).join("");

export function Amphora(place: Placed) {
  return (
    <At {...place}>
      <Foot wide={3.2} />
      <path
        d="M-1-10.5C-5-12-4.5-8-3-7M1-10.5C5-12 4.5-8 3-7"
        fill="none"
        stroke="#8a3a1a"
        stroke-width=".8"
      />
      <path
        d="M-2.2-12h4.4l-1 1v1.5C5.5-8 4-3.5 1.2-1L2 .3H-2L-1.2-1C-4-3.5-5.5-8-1.2-9.5V-11Z"
        fill="#d0662c"
      />
      <path d="M.4-11h.8v1.5C5.5-8 4-3.5 1.2-1L2 .3H0C1-3 3-7 .4-9Z" fill="#9c421c" />
      <path d="M-3.7-6.4Q0-4.8 3.7-6.4" fill="none" stroke="#3d1d12" stroke-width="1.3" />
    </At>
  );
}
