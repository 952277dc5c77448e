/** Every turn of an analysis, with each variation set in under the turn that it replaces. */

import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Confirm, Dialog } from "../Dialog.tsx";
import type { Game } from "../game.ts";
import { IconButton } from "../Icon.tsx";
import { SeatMark } from "../SeatMark.tsx";
import { counted } from "../words.ts";
import { betweenTurns, descendants, isDeal, type Node, pathTo, placeOf } from "./tree.ts";
import type { Analysis } from "./useAnalysis.ts";
import "../table/log.css";
import "./tree.css";

interface MoveTreeProps {
  game: Game;
  analysis: Analysis;
  /** Called once another position has been chosen. */
  onLeave?(): void;
}

/** A deal, or one seat's moves as far as the turn's end, a deal or a fork. */
function rowFrom(first: Node): Node[] {
  const row = [first];
  for (let at = first; at.children.length === 1; row.push(at = at.children[0])) {
    if (isDeal(at) || betweenTurns(at) || isDeal(at.children[0])) break;
  }
  return row;
}

/** A move that only closes a turn of several says nothing. */
function story(row: Node[]): string {
  const told = row.filter(({ entry }, index) => !index || !entry?.endsTurn);
  return told.map(({ entry, move }) => entry?.text ?? move).join(" ");
}

/** The ways on from the position on show, where the tree is not in view. */
export function Fork({ analysis, onClose }: { analysis: Analysis; onClose(): void }) {
  return (
    <Dialog title="Which way?" onClose={onClose}>
      <ol class="analysis-fork column">
        {analysis.node.children.map((first, index) => (
          <li key={first.move}>
            <button
              type="button"
              class="turn-row"
              onClick={() => {
                analysis.select(first);
                onClose();
              }}
            >
              <b>{index ? `Variation ${index}` : "Main line"}</b> {story(rowFrom(first))}
            </button>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}

export function MoveTree({ game, analysis, onLeave }: MoveTreeProps) {
  const { root, node, reached: { seats } } = analysis;
  const [deleting, setDeleting] = useState<Node | null>(null);
  const marked = useRef<HTMLButtonElement>(null);
  useEffect(() => marked.current?.scrollIntoView({ block: "center" }), [node]);
  const path = new Set(pathTo(node));
  const current = [...path].findLast((move) => !isDeal(move));

  /** As the coach counts turns. */
  const opensTurn = ({ parent, move, entry }: Node) =>
    seats[entry?.seat ?? -1]?.kind === "person" && betweenTurns(parent!) &&
    !game.extendsTurn?.(move);

  const leaving = (go: () => unknown) => () => {
    go();
    onLeave?.();
  };

  const deal = (move: Node) => (
    <li class="analysis-deal row">
      <button type="button" onClick={leaving(() => analysis.select(move))}>
        {move.entry!.text}
      </button>
      <IconButton
        icon="pencil"
        label={`Choose another deal than: ${move.entry!.text}`}
        onClick={leaving(() => analysis.redeal(move))}
      />
    </li>
  );

  function turn(row: Node[], number: number) {
    const here = row.includes(current!), seat = row[0].entry?.seat;
    return (
      <li class="row">
        <button
          type="button"
          class="turn-row"
          ref={here ? marked : undefined}
          aria-current={here ? "step" : undefined}
          onClick={leaving(() => analysis.select(row.at(-1)!))}
        >
          <span class="move-log-number">{opensTurn(row[0]) && number}</span>
          {typeof seat === "number" ? <SeatMark seat={seat} /> : <span />}
          <span>{story(row)}</span>
        </button>
        {here && !placeOf(row[0]) && (
          <IconButton
            icon="trash"
            label="Delete from this turn on"
            onClick={() => setDeleting(row[0])}
          />
        )}
      </li>
    );
  }

  const variation = (first: Node, number: number) => (
    <li class="analysis-variation" data-open={path.has(first)}>
      <div class="row">
        <span>Instead</span>
        <IconButton
          icon="promote"
          label="Promote this variation"
          onClick={() =>
            analysis.promote(first)}
        />
        <IconButton
          icon="trash"
          label="Delete this variation"
          onClick={() =>
            setDeleting(first)}
        />
      </div>
      <ol>{line(first, number)}</ol>
    </li>
  );

  /** `number` is that of the turn before. */
  function line(first: Node | undefined, number: number): ComponentChildren[] {
    const items = [];
    while (first) {
      const row = rowFrom(first), [main, ...others] = first.parent!.children, before = number;
      if (opensTurn(first)) number++;
      items.push(isDeal(first) ? deal(first) : turn(row, number));
      if (first === main) items.push(...others.map((other) => variation(other, before)));
      first = row.at(-1)!.children[0];
    }
    return items;
  }
  const turns = useMemo(() => line(root.children[0], 0), [analysis]);

  return (
    <>
      <ol class="move-log analysis-tree" aria-label="Moves">
        {turns}
        {!root.children.length && <li class="soft">Make a move for whoever is on turn.</li>}
      </ol>
      {deleting && (
        <Confirm
          title="Delete these moves?"
          yes="Delete"
          no="Keep"
          onYes={() => analysis.remove(deleting)}
          onClose={() => setDeleting(null)}
        >
          This takes {counted(descendants(deleting).length + 1, "move")}{" "}
          out of the analysis, deals included. A game that was played stays as it is.
        </Confirm>
      )}
    </>
  );
}
