/** The land under a City. The table has no border, so the shore keeps its distance as it grows. */

import {
  type Cell,
  centre,
  DIRECTIONS,
  hexagon,
  key,
  middle,
  neighbour,
  type Point,
} from "./geometry.ts";

const BEARINGS = Array.from({ length: 40 }, (_, index) => index * Math.PI / 20);

/** From the deep to the hilltop: a band's class and how far it reaches past the City. */
const BANDS = [
  ["deep", 400],
  ["shoal", 325],
  ["surf", 278],
  ["beach", 270],
  ["scrub", 245],
  ["meadow", 165],
] as const;

/** A fixed number from 0 to 1, so that the land looks the same at every visit. */
function grain(a: number, b: number): number {
  return Math.abs(Math.sin(a * 127.1 + b * 311.7) * 43758.5453) % 1;
}

function shore(points: Point[], reach: number, seed: number): string {
  const heart = middle(points);
  const rim = BEARINGS.map((angle, index) => {
    const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
    const city = Math.max(...points.map(({ x, y }) => (x - heart.x) * dx + (y - heart.y) * dy));
    const bays = 20 * Math.sin(3 * angle + seed) + 13 * Math.sin(7 * angle + 2 * seed);
    const radius = city + reach + bays + 22 * grain(index, seed + Math.round(reach / 90));
    return { x: heart.x + radius * dx, y: heart.y + radius * dy };
  });
  const pair = ({ x, y }: Point) => `${x.toFixed()} ${y.toFixed()}`;
  const between = (index: number) => pair(middle([rim[index], rim[(index + 1) % rim.length]]));
  return `M${between(rim.length - 1)}${rim.map((at, i) => `Q${pair(at)} ${between(i)}`).join("")}Z`;
}

/** The empty cells one step from the City, then those two steps from it. */
function surroundings(city: Cell[]): Cell[][] {
  const seen = new Set(city.map(key));
  const widen = (cells: Cell[]) =>
    cells.flatMap((cell) => DIRECTIONS.map((side) => neighbour(cell, side)))
      .filter((cell) => !seen.has(key(cell)) && seen.add(key(cell)));
  const near = widen(city);
  return [near, widen(near)];
}

function Growth({ cell, seed }: { cell: Cell; seed: number }) {
  const { x, y } = centre(cell);
  const luck = grain(cell.q + seed, cell.r);
  const shift = 30 * grain(cell.r, cell.q) - 15;
  if (luck > 0.5) return null;
  return (
    <g transform={`translate(${x + shift} ${y + 10 - shift / 2})`}>
      {luck < 0.36 && <ellipse class="shade" cx="6" cy="1" rx="15" ry="4.5" />}
      {luck < 0.13
        ? (
          <path
            class="cypress"
            d="M0-40C8-26 9-8 2 0H-2C-9-8-8-26 0-40ZM13-22c6 10 6 20 1 26h-2c-5-6-5-16 1-26Z"
          />
        )
        : luck < 0.27
        ? (
          <>
            <path class="trunk" d="M0 0V-12" />
            <path class="olive" d="M-9-9a8 8 0 0 1-1-15 10 10 0 0 1 19-1 8 8 0 0 1 1 16Z" />
          </>
        )
        : luck < 0.36
        ? <path class="rock" d="M-13 1-9-9 0-12 6-5 11-6 15 1Z" />
        : <path class="tuft" d="M-3 0-7-7M0 0V-9M3 0 7-7M17 9 15 3M20 9 23 3" />}
    </g>
  );
}

export function Island({ city, seed, flat }: { city: Cell[]; seed: number; flat: boolean }) {
  const points = city.map((cell) => centre(cell));
  const [near, far] = surroundings(city);
  const grid = (cells: Cell[]) => cells.map((cell) => hexagon(centre(cell), 47)).join("");
  return (
    <g class="ak-island">
      <pattern id="ak-waves" width="260" height="190" patternUnits="userSpaceOnUse">
        <path class="waves" d="M20 40q10-9 20 0q10-9 20 0M150 130q10-9 20 0q10-9 20 0q10-9 20 0" />
      </pattern>
      <rect x="-6000" y="-6000" width="12000" height="12000" fill="url(#ak-waves)" />
      {BANDS.map(([band, reach]) => (
        <path
          key={band}
          class={band}
          d={shore(points, reach, seed)}
        />
      ))}
      <path class="plots" d={grid(near)} />
      <path class="plots far" d={grid(far)} />
      {!flat && far.map((cell) => <Growth key={key(cell)} cell={cell} seed={seed} />)}
    </g>
  );
}
