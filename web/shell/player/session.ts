/** Meeting the server's player, and handing them the games that this browser has keys to. */

import { api } from "../api.ts";
import type { Profile } from "../protocol.ts";
import { keptTables, recall, remember } from "../storage.ts";
import { ME, ownName, showPeople } from "./people.ts";

const TABLES_PER_REQUEST = 20;

let profile: Profile | undefined;
let adopting: Promise<void> | undefined;

function meet(answer: Profile): void {
  // A browser that has been signed out, or whose player was erased, must not bring the name back.
  if (!answer.id && recall("player")) remember("name", undefined);
  remember("player", answer.id ?? undefined);
  showPeople(profile = answer);
}

/** Gets the cookie, or renews it. */
export async function greet(): Promise<void> {
  meet(await api.player());
  const name = ownName();
  if (name && !profile!.people[0].name) await api.rename(ME, name).then(meet, () => {});
}

/** Each table's keys are offered to a player once, so that a game removed elsewhere stays so. */
export function adoptTables(): Promise<void> {
  return adopting ??= adopt().finally(() => adopting = undefined);
}

async function adopt(): Promise<void> {
  if (!profile) await greet();
  const earlier = recall<{ player: string; ids: string[] }>("adopted");
  const done = new Set(earlier?.player === profile!.id ? earlier.ids : []);
  const waiting = keptTables().filter(({ id }) => !done.has(id)).reverse();
  while (waiting.length) {
    const some = waiting.splice(0, TABLES_PER_REQUEST);
    meet(await api.adopt(some));
    for (const { id } of some) done.add(id);
    remember("adopted", { player: profile!.id, ids: [...done] });
  }
}
