import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./Icon.tsx";
import "./dialog.css";

interface DialogProps {
  title: string;
  onClose(): void;
  /** Room for pictures and long text. */
  wide?: boolean;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. On a phone it is a bottom sheet. */
export function Dialog({ title, onClose, wide, children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const dialog = ref.current!;
    dialog.showModal();
    // Closing, unlike removal, hands the focus back to where it came from.
    return () => dialog.close();
  }, []);
  return (
    <dialog
      ref={ref}
      class={wide ? "dialog panel wide" : "dialog panel"}
      aria-labelledby={heading}
      // The event comes late, and must not close a dialog that has taken this one's place.
      onClose={() => ref.current && onClose()}
      onClick={(event) => event.target === ref.current && onClose()}
      // The table's shortcuts must not act behind the dialog.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <div class="dialog-head">
        <h2 id={heading}>{title}</h2>
        <IconButton icon="close" label="Close" onClick={onClose} />
      </div>
      <div class="dialog-body" tabIndex={0}>{children}</div>
    </dialog>
  );
}
