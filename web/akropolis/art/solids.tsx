/**
 * The shell's isometric blocks, and the materials and props of a Greek city. A hex is the ground
 * where x, y and x - y are all within 50, and shadows fall along x.
 */

import { At, Dots, type Material, type Plot, type Spot, through } from "../../shell/solids.tsx";

export * from "../../shell/solids.tsx";

export const WHITEWASH: Material = ["#ffffff", "#fff9ec", "#bfcbe0"];
export const MARBLE: Material = ["#fffdf6", "#f6ecd6", "#c4b7c4"];
export const SANDSTONE: Material = ["#fff0d0", "#f3d9a8", "#bd9476"];
export const TIMBER: Material = ["#dca765", "#b57538", "#7e4b26"];
export const GOLD = "#f7c441";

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

export function Columns({ on, high }: { on: Spot[]; high: number }) {
  const each = (shape: string) => on.map((spot) => through(spot) + shape).join("");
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
