/** The fields that counts are typed into. */

import type { ComponentChildren } from "preact";
import { IconButton } from "../Icon.tsx";
import type { EditorProps, Entry } from "./module.ts";

const MOST = 999;

type CountProps = Pick<EditorProps<unknown>, "change"> & {
  entry: Pick<Entry, "counts">;
  column: string;
  label: string;
  /** What a blank shows, where it does not stand for 0. */
  blank?: string;
};

function setCount({ entry, change, column }: CountProps, count?: number) {
  const { [column]: _, ...others } = entry.counts;
  change({ counts: count === undefined ? others : { ...others, [column]: count } });
}

/** A phone's Next key is Enter, so Enter goes on to the next count, and at last to the next seat. */
function focusNext(event: KeyboardEvent) {
  if (event.key !== "Enter") return;
  event.preventDefault();
  const stops = [...document.querySelectorAll<HTMLElement>(".pad-count, .pad-next")];
  stops[stops.indexOf(event.currentTarget as HTMLElement) + 1]?.focus();
}

export function Count(props: CountProps) {
  const { entry, column, label, blank = "0" } = props;
  return (
    <input
      class="pad-count field"
      aria-label={label}
      inputMode="numeric"
      enterKeyHint="next"
      autocomplete="off"
      maxLength={String(MOST).length}
      placeholder={blank}
      value={entry.counts[column] ?? ""}
      onFocus={(event) => event.currentTarget.select()}
      onKeyDown={focusNext}
      onInput={({ currentTarget: field }) => {
        if (/\D/.test(field.value)) field.value = `${entry.counts[column] ?? ""}`;
        else setCount(props, field.value ? Number(field.value) : undefined);
      }}
    />
  );
}

/** A small count, with `children` as its caption. */
export function Stepper(props: CountProps & { children: ComponentChildren }) {
  const { entry, column, label, children } = props;
  const count = entry.counts[column] ?? 0;
  const step = (by: number) => setCount(props, Math.max(0, Math.min(MOST, count + by)));
  return (
    <div class="pad-stepper">
      <span class="row">{children}</span>
      <IconButton icon="minus" label={`Fewer: ${label}`} onClick={() => step(-1)} />
      <Count {...props} />
      <IconButton icon="plus" label={`More: ${label}`} onClick={() => step(1)} />
    </div>
  );
}

interface SwitchProps<Value> {
  label: string;
  choices: [value: Value, label: string][];
  value: Value;
  onChange(value: Value): void;
}

export function Switch<Value>({ label, choices, value, onChange }: SwitchProps<Value>) {
  return (
    <div class="pad-switch" role="group" aria-label={label}>
      {choices.map(([choice, words]) => (
        <button
          key={words}
          type="button"
          aria-pressed={choice === value}
          onClick={() => onChange(choice)}
        >
          {words}
        </button>
      ))}
    </div>
  );
}
