/** A card for each seat: its City in miniature, its Stones and its score. */

import type { ComponentChildren } from "preact";
import type { BoardProps } from "../../shell/game.ts";
import { seatColour, SeatMark } from "../../shell/SeatMark.tsx";
import { counted } from "../../shell/words.ts";
import { ChiefIcon, StoneIcon } from "../art/index.tsx";
import { Picture } from "../city/Picture.tsx";
import type { Hex } from "../city/Terrain.tsx";
import { SeatTab } from "../compact/Tabs.tsx";
import type { View } from "../protocol.ts";
import type { Table } from "../useTable.ts";
import { Heap } from "./Heap.tsx";

interface BuildersProps extends BoardProps<View> {
  table: Table;
  /** The tile that each seat laid last. */
  latest: (Hex["tile"] | null)[];
  trophy?(seat: number): ComponentChildren;
}

function summary({ position, seats, hideScores }: BoardProps<View>, seat: number): string {
  const { view, actor, scores } = position;
  return [
    seats[seat].name,
    !hideScores && counted(scores[seat].total, "point"),
    counted(view.builders[seat].stones, "Stone"),
    view.chief === seat && "Chief Architect",
    actor === seat && "on turn",
  ].filter(Boolean).join(", ");
}

export function BuilderTabs(props: BoardProps<View> & { table: Table }) {
  const { position: { view, scores }, table, hideScores } = props;
  return view.builders.map(({ hexes, heap, stones }, seat) => (
    <SeatTab
      key={seat}
      {...props}
      seat={seat}
      label={summary(props, seat)}
      shown={table.shown === seat}
      picture={heap ? <Heap heap={heap} /> : <Picture hexes={hexes} plain />}
    >
      {!hideScores && <span class="points">{scores[seat].total}</span>}
      <StoneIcon />
      {stones}
      {view.chief === seat && <ChiefIcon />}
    </SeatTab>
  ));
}

export function Builders(props: BuildersProps) {
  const { position, seats, table, latest, hideScores, trophy } = props;
  const { view, actor, scores } = position;
  return (
    <section class="ak-builders" aria-label="Players" data-seats={seats.length}>
      {view.builders.map(({ hexes, heap, stones }, seat) => (
        <button
          key={seat}
          type="button"
          class="ak-builder ak-seat-card panel"
          style={{ "--seat": seatColour(seat) }}
          aria-label={summary(props, seat)}
          aria-describedby={trophy && `ak-trophy-${seat}`}
          aria-pressed={table.shown === seat}
          data-on-turn={actor === seat}
          onClick={() => table.show(seat)}
        >
          <span class="name one-line">
            <SeatMark seat={seat} />
            {seats[seat].name}
          </span>
          {!hideScores && <span class="points" key={scores[seat].total}>{scores[seat].total}</span>}
          <span class="miniature fit">
            {heap ? <Heap heap={heap} /> : <Picture hexes={hexes} plain latest={latest[seat]} />}
            {trophy?.(seat)}
          </span>
          <span class="purse">
            <span class="stones" title="Stones">
              <StoneIcon />
              {stones}
            </span>
            {actor === seat && <span class="turn">On turn</span>}
            {view.chief === seat && (
              <span title="Chief Architect">
                <ChiefIcon />
              </span>
            )}
          </span>
        </button>
      ))}
    </section>
  );
}
