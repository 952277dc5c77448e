/** This browser's player and their people, which every screen shares. */

import { useEffect, useState } from "preact/hooks";
import { api } from "../api.ts";
import type { Person, Profile } from "../protocol.ts";
import { recall, remember } from "../storage.ts";

export const ME = "me";
export const LONGEST_NAME = 40;

const listeners = new Set<(people: Person[]) => void>();
let people: Person[] | undefined;

/** The player's name as last heard of, which needs no request. It is empty if they have none. */
export function ownName(): string {
  return String(recall("name") ?? "");
}

/** Takes the answer of any route that gives the people. */
export function showPeople(profile: Profile): void {
  people = profile.people;
  if (people[0].name) remember("name", people[0].name);
  for (const listener of listeners) listener(people);
}

/** The player first. Asked for afresh by each screen, since a game or a device may add someone. */
export function usePeople(): Person[] {
  const [shown, show] = useState(people ?? [{ id: ME, name: ownName() }]);
  useEffect(() => {
    if (!listeners.size) api.player().then(showPeople, () => {/* A name can still be typed. */});
    listeners.add(show);
    return () => listeners.delete(show);
  }, []);
  return shown;
}
