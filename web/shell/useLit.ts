/** What is pointed at, such as a line of the sheet, so that a city can show what bears on it. */

import { useState } from "preact/hooks";

export type Lit = ReturnType<typeof useLit>;

export function useLit() {
  const [kept, keep] = useState<string | null>(null);
  const [pointed, point] = useState<string | null>(null);
  return {
    name: pointed ?? kept,
    /** What stays lit when the pointer leaves. */
    kept,
    keep,
    clear() {
      point(null);
      keep(null);
    },
    /** What a button needs to light a name by mouse, touch and keyboard. */
    button: (name: string) => ({
      "aria-pressed": kept === name,
      onClick: () => keep(kept === name ? null : name),
      // A resting mouse also enters whatever appears under it, as the sheet does when a game opens.
      onPointerMove: (event: PointerEvent) => event.pointerType === "mouse" && point(name),
      onPointerLeave: () => point(null),
      onFocus: (event: FocusEvent) =>
        (event.target as Element).matches(":focus-visible") && point(name),
      onBlur: () => point(null),
    }),
  };
}
