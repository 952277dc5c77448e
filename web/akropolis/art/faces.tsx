/** The top face of each kind of hex, drawn in full. */

import { Barracks } from "./barracks.tsx";
import { corners, FlatFace, HEX } from "./emblems.tsx";
import { Garden } from "./garden.tsx";
import { Houses } from "./houses.tsx";
import { districtOf, isPlaza, type Kind, KIND_COLOURS, STARS } from "./kinds.ts";
import { Market } from "./market.tsx";
import { Pavement, Stars } from "./plaza.tsx";
import { Quarry } from "./quarry.tsx";
import { Temple } from "./temple.tsx";

export const MINIATURES = { Q: Quarry, H: Houses, M: Market, B: Barracks, T: Temple, G: Garden };

export interface FaceProps {
  kind: Kind;
  /** A bold emblem in place of the buildings. */
  flat?: boolean;
  /** A Plaza's stars, where an edition differs from the standard one. */
  stars?: number;
}

export function Face({ kind, flat, stars }: FaceProps) {
  if (isPlaza(kind)) {
    const of = districtOf(kind);
    return (
      <>
        <Pavement of={of} flat={flat} />
        <Stars of={of} count={stars ?? STARS[of]} flat={flat} />
      </>
    );
  }
  if (flat) return <FlatFace of={kind} />;
  const Miniature = MINIATURES[kind];
  return (
    <>
      <polygon points={HEX} fill={KIND_COLOURS[kind].ground} />
      <polygon points={corners(6, 43)} fill={KIND_COLOURS[kind].light} opacity=".12" />
      <g transform="translate(0 5.5)">
        <Miniature />
      </g>
    </>
  );
}
