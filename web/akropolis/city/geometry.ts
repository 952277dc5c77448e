/** Pointy-top axial hexes, y down. Direction 0 is east and they run clockwise. */

export interface Cell {
  q: number;
  r: number;
}

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export const RADIUS = 50;
export const HALF_WIDTH = RADIUS * Math.sqrt(3) / 2;
/** How far up the screen one level lifts a hex. */
export const LIFT = 19;

const STEPS = [[1, 0], [0, 1], [-1, 1], [-1, 0], [0, -1], [1, -1]];
export const DIRECTIONS = [0, 1, 2, 3, 4, 5];
export const COMPASS = ["east", "south-east", "south-west", "west", "north-west", "north-east"];

export const wrap = (index: number, length: number) => ((index % length) + length) % length;
export const key = ({ q, r }: Cell) => `${q},${r}`;
export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export function neighbour({ q, r }: Cell, direction: number): Cell {
  const [dq, dr] = STEPS[wrap(direction, 6)];
  return { q: q + dq, r: r + dr };
}

/** Where the middle of a cell's top is drawn, if it is built up to `level`. */
export function centre({ q, r }: Cell, level = 0): Point {
  return { x: HALF_WIDTH * (2 * q + r), y: 1.5 * RADIUS * r - level * LIFT };
}

export function middle(points: Point[]): Point {
  return {
    x: points.reduce((sum, { x }) => sum + x, 0) / points.length,
    y: points.reduce((sum, { y }) => sum + y, 0) / points.length,
  };
}

/** The side that faces direction d runs from corner d to corner d + 1. */
export function corner(index: number, around: Point = { x: 0, y: 0 }, radius = RADIUS): Point {
  const angle = (index - 0.5) * Math.PI / 3;
  return { x: around.x + radius * Math.cos(angle), y: around.y + radius * Math.sin(angle) };
}

export const line = (points: Point[]) =>
  "M" + points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L");

export const hexagon = (around?: Point, radius = RADIUS) =>
  line(DIRECTIONS.map((index) => corner(index, around, radius))) + "Z";

/** The path along the border of some cells on one level, `inset` inside it. */
export function outline(cells: Cell[], level = 0, inset = 0, sides = DIRECTIONS): string {
  const inside = new Set(cells.map(key));
  const reach = inset * RADIUS / HALF_WIDTH;
  return cells.flatMap((cell) => {
    const at = centre(cell, level);
    const joined = (side: number) => inside.has(key(neighbour(cell, side)));
    // Where the border passes on to the next cell, it ends on the side that the two share.
    const end = (index: number, side: number, onward: number) => {
      if (!joined(side)) return corner(index, at, RADIUS - reach);
      const [from, to] = [corner(index, at), corner(onward, at)];
      const share = reach / RADIUS;
      return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    };
    return sides.filter((side) => !joined(side)).map((side) =>
      line([end(side, side - 1, side - 1), end(side + 1, side + 1, side + 2)])
    );
  }).join("");
}

/** The box that holds some hexes from the table to their tops, with `margin` all round. */
export function bounds(hexes: (Cell & { level?: number })[], margin = 0, flat = false): Box {
  const points = hexes.flatMap((hex) => [centre(hex), centre(hex, flat ? 0 : hex.level)]);
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const x = Math.min(...xs) - HALF_WIDTH - margin;
  const y = Math.min(...ys) - RADIUS - margin;
  return {
    x,
    y,
    width: Math.max(...xs) + HALF_WIDTH + margin - x,
    height: Math.max(...ys) + RADIUS + margin - y,
  };
}

export const viewBox = ({ x, y, width, height }: Box) => `${x} ${y} ${width} ${height}`;

/** The cell of the bare table under a point. */
export function cellAt(point: Point): Cell {
  const r = Math.round(point.y / (1.5 * RADIUS));
  const guess = { q: Math.round((point.x / HALF_WIDTH - r) / 2), r };
  return DIRECTIONS.map((side) => neighbour(guess, side)).reduce(
    (best, cell) => distance(centre(cell), point) < distance(centre(best), point) ? cell : best,
    guess,
  );
}

/** The cell seen at a point: the highest slab drawn there hides whatever is behind it. */
export function pick(point: Point, levels: ReadonlyMap<string, number>): Cell {
  for (let level = Math.max(0, ...levels.values()); level > 0; level--) {
    const cell = cellAt({ x: point.x, y: point.y + level * LIFT });
    if ((levels.get(key(cell)) ?? 0) >= level) return cell;
  }
  return cellAt(point);
}
