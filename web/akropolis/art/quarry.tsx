/** Terraces of cut marble, in greys alone, so that the Districts stand out beside them. */

import { KIND_COLOURS } from "./kinds.ts";
import {
  Blocks,
  Dots,
  dotted,
  Floor,
  type Material,
  type Plot,
  ShadedWall,
  Shadows,
  slab,
  SunnyWall,
} from "./solids.tsx";

const { dark, light } = KIND_COLOURS.Q;
const ROCK: Material = ["#dedcd6", "#aaa8a5", "#85848b"];
const CUT: Material = ["#f8f6f0", "#e0ddd5", "#96959c"];

export function Quarry() {
  const blocks: Plot[] = [[12, 2, 9, 12], [0, 15, 8, 8]];
  return (
    <>
      <Floor>
        <path d="M-20-20H22L28-4 27 18 16 29-4 30-20 20Z" fill={light} opacity=".22" />
      </Floor>
      <Shadows
        of={[[-22, -22, 40, 12], [-22, -22, 13, 40], [-22, -22, 25, 25], ...blocks]}
        long={3}
        fill="#7b7a80"
      />
      <Blocks on={[[-22, -22, 25, 25]]} high={6} of={ROCK} />
      <Blocks on={[[3, -22, 15, 12], [-22, 3, 13, 15]]} high={6} of={ROCK} />
      <Blocks on={[[-22, -22, 14, 14]]} z={6} high={12} of={ROCK} />
      <Blocks on={[[-8, -22, 15, 9], [-22, -8, 9, 14]]} z={6} high={6} of={ROCK} />
      <g fill="none" stroke={dark} stroke-width=".5" opacity=".45">
        <SunnyWall y={-8}>
          <path d="M-22 12h14M-15 12v6" />
        </SunnyWall>
        <ShadedWall x={-8}>
          <path d="M-22 12h14M-15 12v6" />
        </ShadedWall>
        <Floor z={6}>
          <path d={slab(-5, -5, 8, 8) + "M10-22v12M-22 11h13"} />
        </Floor>
      </g>
      <Blocks on={blocks} high={7} of={CUT} />
      <Blocks on={[[13, 4, 7, 7]]} z={7} high={5.5} of={CUT} />
      <Blocks on={[[27, -4, 3.5, 3.5], [-9, 25, 3, 4], [15, 22, 3, 3]]} high={2.5} of={CUT} />
      <Dots
        at={dotted([[23, 19], [-3, 30], [25, -10], [6, 30], [32, 8]])}
        size={1.5}
        colour={light}
      />
    </>
  );
}
