/** Still pictures of a move, for the coach. */

import { Noted } from "../../shell/coach/Noted.tsx";
import type { DiagramProps, SketchProps } from "../../shell/game.ts";
import { LineIcon } from "../../shell/Icon.tsx";
import { Pair, TilePicture } from "../art/cards.tsx";
import { ArtDefs, BuildingPicture } from "../art/index.tsx";
import { City } from "../city/City.tsx";
import { BLOCK, blockAt } from "../city/geometry.ts";
import { arrange } from "../city/useArrangement.ts";
import { VERBS } from "../turn/verbs.ts";
import { parts } from "../turn/useTurn.ts";
import type { Kind, RivermountSketch as Sketch, RivermountView as View } from "../protocol.ts";
import { Rings } from "./Ghosts.tsx";
import { sketched, withTiles } from "./sketch.ts";

function Picked({ view, pick }: { view: View; pick: string }) {
  const [sort, id] = parts(pick);
  if (sort === "row" || sort === "plan") return <BuildingPicture kind={id as Kind} />;
  if (sort === "service") return <Pair service={view.services[id]} />;
  if (sort === "tile") return <TilePicture tile={id} />;
  return sort in VERBS ? <LineIcon path={VERBS[sort].icon} /> : null;
}

export function Piece({ position: { view }, sketch }: SketchProps<View>) {
  const { picks } = sketch as Sketch;
  const pick = picks.find((pick) => /^(row|plan|service):/.test(pick)) ?? picks.at(0);
  return pick ? <Picked view={view} pick={pick} /> : null;
}

export function Diagram({ position: { view }, sketch: given, marks = [] }: DiagramProps<View>) {
  const sketch = given as Sketch;
  const builder = view.builders[sketch.seat];
  const row = new Set(view.rows[0]);
  const others = sketch.picks.filter((pick) => pick in VERBS || /^(plan|service|tile):/.test(pick));
  const noted = view.blocks.map((_, block) => {
    const { x, y } = blockAt(block);
    const edge = `M${x} ${y}h${BLOCK.wide}v${BLOCK.high}H${x}Z`;
    return marks.includes(`block ${block + 1}`) ? edge : "";
  });
  return (
    <div class="rm-diagram">
      <ArtDefs />
      <div class="rm-scene">
        <City
          blocks={view.blocks}
          builder={withTiles(builder, sketch)}
          city={arrange(sketched(sketch, builder.layout).layout)}
          label="The city"
        >
          <Noted d={noted.join("")} />
          <Rings sketch={sketch} layout={builder.layout} />
        </City>
      </div>
      <div class="offers">
        {[...row].map((kind) => (
          <span
            key={kind}
            data-advised={sketch.picks.includes(`row:${kind}`)}
            data-noted={marks.includes(`row ${kind}`)}
          >
            <BuildingPicture kind={kind} />
          </span>
        ))}
        <div>
          {others.map((pick, index) => (
            <span key={index} title={VERBS[pick]?.name}>
              <Picked view={view} pick={pick} />
            </span>
          ))}
        </div>
      </div>
    </div>
  );
}
