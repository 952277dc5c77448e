/** Still pictures of a move, for the coach. */

import { Noted } from "../../shell/coach/Noted.tsx";
import type { DiagramProps, SketchProps } from "../../shell/game.ts";
import { ArtDefs, StoneIcon } from "../art/index.tsx";
import { bounds, key, outline, viewBox } from "../city/geometry.ts";
import { Picture, TilePicture } from "../city/Picture.tsx";
import { PlazaStars, Terrain } from "../city/Terrain.tsx";
import { altarOn } from "../pantheon/Places.tsx";
import { Rim } from "./Ghosts.tsx";
import { built } from "./sketch.ts";
import type { PantheonView, Sketch, View } from "../protocol.ts";

type AnyView = View | PantheonView;

/** A young City is not drawn larger than this many units would be. */
const LEAST = { width: 520, height: 400 };

/** The marks that are cells, such as `2,-1` and `Capital 2,-1`. */
function cellsIn(marks: string[], place: "city" | "capital") {
  return marks.flatMap((mark) => {
    const [, capital, q, r] = mark.match(/^(Capital )?(-?\d+),(-?\d+)$/) ?? [];
    return q && !!capital === (place === "capital") ? { q: Number(q), r: Number(r) } : [];
  });
}

export function Piece({ sketch }: SketchProps<AnyView>) {
  const { city, capital } = sketch as Sketch;
  const laid = [...city, ...capital];
  if (!laid.length) return null;
  const hexes = laid.filter(({ tile }) => tile === laid[0].tile).map((h) => ({ ...h, level: 1 }));
  return <Picture hexes={hexes} decorate={"altar" in laid[0] ? altarOn : undefined} />;
}

export function Diagram({ position: { view }, sketch, beside, marks = [] }: DiagramProps<AnyView>) {
  const own = sketch as Sketch, other = (beside ?? sketch) as Sketch;
  const team = "capital" in view;
  const { hexes, stones } = (team ? view.players : view.builders)[own.seat];
  const offers = team ? view.players[own.seat].hand.map((tile) => ({ tile })) : view.site;
  const places = (["city", "capital"] as const).filter((place) =>
    own[place].length || cellsIn(marks, place).length
  );

  function land(place: "city" | "capital") {
    const city = team && place === "capital" ? view.capital.hexes : hexes;
    const after = built(city, own[place]);
    const noted = cellsIn(marks, place).map((cell) => ({
      ...cell,
      level: after.find((hex) => key(hex) === key(cell))?.level ?? 0,
    }));
    const box = bounds([...after, ...other[place], ...noted], 16);
    const width = Math.max(box.width, LEAST.width), height = Math.max(box.height, LEAST.height);
    const [x, y] = [box.x - (width - box.width) / 2, box.y - (height - box.height) / 2];
    return (
      <div key={place} class="land" data-alone={places.length < 2}>
        <svg class="ak-picture" viewBox={viewBox({ x, y, width, height })}>
          <Terrain
            hexes={after}
            decorate={place === "capital" ? altarOn : undefined}
          />
          <Rim hexes={own[place]} />
          <Noted d={noted.map((cell) => outline([cell], cell.level, 10)).join("")} />
        </svg>
        {team && <span class="place">{place === "city" ? "City" : "Capital"}</span>}
      </div>
    );
  }

  return (
    <PlazaStars.Provider value={view.stars}>
      <div class="ak-diagram">
        <ArtDefs />
        {places.length ? places.map(land) : hexes.length > 0 && land("city")}
        <div class="offers row">
          {offers.map((offer, index) => (
            <span
              key={index}
              data-advised={index === own.offer}
              data-noted={index !== own.offer && marks.includes(`tile ${offer.tile.join("")}`)}
            >
              <TilePicture tile={offer.tile} plain />
              {"price" in offer && (
                <small>
                  {offer.price}
                  <StoneIcon />
                </small>
              )}
            </span>
          ))}
          <b>
            <StoneIcon />
            {stones}
          </b>
        </div>
      </div>
    </PlazaStars.Provider>
  );
}
