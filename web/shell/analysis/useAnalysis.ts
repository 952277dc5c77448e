/** An analysis as it is explored: its tree, the position on show, and what changes them. */

import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { retrying } from "../api.ts";
import { useRememberedFlag } from "../storage.ts";
import { toastError } from "../Toasts.tsx";
import type { Saved } from "./link.ts";
import { reach, type Reached } from "./PositionBoard.tsx";
import { keep, keepPlace, kept, nameFor, placeAt } from "./saved.ts";
import * as tree from "./tree.ts";
import type { Node } from "./tree.ts";

export type Analysis = ReturnType<typeof useAnalysis>;

export interface Opened {
  link: Saved;
  address: string;
  root: Node;
  node: Node;
  reached: Reached;
}

const CHOOSING = "analysis-chooses-deals";
const FULL = `An analysis holds at most ${tree.MOST_MOVES} moves.`;

const playersIn = ({ seats }: Reached) => seats.filter(({ kind }) => kind === "person").length;
const newSeed = () => Math.floor(Math.random() * 2 ** 31);

/** Tells the tree what Python said of a line, and gives its end. */
function learn(root: Node, known: Node[], { log }: Reached): Node {
  return log.reduce((at, entry, index) => {
    const node = known[index] ?? tree.child(at, entry.move);
    node.entry = entry;
    return node;
  }, root);
}

const variationTo = ({ position, names }: Saved, node: Node, more: string[] = []) => (
  { position, names, moves: [...tree.movesTo(node), ...more] }
);

/** A link's tree, with the variations that this browser has added to it. */
export async function opened(link: Saved, address: string): Promise<Opened> {
  const linked = tree.newRoot(), root = tree.newRoot();
  tree.graft(linked, link.moves ?? []);
  if (tree.descendants(linked).length > tree.MOST_MOVES) throw new Error(FULL);
  const own = kept(nameFor(link)), { at } = placeAt(address);
  if (own) tree.graft(root, own.moves);
  // A reload must not bring back what was deleted.
  if (own?.address !== address) tree.graft(root, link.moves ?? []);

  const wanted = Array.isArray(link.at) ? tree.follow(linked, link.at) : tree.endOf(linked);
  let node = root;
  for (const move of at ? [] : tree.movesTo(wanted)) {
    node = node.children.find((each) => each.move === move) ?? node;
  }
  if (at) node = tree.follow(root, at);

  // All of the line is asked for, since its words tell where to stop.
  const line = tree.pathTo(tree.endOf(node));
  const whole = await reach(variationTo(link, line.at(-1) ?? root));
  const end = learn(root, line, whole);
  const { settled, isChoice } = tree.steps(playersIn(whole));
  if (!isChoice(node)) node = settled(node);
  const reached = node === end ? whole : await reach(variationTo(link, node));
  return { link, address, root, node, reached };
}

export function useAnalysis(start: Opened, title: string) {
  const { link, address, root } = start;
  const [{ node, reached }, setShown] = useState({ node: start.node, reached: start.reached });
  const [choosing, setChoosing] = useRememberedFlag(CHOOSING, false);
  const [edits, redraw] = useState({});
  const [session] = useState(() => ({
    /** One for all variations, so that they are compared on the same deals. */
    seed: newSeed(),
    /** Where the last step leads. It is ahead of `node` while keys are pressed quickly. */
    target: node,
    request: 0,
    open: true,
    saved: kept(nameFor(link))?.changed,
  }));
  const { settled, previous } = tree.steps(playersIn(reached));
  const ask: typeof reach = (...asked) => retrying(() => reach(...asked), () => session.open);

  function save() {
    const name = nameFor(link), stored = kept(name);
    // Another tab has added to it.
    if (stored && stored.changed !== session.saved) tree.graft(root, stored.moves);
    keep(name, { address, title, moves: tree.written(root) });
    session.saved = kept(name)?.changed;
    redraw({});
  }

  /** Shows the position after some more moves. With a seed, the deals that are due are drawn. */
  async function go(from: Node, more: string[] = [], draw?: number, afresh = false): Promise<void> {
    const request = ++session.request, size = tree.descendants(root).length;
    session.target = from;
    if (more.length && size >= tree.MOST_MOVES) throw new Error(FULL);
    const dealsFrom = draw === undefined || afresh ? [] : tree.movesTo(tree.endOf(root));
    const found = await ask(variationTo(link, from, more), draw, dealsFrom);
    const known = tree.pathTo(from);
    // What the tree already has after these moves stands, and is not drawn again.
    const moved = learn(root, known, {
      ...found,
      log: found.log.slice(0, known.length + more.length),
    });
    if (more.length && moved.children.length && found.log.length > known.length + more.length) {
      return request === session.request ? go(settled(moved)) : undefined;
    }
    const node = learn(root, known, found);
    if (tree.descendants(root).length > size) save();
    if (request !== session.request) return;
    session.target = node;
    setShown({ node, reached: found });
  }

  const seedAt = (to: Node) => choosing || to.children.length ? undefined : session.seed;
  const show = (to?: Node | null) => to && go(to, [], seedAt(to)).catch(toastError);

  const at = tree.pathTo(node).map(tree.placeOf);
  // Before it is painted, or a reload just after a move would return to the place before.
  useLayoutEffect(() => keepPlace({ ...placeAt(address), at }), [at.join()]);
  useEffect(() => {
    describeVariations();
    if (reached.position.actor === -1 && !node.children.length && !choosing) show(node);
    return () => session.open = false;
  }, []);

  /** A link has only the moves, so their words are asked for, a variation at a time. */
  async function describeVariations() {
    for (const end of tree.descendants(root)) {
      if (end.children.length || end.entry || !session.open) continue;
      // An illegal variation stays as its notation, and says why if it is chosen.
      const found = await ask(variationTo(link, end)).catch(() => null);
      if (found) learn(root, tree.pathTo(end), found);
      redraw({});
    }
  }

  // It stays the same while the coach thinks, so that the Board and the moves are not redrawn.
  return useMemo(() => ({
    ...{ root, node, reached, choosing, setChoosing },
    play: (...moves: string[]) => go(node, moves, choosing ? undefined : session.seed),
    hasPrevious: !!previous(node),
    first: () => show(settled(root)),
    previous: () => show(previous(session.target)),
    next: () => session.target.children[0] && show(settled(session.target.children[0])),
    last: () => show(tree.endOf(session.target)),
    select: (move: Node) => show(settled(move)),
    /** Goes to the variation above or below, at the last place where they part. */
    sideways(by: number) {
      const fork = tree.pathTo(node).findLast(({ parent }) => parent!.children.length > 1);
      const other = fork?.parent?.children[tree.placeOf(fork) + by];
      if (other) show(settled(other));
    },
    draw: () => go(node, [], newSeed(), true).catch(toastError),
    /** Goes to just before a deal, where another can be chosen. */
    redeal: (deal: Node) => go(deal.parent!).catch(toastError),
    promote(variation: Node) {
      tree.promote(variation);
      save();
    },
    remove(move: Node) {
      const onShow = tree.pathTo(node).includes(move);
      tree.remove(move);
      save();
      if (onShow) go(settled(move.parent!)).catch(toastError);
    },
    /** All of it, for a link. */
    whole: (): Saved => ({ ...link, moves: tree.written(root), at }),
  }), [node, reached, choosing, edits]);
}
