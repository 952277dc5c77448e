/** The home page's picture: a stacked City on a headland above the sea. */

import { useId } from "preact/hooks";
import { corners } from "./emblems.tsx";
import { Face, MINIATURES } from "./faces.tsx";
import { isPlaza, type Kind, KIND_COLOURS } from "./kinds.ts";
import { Cypress, Dots, repeat, Tree } from "./solids.tsx";

/** Rows from the back, centred, each hex as its kind and level. */
const CITY = [
  "G3 T4 H3",
  "B2 H3 T*3 M2",
  "G1 H2 H2 G*2 G2 Q1 B1",
  "B1 H*1 M1 Q1 T1 H1",
];
/** The City is seen from lower down than on the table, so that it stands against the sky. */
const [RADIUS, SQUASH, LIFT] = [64, 0.6, 27];
const [HALF, TIP] = [RADIUS * 0.866, RADIUS * SQUASH];

function Terrace({ kind, level }: { kind: Kind; level: number }) {
  const Miniature = isPlaza(kind) ? null : MINIATURES[kind];
  const wall = (side: number) => `M0 ${TIP}L${side * HALF} ${TIP / 2}v${LIFT}L0 ${TIP + LIFT}Z`;
  return (
    <g transform={`translate(0 ${-level * LIFT})`}>
      {repeat(
        level,
        (course) => (
          <g
            key={course}
            transform={`translate(0 ${course * LIFT})`}
            stroke="#8a7350"
            stroke-width=".7"
          >
            <path d={wall(-1)} fill={course % 2 ? "#ead6a9" : "#f7e7c2"} />
            <path d={wall(1)} fill={course % 2 ? "#ab9070" : "#bca280"} />
          </g>
        ),
      )}
      <g transform={`scale(${RADIUS / 50} ${TIP / 50})`}>
        {Miniature
          ? <polygon points={corners(6, 50)} fill={KIND_COLOURS[kind].ground} />
          : <Face kind={kind} />}
        <polygon points={corners(6, 49)} fill="none" stroke="#fff7e2" stroke-width="2" />
      </g>
      {Miniature && (
        <g
          transform={kind === "T" && level > 1
            ? "translate(0 -16) scale(1.42)"
            : "translate(0 -8) scale(1.14)"}
        >
          <Miniature />
        </g>
      )}
    </g>
  );
}

function Ship({ at }: { at: string }) {
  return (
    <g transform={at}>
      <ellipse cy="9" rx="52" ry="4" fill="#e4fbff" opacity=".5" />
      <path
        d="M-46-22q-10 2-4 14Q-42 8-24 8H44l-8-6q8-6 6-20Q36-4 24-4H-28q-20 0-18-18Z"
        fill="#5c3320"
      />
      <path
        d="M0-4V-66M-28-60H28M-22 2l-7 12m19-12-7 12M2 2l-7 12M14 2l-7 12"
        stroke="#5c3320"
        stroke-width="2"
      />
      <path d="M-26-59H26Q36-36 26-14H-26Q-18-36-26-59Z" fill="#fff7e2" />
      <path
        d="M-15-59h10Q4-36-5-14h-10Q-7-36-15-59ZM6-59h10Q25-36 16-14H6Q15-36 6-59Z"
        fill="#d5523f"
      />
    </g>
  );
}

const CLOUD = "M-90 0q4-16 26-15 8-24 38-18 22-26 54-2 26-4 32 18Q86-18 92 0Z";
const CLIFF =
  "M226 420 214 470 196 490 182 540 250 566 330 572 400 598 520 596 620 612 730 594 850 586 940 560 1018 534 1000 486 986 468 978 416 870 350H330Z";
const CREVICES =
  "M280 448l70 4-14 48 8 40-14 32-44-3 12-52-22-26ZM420 476l36-3-10 50 16 74-44 1 10-54ZM640 481l50-11-8 52 16 30-6 48-50 8 12-58ZM790 474l56-22 12 60-14 26 6 48-56 4 14-62ZM930 444l48-28 8 52 14 18 18 48-78 26 8-58Z";
const LAWN =
  "M226 420Q236 366 330 340H870Q970 366 978 416L930 444 846 452 790 474 690 470 610 486 500 470 420 476 350 452 280 448Z";
const SHRUBS =
  "M236 434h0m14 6h0M352 462h0m14 4h0M470 480h0m14 2h0M700 478h0m14 3h0M880 456h0m14-1h0M250 520h0m10 3h0M748 540h0m11 2h0M386 540h0";

/** Steps from the shore up to the City. */
function Stairs() {
  return (
    <>
      <path d="M582 484H594L630 611 598 618Z" fill="#b68f6b" />
      {repeat(14, (step) => {
        const [half, y] = [25 + step * 1.3, 478 + step * 10];
        return (
          <g key={step}>
            <rect x={557 - half} y={y} width={2 * half} height="10" fill="#cdb997" />
            <rect x={557 - half} y={y} width={2 * half} height="5.5" fill="#fff7e2" />
          </g>
        );
      })}
    </>
  );
}

