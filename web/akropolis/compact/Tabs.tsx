/** The top of a small table: a tab for each place to look at, and the way to the scores. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../shell/Dialog.tsx";
import type { BoardProps } from "../../shell/game.ts";
import { Icon } from "../../shell/Icon.tsx";
import { seatColour, SeatMark } from "../../shell/SeatMark.tsx";
import "./tabs.css";

interface TabProps {
  colour: string;
  name: ComponentChildren;
  label: string;
  shown: boolean;
  onTurn?: boolean;
  onClick(): void;
  /** What it shows, in miniature. */
  picture?: ComponentChildren;
  /** The figures under the name. */
  children: ComponentChildren;
}

export function Tab({ colour, name, label, shown, onTurn, onClick, picture, children }: TabProps) {
  return (
    <button
      type="button"
      class="ak-tab"
      style={{ "--seat": colour }}
      aria-label={label}
      aria-pressed={shown}
      data-on-turn={onTurn}
      onClick={onClick}
    >
      {picture && <span class="miniature fit">{picture}</span>}
      <span class="name one-line">{name}</span>
      <span class="figures row">{children}</span>
    </button>
  );
}

type SeatTabProps =
  & BoardProps<unknown>
  & Pick<TabProps, "label" | "shown" | "picture" | "children">
  & {
    seat: number;
    table: { show(seat: number): void };
  };

export function SeatTab(props: SeatTabProps) {
  const { seat, seats, position, table, label, shown, picture, children } = props;
  return (
    <Tab
      colour={seatColour(seat)}
      name={
        <>
          <SeatMark seat={seat} />
          {seats[seat].name}
        </>
      }
      onTurn={position.actor === seat}
      onClick={() => table.show(seat)}
      picture={props.studying && picture}
      {...{ label, shown }}
    >
      {children}
    </Tab>
  );
}

interface TabsProps {
  label: string;
  /** The panels that a larger screen has beside the City. */
  scores: ComponentChildren;
  children: ComponentChildren;
}

export function Tabs({ label, scores, children }: TabsProps) {
  const [open, setOpen] = useState(false);
  // Each button in those panels shows something on the board, so the dialog makes way.
  const chosen = ({ target }: Event) => (target as Element).closest("button") && setOpen(false);
  // Merely pointing must mark nothing behind the dialog, where it would stay once that is gone.
  const unseen = (event: Event) => event.stopPropagation();
  return (
    <section class="ak-tabs" aria-label={label}>
      {children}
      <button type="button" class="ak-tab more" onClick={() => setOpen(true)}>
        <Icon name="chart" />
        Scores
      </button>
      {open && (
        <Dialog title="Scores" onClose={() => setOpen(false)}>
          <div
            class="ak-scores column"
            onClick={chosen}
            onPointerMoveCapture={unseen}
            onFocusCapture={unseen}
          >
            {scores}
          </div>
        </Dialog>
      )}
    </section>
  );
}
