/** This browser's player and their people, which every screen shares. */

import { useEffect, useState } from "preact/hooks";
import { api } from "../api.ts";
import type { Person, Profile } from "../protocol.ts";
import { recall, remember } from "../storage.ts";

export const ME = "me";

const listeners = new Set<(people: Person[]) => void>();
let people: Person[] | undefined;
let asking: Promise<void> | undefined;

/** The player's name as last heard of, which needs no request. It is empty if they have none. */
export function ownName(): string {
  return String(recall("name") ?? "");
}

/** A player who has no name yet takes the first that they sit down under. */
export function offerName(name: string): void {
  if (!ownName() && name.trim()) remember("name", name.trim());
}

/** A player who mends their own name at a table has mended it everywhere. */
export function mendName(from: string, to: string): void {
  if (from === ownName()) api.rename(ME, to).then(showPeople, () => {/* Somebody else has it. */});
}

/** Takes the answer of any route that gives the people. */
export function showPeople(profile: Profile): void {
  people = profile.people;
  if (people[0].name) remember("name", people[0].name);
  for (const listener of listeners) listener(people);
}

function useShownPeople(): Person[] {
  const [, redraw] = useState(people);
  useEffect(() => {
    listeners.add(redraw);
    return () => listeners.delete(redraw);
  }, []);
  return people ?? [{ id: ME, name: ownName() }];
}

export function useOwnName(): string {
  useShownPeople();
  return ownName();
}

/** The player first. Asked for afresh by each screen, since a game or a device may add someone. */
export function usePeople(): Person[] {
  useEffect(() => {
    asking ??= api.player().then(showPeople, () => {/* A name can still be typed. */})
      .finally(() => asking = undefined);
  }, []);
  return useShownPeople();
}
