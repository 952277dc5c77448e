/** A city as a flat plan, which can be read at any size. */

import { Put } from "../art/index.tsx";
import type { Builder, Light, View } from "../view.ts";
import { onFarBank, seatOf } from "./geometry.ts";
import type { Arranged } from "./useArrangement.ts";

interface MiniatureProps {
  blocks: View["blocks"];
  builder: Builder;
  city: Arranged;
  light?: Light;
}

const corner = (block: number) => ({ x: 1 + (block % 4) * 58, y: onFarBank(block) ? 1 : 71 });

export function Miniature({ blocks, builder, city, light }: MiniatureProps) {
  const glowing = light?.spaces.map(city.drawnAt);
  return (
    <svg class="rm-miniature" viewBox="0 0 230 126" aria-hidden="true" data-lit={!!light}>
      <rect y="57" width="230" height="12" rx="6" fill="var(--rm-water)" />
      {blocks.map(({ colour }, block) => {
        const { x, y } = corner(block);
        const boat = builder.moorings[block];
        return (
          <g key={block}>
            <rect
              x={x}
              y={y}
              width="54"
              height="54"
              rx={colour === "green" ? 10 : 1}
              fill={`var(--rm-${colour})`}
              stroke={`var(--rm-${colour}-edge)`}
              stroke-width="1.5"
            />
            {boat && (
              <Put
                piece={boat === "spent" ? "boat-spent" : "boat"}
                x={x + (onFarBank(block) ? 15 : 39)}
                y={boat === "spent" ? 62 : 65.5}
                size={0.32}
              />
            )}
          </g>
        );
      })}
      {city.layout.map((kind, space) => {
        const { column, row, block } = seatOf(space);
        const [x, y] = [corner(block).x + 15 + column * 24, corner(block).y + 15 + row * 24];
        if (!kind) return <circle key={space} cx={x} cy={y} r="2" fill="#0003" />;
        return (
          <g key={`${space} ${kind}`} class="rm-building" data-glowing={glowing?.includes(space)}>
            <Put piece={`sign-${kind}`} x={x} y={y} />
            {city.fresh.includes(space) && (
              <rect class="rm-fresh" x={x - 12} y={y - 12} width="24" height="24" rx="5" />
            )}
          </g>
        );
      })}
    </svg>
  );
}
