import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const LONGEST_NAME = 40;
/** Games are told in the third person. */
const PRONOUN = /^(you|i|me|we|us|they)$/i;

export type NameInputProps = Omit<JSX.IntrinsicElements["input"], "onChange"> & {
  name: string;
  field?: RefObject<HTMLInputElement>;
  onChange(name: string): void;
};

/** Wherever a name is typed. A form does not go while it holds one that would garble sentences. */
export function NameInput({ name, field, onChange, ...rest }: NameInputProps) {
  const own = useRef<HTMLInputElement>(null);
  const input = field ?? own;
  const typed = name.trim();
  const fault = PRONOUN.test(typed) ? `That would read “${typed} wins”. Give a name.` : "";
  useLayoutEffect(() => input.current!.setCustomValidity(fault), [fault]);
  return (
    <input
      ref={input}
      class="field"
      type="text"
      maxLength={LONGEST_NAME}
      autocomplete="off"
      aria-invalid={!!fault}
      value={name}
      onInput={(event) => onChange(event.currentTarget.value)}
      // The pad is no form, so it is told as the field is left.
      onChange={({ currentTarget }) => currentTarget.form || currentTarget.reportValidity()}
      {...rest}
    />
  );
}
