/** Meeting the server's player, and handing them the games that this browser has keys to. */

import { api } from "../api.ts";
import type { Profile } from "../protocol.ts";
import { keptTables, recall, remember } from "../storage.ts";
import { ME, ownName, showPeople } from "./people.ts";

const TABLES_PER_REQUEST = 20;

let profile: Profile | undefined;

function meet(answer: Profile): void {
  showPeople(profile = answer);
}

/** Gets the cookie, or renews it. */
export async function greet(): Promise<void> {
  const name = ownName();
  meet(await api.player());
  if (name && !profile!.people[0].name) await api.rename(ME, name).then(meet, () => {});
}

/** Each table's keys are offered to a player once, so that a game removed elsewhere stays so. */
export async function adoptTables(): Promise<void> {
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
