/** Entering a deal: its slots, and the unseen pieces to fill them with. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Icon, IconButton } from "../Icon.tsx";
import type { Deal, Piece } from "../protocol.ts";
import type { CompanionModule } from "./module.ts";

export type Picks = (string | null)[];

interface PickerProps {
  art: CompanionModule<unknown>;
  deal: Deal;
  /** What was picked before a reload. */
  draft?: Picks;
  onDraft?(picks: Picks): void;
  /** Whether it may be left with places empty. */
  partly?: boolean;
  onEnter(move: string): void;
}

export function Picker({ art, deal, draft, onDraft, partly, onEnter }: PickerProps) {
  const { slots, piles } = deal;
  const [picks, setPicks] = useState(draft ?? slots.map(({ piece }) => piece));
  const [wanted, want] = useState<string[]>([]);
  const [turn, setTurn] = useState(0);
  const [news, tell] = useState("");
  const list = useRef<HTMLUListElement>(null);
  const filters = useRef<HTMLDivElement>(null);
  const enter = useRef<HTMLButtonElement>(null);

  const next = picks.indexOf(null);
  const full = next < 0;
  const open = slots.at(next)!.pile;
  const { sort, pieces, signs } = piles[open];
  const used = ({ id }: Piece) =>
    slots.filter((s, at) => s.pile === open && picks[at] === id).length;
  const bearing = (all: string[]) => pieces.filter((p) => all.every((s) => p.signs.includes(s)));
  const slotName = (at: number) => `Place ${at + 1}${slots[at].label && `, ${slots[at].label}`}`;
  useLayoutEffect(() => {
    list.current!.scrollTop = 0;
  }, [open, wanted]);

  function put(at: number, id: string | null) {
    const now = picks.with(at, id);
    setPicks(now);
    onDraft?.(now);
    if (wanted.length) want([]);
    if (!now.includes(null)) enter.current!.focus();
    // The next pile's pieces replace the button that has the focus.
    else if (id && slots[now.indexOf(null)].pile !== open) list.current!.focus();
    else if (wanted.length) filters.current!.querySelector("button")!.focus();
  }

  function pick(piece: Piece) {
    if (full && slots.length > 1) return tell("Every place is filled. Tap one to empty it.");
    if (used(piece) >= piece.copies) return tell(`No more are unseen: ${piece.name}.`);
    const at = Math.max(next, 0);
    put(at, piece.id);
    tell(`${slotName(at)}: ${piece.name}.`);
  }

  function empty(at: number) {
    if (slots[at].fixed) return tell("It was among the last of its pile, so it must be dealt.");
    put(at, null);
    tell(`${slotName(at)} is empty.`);
  }

  function toggle(sign: string) {
    const adding = [...wanted, sign];
    // A sign that goes with none of the others starts a new search.
    const now = wanted.includes(sign)
      ? wanted.filter((other) => other !== sign)
      : bearing(adding).length
      ? adding
      : [sign];
    want(now);
    tell(`${bearing(now).length} shown.`);
  }

  return (
    <>
      <ol class="companion-slots" aria-label="The deal" data-many={slots.length > 6}>
        {slots.map(({ label, pile }, at) => {
          const piece = piles[pile].pieces.find(({ id }) => id === picks[at]);
          return (
            <li key={at}>
              <button
                type="button"
                class="fit"
                aria-label={`${slotName(at)}: ${piece ? `${piece.name}. Take it out` : "empty"}`}
                aria-current={at === next ? "step" : undefined}
                disabled={!piece}
                onClick={() => empty(at)}
              >
                {piece ? <art.Face sort={piles[pile].sort} piece={piece} turn={turn} /> : at + 1}
              </button>
              {label && <small class="one-line" aria-hidden="true">{label}</small>}
            </li>
          );
        })}
      </ol>
      {signs.length > 0 && (
        <div class="companion-signs" role="group" aria-label="Show only those with" ref={filters}>
          {signs.map(([sign, name]) => (
            <Button
              key={sign}
              title={name}
              aria-label={name}
              aria-pressed={wanted.includes(sign)}
              data-faint={!bearing([...wanted, sign]).length}
              onClick={() => toggle(sign)}
            >
              <art.Sign sign={sign} />
            </Button>
          ))}
          {art.turning.includes(sort) && (
            <IconButton
              icon="rotate-right"
              label="Turn the pictures"
              onClick={() => setTurn(turn + 1)}
            />
          )}
        </div>
      )}
      <ul class="companion-pieces" aria-label="Unseen" tabIndex={-1} ref={list}>
        {bearing(wanted).map((piece) => {
          const left = piece.copies - used(piece);
          return (
            <li key={piece.id}>
              <button
                type="button"
                class="fit"
                title={piece.name}
                aria-label={piece.copies > 1 ? `${piece.name}, ${left} left` : piece.name}
                aria-disabled={!left}
                onClick={() => pick(piece)}
              >
                <art.Face {...{ sort, piece, turn }} />
                {left > 1 && <span class="companion-copies">×{left}</span>}
              </button>
            </li>
          );
        })}
      </ul>
      <div class="companion-foot row">
        <p role="status">{news || full && "Tap a place to change it."}</p>
        <button
          type="button"
          class="button primary"
          ref={enter}
          aria-disabled={full || partly ? undefined : true}
          onClick={() => (full || partly) && onEnter([deal.verb, ...picks].join(" "))}
        >
          {full ? <Icon name="check" /> : `${picks.filter(Boolean).length} of ${picks.length} ·`}
          {" "}
          {partly ? "Done" : "Enter"}
        </button>
      </div>
    </>
  );
}
