/** The coach's moves over a city, each with its number. */

import { GhostNumber } from "../../shell/coach/GhostNumber.tsx";
import type { Coaching } from "../../shell/game.ts";
import { Put } from "../art/index.tsx";
import { spaceAt } from "../city/geometry.ts";
import type { Layout } from "../view.ts";
import { type Sketch, sketched } from "./sketch.ts";
import "./coach.css";

/** A ring on each space that a move changes, and an arrow where a Building goes to another. */
export function Rings({ sketch, layout }: { sketch: Sketch; layout: Layout }) {
  const { spaces } = sketched(sketch, layout);
  const inHalf = (half: number) => spaces.find((at) => at >> 1 === half)!;
  return (
    <g class="rm-rings">
      {spaces.map((at) => {
        const { x, y } = spaceAt(at);
        return ["halo", "rim"].map((part) => (
          <rect key={at + part} class={part} x={x - 48} y={y - 58} width="96" height="92" rx="20" />
        ));
      })}
      {sketch.arrows.map(([from, to, both], index) => (
        <Arrow key={index} from={inHalf(from)} to={inHalf(to)} both={both} />
      ))}
    </g>
  );
}

function Arrow({ from, to, both }: { from: number; to: number; both: boolean }) {
  const [start, end] = [spaceAt(from), spaceAt(to)];
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  const length = Math.hypot(dx, dy);
  const [near, far] = [Math.min(56, length / 2 - 22), Math.max(length - 56, length / 2 + 22)];
  const d = `M${near} 0H${far}m-15-13 15 13-15 13${both ? `M${near + 15}-13l-15 13 15 13` : ""}`;
  const turned = `translate(${start.x} ${start.y - 12}) rotate(${
    Math.atan2(dy, dx) * 180 / Math.PI
  })`;
  return (
    <g transform={turned}>
      <path class="halo" d={d} />
      <path class="rim" d={d} />
    </g>
  );
}

export function Ghosts({ coaching, layout }: { coaching: Coaching; layout: Layout }) {
  const { chosen, choose } = coaching;
  const sketches = coaching.sketches as Sketch[];
  const moves = sketches.map((sketch) => sketched(sketch, layout));
  const first = (at: number) => moves.findIndex(({ spaces }) => spaces.includes(at));
  return (
    <g class="rm-ghosts" aria-hidden="true">
      <Rings sketch={sketches[chosen]} layout={layout} />
      {moves.map((move, index) =>
        move.spaces.map((at) => {
          const { x, y } = spaceAt(at);
          const pale = first(at) === index && !moves[chosen].spaces.includes(at);
          const before = moves.slice(0, index).filter(({ spaces }) => spaces.includes(at)).length;
          return (
            <g key={`${index} ${at}`} onClick={() => choose(index)}>
              {pale && (
                <g class="pale" transform={`translate(${x} ${y})`}>
                  <rect x="-44" y="-48" width="88" height="80" rx="18" />
                  {move.layout[at] && !layout[at] && <Put piece={move.layout[at]} />}
                </g>
              )}
              <g transform={`translate(${x - 40} ${y - 50})`}>
                <g class="number">
                  <GhostNumber x={before * 27} y={0} size={1} {...{ index, chosen }} />
                </g>
              </g>
            </g>
          );
        })
      )}
    </g>
  );
}
