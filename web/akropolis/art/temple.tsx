/** A columned Temple on three steps. */

import { KIND_COLOURS } from "./kinds.ts";
import {
  At,
  Blocks,
  Columns,
  Dots,
  dotted,
  GOLD,
  MARBLE,
  type Material,
  type Plot,
  repeat,
  Roof,
  ShadedWall,
  Shadows,
  slab,
  type Spot,
  SunnyWall,
} from "./solids.tsx";

const { dark } = KIND_COLOURS.T;
const TILES: Material = ["#fbe7a8", "#eab84e", "#a9742a"];
const CELLA: Material = [dark, "#5d3a8c", "#38205f"];
const ROOFED: Plot = [-8, -13, 30, 39];

function Brazier({ spot }: { spot: Spot }) {
  return (
    <At spot={spot}>
      <path d="M0-11C4-7 2.5-4.5 0-4.5S-3.5-7-1.5-8.5Q-.5-8 0-11Z" fill="#ffb62e" />
      <path d="M-3-5H3Q2.5-3 .7-2.7L2 0H-2L-.7-2.7Q-2.5-3-3-5Z" fill={CELLA[2]} />
    </At>
  );
}

export function Temple() {
  const columns = [
    ...repeat(4, (i): Spot => [19.5, -10.5 + 8.5 * i, 4.5]),
    ...repeat(4, (i): Spot => [-5.5 + 25 * i / 3, 23.5, 4.5]),
  ];
  const frieze = (start: number, count: number) =>
    repeat(count, (i) => slab(start + 4.2 * i, 24.2, 1.8, 1.8)).join("");
  return (
    <>
      <Shadows of={[[-12, -17, 38, 47]]} long={8} fill={dark} />
      {[4, 2, 0].map((out, step) => (
        <Blocks
          key={out}
          on={[[-8 - out, -13 - out, 30 + 2 * out, 39 + 2 * out]]}
          z={1.5 * step}
          high={1.5}
          of={["#fffdf6", "#e2d3bd", "#a999b4"]}
        />
      ))}
      <Blocks on={[[-5, -10, 23, 32]]} z={4.5} high={19} of={CELLA} />
      <Columns on={columns} high={19.5} />
      <Blocks on={[ROOFED]} z={23} high={4} of={MARBLE} />
      <SunnyWall y={26}>
        <path d={frieze(-6.5, 7)} fill={CELLA[1]} opacity=".6" />
      </SunnyWall>
      <ShadedWall x={22}>
        <path d={frieze(-11.2, 9)} fill={CELLA[2]} opacity=".5" />
      </ShadedWall>
      <Roof on={ROOFED} z={27} rise={10.5} along="y" tiles={TILES} gable={MARBLE[0]} />
      <SunnyWall y={26}>
        <path d="M-3 28.2H18.5L7.6 35Z" fill={CELLA[1]} />
        <circle cx="7.6" cy="31" r="1.8" fill={GOLD} />
      </SunnyWall>
      <Dots
        at={dotted([[7, 27, 39], [-9, 27, 28.5], [23, 27, 28.5]])}
        size={2.4}
        colour={MARBLE[0]}
      />
      <Brazier spot={[-3, 36]} />
      <Brazier spot={[17, 36]} />
    </>
  );
}
