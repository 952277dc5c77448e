import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../Icon.tsx";

interface SheetProps {
  title: ComponentChildren;
  help?: string;
  /** Whether only its title shows, under the Board. Undefined while there is no Board to see. */
  folded?: boolean;
  onFold(folded: boolean): void;
  children: ComponentChildren;
}

/** What the real table must do next. It covers the Board, and folds away to show it. */
export function Sheet({ title, help, folded, onFold, children }: SheetProps) {
  const id = useId();
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (!folded) heading.current!.focus();
  }, []);
  return (
    <section
      class="companion"
      data-folded={!!folded}
      aria-labelledby={id}
      // The Board's shortcuts must not act behind it.
      onKeyDown={(event) => folded || event.stopPropagation()}
    >
      <div class="companion-sheet panel">
        <div class="companion-head">
          <h2 id={id} tabIndex={-1} ref={heading}>{title}</h2>
          {folded !== undefined && (
            <button
              type="button"
              class={folded ? "button primary" : "button"}
              onClick={() => onFold(!folded)}
            >
              <Icon name={folded ? "next" : "eye"} />
              {folded ? "Go on" : "Table"}
            </button>
          )}
        </div>
        <div class="companion-body" hidden={folded}>
          {help && <p class="companion-help">{help}</p>}
          {children}
        </div>
      </div>
    </section>
  );
}
