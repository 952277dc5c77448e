/** The rules page's pictures, drawn with the table's own terrain. */

import type { ComponentChildren } from "preact";
import { bounds, centre, hexagon, key, middle, outline, viewBox } from "../city/geometry.ts";
import { Terrain } from "../city/Terrain.tsx";
import { type Example, lay } from "./examples.ts";

const [RIGHT, WRONG] = ["#1f7a3a", "#b3261e"];

function Mark({ right }: { right: boolean }) {
  return (
    <g stroke="#fff" stroke-linecap="round" stroke-linejoin="round">
      <circle r="17" fill={right ? RIGHT : WRONG} stroke-width="3" />
      <path
        d={right ? "M-8 1-2 7 8-6" : "M-6.5-6.5 6.5 6.5M6.5-6.5-6.5 6.5"}
        fill="none"
        stroke-width="4.5"
      />
    </g>
  );
}

function Lake({ at }: { at: string }) {
  const [q, r] = at.split(",").map(Number);
  const { x, y } = centre({ q, r });
  return (
    <g transform={`translate(${x} ${y})`}>
      <path d={hexagon()} fill="#7fd0dc" />
      <path
        d="M-24-12q6-6 12 0t12 0 12 0M-12 4q6-6 12 0t12 0 12 0"
        fill="none"
        stroke="#fff"
        stroke-width="3"
        stroke-linecap="round"
      />
    </g>
  );
}

export function CityPicture(
  { tiles, ticks = [], crosses = [], lake, alt }: Example & { alt: string },
) {
  const hexes = lay(tiles);
  const marked = hexes.filter((hex) => [...ticks, ...crosses].includes(key(hex)));
  return (
    <svg class="ak-rules-picture" viewBox={viewBox(bounds(hexes, 14))} role="img" aria-label={alt}>
      {lake && <Lake at={lake} />}
      <Terrain hexes={hexes} />
      {marked.map((hex) => {
        const { x, y } = centre(hex, hex.level);
        return (
          <g key={key(hex)} transform={`translate(${x + 19} ${y + 21})`}>
            <Mark right={ticks.includes(key(hex))} />
          </g>
        );
      })}
    </svg>
  );
}

interface LayingProps {
  city: string[];
  tile: string;
  right: boolean;
  alt: string;
}

/** A tile held beside a City, with the three cells where it is meant to go. */
export function LayingPicture({ city, tile, right, alt }: LayingProps) {
  const [hexes, held] = [lay(city), lay([tile])];
  const footprint = held.map((cell) => ({
    ...cell,
    level: hexes.find((hex) => key(hex) === key(cell))?.level ?? 0,
  }));
  const target = middle(footprint.map((cell) => centre(cell, cell.level)));
  const heldAt = middle(held.map((cell) => centre(cell, 1)));
  const levels = [...new Set(footprint.map(({ level }) => level))];
  const border = levels.map((level) =>
    outline(footprint.filter((cell) => cell.level === level), level)
  ).join("");
  const colour = right ? RIGHT : WRONG;
  const arrow = `M262-100Q${target.x} -100 ${target.x} ${target.y - 26}`;
  return (
    <svg class="ak-rules-picture" viewBox="-100 -190 490 405" role="img" aria-label={alt}>
      <Terrain hexes={hexes} />
      <g fill="none" stroke-linecap="round">
        <path
          d={footprint.map((cell) => hexagon(centre(cell, cell.level))).join("")}
          fill={colour}
          opacity=".22"
        />
        <path d={border} stroke="#fff" stroke-width="11" />
        <path d={border} stroke={colour} stroke-width="6" />
        <path d={arrow} stroke="#fff" stroke-width="10" />
        <path d={arrow} stroke={colour} stroke-width="5" stroke-dasharray="1 10" />
      </g>
      <g transform={`translate(305 -130) scale(.65) translate(${-heldAt.x} ${-heldAt.y})`}>
        <Terrain hexes={held} />
      </g>
      <g transform={`translate(${target.x} ${target.y}) scale(1.3)`}>
        <Mark right={right} />
      </g>
    </svg>
  );
}

/** A picture with its caption. */
export function Card(
  { title, picture, children }: {
    title: ComponentChildren;
    picture: ComponentChildren;
    children: ComponentChildren;
  },
) {
  return (
    <figure class="ak-rules-card">
      {picture}
      <figcaption>
        <strong>{title}</strong> {children}
      </figcaption>
    </figure>
  );
}
