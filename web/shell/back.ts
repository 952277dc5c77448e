/**
 * The browser's Back closes what was opened last, such as a dialog or a replay, before it leaves the
 * screen. Each adds an entry to the history, with the same address.
 *
 * Closing by other means leaves that entry, since `history.back()` is asynchronous and would race with
 * a link. The next thing to open reuses it, and otherwise Back steps over it.
 */

import { useLayoutEffect, useRef } from "preact/hooks";

const opened: { current(): void }[] = [];

const currentEntry = () => ({ address: location.href, depth: history.state?.depth ?? 0 });
let entry = currentEntry();

addEventListener("popstate", () => {
  const left = entry;
  entry = currentEntry();
  if (entry.address !== left.address || entry.depth >= left.depth) return;
  if (opened.length) opened.at(-1)!.current();
  else history.back();
});

export function useBackCloses(close: () => void, isOpen = true): void {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => {
    if (!isOpen) return;
    const { depth } = currentEntry();
    if (opened.push(latest) > depth) history.pushState({ ...history.state, depth: depth + 1 }, "");
    entry = currentEntry();
    return () => opened.splice(opened.indexOf(latest), 1);
  }, [isOpen]);
}
