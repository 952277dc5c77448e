/** The table in sentences, for captions and for screen readers. */

import type { BoardProps } from "../shell/game.ts";
import { capital, counted, listed, signed } from "../shell/words.ts";
import { type AnyKind, halves, isSplit, KIND_NAMES, kindName } from "./art/index.tsx";
import { type Cell, COMPASS, DIRECTIONS, key, neighbour } from "./city/geometry.ts";
import type { Hex } from "./city/Terrain.tsx";
import type { Effect } from "./placing/useLayings.ts";
import type { DrawnHex, Figures, Sheet } from "./protocol.ts";

export const tileName = (tile: AnyKind[]) => tile.map(kindName).join(", ");
export const priceName = (price: number) => price ? counted(price, "Stone") : "Free";
export const total = (sheet: Sheet) => Object.values(sheet).reduce((sum, [n]) => sum + n, 0);

export const working = ([, value, stars]: Figures) =>
  value === undefined ? null : `${value} × ${stars}`;

export const gain = (sheet: Sheet, changes: Sheet) =>
  total({ ...sheet, ...changes }) - total(sheet);

export const reasons = (hex: DrawnHex) => hex.notes.map(({ reason }) => reason).join(" ");

/** A hex's kind, and which way the halves of a split one face. */
function faceName({ kind, facing = 0 }: Hex): string {
  if (!isSplit(kind)) return KIND_NAMES[kind];
  return halves(kind).map((half, index) =>
    `${KIND_NAMES[half]} facing ${COMPASS[(facing + 1 + 3 * index) % 6]}`
  ).join(" split with ");
}

export const hexName = (hex: Hex) => `${faceName(hex)} at ${hex.q}, ${hex.r} on level ${hex.level}`;

export function neighbourNames(cell: Cell, city: Hex[]): string[] {
  return DIRECTIONS.flatMap((side) => {
    const { q, r } = neighbour(cell, side);
    const hex = city.find((other) => other.q === q && other.r === r);
    return hex ? [`${kindName(hex.kind)} ${COMPASS[side]}`] : [];
  });
}

/** Where each hex of a held piece would lie, what it would cover and what it would touch. */
export function placeName(piece: Hex[], city: Hex[]): string {
  const rest = city.filter((hex) => !piece.some((held) => key(held) === key(hex)));
  return piece.map((held) => {
    const under = city.find((hex) => key(hex) === key(held));
    const near = neighbourNames(held, rest);
    return `${faceName(held)} at ${held.q}, ${held.r}` +
      (under ? `, covering ${kindName(under.kind)}` : "") +
      (near.length ? `, with ${near.join(", ")}.` : ".");
  }).join(" ");
}

export function effectName(effect: Effect, points: number | null): string {
  const facts = [
    `Leaves ${counted(effect.stones, "Stone")}.`,
    ...effect.meets ? [`Meets ${listed(effect.meets)}.`] : [],
  ];
  if (points === null) return facts.join(" ");
  const lines = Object.entries(effect.sheet).flatMap(([name, line]) =>
    working(line) ? [`${capital(name)} ${working(line)}.`] : []
  );
  return [`Score ${signed(points)}.`, ...facts, ...lines].join(" ");
}

/** What the table waits for: `request` of the person at this screen, or else somebody's move. */
export function waiting(props: BoardProps<unknown>, request: string): string {
  const { position: { actor }, seats, yours, playing } = props;
  if (playing !== null) {
    return yours.length > 1 ? `${seats[playing].name}, ${request}` : capital(request);
  }
  if (actor === null) return "The game is over.";
  return actor in seats ? `${seats[actor].name} is to play.` : "New tiles are dealt.";
}
