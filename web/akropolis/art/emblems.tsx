/** The bold one-colour signs that tell the kinds apart without their colour. */

import { type District, KIND_COLOURS } from "./kinds.ts";

/** Each fits a square from -11 to 11: house, amphora, tower, temple, trees and cut blocks. */
const EMBLEMS: Record<District | "Q", string> = {
  H: "M0-10.5 11.5 0H8V10H2.6V3.5a2.6 2.6 0 0 0-5.2 0V10H-8V0H-11.5Z",
  M: "M-4.5-11h9v2H2.8v.8C10-10.5 11.5-4 7 0 6.5 4 4 6.5 2 8.5L4 11H-4L-2 8.5C-4 6.5-6.5 4-7 0-11.5-4-10-10.5-2.8-8.2V-9H-4.5ZM3.2-6.3 6.4-2.6C8.2-5.5 7-7.6 3.2-6.3ZM-3.2-6.3C-7-7.6-8.2-5.5-6.4-2.6Z",
  B: "M-9-10.5h4.2v3.3h2.7v-3.3h4.2v3.3h2.7v-3.3H9v6.5L6.3-1.5 7.5 10.5H2.4V6a2.4 2.4 0 0 0-4.8 0v4.5H-7.5L-6.3-1.5-9-4ZM-1-3.5V.5H1v-4Z",
  T: "M0-10.5 11.5-5v2h-23v-2ZM-9.5-1.8h3v8h-3ZM-4.2-1.8h3v8h-3ZM1.2-1.8h3v8h-3ZM6.5-1.8h3v8h-3ZM-11.5 7.3h23v3h-23Z",
  G: "M-6.5-11C-4-7-2.3-2-2.3 2q0 4-3.2 4.5v2h9v-4.2a6.4 6.4 0 1 1 2.4 0v4.2H11v2.3H-11V8.5h3.5v-2Q-10.7 6-10.7 2C-10.7-2-9-7-6.5-11Z",
  Q: "M-5-8.5H5v7.8H-5ZM-11 .8H-.8v7.8H-11ZM.8.8H11v7.8H.8Z",
};

export function Emblem(
  { of, y = 0, scale, fill }: { of: District | "Q"; y?: number; scale: number; fill: string },
) {
  return (
    <path
      d={EMBLEMS[of]}
      transform={`translate(0 ${y}) scale(${scale})`}
      fill={fill}
      fill-rule="evenodd"
    />
  );
}

/** The corners of a star, or of a regular polygon when `inner` is left out. The first is on top. */
export function corners(count: number, radius: number, inner?: number): string {
  const radii = Array.from({ length: count }, () => inner ? [radius, inner] : [radius]).flat();
  return radii.map((r, i) => {
    const angle = 2 * Math.PI * i / radii.length;
    return `${(r * Math.sin(angle)).toFixed(2)},${(-r * Math.cos(angle)).toFixed(2)}`;
  }).join(" ");
}

export const HEX = corners(6, 50);

/** The colour in which a District's emblem stands out from its ground. */
export const emblemColour = (of: District) =>
  of === "M" || of === "G" ? KIND_COLOURS[of].dark : "#fff";

/** A District or Quarry as the flat view shows it. */
export function FlatFace({ of }: { of: District | "Q" }) {
  const { ground, light } = KIND_COLOURS[of];
  return (
    <>
      <polygon points={HEX} fill={ground} />
      {of === "Q"
        ? <Emblem of={of} y={-4} scale={1.7} fill={light} />
        : <Emblem of={of} y={-5} scale={2.3} fill={emblemColour(of)} />}
    </>
  );
}
