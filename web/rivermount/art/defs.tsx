/** Every picture that is drawn many times is defined once, and used by name. */

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { themed } from "../../shell/theme.ts";
import { BUILDINGS, Fir, Lot, Tree } from "./buildings.tsx";
import { BOAT, KINDS, PAINT, SCENERY } from "./kinds.ts";

// The valley by day, and at dusk with the windows lit.
for (const [name, { day, dusk }] of Object.entries(SCENERY)) {
  document.documentElement.style.setProperty(`--rm-${name}`, themed(day, dusk));
}

function Line({ d, colour, opacity }: { d: string; colour: string; opacity?: number }) {
  return (
    <path {...{ d, opacity }} fill="none" stroke={colour} stroke-width="2" stroke-linecap="round" />
  );
}

interface PlateProps {
  of: string;
  fill: string;
  stroke: string;
  /** A Building's sign is square, and a place's is round. */
  square?: boolean;
  children: ComponentChildren;
}

function Plate({ of, square, children, ...paint }: PlateProps) {
  const shape = square ? { rx: 4.5, "stroke-width": 0.8 } : { rx: 11 };
  return (
    <g id={`rm-sign-${of}`}>
      <rect x="-11" y="-11" width="22" height="22" {...shape} {...paint} />
      {children}
    </g>
  );
}

function Places() {
  const { river, mountains, green, grey } = PAINT;
  return (
    <>
      <Plate of="river" fill={river.fill} stroke={river.edge}>
        <Line d={river.line} colour={river.ink} />
      </Plate>
      <Plate of="mountains" fill={mountains.fill} stroke={mountains.edge}>
        <path d={mountains.glyph} fill={mountains.ink} />
        <path d="M-2-5.5.2-1.2-2-2.2-4-1Z" fill="#fff" />
      </Plate>
      <Plate of="green" fill={green.fill} stroke={green.edge}>
        <Line d={green.line} colour={green.ink} />
      </Plate>
      <Plate of="grey" fill={grey.fill} stroke={grey.edge}>
        <path d={grey.glyph} fill={grey.ink} />
      </Plate>
    </>
  );
}

function Boats() {
  return (
    <>
      <g id="rm-boat">
        <Line d="M-21 9q21 6 42 0" colour="#fff" opacity={0.7} />
        <path {...BOAT.hull} />
        <path d="M-20-1H21l-1.5 3.2h-38.6Z" fill="#f6e3bd" />
        <path d="M0-1v-29" stroke="#5a3820" stroke-width="1.6" />
        <path {...BOAT.jib} stroke="#b9a88a" stroke-width=".7" />
        <path {...BOAT.sail} />
      </g>
      <g id="rm-boat-spent">
        <Line d="M-22 9q22 4 44 0" colour="#fff" opacity={0.45} />
        <path d="M-22 8Q-16-3-9-3H10Q17-3 19 8Z" fill="#86583a" />
        <path d="M-16 1H17" stroke="#402a1c" />
        <path d="M-18.5 6.5H19" stroke="#d9c49c" stroke-width="2.6" />
        <path d="M-10-3l3-3.5H9l5-3 2 8Z" fill="#402a1c" />
      </g>
    </>
  );
}

export function ArtDefs() {
  return useMemo(() => (
    <svg class="rm-defs" aria-hidden="true">
      <defs>
        {KINDS.map((kind) => {
          const Drawing = BUILDINGS[kind];
          const { fill, ink, edge, glyph } = PAINT[kind];
          return (
            <g key={kind}>
              <g id={`rm-${kind}`}>
                <Lot kind={kind} />
                <Drawing />
              </g>
              <Plate of={kind} fill={fill} stroke={kind === "landmark" ? "#8a8fa8" : edge} square>
                <path d={glyph} fill={ink} />
              </Plate>
            </g>
          );
        })}
        <Places />
        <Boats />
        <g id="rm-tree">
          <Tree />
        </g>
        <g id="rm-fir">
          <Fir />
        </g>
        <g id="rm-token">
          <circle r="10.5" fill="#e9852a" stroke="#93480d" />
          <circle r="8.3" fill="none" stroke="#ffd9a3" stroke-width=".8" />
          <path d="M2-7-4.5 1.2H-.5L-2 7l6.5-8.2H.5Z" fill="#fff" />
        </g>
        <g id="rm-first">
          <circle r="10.5" fill="#f7d060" stroke="#875c00" />
          <path
            d="M-1.2-2h2.4v10h-2.4ZM-5.5-7H3Q6-6 6.5-2.5 4-4 2-2.5H-5.5Z"
            fill="#5c3a00"
            transform="rotate(35)"
          />
        </g>
        <pattern id="rm-ground-grey" width="28" height="20" patternUnits="userSpaceOnUse">
          <rect width="28" height="20" fill="var(--rm-grey)" />
          <path d="M0 .5h28M0 10.5h28M7 0v10M21 10v10" stroke="var(--rm-grey-edge)" opacity=".35" />
        </pattern>
        <pattern id="rm-ground-green" width="46" height="40" patternUnits="userSpaceOnUse">
          <rect width="46" height="40" fill="var(--rm-green)" />
          <path
            d="m8 12-2-5m4 5V6m2 6 2-5M31 32l-2-5m4 5v-6m2 6 2-5"
            stroke="var(--rm-green-edge)"
            stroke-linecap="round"
            opacity=".4"
          />
        </pattern>
      </defs>
    </svg>
  ), []);
}
