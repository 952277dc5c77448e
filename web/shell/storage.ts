/** What this browser remembers. Where it refuses to, the memory lasts as long as the page. */

import { useState } from "preact/hooks";
import type { TableKeys } from "./protocol.ts";

/** Among a request's tokens, it stands for all that this browser's player holds at the table. */
const AS_PLAYER = "player";
/** With that word, the server refuses more, which would lock a player out of their own seat. */
const MOST_TOKENS = 15;
const unsaved = new Map<string, unknown>();
let prefix = "citywright.";
let onRefusal = () => {};

/** Keeps this page's memory apart from that of others on the same host. */
export function scopeStorage(scope: string, refused: () => void): void {
  prefix = scope;
  onRefusal = refused;
}

export function recall<Value>(name: string): Value | undefined {
  if (unsaved.has(name)) return unsaved.get(name) as Value;
  try {
    return JSON.parse(localStorage.getItem(prefix + name) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Remembering `undefined` forgets. */
export function remember(name: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(prefix + name);
    else localStorage.setItem(prefix + name, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
    if (value !== undefined) onRefusal();
  }
}

export function rememberedNames(): string[] {
  try {
    const saved = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return [...unsaved.keys(), ...saved.map((key) => key.slice(prefix.length))];
  } catch {
    return [...unsaved.keys()];
  }
}

/** A switch that outlasts the page. Only a change from `usual` takes up room. */
export function useRememberedFlag(name: string, usual: boolean) {
  const [flag, setFlag] = useState(() => recall<boolean>(name) ?? usual);
  const change = (value: boolean) => {
    remember(name, value === usual ? undefined : value);
    setFlag(value);
  };
  return [flag, change] as const;
}

/** The keys of this browser's tables, oldest first. */
export function keptTables(): TableKeys[] {
  const kept = recall<TableKeys[]>("tables");
  if (!Array.isArray(kept)) return [];
  return kept.filter((keys) => typeof keys?.id === "string" && Array.isArray(keys.tokens));
}

export function keptKeys(id: string): TableKeys | undefined {
  return keptTables().find((keys) => keys.id === id);
}

/** All that may open the table here: the player, and this browser's own tokens. */
export function keysOf(id: string): TableKeys {
  return { id, tokens: [AS_PLAYER, ...keptKeys(id)?.tokens.slice(-MOST_TOKENS) ?? []] };
}

/** Adds to the keys already held for that table, and gives them all. */
export function keepTable({ id, tokens }: TableKeys): TableKeys {
  const held = new Set([...keptKeys(id)?.tokens ?? [], ...tokens]);
  return replaceKeys({ id, tokens: [...held].slice(0, MOST_TOKENS) });
}

/** The same for a seat just taken, whose keys must be kept even if older ones have to go. */
export function keepSeat({ id, tokens }: TableKeys): TableKeys {
  const older = keptKeys(id)?.tokens.slice(0, MOST_TOKENS - tokens.length) ?? [];
  return replaceKeys({ id, tokens: [...new Set([...older, ...tokens])] });
}

export function replaceKeys(keys: TableKeys): TableKeys {
  remember("tables", [...keptTables().filter(({ id }) => id !== keys.id), keys]);
  return keysOf(keys.id);
}

/** Forgets the table's keys, and all that is remembered under a name that ends in `.ID`. */
export function forgetTable(id: string): void {
  const adopted = recall<{ ids?: string[] }>("adopted");
  remember("adopted", adopted && { ...adopted, ids: adopted.ids?.filter((each) => each !== id) });
  remember("tables", keptTables().filter((keys) => keys.id !== id));
  for (const name of rememberedNames()) {
    if (name.endsWith(`.${id}`)) remember(name, undefined);
  }
}
