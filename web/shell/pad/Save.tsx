/** Saving the pad's result in the history. Its id is chosen first, so a repeat does no harm. */

import { useEffect, useRef, useState } from "preact/hooks";
import { api, retrying } from "../api.ts";
import { Button, Icon } from "../Icon.tsx";
import { ME, showPeople, usePeople } from "../player/people.ts";
import type { Options, Pad, PadResult } from "../protocol.ts";
import { links } from "../routes.ts";
import { toastError } from "../Toasts.tsx";
import { NoAnswer } from "../transport.ts";
import type { Saved } from "./usePad.ts";

interface SaveProps {
  game: string;
  pad: Pad;
  /** The pad's, less any that another rules out. */
  options: Options;
  /** Of the people at the table, as typed. */
  names: string[];
  ready: boolean;
  saved?: Saved;
  onChange(saved?: Saved): void;
  /** The pad was opened from the history, to which saving goes back. */
  correcting: boolean;
}

/** By id. A save that is still being repeated must not undo a correction made meanwhile. */
const latest = new Map<string, PadResult>();

function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return "p" + Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The day of a time, and that time moved to another day, both where this device is. */
const dayOf = (time: string | number) => new Date(time).toLocaleDateString("sv");

function onDay(time: string, day: string): string {
  const moved = new Date(time), [year, month, date] = day.split("-").map(Number);
  moved.setFullYear(year, month - 1, date);
  return moved.toISOString();
}

export function Save(props: SaveProps) {
  const { game, pad, options, names, ready, saved, onChange, correcting } = props;
  const [sending, setSending] = useState<"now" | "again" | null>(null);
  const live = useRef({ shown: true, busy: false }).current;
  useEffect(() => () => live.shown = false, []);
  const text = JSON.stringify(pad);

  async function save(id: string) {
    if (live.busy) return;
    live.busy = true;
    setSending("now");
    const attempt = { id, pad: text, at: saved?.at };
    onChange(attempt);
    latest.set(id, { game, pad: { ...pad, options }, at: attempt.at });
    const send = () =>
      api.savePlay(id, latest.get(id)!).catch((error) => {
        if (error instanceof NoAnswer) setSending("again");
        throw error;
      });
    try {
      // It goes on after the player has left the pad, or cleared it.
      await retrying(send, () => true);
      if (live.shown && correcting) location.replace(links.history("games"));
      else if (live.shown) onChange({ ...attempt, confirmed: true });
    } catch (error) {
      if (live.shown) onChange(saved);
      toastError(error);
    }
    live.busy = false;
    setSending(null);
  }

  const button = (label: string, id: () => string, kind = "primary") => (
    <Button
      kind={kind}
      icon={kind ? "check" : undefined}
      disabled={!ready}
      aria-disabled={!!sending}
      onClick={() => save(id())}
    >
      {sending ? "Saving…" : label}
    </Button>
  );
  const changed = saved && saved.pad !== text;
  return (
    <div class="pad-save column">
      {!saved && ready && <WhoAreYou names={names} />}
      <div class="pad-row">
        {correcting && saved?.at
          ? (
            <>
              <input
                class="field"
                type="date"
                aria-label="Date"
                max={dayOf(Date.now())}
                value={dayOf(saved.at)}
                onChange={({ currentTarget: { value } }) =>
                  value && onChange({ ...saved, at: onDay(saved.at!, value) })}
              />
              {button("Save the correction", () => saved.id)}
            </>
          )
          : changed && !sending
          ? (
            <>
              {button("Save as a new game", newId)}
              {button("Correct the saved one", () => saved.id, "")}
            </>
          )
          : saved?.confirmed
          ? (
            <a class="button pad-saved" href={links.history("games")}>
              <Icon name="check" />Saved. See your history
            </a>
          )
          : button("Save to history", () => saved?.id ?? newId())}
      </div>
      <p class="soft" role="status">
        {sending === "again" && "No connection. Keep this tab open, and it will be saved."}
        {saved?.confirmed && !changed && <span class="visually-hidden">The result is saved.</span>}
      </p>
    </div>
  );
}

/** A result counts for whoever it names, so a player with no name yet can say which is theirs. */
function WhoAreYou({ names }: { names: string[] }) {
  const people = usePeople();
  const free = names.filter((name) => name && !people.some((each) => each.name === name));
  if (people[0].name || !free.length || names.length < 2) return null;
  return (
    <div class="pad-who row" role="group" aria-label="Is one of these you?">
      <span class="soft">Is one of these you?</span>
      {free.map((name, n) => (
        <Button
          key={n}
          onClick={() => api.rename(ME, name).then(showPeople, toastError)}
        >
          <span class="one-line">{name}</span>
        </Button>
      ))}
    </div>
  );
}
