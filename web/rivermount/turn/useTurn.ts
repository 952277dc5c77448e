/** Walks the tree of legal moves, one pick at a time, and plays the move at the end of a path. */

import { useRef, useState } from "preact/hooks";
import type { BoardProps } from "../../shell/game.ts";
import { useHolding } from "../../shell/useHolding.ts";
import { usePieceEffects } from "../../shell/usePieceEffects.ts";
import type { Effect, Effects, Kind, Layout, RivermountView as View } from "../protocol.ts";
import { gain } from "../words.ts";

export interface Pick {
  key: string;
  /** The space as drawn, for a pick in the city. */
  at?: number;
  /** Which of several alike it was, for a pick in a row. */
  nth?: number;
}

/** A pick that is being considered. A pinned one waits for the confirming button. */
type Aim = Pick & { pinned?: boolean };
export type Turn = ReturnType<typeof useTurn>;

/** A tree of picks, with a move at each leaf. */
type Choices = { [pick: string]: Choices | string };

const isLeaf = (node?: Choices | string) => typeof node === "string";
const leaves = (node: Choices | string): string[] =>
  isLeaf(node) ? [node] : Object.values(node).flatMap(leaves);

/** A pick's sort, such as `row`, and the rest of its key. */
export function parts(key: string): [string, string] {
  const [sort, ...rest] = key.split(":");
  return [sort, rest.join(":")];
}

/** The city as the picks would leave it: one space gets the Building in hand, or two trade places. */
function rearranged(layout: Layout, picks: Pick[]): Layout {
  const [one, other] = picks.flatMap(({ at }) => at ?? []);
  const held = picks.map(({ key }) => parts(key)).find(([sort]) =>
    sort === "row" || sort === "plan"
  );
  if (held && one !== undefined) return layout.with(one, held[1] as Kind);
  return other === undefined ? layout : layout.with(one, layout[other]).with(other, layout[one]);
}

export function useTurn(
  props: BoardProps<View>,
  /** The city of the seat to move, or null while nothing can be played. */
  layout: Layout | null,
  expect: (layout: Layout) => void,
) {
  const { position, play, effects: fetchEffects } = props;
  const { view } = position;
  const moves = layout && view.moves;
  const choices: Choices = moves?.choices ?? {};
  // After Demanding Residents, nothing else can happen until its Services are dealt with.
  const opening: Pick[] = moves && view.extras.length ? [{ key: "buy" }] : [];
  const [state, setState] = useState({ position, path: opening, aim: null as Aim | null });
  const { path, aim } = moves && state.position === position ? state : { path: opening, aim: null };
  const set = (path: Pick[], aim: Aim | null = null) => setState({ position, path, aim });
  const touching = useRef(false);

  const nodeAt = (picks: Pick[]) =>
    picks.reduce<Choices | string | undefined>(
      (node, { key }) => (node as Choices)?.[key],
      choices,
    );
  const node = nodeAt(path);
  const options = path.length && node && !isLeaf(node) ? Object.keys(node) : [];

  // Effects are asked for one piece at a time: a Building, or a move that needs none.
  const needsBuilding = ["take", "overhaul", "backup", "relocate"].includes(path[0]?.key);
  const named = path.slice(0, needsBuilding ? 2 : 1).map(({ key }) => key);
  const held = node && named.length > Number(needsBuilding) ? named.join(" ") : null;
  const inRow = Object.keys(choices.take ?? {}).map((key) => `take ${key}`);
  const ask = fetchEffects as (piece: string) => Promise<Effects>;
  const answer = usePieceEffects(ask, moves, [held], inRow).get(held);
  const effects = answer?.effects?.effects;

  /** What a pick would do, at best if a tile is still to be chosen. Null until that is known. */
  function effectOf(key: string): Effect | null {
    const next = nodeAt([...path, { key }]);
    if (!next || !effects) return null;
    return leaves(next).map((move) => effects[move]).reduce((best, one) =>
      gain(one, view.round) > gain(best, view.round) ? one : best
    );
  }

  function commit(picks: Pick[]) {
    const leaf = nodeAt(picks);
    if (!isLeaf(leaf)) return false;
    expect(rearranged(layout!, picks));
    play(leaf);
  }

  function choose(pick: Pick) {
    const picks = [...path, pick];
    if (!isLeaf(nodeAt(picks))) return set(picks);
    // A finger cannot hover, so its first tap is the preview.
    const again = aim?.pinned && aim.key === pick.key && aim.at === pick.at;
    if (touching.current && !again) set(path, { ...pick, pinned: true });
    else commit(picks);
  }

  // A mouse on its way to the confirming button must not undo what waits there.
  const hover = (pick: Pick) => aim?.pinned || set(path, pick);
  const leave = (pick: Pick) => aim?.key === pick.key && !aim.pinned && set(path);
  const whole = aim ? [...path, aim] : path;
  const inHand = isLeaf(node) ? node : nodeAt(whole);
  useHolding(props, isLeaf(inHand) ? inHand : null);
  return {
    active: !!moves,
    choices,
    refusals: moves?.refusals ?? {},
    path,
    aim,
    options,
    effectOf,
    choose,
    effect: isLeaf(node) ? effects?.[node] ?? null : aim && effectOf(aim.key),
    /** Why no effect will come. */
    uncounted: answer?.problem ?? null,
    trial: layout && rearranged(layout, whole),
    /** Whether a move is picked in full, and waits to be confirmed. */
    ready: isLeaf(node) || !!aim?.pinned,
    cancellable: path.length > opening.length,
    offers: (...keys: string[]) => !!nodeAt(keys.map((key) => ({ key }))),
    /** Starts afresh with these picks. If they make a whole move, it waits to be confirmed. */
    begin(...picks: Pick[]) {
      const last = picks.length > 1 && isLeaf(nodeAt(picks));
      last ? set(picks.slice(0, -1), { ...picks.at(-1)!, pinned: true }) : set(picks);
    },
    confirm: () => commit(whole),
    playAtOnce: (key: string) => commit([{ key }]),
    back: () => set(path.slice(0, -1)),
    cancel: () => set(opening),
    noteTouch: (touch: boolean) => touching.current = touch,
    /** The props of whatever stands for one of `options`. */
    option: (pick: Pick) => ({
      "data-option": pick.key,
      onPointerEnter: (event: PointerEvent) => event.pointerType === "mouse" && hover(pick),
      onPointerLeave: () => leave(pick),
      onFocus: () => touching.current || set(path, pick),
      onClick: () => choose(pick),
    }),
  };
}
