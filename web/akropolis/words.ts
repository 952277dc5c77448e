/** The table in sentences, for captions and for screen readers. */

import { type Kind, KIND_NAMES } from "./art/index.tsx";
import { type Cell, COMPASS, DIRECTIONS, key, neighbour } from "./city/geometry.ts";
import type { Hex } from "./city/Terrain.tsx";
import type { Builder, Effect, Line, Sheet } from "./view.ts";

export const counted = (count: number, noun: string) =>
  `${count} ${noun}${Math.abs(count) === 1 ? "" : "s"}`;
export const signed = (count: number) => count < 0 ? `−${-count}` : `+${count}`;
export const capital = (text: string) => text[0].toUpperCase() + text.slice(1);
export const tileName = (tile: Kind[]) => tile.map((kind) => KIND_NAMES[kind]).join(", ");
export const priceName = (price: number) => price ? counted(price, "Stone") : "Free";
export const total = (sheet: Sheet) => Object.values(sheet).reduce((sum, [n]) => sum + n, 0);

export const working = ([, value, stars]: Line) =>
  value === undefined ? null : `${value} × ${stars}`;

export const gain = (builder: Builder, effect: Effect) =>
  total({ ...builder.sheet, ...effect.sheet }) - total(builder.sheet);

export const hexName = (hex: Hex) =>
  `${KIND_NAMES[hex.kind]} at ${hex.q}, ${hex.r} on level ${hex.level}`;

export function neighbourNames(cell: Cell, city: Hex[]): string[] {
  return DIRECTIONS.flatMap((side) => {
    const hex = city.find((other) => key(other) === key(neighbour(cell, side)));
    return hex ? [`${KIND_NAMES[hex.kind]} ${COMPASS[side]}`] : [];
  });
}

/** Where each hex of a held piece would lie, what it would cover and what it would touch. */
export function placeName(piece: Hex[], city: Hex[]): string {
  const rest = city.filter((hex) => !piece.some((held) => key(held) === key(hex)));
  return piece.map((held) => {
    const under = city.find((hex) => key(hex) === key(held));
    const near = neighbourNames(held, rest);
    return `${KIND_NAMES[held.kind]} at ${held.q}, ${held.r}` +
      (under ? `, covering ${KIND_NAMES[under.kind]}` : "") +
      (near.length ? `, with ${near.join(", ")}.` : ".");
  }).join(" ");
}

export function effectName(builder: Builder, effect: Effect, hideScores: boolean): string {
  const stones = `Leaves ${counted(effect.stones, "Stone")}.`;
  if (hideScores) return stones;
  const lines = Object.entries(effect.sheet).flatMap(([name, line]) =>
    working(line) ? [`${capital(name)} ${working(line)}.`] : []
  );
  return [`Score ${signed(gain(builder, effect))}.`, stones, ...lines].join(" ");
}
