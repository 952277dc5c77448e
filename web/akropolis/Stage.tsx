/** The City shown large, with the held tile above it. */

import { useEffect, useMemo } from "preact/hooks";
import { IconButton } from "../shell/Icon.tsx";
import { centre, distance, key, type Point, RADIUS } from "./city/geometry.ts";
import { Island } from "./city/Island.tsx";
import { type Hex, Terrain } from "./city/Terrain.tsx";
import type { Camera } from "./city/useCamera.ts";
import { type Gestures, Viewport } from "./city/Viewport.tsx";
import { VerdictMark } from "./panels/Verdicts.tsx";
import { Ghost, SpotMarks } from "./placing/Ghost.tsx";
import { notation, seat as restingPoint } from "./placing/pose.ts";
import { useKeys } from "./useKeys.ts";
import type { Turn } from "./useTurn.ts";
import type { ScoredHex, Spot } from "./view.ts";
import { gain, hexName, neighbourNames, signed } from "./words.ts";

interface StageProps {
  camera: Camera;
  seat: number;
  name: string;
  hexes: ScoredHex[];
  latest: Hex["tile"] | null;
  /** Null unless a tile is held over this City. */
  placing: { turn: Turn; spots: Spot[] } | null;
  /** The line of the sheet whose hexes are lit. */
  lit: string | null;
  hideScores: boolean;
  flat: boolean;
  setFlat(flat: boolean): void;
}

const ZOOM = 1.3;
const PAN_PIXELS = 60;
const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };

function gestures({ hand, ghost, confirm, canConfirm }: Turn, flat: boolean): Gestures {
  const tops = ghost!.map((hex) => centre(hex, flat ? 0 : hex.level));
  const within = (point: Point, reach: number) =>
    hand.held!.pinned && tops.every((top) => distance(top, point) < reach);
  return {
    hover: hand.hover,
    // Only the middle of the tile confirms, since its rim lies over the places beside it.
    tap: (point, byMouse) =>
      byMouse && canConfirm && within(point, 1.5 * RADIUS) ? confirm() : hand.put(point, byMouse),
    grabs: (point) => hand.held!.pinned && tops.some((top) => distance(top, point) < RADIUS),
    carry: (point) => hand.put(point, false),
    rightClick: () => hand.turn(1),
  };
}

/** The City for a screen reader, row by row. */
function Reading({ name, hexes }: { name: string; hexes: ScoredHex[] }) {
  const tiles = [...new Set(hexes.map((hex) => hex.tile))];
  return useMemo(() => (
    <ul class="visually-hidden" aria-label={`Hexes in the City of ${name}`}>
      {hexes.toSorted((a, b) => a.r - b.r || a.q - b.q).map((hex) => (
        <li key={key(hex)}>
          {hexName(hex)}, tile {tiles.indexOf(hex.tile) + 1}. {hex.reason} Touches{" "}
          {neighbourNames(hex, hexes).join(", ")}.
        </li>
      ))}
    </ul>
  ), [name, hexes]);
}

export function Stage(props: StageProps) {
  const { camera, seat, name, hexes, latest, placing, lit, hideScores, flat, setFlat } = props;
  const turn = placing?.turn;
  const held = turn?.hand.held;
  const island = useMemo(() => <Island city={hexes} seed={seat} flat={flat} />, [hexes, flat]);
  // On a legal place the tile is drawn as part of the City, so that its height can be judged.
  const resting = turn?.effect ? turn.ghost! : [];
  const covered = new Set(resting.map(key));
  const terrain = useMemo(() => {
    const mark = (hex: ScoredHex | Hex) =>
      "line" in hex && <VerdictMark hex={hex} line={lit!} hideScores={hideScores} />;
    return (
      <Terrain
        key={seat}
        hexes={[...hexes.filter((hex) => !covered.has(key(hex))), ...resting]}
        flat={flat}
        latest={latest}
        decorate={lit ? mark : undefined}
      />
    );
  }, [hexes, notation(resting), latest, flat, lit, hideScores]);

  useEffect(() => {
    if (held?.pinned) camera.reveal(restingPoint(held.pose));
  }, [held?.pose]);

  useKeys({
    "+": () => camera.zoom(ZOOM),
    "=": () => camera.zoom(ZOOM),
    "-": () => camera.zoom(1 / ZOOM),
    "0": camera.fit,
    f: () => setFlat(!flat),
    ...Object.fromEntries(
      Object.entries(ARROWS).map(([arrow, [x, y]]) => [arrow, (event: KeyboardEvent) => {
        if (event.shiftKey) return camera.pan(-x * PAN_PIXELS, -y * PAN_PIXELS);
        return turn ? turn.hand.step(x, y) : false;
      }]),
    ),
  });

  return (
    <>
      <Viewport
        camera={camera}
        label={`City of ${name}. Digits choose a tile, N finds a place, arrows move, R turns, Enter builds.`}
        gestures={turn ? gestures(turn, flat) : null}
      >
        {island}
        {terrain}
        {placing && <SpotMarks spots={placing.spots} covered={covered} flat={flat} />}
        {held && (
          <Ghost
            hexes={turn.ghost!}
            flat={flat}
            legal={!!turn.effect}
            pinned={held.pinned}
            tag={turn.effect && !hideScores ? signed(gain(turn.builder!, turn.effect)) : null}
          />
        )}
      </Viewport>
      <Reading name={name} hexes={hexes} />
      <div class="ak-lens panel" role="group" aria-label="View">
        <IconButton icon="plus" label="Zoom in (+)" onClick={() => camera.zoom(ZOOM)} />
        <IconButton icon="minus" label="Zoom out (−)" onClick={() => camera.zoom(1 / ZOOM)} />
        <IconButton icon="fit" label="Fit the City (0)" onClick={camera.fit} />
        <IconButton
          icon="layers"
          label="Flat view (F)"
          aria-pressed={flat}
          onClick={() => setFlat(!flat)}
        />
      </div>
    </>
  );
}
