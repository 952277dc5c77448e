/** Which Goal, tile, Service or line is being pointed at, so that the cities can light it up. */

import { useState } from "preact/hooks";

export type Lighting = ReturnType<typeof useLighting>;

/** `otherwise` is lit while nothing is pointed at. */
export function useLighting(otherwise: string | null) {
  const [pointed, point] = useState<string | null>(null);
  const [kept, keep] = useState<string | null>(null);
  const lit = pointed ?? kept ?? otherwise;
  const toggle = (id: string) => keep(kept === id ? null : id);

  /** The props of a button that lights `id` under a mouse or the focus, and keeps it lit if pressed. */
  const trigger = (id: string) => ({
    "aria-pressed": kept === id,
    "data-on": lit === id,
    onPointerEnter: (event: PointerEvent) => event.pointerType === "mouse" && point(id),
    onPointerLeave: () => point(null),
    onFocus: (event: FocusEvent) =>
      (event.target as Element).matches(":focus-visible") && point(id),
    onBlur: () => point(null),
    onClick: () => toggle(id),
  });

  /** The same for a part of a drawing. */
  const drawnTrigger = (id: string, label: string) => ({
    ...trigger(id),
    role: "button" as const,
    tabindex: 0,
    "aria-label": label,
    onKeyDown(event: KeyboardEvent) {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      toggle(id);
    },
  });

  function clear() {
    point(null);
    keep(null);
  }

  return { lit, kept, trigger, drawnTrigger, clear };
}
