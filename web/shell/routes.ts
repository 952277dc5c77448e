import { useLayoutEffect, useState } from "preact/hooks";
import type { TableKeys } from "./protocol.ts";
import { keepTable } from "./storage.ts";
import { dismissToast, toastError } from "./Toasts.tsx";

export const links = {
  home: "#/",
  setup: (game: string) => `#/new/${game}`,
  rules: (game: string) => `#/rules/${game}`,
  table: (id: string) => `#/table/${id}`,
  replay: (id: string) => `#/table/${id}/replay`,
  invitation: (id: string, token: string) => `#/join/${id}/${token}`,
  watching: (id: string, token: string) => `#/watch/${id}/${token}`,
  ownSeat: ({ id, tokens }: TableKeys) => `#/seat/${id}/${tokens.join(",")}`,
  review: (id = "") => `#/review/${id}`,
  analysis: (rest = "") => `#/analysis/${rest}`,
  editor: (game = "") => `#/editor/${game}`,
  editing: (position: string) => `#/editor/from/${encodeURIComponent(position)}`,
  practice: (game = "") => `#/practice/${game}`,
  puzzles: (game: string, theme: string, id = "") => `#/puzzles/${game}/${theme}/${id}`,
  mistakes: (source: string, id = "") => `#/mistakes/${source}/${id}`,
  companion: (game = "") => `#/companion/${game}`,
  player: "#/you",
  device: (secret: string) => `#/device/${secret}`,
  history: (part = "") => `#/history/${part}`,
  rating: (game: string, person: string) => `#/history/${game}/${person}`,
  correction: (game: string) => `#/pad/${game}/correct`,
  pad: (game = "") => `#/pad/${game}`,
};

/** The parts of the address after `#/`. */
export function useRoute(): string[] {
  const [hash, setHash] = useState(location.hash);
  useLayoutEffect(() => {
    const follow = () => {
      setHash(location.hash);
      scrollTo(0, 0);
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return hash.slice(1).split("/").filter(Boolean);
}

/** Gives a function that makes a table and goes to it. A double click makes only one. */
export function useOpenTable() {
  const [pending] = useState({ busy: false });
  return async (create: () => Promise<TableKeys>) => {
    if (pending.busy) return;
    pending.busy = true;
    // The failure of an earlier try must not follow the player to the table.
    dismissToast();
    const from = location.hash;
    try {
      const keys = await create();
      keepTable(keys);
      // The answer can be slow, and must not drag back a player who has gone elsewhere.
      if (location.hash === from) location.hash = links.table(keys.id);
    } catch (error) {
      toastError(error);
      pending.busy = false;
    }
  };
}
