/** Hexes drawn as slabs of stone, one level after another, so that the higher hide the lower. */

import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { HexArt, type Kind, KIND_COLOURS } from "../art/index.tsx";
import {
  type Cell,
  centre,
  corner,
  hexagon,
  key,
  LIFT,
  line,
  neighbour,
  outline,
} from "./geometry.ts";

export interface Hex extends Cell {
  kind: Kind;
  level: number;
  /** Shared by the hexes of one tile. */
  tile: number | string;
}

interface TerrainProps<H extends Hex> {
  hexes: H[];
  /** Seen from straight above, with emblems in place of buildings. */
  flat?: boolean;
  /** Emblems in place of buildings, for small sizes. */
  plain?: boolean;
  /** The lowest level to draw, for a piece that is held above a City. */
  floor?: number;
  /** The tile that was laid last: it drops into place and has a golden rim. */
  latest?: Hex["tile"] | null;
  /** Drawn on a hex's top, around 0,0, and hidden like it by higher hexes. */
  decorate?(hex: H): ComponentChildren;
}

/** The stars to draw on Plazas, where an edition has its own. */
export const PlazaStars = createContext<Partial<Record<Kind, number>>>({});

const SEAM = "#33291d";
/** The two sides that face the viewer, lit from the left, in two courses of stone by turns. */
const FACES = [
  { side: 1, stone: ["#8a7250", "#9f8863"] },
  { side: 2, stone: ["#c2a87a", "#dbc59a"] },
];

function Walls({ cells, level }: { cells: Cell[]; level: number }) {
  const inside = new Set(cells.map(key));
  return (
    <g stroke={SEAM} stroke-width="1.2" stroke-opacity="0.7">
      {FACES.map(({ side, stone }) => (
        <path
          key={side}
          fill={stone[level % 2]}
          d={cells.filter((cell) => !inside.has(key(neighbour(cell, side)))).map((cell) => {
            const [a, b] = [side, side + 1].map((index) => corner(index, centre(cell, level)));
            return line([a, b, { x: b.x, y: b.y + LIFT }, { x: a.x, y: a.y + LIFT }]) + "Z";
          }).join("")}
        />
      ))}
    </g>
  );
}

function Shadow({ cells, level }: { cells: Cell[]; level: number }) {
  const d = cells.map((cell) => hexagon(centre(cell, level))).join("");
  return (
    <g fill="#1d1408" fill-opacity="0.2">
      <path d={d} transform="translate(13 9)" />
      <path d={d} transform="translate(6 5)" />
    </g>
  );
}

function Numeral({ level }: { level: number }) {
  return (
    <g class="ak-numeral" transform="translate(-29 -17)">
      <circle r="11.5" fill={SEAM} stroke="#fff7e2" stroke-width="1.5" />
      <text y="5.6" text-anchor="middle" font-size="16" font-weight="700" fill="#fff7e2">
        {level}
      </text>
    </g>
  );
}

function Tile<H extends Hex>({ hexes, flat, plain, latest, decorate }: TerrainProps<H>) {
  const { level, tile } = hexes[0];
  const height = flat ? 0 : level;
  const onTop = (draw: (hex: H) => ComponentChildren) =>
    hexes.map((hex) => {
      const { x, y } = centre(hex, height);
      return <g key={key(hex)} transform={`translate(${x} ${y})`}>{draw(hex)}</g>;
    });
  const stars = useContext(PlazaStars);
  const isLatest = tile === latest;
  return (
    <g class={isLatest ? "ak-latest" : undefined}>
      {onTop(({ kind }) => (
        <>
          <path d={hexagon(undefined, 50.5)} fill={KIND_COLOURS[kind].ground} />
          <HexArt kind={kind} flat={flat || plain} stars={stars[kind]} />
        </>
      ))}
      <path
        d={outline(hexes, height, isLatest ? 3.6 : 2.4)}
        fill="none"
        stroke={isLatest ? "#ffc629" : "#fff7e2"}
        stroke-width={isLatest ? 5.5 : 2.8}
      />
      <path d={outline(hexes, height)} fill="none" stroke={SEAM} stroke-width="2.4" />
      {level > 1 && onTop(() => <Numeral level={level} />)}
      {decorate && onTop(decorate)}
    </g>
  );
}

export function Terrain<H extends Hex>(props: TerrainProps<H>) {
  const { hexes, flat, floor = 1 } = props;
  const top = Math.max(floor, ...hexes.map((hex) => hex.level));
  const levels = Array.from({ length: top - floor + 1 }, (_, index) => floor + index);
  return (
    <g stroke-linecap="round" stroke-linejoin="round">
      {levels.map((level) => {
        const slab = hexes.filter((hex) => hex.level >= level);
        const tops = slab.filter((hex) => hex.level === level);
        const tiles = [...new Set(tops.map((hex) => hex.tile))];
        return (
          <g key={level}>
            {!flat && <Shadow cells={slab} level={level - 1} />}
            {!flat && <Walls cells={slab} level={level} />}
            {tiles.map((tile) => (
              <Tile
                key={tile}
                {...props}
                hexes={tops.filter((hex) => hex.tile === tile)}
              />
            ))}
          </g>
        );
      })}
    </g>
  );
}
