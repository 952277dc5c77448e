import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Dialog } from "../../shell/Dialog.tsx";
import { Button } from "../../shell/Icon.tsx";
import { Switch } from "../../shell/pad/Fields.tsx";
import type { EditorProps, Painted } from "../../shell/pad/module.ts";
import { ERASER, Key, keyFor, Progress, Tools, usePainting } from "../../shell/pad/painting.tsx";
import type { Reason } from "../../shell/protocol.ts";
import { capital } from "../../shell/words.ts";
import { Pair, TilePicture } from "../art/cards.tsx";
import { BuildingPicture } from "../art/index.tsx";
import { KINDS } from "../art/kinds.ts";
import { City } from "../city/City.tsx";
import { SPACE, spaceAt } from "../city/geometry.ts";
import { useLighting } from "../useLighting.ts";
import { tileSigns } from "../view.ts";
import type { RivermountView as View } from "../protocol.ts";
import { serviceName, spaceName, tileName } from "../words.ts";
import { isPainted, Leftovers, ROUNDS } from "./Counts.tsx";
import { Goals } from "./Goals.tsx";
import { cityText, drawing, readCity, type Spaces, tileWord } from "./notation.ts";

/** Block by block, each read from its top left. */
const ORDER = Array.from({ length: 32 }, (_, index) => index < 16 ? index ^ 2 : index);
const LETTERS: Record<string, string> = {
  h: "home",
  s: "shop",
  w: "workshop",
  c: "school",
  p: "park",
};

/** A Building rises above its ground, so a space's box does too. */
function boxOf(space: number) {
  const { x, y } = spaceAt(space);
  return { x: x - SPACE.wide / 2, y: y - 50, width: SPACE.wide, height: SPACE.high };
}

const spaceUnder = ({ x, y }: { x: number; y: number }, slack = 8) =>
  ORDER.find((space) => {
    const box = boxOf(space);
    return Math.abs(x - box.x - box.width / 2) <= box.width / 2 + slack &&
      Math.abs(y - box.y - box.height / 2) <= box.height / 2;
  }) ?? null;

function beside(space: number, across: number, down: number): number {
  const from = spaceAt(space);
  const ahead = (other: number) => {
    const [dx, dy] = [spaceAt(other).x - from.x, spaceAt(other).y - from.y];
    return (across ? dy : dx) ? 0 : dx * across + dy * down;
  };
  return ORDER.filter((other) => ahead(other) > 0).sort((a, b) => ahead(a) - ahead(b))[0] ?? space;
}

interface BoardPainterProps {
  box: View;
  text: string;
  painted: Painted;
  /** In a corner of the board. */
  badge: ComponentChildren;
  /** What scores, if the city is being scored. */
  reasons?: Reason[];
  /** Between the Services and the reasons. */
  children?: ComponentChildren;
}

