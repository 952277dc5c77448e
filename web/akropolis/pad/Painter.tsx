import type { ComponentChildren } from "preact";
import { useCallback, useMemo, useState } from "preact/hooks";
import { Dialog } from "../../shell/Dialog.tsx";
import { Icon } from "../../shell/Icon.tsx";
import type { EditorProps, Painted } from "../../shell/pad/module.ts";
import { ERASER, Key, keyFor, Progress, Tools, usePainting } from "../../shell/pad/painting.tsx";
import { useLit } from "../../shell/useLit.ts";
import { capital } from "../../shell/words.ts";
import { HexArt, type Kind, KIND_NAMES, KindIcon, kindName } from "../art/index.tsx";
import { DISTRICTS, type Split } from "../art/kinds.ts";
import { type Cell, cellAt, COMPASS, DIRECTIONS, key } from "../city/geometry.ts";
import type { Decorate } from "../city/Terrain.tsx";
import { useVerdicts } from "../panels/Verdicts.tsx";
import { AltarIcon } from "../pantheon/art.tsx";
import { altarOn } from "../pantheon/Places.tsx";
import type { DrawnHex, View } from "../protocol.ts";
import { hexName, reasons } from "../words.ts";
import { Holdings, LINES } from "./Counts.tsx";
import { Grid } from "./Grid.tsx";
import { ALTAR, isMark, painted, readCity } from "./notation.ts";

const SPLITS = DISTRICTS.flatMap((first, index) =>
  DISTRICTS.slice(index + 1).map((second) => `${first}/${second}` as Split)
);
/** Half the span that the server takes. */
const REACH = 34;
const HIGHEST = 9;

const within = ({ q, r }: Cell) => {
  const clamp = (value: number) => Math.max(-REACH, Math.min(REACH, value)) + 0;
  return { q: clamp(q), r: clamp(r) };
};

const Idle = () => (
  <g class="ak-pad-idle" transform="translate(22 -24)">
    <circle r="15" />
    <path d="M-6-6 6 6M6-6-6 6" />
  </g>
);

function SplitDialog({ onPick, onClose }: { onPick(brush: string): void; onClose(): void }) {
  const [split, choose] = useState<Split | null>(null);
  return (
    <Dialog title={split ? "Which way does it face?" : "Which split hex?"} onClose={onClose}>
      <div class="pad-picks ak-pad-splits" data-facing={!!split}>
        {split
          ? DIRECTIONS.map((facing) => (
            <Key
              key={facing}
              label={`${KIND_NAMES[split[0] as Kind]} facing ${COMPASS[(facing + 1) % 6]}`}
              onClick={() => onPick(`${split}:${facing}`)}
            >
              <svg viewBox="-50 -52 100 104" aria-hidden="true">
                <HexArt kind={split} facing={facing} flat />
              </svg>
            </Key>
          ))
          : SPLITS.map((kind, index) => (
            <Key
              key={index}
              label={capital(kindName(kind))}
              onClick={() => choose(kind)}
            >
              <KindIcon kind={kind} size={52} />
            </Key>
          ))}
      </div>
    </Dialog>
  );
}

interface HexPainterProps {
  text: string;
  hexes: DrawnHex[];
  steps: Painted;
  /** Whether there are keys for them. */
  splits: boolean;
  altars: boolean;
  decorate: Decorate<DrawnHex>;
  /** In a corner of the grid, and under it. */
  badge: ComponentChildren;
  legend?: ComponentChildren;
}

