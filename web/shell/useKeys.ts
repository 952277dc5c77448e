import { useLayoutEffect, useRef } from "preact/hooks";

/** What each key does, by its lower-case name. Returning false leaves the key to the browser. */
type Keys = Record<string, (event: KeyboardEvent) => unknown>;

/** Shortcuts that work wherever the focus is, except in a field or a dialog. */
export function useKeys(keys: Keys) {
  const latest = useRef(keys);
  latest.current = keys;
  useLayoutEffect(() => {
    function press(event: KeyboardEvent) {
      if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
      if ((event.target as Element).closest?.("input, select, textarea, dialog")) return;
      const action = latest.current[event.key.toLowerCase()];
      if (action && action(event) !== false) event.preventDefault();
    }
    document.addEventListener("keydown", press);
    return () => document.removeEventListener("keydown", press);
  }, []);
}
