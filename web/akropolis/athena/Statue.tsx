/** The Statue of Athena, whose four sections are won one by one. */

import type { JSX } from "preact";

export const SECTIONS = ["head", "torso", "legs", "pedestal"];

const [MARBLE, SHADE, EDGE] = ["#fffaf0", "#d9cdbb", "#6b5a41"];
const [GOLD, BRONZE] = ["#f4c244", "#a56f12"];

const HEAD = (
  <>
    <path d="M-11 17C-14 5-7-1 1-1 10-1 16 7 13 27 11 22 9 20 6 19Z" fill="#d5523f" />
    <path d="M-8 7-5 11M-2 2-1 9M5 2 3 9M10 7 6 12" class="fine" />
    <path d="M-3 28V35H4V27Z" fill={SHADE} />
    <path d="M-7 17-8.5 24-6.5 24.5Q-6 31-1 31C4 31 7 26 7 18Z" fill={MARBLE} />
    <path d="M-10 19C-8 13-5 9 1 9 7 9 9.5 15 8.5 21L10 30 4 28 2 19Z" fill={GOLD} />
    <path d="M-4.8 22h1.8" class="fine" />
  </>
);

const TORSO = (
  <>
    <path d="M-23 12V66" stroke={BRONZE} stroke-width="2.2" />
    <path d="M-23 0-19.5 11-23 14-26.5 11Z" fill={GOLD} />
    <path d="M-9 35-17 46-22 39-25.5 42-18 54-8 46Z" fill={MARBLE} />
    <path d="M-11 36Q0 31 11 36L13 44 9 55 13 66H-12L-8 55Z" fill={MARBLE} />
    <path d="M5 45 13 42 9 55 13 66H5Z" fill={SHADE} stroke="none" class="tint" />
    <path d="M-11 36Q0 31 11 36L8 44Q0 49-9 43Z" fill={GOLD} />
    <path d="M-8 53H9V56.5H-8Z" fill={GOLD} />
    <path d="M-5 58-7 66M0 58V66M5 58 7 66" class="fine" />
    <circle cx="17" cy="53" r="12" fill={GOLD} />
    <circle cx="17" cy="53" r="7.5" fill={BRONZE} class="tint" />
    <circle cx="17" cy="53" r="2.8" fill={MARBLE} class="tint" />
  </>
);

const LEGS = (
  <>
    <path d="M-23 66V103" stroke={BRONZE} stroke-width="2.2" />
    <path d="M-11 66H12C13 80 14 92 16 103H-15C-13 92-14 80-11 66Z" fill={MARBLE} />
    <path d="M5 66H12C13 80 14 92 16 103H7Z" fill={SHADE} stroke="none" class="tint" />
    <path d="M-12 66H13L14.5 75Q0 71-13.5 78Z" fill={MARBLE} />
    <path d="M-8 79-9.5 99M-3 77Q-5 88-3 99M2 77 3 99M8 77 10 99" class="fine" />
    <path d="M-14.5 99H15.3L16 103H-15Z" fill={GOLD} />
  </>
);

const PEDESTAL = (
  <>
    <path d="M-22 108H22V123H-22Z" fill={MARBLE} />
    <path d="M13 108H22V123H13Z" fill={SHADE} stroke="none" class="tint" />
    <path d={"M-17.5 119" + "v-7h6v3.5h-3m-3 3.5h9".repeat(4)} class="fine" stroke={BRONZE} />
    <path d="M-26 103H26V108H-26ZM-28 123H28V129H-28Z" fill={MARBLE} />
  </>
);

/** Each section's drawing, and the box that frames it alone. */
const PARTS: [JSX.Element, string][] = [
  [HEAD, "-18 -3 38 40"],
  [TORSO, "-29 22 61 48"],
  [LEGS, "-27 63 48 43"],
  [PEDESTAL, "-30 96 60 40"],
];

const INK = { stroke: EDGE, "stroke-width": 1, "stroke-linejoin": "round" } as const;

/** The sections that are missing stand as outlines. */
export function Statue({ sections }: { sections: boolean[] }) {
  const whole = sections.every(Boolean);
  return (
    <svg class="ak-statue" viewBox="-31 -3 62 134" data-whole={whole} aria-hidden="true" {...INK}>
      {whole && <circle class="glory" cy="30" r="31" />}
      {PARTS.map(([part], index) => <g key={index} data-built={sections[index]}>{part}</g>)
        .reverse()}
    </svg>
  );
}

export function Section({ index }: { index: number }) {
  const [part, box] = PARTS[index];
  return <svg class="ak-statue section" viewBox={box} aria-hidden="true" {...INK}>{part}</svg>;
}
