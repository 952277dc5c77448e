/** Walks the tree of legal moves, one pick at a time, and plays the move at the end of a path. */

import { useRef, useState } from "preact/hooks";
import type { BoardProps } from "../../shell/game.ts";
import type { Kind } from "../art/kinds.ts";
import type { Choices, Effect, Layout, Leaf, View } from "../view.ts";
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

const isLeaf = (node?: Choices | Leaf): node is Leaf => Array.isArray(node);
const leaves = (node: Choices | Leaf): Leaf[] =>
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
  { position, play }: BoardProps<View>,
  /** The city of the seat to move, or null while nothing can be played. */
  layout: Layout | null,
  expect: (layout: Layout) => void,
) {
  const { view } = position;
  const moves = layout && view.moves;
  const choices = moves?.choices ?? {};
  // After Demanding Residents, nothing else can happen until its Services are dealt with.
  const opening: Pick[] = moves && view.extras.length ? [{ key: "buy" }] : [];
  const [state, setState] = useState({ position, path: opening, aim: null as Aim | null });
  const { path, aim } = moves && state.position === position ? state : { path: opening, aim: null };
  const set = (path: Pick[], aim: Aim | null = null) => setState({ position, path, aim });
  const touching = useRef(false);

  const nodeAt = (picks: Pick[]) =>
    picks.reduce<Choices | Leaf | undefined>((node, { key }) => (node as Choices)?.[key], choices);
  const node = nodeAt(path);
  const options = path.length && node && !isLeaf(node) ? Object.keys(node) : [];

  /** What a pick would do, at best if a tile is still to be chosen. Null if that is too far off. */
  function outlook(key: string): Effect | null {
    const next = nodeAt([...path, { key }]);
    if (!next || !isLeaf(next) && Object.keys(next).some((key) => /^(own|free):/.test(key))) {
      return null;
    }
    const effects = leaves(next).map(([, effect]) => moves!.effects[effect]);
    return effects.reduce((best, one) =>
      gain(one, view.round) > gain(best, view.round) ? one : best
    );
  }

  function commit(picks: Pick[]) {
    const leaf = nodeAt(picks);
    if (!isLeaf(leaf)) return false;
    expect(rearranged(layout!, picks));
    play(leaf[0]);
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
  return {
    active: !!moves,
    choices,
    refusals: moves?.refusals ?? {},
    path,
    aim,
    options,
    outlook,
    choose,
    effect: isLeaf(node) ? moves!.effects[node[1]] : aim && outlook(aim.key),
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
