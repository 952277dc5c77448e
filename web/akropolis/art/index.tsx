/** The pictures of Akropolis's hexes and pieces. */

import { FlatHex } from "./icons.tsx";
import { districtOf, isPlaza, type Kind, KIND_NAMES, STARS } from "./kinds.ts";
import { Pavement, Stars } from "./plaza.tsx";

export { ChiefIcon, KindIcon, StackIcon, StoneIcon } from "./icons.tsx";
export { type Kind, KIND_COLOURS, KIND_NAMES } from "./kinds.ts";

const KINDS = Object.keys(KIND_NAMES) as Kind[];

const idOf = (kind: Kind, flat?: boolean) => `akropolis-${kind.replace("*", "-plaza")}${flat ? "-flat" : ""}`;

function PlazaFace({ kind, stars, flat }: { kind: Parameters<typeof districtOf>[0]; stars?: number; flat?: boolean }) {
  const of = districtOf(kind);
  return (
    <>
      <Pavement of={of} flat={flat} />
      <Stars of={of} count={stars ?? STARS[of]} flat={flat} />
    </>
  );
}

// Built once, so that Preact skips it on every later render. It holds plain shapes only: a gradient
// or a clip would stop working whenever the page's first copy sat in a closed dialog.
const DEFS = (
  <defs>
    {KINDS.map((kind) => (
      <g key={kind} id={idOf(kind)}>{isPlaza(kind) ? <PlazaFace kind={kind} /> : <FlatHex kind={kind} />}</g>
    ))}
    {KINDS.map((kind) => (
      <g key={idOf(kind, true)} id={idOf(kind, true)}>
        <FlatHex kind={kind} />
      </g>
    ))}
  </defs>
);

/** What `HexArt` refers to. A page needs it once, and more copies do no harm. */
export function ArtDefs() {
  return <svg aria-hidden="true" width="0" height="0" style={{ position: "absolute" }}>{DEFS}</svg>;
}

/** The top face of a pointy-top hex of radius 50, centred on 0,0. `stars` overrides a Plaza's. */
export function HexArt({ kind, flat, stars }: { kind: Kind; flat?: boolean; stars?: number }) {
  const unusual = isPlaza(kind) && stars !== undefined && stars !== STARS[districtOf(kind)];
  return <g>{unusual ? <PlazaFace kind={kind} stars={stars} flat={flat} /> : <use href={`#${idOf(kind, flat)}`} />}</g>;
}
