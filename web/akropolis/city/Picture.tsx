import { useMemo } from "preact/hooks";
import type { Kind } from "../art/index.tsx";
import { bounds, viewBox } from "./geometry.ts";
import { type Hex, Terrain } from "./Terrain.tsx";

interface PictureProps {
  hexes: Hex[];
  plain?: boolean;
  latest?: Hex["tile"] | null;
  /** Without one, the picture is decoration. */
  label?: string;
}

/** Some hexes, still, fitted to the element. */
export function Picture({ hexes, plain, latest, label }: PictureProps) {
  return useMemo(() => (
    <svg
      class="ak-picture"
      viewBox={viewBox(bounds(hexes, 8))}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <Terrain hexes={hexes} plain={plain} latest={latest} />
    </svg>
  ), [hexes, plain, latest, label]);
}

const TILE = [{ q: 0, r: 0 }, { q: 0, r: 1 }, { q: -1, r: 1 }];

export function TilePicture({ tile, label }: { tile: Kind[]; label?: string }) {
  const hexes = useMemo(
    () => tile.map((kind, index) => ({ ...TILE[index], kind, level: 1, tile: 0 })),
    [tile.join()],
  );
  return <Picture hexes={hexes} label={label} />;
}
