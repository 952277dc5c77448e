import { useEffect, useRef } from "preact/hooks";
import { Dialog } from "../Dialog.tsx";
import { useMedia } from "../hooks.ts";
import { IconButton } from "../Icon.tsx";
import type { Table } from "../protocol.ts";
import { SeatMark } from "../SeatMark.tsx";
import type { LookBack } from "./lookBack.ts";

interface MoveLogProps {
  table: Table;
  lookBack: LookBack;
  hideScores: boolean;
  onClose(): void;
}

/** Every move so far: beside the board where there is room, and else over it. */
export function MoveLog({ table, lookBack, hideScores, onClose }: MoveLogProps) {
  const beside = useMedia("(min-width: 1280px)");
  const current = useRef<HTMLButtonElement>(null);
  const shown = lookBack.step ?? lookBack.lastStep;
  useEffect(() => current.current?.scrollIntoView({ block: "nearest" }), [shown, beside]);

  function look(step: number) {
    lookBack.goTo(step);
    if (!beside) onClose();
  }

  let moves = 0;
  const entries = table.log.map(({ ply, seat, text, totals }, index) => {
    if (seat === null) return <li key={ply} class="move-log-chance">{text}</li>;
    const step = ++moves;
    const gain = totals[seat] - (table.log[index - 1]?.totals[seat] ?? totals[seat]);
    return (
      <li key={ply}>
        <button
          type="button"
          ref={step === shown ? current : undefined}
          aria-current={step === shown ? "step" : undefined}
          onClick={() => look(step)}
        >
          <span class="move-log-number">{step}</span>
          <SeatMark seat={seat} />
          <span>{text}</span>
          {!hideScores && gain !== 0 && (
            <span class={gain > 0 ? "move-log-gain" : "move-log-gain loss"}>
              {gain > 0 ? `+${gain}` : `−${-gain}`}
            </span>
          )}
        </button>
      </li>
    );
  });
  const list = <ol class="move-log">{entries}</ol>;

  if (!beside) return <Dialog title="Moves" onClose={onClose}>{list}</Dialog>;
  return (
    <section class="table-side" aria-label="Moves">
      <div class="dialog-head">
        <h2>Moves</h2>
        <IconButton icon="close" label="Close" onClick={onClose} />
      </div>
      {list}
    </section>
  );
}
