/** What is pointed at, such as a line of the sheet, so that the City can show what bears on it. */

import type { JSX } from "preact";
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
    /** What a button needs to light a name by mouse, touch and keyboard. */
    button: (name: string): JSX.IntrinsicElements["button"] => ({
      "aria-pressed": kept === name,
      onClick: () => keep(kept === name ? null : name),
      onPointerEnter: (event) => event.pointerType === "mouse" && point(name),
      onPointerLeave: () => point(null),
      onFocus: (event) => event.currentTarget.matches(":focus-visible") && point(name),
      onBlur: () => point(null),
    }),
  };
}
