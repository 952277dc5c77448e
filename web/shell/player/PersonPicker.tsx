import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { NameInput, type NameInputProps } from "./NameInput.tsx";
import { ME, usePeople } from "./people.ts";
import "./picker.css";

type PersonPickerProps = NameInputProps & {
  /** What the field is called, such as "Name of seat 1". */
  label: string;
  /** The names in the other seats, which cannot be picked again. */
  taken?: string[];
  /** For a bot, whose name can only be typed. */
  unlisted?: boolean;
};

/** A name, picked from the player's people or typed. The name alone says who it is. */
export function PersonPicker(
  { label, name, taken = [], unlisted, onChange, ...rest }: PersonPickerProps,
) {
  const field = useRef<HTMLInputElement>(null);
  const people = usePeople().filter((person) => person.name);
  const same = (one: string, other: string) => one.trim().toLowerCase() === other.toLowerCase();
  function pick({ currentTarget: { value } }: JSX.TargetedEvent<HTMLSelectElement>) {
    onChange(value);
    if (!value) field.current!.focus();
  }
  return (
    <span class="person-picker">
      <NameInput aria-label={label} {...{ name, field, onChange }} {...rest} />
      {people.length > 0 && !unlisted && (
        <span class="person-list">
          <select
            aria-label={label.replace(/^(Name of)?/, "Pick a person for")}
            value={people.find((person) => same(name, person.name))?.name ?? ""}
            onChange={pick}
          >
            {people.map(({ id, name }) => (
              <option
                key={id}
                value={name}
                disabled={taken.some((each) => same(each, name))}
              >
                {id === ME ? `${name} (you)` : name}
              </option>
            ))}
            <option value="">Someone new…</option>
          </select>
        </span>
      )}
    </span>
  );
}
