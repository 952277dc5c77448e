/** A City of a position that is being set up. Python finds the seams between its pieces. */

import { useCallback, useMemo } from "preact/hooks";
import type { CityEditorProps } from "../../shell/pad/module.ts";
import { hexagon, key } from "../city/geometry.ts";
import { altarOn } from "../pantheon/Places.tsx";
import type { DrawnHex, View } from "../protocol.ts";
import { readCity } from "./notation.ts";
import { HexPainter } from "./Painter.tsx";

interface Marks {
  /** By cell, a number that the hexes of one piece share. */
  pieces: Record<string, number>;
  faults: string[];
  altars: boolean;
}

export function CityEditor({ options, city, text, painted }: CityEditorProps<View>) {
  const { pieces, faults, altars } = city.marks as Marks;
  const hexes = useMemo(() =>
    readCity(text).map((hex) => ({
      ...hex,
      tile: String(pieces[key(hex)] ?? hex.tile),
      altar: hex.altar === undefined ? undefined : true,
    })), [text, pieces]);
  const decorate = useCallback((hex: DrawnHex) => (
    <>
      {altarOn(hex)}
      {faults.includes(key(hex)) && <path class="ak-pad-fault" d={hexagon(undefined, 43)} />}
    </>
  ), [faults.join(" ")]);
  return (
    <HexPainter
      {...{ text, hexes, altars, decorate }}
      steps={painted}
      splits={!!options.athena}
      badge={city.progress && <span class="pad-progress" data-whole>{city.progress}</span>}
    />
  );
}