function Headland() {
  return (
    <>
      <g fill="none" stroke-linejoin="round">
        {[110, 56].map((wide) => (
          <path
            key={wide}
            d="M190 540 400 598 620 612 850 586 1010 534 940 470H260Z"
            stroke="#8fe9dc"
            stroke-width={wide}
            opacity=".28"
          />
        ))}
        <path
          d="M186 536l-4 6 68 26 80 6 70 26 120-2 100 16 110-18 120-8 90-26 78-26-4-8"
          stroke="#f2fdf6"
          stroke-width="11"
        />
      </g>
      <path d={CLIFF} fill="#e8c896" />
      <path d={CREVICES} fill="#bd966e" />
      <path
        d="M214 492l50 14M352 512l66 20M462 520l48 2M690 516l106-2M862 504l76-18M700 560l80-2M346 556l60 16"
        stroke="#cfa97b"
        stroke-width="3"
        stroke-linecap="round"
      />
      <path d={LAWN} fill="#6f9447" transform="translate(0 7)" />
      <path d={LAWN} fill="#a9c56a" />
      <path d="M330 420 600 440 900 424 950 400 880 350H400Z" fill="#3f6a3a" opacity=".22" />
      <Dots at={SHRUBS} size={19} colour="#5b8a43" />
      <Stairs />
    </>
  );
}

export function Cover() {
  const id = useId();
  return (
    <svg
      viewBox="40 20 1120 690"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
      style={{ display: "block", width: "100%", height: "100%" }}
    >
      <linearGradient id={`${id}-sky`} x2="0" y2="1">
        <stop stop-color="#4fa6d8" />
        <stop offset=".55" stop-color="#b5dfe9" />
        <stop offset="1" stop-color="#ffe6b8" />
      </linearGradient>
      <linearGradient id={`${id}-sea`} x2="0" y2="1">
        <stop stop-color="#62c3cf" />
        <stop offset="1" stop-color="#14699b" />
      </linearGradient>
      <rect width="1200" height="322" fill={`url(#${id}-sky)`} />
      {[150, 108, 74].map((r) => (
        <circle key={r} cx="235" cy="180" r={r} fill="#fff6d0" opacity=".2" />
      ))}
      <circle cx="235" cy="180" r="48" fill="#fffbe6" />
      <g fill="#fff" opacity=".85">
        {["960 150) scale(1.3", "1110 222) scale(.7", "110 240) scale(.9", "400 120) scale(.6"].map(
          (place) => <path key={place} d={CLOUD} transform={`translate(${place})`} />,
        )}
      </g>
      <path
        d="M780 322l110-62 50 16 70-44 80 48 50-12 60 24v30ZM0 322V284l60-18 70 34 50-10 90 32Z"
        fill="#9dbbd0"
      />
      <path d="M930 322l90-32 50 12 60-10 70 18v12ZM0 322V304l50-6 90 24Z" fill="#76a0bd" />
      <rect y="320" width="1200" height="390" fill={`url(#${id}-sea)`} />
      <g fill="none" stroke-linecap="round" stroke-width="2.5">
        <path
          d="M190 330h90m-110 12h70m-40 13h60M60 350h40M30 470h60m-20 12h50M1010 345h50m50 110h60m-80 40h50M60 560h40M440 668h60m200 4h70m-40 14h70m110-50h70m-30 14h80"
          stroke="#f2fdf6"
          opacity=".6"
        />
        <path
          d="M800 110q10-10 18 2 8-12 18-4M846 84q7-7 13 1 6-8 13-3M350 196q7-7 13 1 6-8 13-3"
          stroke="#2c5670"
        />
      </g>

      <Ship at="translate(1056 384) scale(-.6 .6)" />
      <Headland />
      <Ship at="translate(330 662) scale(1.15)" />
      <g transform="translate(600 250) scale(.88)">
        {CITY.map((row, r) =>
          row.split(" ").map((hex, i, all) => (
            <g
              key={`${r} ${i}`}
              transform={`translate(${(2 * i + 1 - all.length) * HALF} ${r * 1.5 * TIP + 20})`}
            >
              <Terrace kind={hex.slice(0, -1) as Kind} level={Number(hex.at(-1))} />
            </g>
          ))
        )}
      </g>
      {[[256, 424, 2], [280, 438, 2.5], [924, 434, 2.4], [950, 418, 1.9]].map(([x, y, size]) => (
        <g key={x} transform={`translate(${x} ${y})`}>
          <Cypress spot={[0, 0]} size={size} />
        </g>
      ))}
      {[[404, 466], [798, 464]].map(([x, y]) => (
        <g key={x} transform={`translate(${x} ${y})`}>
          <Tree spot={[0, 0]} size={1.5} />
        </g>
      ))}
    </svg>
  );
}
