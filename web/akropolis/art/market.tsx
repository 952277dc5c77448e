/** Market stalls under striped awnings. */

import { KIND_COLOURS } from "./kinds.ts";
import {
  Amphora,
  Blocks,
  Dots,
  dotted,
  Floor,
  repeat,
  Shadows,
  slab,
  type Spot,
  through,
  TIMBER,
} from "./solids.tsx";

const { dark, light } = KIND_COLOURS.M;
const [LENGTH, DEPTH, STRIPES] = [28, 16, 7];

interface StallProps {
  x: number;
  y: number;
  /** The axis that the counter runs along. */
  along: "x" | "y";
  wares: string[];
}

function Stall({ x, y, along, wares }: StallProps) {
  const at = (run: number, out: number, z: number): Spot =>
    along === "x" ? [x + run, y + out, z] : [x + out, y + run, z];
  const band = LENGTH / STRIPES;
  const stripes = (parity: number, draw: (from: number, to: number) => string) =>
    repeat(STRIPES, (i) => i % 2 === parity ? draw(i * band, (i + 1) * band) : "").join("");
  const cloth = (from: number, to: number) =>
    through(at(from, 0, 26), at(to, 0, 26), at(to, DEPTH, 21), at(from, DEPTH, 21));
  const fringe = (from: number, to: number) =>
    through(
      at(from, DEPTH, 21),
      at(to, DEPTH, 21),
      at(to, DEPTH, 18.4),
      at(to - 1.2, DEPTH, 17.2),
      at(from + 1.2, DEPTH, 17.2),
      at(from, DEPTH, 18.4),
    );
  const posts = (out: number, high: number) =>
    [1, LENGTH - 1].map((run) => through(at(run, out, 0), at(run, out, high))).join("");
  const heap = (run: number) =>
    dotted([
      at(run - 1.8, 14, 8),
      at(run + 1.8, 14, 8),
      at(run, 14, 10.4),
      at(run - 1.6, 17, 8),
      at(run + 1.6, 17, 8),
    ]);
  return (
    <>
      <path d={posts(1, 25)} stroke={TIMBER[2]} stroke-width="1.5" />
      <Blocks
        on={[along === "x" ? [x + 1, y + 10, LENGTH - 2, 9] : [x + 10, y + 1, 9, LENGTH - 2]]}
        high={7}
        of={TIMBER}
      />
      {wares.map((colour, i) => <Dots key={i} at={heap(6 + 8 * i)} size={3.2} colour={colour} />)}
      <path d={posts(DEPTH - 0.5, 20)} stroke={TIMBER[2]} stroke-width="1.5" />
      <path d={stripes(0, cloth)} fill="#e5791a" />
      <path d={stripes(1, cloth)} fill="#fffaec" />
      <path d={stripes(0, fringe)} fill={along === "x" ? "#cc5f12" : "#a8480f"} />
      <path d={stripes(1, fringe)} fill={along === "x" ? "#f6e6c4" : "#dcc6a8"} />
    </>
  );
}

export function Market() {
  return (
    <>
      <Floor>
        <path
          d={repeat(9, (i) => slab(6 + 8 * (i % 3), 6 + 8 * Math.floor(i / 3), 7, 7)).join("")}
          fill={light}
          opacity=".55"
        />
      </Floor>
      <Shadows of={[[-2, -19, 28, 19], [-19, -2, 19, 28]]} long={7} fill={dark} />
      <Amphora spot={[-12, -12]} size={1.2} />
      <Stall x={-2} y={-19} along="x" wares={["#7a3a8e", "#fff0b8", "#d3352b"]} />
      <Stall x={-19} y={-2} along="y" wares={["#d3352b", "#4e9a3a", "#ffa62b"]} />
      <Amphora spot={[22, 10]} size={1.05} />
      <Amphora spot={[21, 20]} size={1.4} />
      <Blocks on={[[4, 27, 7, 7]]} high={4.5} of={TIMBER} />
      <Dots
        at={dotted([[6, 29, 5.5], [9, 29, 5.5], [6, 32, 5.5], [9, 32, 5.5]])}
        size={2.8}
        colour="#47692a"
      />
    </>
  );
}
