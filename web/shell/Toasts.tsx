import { useLayoutEffect, useState } from "preact/hooks";
import { Icon, IconButton } from "./Icon.tsx";

const SHOWN_MS = 8000;
let toast: string | null = null;
let timer: ReturnType<typeof setTimeout>;
/** The page's place for a toast, and then each open dialog's, since a dialog covers the rest. */
const places: ((change: object) => void)[] = [];
const redraw = () => places.forEach((place) => place({}));

function show(text: string | null) {
  toast = text;
  clearTimeout(timer);
  if (text) timer = setTimeout(dismissToast, SHOWN_MS);
  redraw();
}

/** Tells the player why something did not happen. */
export function toastError(error: unknown): void {
  show(error instanceof Error ? error.message : String(error));
}

export const dismissToast = () => show(null);

export function Toasts() {
  const [, place] = useState({});
  useLayoutEffect(() => {
    places.push(place);
    redraw();
    return () => {
      places.splice(places.indexOf(place), 1);
      redraw();
    };
  }, []);
  if (places.at(-1) !== place) return null;
  return (
    <div role="alert">
      {toast && (
        <div class="toast row">
          <Icon name="warning" />
          <span>{toast}</span>
          <IconButton icon="close" label="Dismiss" onClick={dismissToast} />
        </div>
      )}
    </div>
  );
}
