/** The pictures of Akropolis's hexes and pieces. */

import { Face, type FaceProps } from "./faces.tsx";
import {
  type AnyKind,
  districtOf,
  isPlaza,
  isSplit,
  type Kind,
  KIND_NAMES,
  STARS,
} from "./kinds.ts";
import { SplitFace } from "./split.tsx";

export { ChiefIcon, KindIcon, StackIcon, StoneIcon } from "./icons.tsx";
export {
  type AnyKind,
  halves,
  isSplit,
  type Kind,
  KIND_COLOURS,
  KIND_NAMES,
  kindName,
} from "./kinds.ts";

const KINDS = Object.keys(KIND_NAMES) as Kind[];

const idOf = (kind: Kind, flat?: boolean) =>
  `akropolis-${kind.replace("*", "-plaza")}${flat ? "-flat" : ""}`;

// Built once, so that Preact skips it on every later render. It holds plain shapes only: a gradient
// or a clip would stop working whenever the page's first copy sat in a closed dialog.
const DEFS = (
  <defs>
    {KINDS.flatMap((kind) =>
      [false, true].map((flat) => (
        <g key={idOf(kind, flat)} id={idOf(kind, flat)}>
          <Face kind={kind} flat={flat} />
        </g>
      ))
    )}
  </defs>
);

/** What `HexArt` refers to. A page needs it once, and more copies do no harm. */
export function ArtDefs() {
  return <svg aria-hidden="true" width="0" height="0" style={{ position: "absolute" }}>{DEFS}</svg>;
}

type HexArtProps = Omit<FaceProps, "kind"> & { kind: AnyKind; facing?: number };

/** The top face of a pointy-top hex of radius 50, centred on 0,0. */
export function HexArt({ kind, facing, flat, stars }: HexArtProps) {
  if (isSplit(kind)) return <SplitFace kind={kind} facing={facing} flat={flat} />;
  const unusual = isPlaza(kind) && stars !== undefined && stars !== STARS[districtOf(kind)];
  return (
    <g>
      {unusual
        ? <Face kind={kind} stars={stars} flat={flat} />
        : <use href={`#${idOf(kind, flat)}`} />}
    </g>
  );
}
