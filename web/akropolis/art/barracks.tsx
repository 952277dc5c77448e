/** A crenellated keep, hung with shields. */

import { KIND_COLOURS } from "./kinds.ts";
import {
  arch,
  At,
  Blocks,
  Floor,
  GOLD,
  type Plot,
  repeat,
  SANDSTONE,
  ShadedWall,
  Shadows,
  slab,
  SunnyWall,
} from "./solids.tsx";

const { dark, light, ground } = KIND_COLOURS.B;
const OPENING = "#4a1a16";

/** The merlons round a square top: the far sides, then whatever stands there, then the near. */
function battlements(start: number, side: number, count: number): [Plot[], Plot[]] {
  const size = side / (2 * count - 1), end = start + side - 3;
  const row = (at: number) =>
    repeat(
      count,
      (i): Plot[] => [[start + 2 * i * size, at, size, 3], [at, start + 2 * i * size, 3, size]],
    ).flat();
  return [row(start), row(end)];
}

function Shield({ at, face }: { at: number; face: string }) {
  return (
    <g transform={`translate(${at} 7.5)`}>
      <circle r="4" fill={face} stroke={GOLD} stroke-width="1.3" />
      <path d="M-2-1.8 0 2 2-1.8" fill="none" stroke={GOLD} stroke-width="1.1" />
    </g>
  );
}

export function Barracks() {
  const [farWall, nearWall] = battlements(-14, 38, 5);
  const [farTower, nearTower] = battlements(-7, 20, 3);
  return (
    <>
      <Floor>
        <path
          d={slab(0, 25, 10, 4) + slab(0, 30, 10, 4) + slab(1, 35, 8, 4)}
          fill={light}
          opacity=".6"
        />
      </Floor>
      <Shadows of={[[-14, -14, 38, 38]]} long={8} fill={dark} />
      <Blocks on={[[-14, -14, 38, 38]]} high={14} of={SANDSTONE} />
      <Floor z={14}>
        <path d={slab(-11, -11, 32, 32)} fill="#c4875f" />
        <path d={slab(11, -5, 10, 16)} fill="#96593f" />
      </Floor>
      <Blocks on={farWall} z={14} high={3.5} of={SANDSTONE} />
      <Blocks on={[[-5, -5, 16, 16]]} z={14} high={15} of={SANDSTONE} />
      <Blocks on={[[-7, -7, 20, 20]]} z={29} high={3.5} of={SANDSTONE} />
      <Floor z={32.5}>
        <path d={slab(-4, -4, 14, 14)} fill="#a8674a" />
      </Floor>
      <Blocks on={farTower} z={32.5} high={3.5} of={SANDSTONE} />
      <At spot={[3, 3, 32.5]}>
        <path d="M0-15Q3-16 5-14T11-13L8-11 11-8.5Q7-8 5-9.5T0-9.5Z" fill={GOLD} />
        <path d="M0 0V-16" stroke={OPENING} stroke-linecap="round" />
      </At>
      <Blocks on={nearTower} z={32.5} high={3.5} of={SANDSTONE} />
      <SunnyWall y={11}>
        <path d={arch(3, 18, 3.4, 7)} fill={OPENING} />
      </SunnyWall>
      <ShadedWall x={11}>
        <path d={arch(3, 18, 3.4, 7)} fill={OPENING} />
      </ShadedWall>
      <Blocks on={nearWall} z={14} high={3.5} of={SANDSTONE} />
      <SunnyWall y={24}>
        <path d={slab(-14, 0, 38, 2) + arch(5, 0, 12, 13)} fill="#dab683" />
        <path d={arch(5, 0, 9, 11.5)} fill={OPENING} />
        <Shield at={-7.5} face={ground} />
        <Shield at={17.5} face={ground} />
      </SunnyWall>
      <ShadedWall x={24}>
        <path d={slab(-14, 0, 38, 2)} fill="#a2785e" />
        {[-6.5, 5, 16.5].map((at) => <Shield key={at} at={at} face={dark} />)}
      </ShadedWall>
    </>
  );
}
