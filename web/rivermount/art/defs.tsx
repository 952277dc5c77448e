/** Every picture that is drawn many times is defined once, and used by name. */

import type { ComponentChildren } from "preact";
import { BUILDINGS, Fir, Lot, Tree } from "./buildings.tsx";
import { type Kind, KINDS, PAINT } from "./kinds.ts";

/** Flat signs for small sizes, each 20 square about 0,0, with its Building's silhouette. */
const GLYPHS: Record<Kind, string> = {
  home: "M0-8 8.5 0H6v7H2V2h-4v5h-4V0h-2.5Z",
  shop:
    "M-6-7H6l2 5a2 2 0 0 1-4 0 2 2 0 0 1-4 0 2 2 0 0 1-4 0 2 2 0 0 1-4 0ZM-6.5 1.2h2V4h9V1.2h2V7h-13Z",
  workshop: "M-7.5 7V-4l5 3.5V-4L3-.5V-8h4.5V7Z",
  school: "M0-6.5 9-2 0 2.5-6.5-.8V5H-8V-1.5L-9-2ZM-5 1.6 0 4.2 5 1.6V5Q0 9-5 5Z",
  park: "M-1.3 8V3.5H-4A3.8 3.8 0 0 1-4.8-3.8a4.9 4.9 0 0 1 9.6 0A3.8 3.8 0 0 1 4 3.5H1.3V8Z",
  landmark: "M0-8.5 2.4-2.9 8.4-2.4 3.8 1.6 5.2 7.5 0 4.4-5.2 7.5-3.8 1.6-8.4-2.4-2.4-2.9Z",
};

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
  return (
    <>
      <Plate of="river" fill="#c9ecf7" stroke="#1f7ba3">
        <Line
          d="M-7-3q1.75-3 3.5 0T0-3t3.5 0T7-3M-7 3q1.75-3 3.5 0T0 3t3.5 0T7 3"
          colour="#146c94"
        />
      </Plate>
      <Plate of="mountains" fill="#f3e6d2" stroke="#75593f">
        <path d="M-8 5.5-2-7.5 2 0l2-3 4.5 8.5Z" fill="#75593f" />
        <path d="M-2-5.5.2-1.2-2-2.2-4-1Z" fill="#fff" />
      </Plate>
      <Plate of="green" fill="#c4e596" stroke="#41762a">
        <Line d="M0 6V-6M-2.5 6Q-3 0-6.5-3M2.5 6Q3 0 6.5-3" colour="#35681f" />
      </Plate>
      <Plate of="grey" fill="#dddddb" stroke="#5f6368">
        <path
          d="M-7-6h6v3.4h-6ZM.5-6H7v3.4H.5ZM-4-1.6h8v3.4h-8ZM-7 2.8h6v3.4h-6ZM.5 2.8H7v3.4H.5Z"
          fill="#5f6368"
        />
      </Plate>
    </>
  );
}

function Boats() {
  return (
    <>
      <g id="rm-boat">
        <Line d="M-21 9q21 6 42 0" colour="#fff" opacity={0.7} />
        <path d="M-20-1H21Q17 9 11 9H-12Q-18 8-20-1Z" fill="#9b5528" />
        <path d="M-20-1H21l-1.5 3.2h-38.6Z" fill="#f6e3bd" />
        <path d="M0-1v-29" stroke="#5a3820" stroke-width="1.6" />
        <path d="M-1.5-27Q-6-13-17-4H-1.5Z" fill="#fffdf5" stroke="#b9a88a" stroke-width=".7" />
        <path d="M1.5-25Q14-17 15-4H1.5Z" fill="#e5503c" />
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
  return (
    <svg class="rm-defs" aria-hidden="true">
      <defs>
        {KINDS.map((kind) => {
          const Drawing = BUILDINGS[kind];
          const { fill, ink, edge } = PAINT[kind];
          return (
            <g key={kind}>
              <g id={`rm-${kind}`}>
                <Lot kind={kind} />
                <Drawing />
              </g>
              <Plate of={kind} fill={fill} stroke={kind === "landmark" ? "#8a8fa8" : edge} square>
                <path d={GLYPHS[kind]} fill={ink} />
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
  );
}
