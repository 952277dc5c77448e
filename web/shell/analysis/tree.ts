/** The moves of an analysis, with their variations. */

import type { LogEntry } from "../protocol.ts";

/** Moves in order. A list among them is played in place of the move before it, as in PGN. */
export type Moves = (string | Moves)[];

/** A move, and the position after it. Its first child is the main way on. */
export interface Node {
  move: string;
  parent: Node | null;
  children: Node[];
  /** What Python says of the move, once a position after it has been asked for. */
  entry?: LogEntry;
}

export const MOST_MOVES = 5000;

export const newRoot = (): Node => ({ move: "", parent: null, children: [] });

export function child(parent: Node, move: string): Node {
  const known = parent.children.find((node) => node.move === move);
  return known ?? parent.children[parent.children.push({ move, parent, children: [] }) - 1];
}

/** Adds whichever of the moves the tree lacks. They may come from anybody's link. */
export function graft(from: Node, moves: Moves): void {
  if (!Array.isArray(moves)) throw new Error("The moves of this link cannot be read.");
  let at = from;
  for (const item of moves) {
    if (typeof item === "string") at = child(at, item);
    else if (at !== from) graft(at.parent!, item);
    else throw new Error("A variation of this link follows no move.");
  }
}

export function written(from: Node): Moves {
  return mainLine(from).flatMap((node) => [
    node.move,
    ...node.parent!.children.slice(1).map((other) => [other.move, ...written(other)]),
  ]);
}

export function mainLine(from: Node): Node[] {
  const line = [];
  for (let node = from.children[0]; node; node = node.children[0]) line.push(node);
  return line;
}

export const endOf = (from: Node) => mainLine(from).at(-1) ?? from;

export function pathTo(node: Node): Node[] {
  const path = [];
  for (let at = node; at.parent; at = at.parent) path.push(at);
  return path.reverse();
}

export const movesTo = (node: Node) => pathTo(node).map(({ move }) => move);
export const placeOf = (node: Node) => node.parent!.children.indexOf(node);

/** As far along the way as the tree goes. */
export function follow(root: Node, places: number[]): Node {
  for (const place of places) {
    if (!Number.isInteger(place) || !root.children[place]) break;
    root = root.children[place];
  }
  return root;
}

export function descendants(from: Node): Node[] {
  const found = [...from.children];
  for (const node of found) found.push(...node.children);
  return found;
}

export function remove(node: Node): void {
  node.parent!.children.splice(placeOf(node), 1);
}

export function promote(node: Node): void {
  remove(node);
  node.parent!.children.unshift(node);
}

export const isDeal = ({ entry }: Node) => entry?.seat === null;

/** Whether no turn is under way in that position. */
export const betweenTurns = (node: Node): boolean =>
  isDeal(node) ? betweenTurns(node.parent!) : node.entry?.endsTurn ?? true;

/** Stepping passes over deals and an automaton's moves, and over the middle of a turn. */
export function steps(players: number) {
  const isChoice = ({ children: [next] }: Node) =>
    !next?.entry || (next.entry.seat ?? players) < players;
  const isStop = (node: Node) =>
    isChoice(node) && (node.children.length !== 1 || betweenTurns(node));

  /** The first position from here on at which to stop. */
  function settled(node: Node): Node {
    while (!isStop(node)) node = node.children[0];
    return node;
  }

  /** Within a turn, it goes back by one move. */
  function previous(node: Node): Node | null {
    const stops = betweenTurns(node) ? isStop : isChoice;
    let at = node.parent;
    while (at && !stops(at)) at = at.parent;
    return at;
  }

  return { isChoice, settled, previous };
}
