import { useMemo } from "preact/hooks";
import type { AnyKind } from "../art/index.tsx";
import { bounds, viewBox } from "./geometry.ts";
import { type Decorate, type Hex, Terrain } from "./Terrain.tsx";

interface PictureProps {
  hexes: Hex[];
  plain?: boolean;
  latest?: Hex["tile"] | null;
  decorate?: Decorate<Hex>;
  /** Without one, the picture is decoration. */
  label?: string;
}

/** Some hexes, still, fitted to the element. */
export function Picture({ hexes, plain, latest, decorate, label }: PictureProps) {
  return useMemo(() => (
    <svg
      class="ak-picture"
      viewBox={viewBox(bounds(hexes, 8))}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <Terrain hexes={hexes} plain={plain} latest={latest} decorate={decorate} />
    </svg>
  ), [hexes, plain, latest, decorate, label]);
}

const TILE = [{ q: 0, r: 0 }, { q: 0, r: 1 }, { q: -1, r: 1 }];

export function TilePicture(
  { tile, ...rest }: { tile: AnyKind[] } & Pick<PictureProps, "plain" | "label">,
) {
  const hexes = useMemo(
    () => tile.map((kind, index) => ({ ...TILE[index], kind, level: 1, tile: 0 })),
    [tile.join()],
  );
  return <Picture hexes={hexes} {...rest} />;
}
