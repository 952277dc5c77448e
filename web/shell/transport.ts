/** How the page reaches its Python, which runs in a server or in this browser's own worker. */

import type { PlayerTables, Table, TableChange, TableKeys } from "./protocol.ts";

export type Method = "GET" | "POST" | "DELETE";

/** Python answered, and said no. */
export class Refusal extends Error {
  constructor(readonly status: number, detail: string) {
    super(detail);
  }
}

/** No answer came, so the request may or may not have been carried out. */
export class NoAnswer extends Error {
  /** `detail` is the cause, if it is known. */
  constructor(readonly detail?: string) {
    super(detail ?? "The server is not answering. Are you online, and is it running?");
  }
}

export interface Follower {
  /** `first` marks the table with which the feed starts, or starts again. */
  heard(table: Table, now: string, first: boolean): void;
  /** `refusal` says why the feed will not come back. */
  lost(refusal?: Refusal): void;
}

export interface Feed {
  /** Makes sure at once that the feed works, where there is reason to doubt it. */
  check(): void;
  close(): void;
}

export interface Transport {
  /** Whether other devices can reach the tables. */
  hasServer: boolean;
  /** The answer's text, or a `Refusal` or `NoAnswer`. `path` is what follows `api/`. */
  request(method: Method, path: string, tokens?: string[], body?: string | Blob): Promise<string>;
  /** Tells of the table at once, and after each change. */
  follow(keys: TableKeys, follower: Follower): Feed;
  /** That many of the player's finished tables, as many unfinished, and those with friends. */
  latest(count: number): Promise<PlayerTables>;
  /** Tells of any change to those, where that costs nothing. Gives a function that stops it. */
  watchTables(changed: () => void): () => void;
}

/** Set once, before anything is drawn. */
export let transport: Transport;

export function setTransport(chosen: Transport): void {
  transport = chosen;
}

/** Makes whole tables of one feed's messages, each of which leaves out what the last one said. */
export function changesFor(follower: Follower): (change: TableChange) => void {
  let last: Table | undefined;
  return ({ kept, now, log, position = last!.position, ...rest }) => {
    const first = !last;
    last = { ...rest, position, log: [...last?.log.slice(0, kept) ?? [], ...log] };
    follower.heard(last, now, first);
  };
}