/** The grid and its keys. */
export function HexPainter(props: HexPainterProps) {
  const { text, hexes, splits, altars, decorate } = props;
  const painting = usePainting<Cell>({
    text,
    ...props.steps,
    start: { q: 0, r: -2 },
    paint: painted,
    marks: isMark,
    spotAt: (point) => within(cellAt(point)),
    next: ({ q, r }, step) => within({ q: q + step, r }),
    // Up and down zigzag, so that they keep to one column.
    beside: ({ q, r }, across, down) =>
      within({ q: q + across + (r >> 1) - ((r + down) >> 1), r: r + down }),
  });
  const { cursor, brush, byBrush } = painting;
  const [splitting, split] = useState(false);
  const at = (cell: Cell) => hexes.find((hex) => key(hex) === key(cell));

  function typed({ key: letter, shiftKey }: KeyboardEvent) {
    const kind = letter.toUpperCase() + (shiftKey ? "*" : "");
    // A level is typed after its hex, by when the cursor has moved on.
    const marked = at(cursor) ? cursor : { q: cursor.q - 1, r: cursor.r };
    if (kind in KIND_NAMES) painting.write(kind);
    else if (/^[1-9]$/.test(letter)) painting.mark(marked, `^${letter}`);
    else if (kind === "A" && altars) painting.mark(marked, ALTAR);
    else if (letter === "/" && splits) split(true);
    else if (letter === "Enter") {
      const row = hexes.filter(({ r }) => r === cursor.r).map(({ q }) => q);
      painting.moveTo(within({ q: Math.min(cursor.q, ...row) - 1, r: cursor.r + 1 }));
    } else return false;
    return true;
  }

  const here = at(cursor);
  const top = Math.min(HIGHEST, Math.max(3, ...hexes.map(({ level }) => level)) + 1);
  const kindKey = (kind: Kind) => (
    <Key key={kind} label={KIND_NAMES[kind]} {...keyFor(painting, kind)}>
      <KindIcon kind={kind} size={41} />
    </Key>
  );
  const instruction = brush === ALTAR
    ? "Tap each Plaza that has an Altar."
    : brush && isMark(brush)
    ? `Tap or drag over the hexes on level ${brush.slice(1)}.`
    : byBrush
    ? "Pick a hex, then tap or drag on the grid."
    : "Tap where a row starts, then key in its hexes. Levels come last.";
  return (
    <>
      <div {...painting.surface("The City", typed)}>
        <Grid {...{ hexes, cursor, decorate }} still={painting.dragging} />
        {props.badge}
      </div>
      {props.legend}
      <div class="pad-keys">{[...DISTRICTS, "Q" as const].map(kindKey)}</div>
      <div class="pad-keys">
        {DISTRICTS.map((district) => kindKey(`${district}*`))}
        <Key label="Empty" {...keyFor(painting, ERASER)}>
          <small>Empty</small>
        </Key>
      </div>
      <div class="pad-keys">
        {Array.from(
          { length: top },
          (_, index) => (
            <Key
              key={index}
              label={`Level ${index + 1}`}
              {...keyFor(painting, `^${index + 1}`, true)}
            >
              <Icon name="layers" />
              {index + 1}
            </Key>
          ),
        )}
        {splits && (
          <Key
            label="Split hex"
            held={brush?.includes("/")}
            onClick={() => split(true)}
          >
            <KindIcon kind="M/G" size={41} />
          </Key>
        )}
        {altars && (
          <Key label="Altar" {...keyFor(painting, ALTAR, true)}>
            <AltarIcon of="T" />
          </Key>
        )}
      </div>
      <Tools
        {...{ painting, instruction }}
        here={here ? `${hexName(here)}. ${reasons(here)}` : `Empty at ${cursor.q}, ${cursor.r}.`}
        keyboard={"H, M, B, T, G and Q type hexes, with Shift a Plaza, a digit gives the level " +
          `and Enter starts a row.${altars ? " A is an Altar." : ""}`}
      />
      {splitting && (
        <SplitDialog
          onClose={() => split(false)}
          onPick={(picked) => {
            split(false);
            painting.press(picked);
          }}
        />
      )}
    </>
  );
}

function CityPainter(props: EditorProps<View>) {
  const { entry, standing, pad: { options } } = props;
  const [text, read] = [entry.cities[0] ?? "", standing?.cities[0]];
  const hexes = useMemo(() => readCity(text, read), [text, read]);
  const lit = useLit();
  const sheet = Object.fromEntries(LINES.map((line) => [line, [0] as [number]]));
  const verdicts = useVerdicts(hexes, sheet, lit.name, false);
  const decorate = useCallback((hex: DrawnHex) => (
    <>
      {options.pantheon && altarOn(hex)}
      {verdicts?.decorate?.(hex) ??
        (hex.notes.some(({ worth }) => !worth) && !hex.kind.endsWith("*") && <Idle />)}
    </>
  ), [options.pantheon, verdicts?.decorate]);
  return (
    <>
      <div class="ak-pad-lines" role="group" aria-label="Show what counts">
        {LINES.map((line, index) => (
          <button key={line} type="button" title="Show what counts" {...lit.button(line)}>
            <KindIcon kind={DISTRICTS[index]} />
            <span class="visually-hidden">{capital(line)}</span>{" "}
            <b>{standing?.lines[line] ?? "–"}</b>
          </button>
        ))}
      </div>
      <HexPainter
        {...{ text, hexes, decorate }}
        steps={props.painted(0)}
        splits={!!options.athena}
        altars={!!options.pantheon}
        badge={!options.athena && <Progress city={read} noun="hexes, with those covered" />}
        legend={<div class="ak-pad-legend" role="status">{verdicts?.legend}</div>}
      />
      <Holdings {...props} />
    </>
  );
}

export const Painter = (props: EditorProps<View>) => <CityPainter key={props.seat} {...props} />;