/** The board, its keys and the Services. */
export function BoardPainter({ box, text, painted, badge, reasons, children }: BoardPainterProps) {
  const drawn = useRef<Spaces>();
  const { spaces, services } = readCity(text, drawn.current);
  drawn.current = spaces;
  const { save } = painted;
  const painting = usePainting<number>({
    text,
    ...painted,
    start: ORDER.find((space) => !spaces[space]) ?? ORDER[0],
    paint(_, space, brush) {
      drawn.current = drawn.current!.with(space, brush || null);
      return cityText(drawn.current, services);
    },
    spotAt: (point) => spaceUnder(point, 0) ?? spaceUnder(point),
    next(space, step) {
      const at = ORDER.indexOf(space);
      const later = ORDER.slice(at + 1).find((other) => !drawn.current![other]);
      return (step > 0 ? later : ORDER[at - 1]) ?? space;
    },
    beside,
  });
  const { cursor, brush, byBrush } = painting;
  const [tiling, tile] = useState(false);
  const lighting = useLighting(null);
  const { city, builder, lit } = drawing(spaces, reasons);

  function typed({ key }: KeyboardEvent) {
    const letter = key.toLowerCase();
    if (letter === "l") tile(true);
    else if (letter in LETTERS) painting.write(LETTERS[letter]);
    else return false;
    return true;
  }

  function own(service: string) {
    const others = services.filter((other) => other !== service);
    save(cityText(spaces, services.includes(service) ? others : [...others, service]));
  }

  const tiles = [...new Set(box.unseen.tiles)]
    .sort((a, b) => `${tileSigns(a).slice(1)}`.localeCompare(`${tileSigns(b).slice(1)}`));
  return (
    <>
      <div class="rm-pad-paint">
        <div {...painting.surface("The city", typed)}>
          <div class="rm-pad-board">
            <City blocks={box.blocks} {...{ builder, city, lighting }} label="Requirement tiles">
              <rect class="pad-cursor" {...boxOf(cursor)} rx="14" />
            </City>
          </div>
          {badge}
        </div>
        <div class="pad-keys rm-pad-keys">
          {KINDS.map((kind) => (
            <Key
              key={kind}
              label={capital(kind)}
              {...kind === "landmark"
                ? { held: brush?.startsWith(kind), onClick: () => tile(true) }
                : keyFor(painting, kind)}
            >
              <BuildingPicture kind={kind} />
            </Key>
          ))}
          <Key label="Empty" {...keyFor(painting, ERASER)}>
            <small>Empty</small>
          </Key>
        </div>
      </div>
      <Tools
        painting={painting}
        instruction={byBrush
          ? "Pick a Building, then tap or drag on the board."
          : "Key in each block from its top left, or tap a space."}
        here={`${capital(spaces[cursor] ?? "empty")} in ${spaceName(box, cursor)}.`}
        keyboard="H, S, W, C, P and L type a home, shop, workshop, school, park and Landmark."
      />
      <p class="pad-note" id="rm-pad-services">Services owned</p>
      <div class="pad-picks rm-pad-services" role="group" aria-labelledby="rm-pad-services">
        {Object.entries(box.services).map(([id, service]) => (
          <Key
            key={id}
            label={serviceName(service)}
            held={services.includes(id)}
            onClick={() => own(id)}
          >
            <Pair service={service} />
          </Key>
        ))}
      </div>
      {children}
      <ul class="rm-pad-reasons" aria-label="What counts">
        {reasons?.map(({ subject, reason, worth }, index) => (
          <li key={index}>
            <button type="button" class="spread" {...lighting.trigger(lit[index])}>
              <span>
                <strong>{subject}</strong> {reason}
              </span>
              <b>{worth}</b>
            </button>
          </li>
        ))}
      </ul>
      {tiling && (
        <Dialog title="Its Requirement tile" onClose={() => tile(false)}>
          <div class="pad-picks rm-pad-tiles">
            {tiles.map((id) => (
              <Key
                key={id}
                label={tileName(id)}
                onClick={() => {
                  tile(false);
                  painting.press(`landmark ${tileWord(id)}`);
                }}
              >
                <TilePicture tile={id} />
              </Key>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

function RoundPainter(props: EditorProps<View> & { round: number }) {
  const { box, entry, standing, round } = props;
  // A round starts from the city as the one before left it.
  const text = entry.cities.slice(0, round + 1).findLast((city) => city !== null) ?? "";
  const read = standing?.cities[round];
  const painted = props.painted(round);
  const badge = <Progress city={read} noun="Buildings" />;
  return (
    <BoardPainter {...{ box, text, painted, badge }} reasons={read?.reasons}>
      {round === ROUNDS.length - 1 && <Leftovers {...props} />}
      {text && !isPainted(entry, round) && (
        <Button onClick={() => painted.save(text)}>Score this city for round {round + 1}</Button>
      )}
    </BoardPainter>
  );
}

export function Painter(props: EditorProps<View>) {
  const [round, turnTo] = useState(() =>
    Math.max(0, ...props.pad.players.map(({ cities }) => cities.findLastIndex(Boolean)))
  );
  return (
    <>
      <Switch
        label="Round"
        choices={ROUNDS.map((number, index) => [index, `Round ${number}`])}
        value={round}
        onChange={turnTo}
      />
      <Goals {...props} round={round} />
      <RoundPainter key={`${props.seat} ${round}`} {...props} round={round} />
    </>
  );
}
