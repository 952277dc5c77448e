/** Whitewashed Houses under blue roofs. */

import { KIND_COLOURS } from "./kinds.ts";
import {
  Amphora,
  arch,
  Blocks,
  Cypress,
  Dots,
  dotted,
  Floor,
  type Material,
  type Plot,
  Roof,
  ShadedWall,
  Shadows,
  slab,
  SunnyWall,
  WHITEWASH,
} from "./solids.tsx";

const { dark, light } = KIND_COLOURS.H;
const TILES: Material = ["#5b9be6", "#2566bd", "#153f82"];

function House({ on, high, along }: { on: Plot; high: number; along: "x" | "y" }) {
  const [x, y, wide, deep] = on;
  const upstairs = (start: number, side: number) =>
    high > 20
      ? arch(start + side * 0.3, high - 9, 3.2, 5.5) + arch(start + side * 0.7, high - 9, 3.2, 5.5)
      : "";
  const pair = (start: number, side: number) =>
    slab(start + side * 0.2, 5, 3.4, 4.4) + slab(start + side * 0.62, 5, 3.4, 4.4);
  return (
    <>
      <Blocks on={[on]} high={high} of={WHITEWASH} />
      <SunnyWall y={y + deep}>
        <path
          d={arch(x + wide * 0.68, 0, 5, 9.5) + slab(x + wide * 0.18, 5, 3.6, 4.4) +
            upstairs(x, wide)}
          fill={TILES[1]}
        />
      </SunnyWall>
      <ShadedWall x={x + wide}>
        <path d={pair(y, deep) + upstairs(y, deep)} fill={TILES[2]} />
      </ShadedWall>
      <Roof
        on={on}
        z={high}
        rise={6.5}
        along={along}
        tiles={TILES}
        gable={WHITEWASH[along === "x" ? 2 : 1]}
      />
    </>
  );
}

export function Houses() {
  const plots: Plot[] = [[-18, -18, 20, 20], [7, -16, 18, 21], [-14, 9, 23, 17]];
  return (
    <>
      <Floor>
        <path
          d={slab(17, 8, 6, 4) + slab(16, 14, 6, 4) + slab(17, 20, 6, 4) + slab(2, 29, 6, 4) +
            slab(10, 28, 5, 5) + slab(17, 26, 6, 6)}
          fill={light}
          opacity=".75"
        />
      </Floor>
      <Shadows of={plots} long={8} fill={dark} />
      <House on={plots[0]} high={24} along="y" />
      <House on={plots[1]} high={13} along="y" />
      <House on={plots[2]} high={13} along="x" />
      <Cypress spot={[31, 3]} size={0.62} />
      <Amphora spot={[-4, 30]} size={0.6} />
      <Dots
        at={dotted([[-13, 27, 2], [-14, 27, 6], [-10, 27, 2], [-13, 27, 10]])}
        size={4}
        colour="#3a8c41"
      />
      <Dots
        at={dotted([[-13, 28, 4], [-14, 27, 8], [-12, 27, 12], [-9, 27, 13], [-10, 28, 3]])}
        size={2.4}
        colour="#ee5f9d"
      />
    </>
  );
}
