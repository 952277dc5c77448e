import { useId } from "preact/hooks";
import type { Choice, OptionInfo, OptionValue } from "../protocol.ts";

interface OptionFieldProps {
  option: OptionInfo;
  value: OptionValue;
  /** Why the option cannot be changed. */
  unavailable?: string;
  onChange(value: OptionValue): void;
}

export function OptionField({ option, value, unavailable, onChange }: OptionFieldProps) {
  if (option.kind === "flag") {
    return (
      <Tick
        type="checkbox"
        label={option.label}
        help={option.help}
        unavailable={unavailable}
        checked={value === true}
        onChange={onChange}
      />
    );
  }
  if (typeof option.default === "number") {
    return <Segments {...option} {...{ value, unavailable, onChange }} />;
  }
  const chosen = [value].flat().map(String);
  function toggle(choice: string, on: boolean) {
    if (option.kind === "one") onChange(choice);
    else onChange(on ? [...chosen, choice] : chosen.filter((other) => other !== choice));
  }
  return (
    <fieldset class="setup-field" disabled={!!unavailable}>
      <legend>{option.label}</legend>
      <Help help={unavailable ?? option.help} />
      {!unavailable && option.choices.map((choice) => (
        <Tick
          key={choice.value}
          type={option.kind === "one" ? "radio" : "checkbox"}
          name={option.name}
          label={choice.label}
          help={choice.help}
          checked={chosen.includes(String(choice.value))}
          onChange={(on) => toggle(String(choice.value), on)}
        />
      ))}
    </fieldset>
  );
}

interface HelpProps {
  help: string;
  unavailable?: string;
}

function Help({ help, unavailable, id }: HelpProps & { id?: string }) {
  return (
    <span class="setup-help" id={id}>
      {help} {unavailable && <em>{unavailable}</em>}
    </span>
  );
}

interface TickProps extends HelpProps {
  type: "checkbox" | "radio";
  name?: string;
  label: string;
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Tick({ label, help, unavailable, onChange, ...input }: TickProps) {
  const id = useId();
  return (
    <label class="setup-tick">
      <input
        {...input}
        disabled={!!unavailable}
        aria-labelledby={`${id}-label`}
        aria-describedby={`${id}-help`}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <strong id={`${id}-label`}>{label}</strong>
      <Help id={`${id}-help`} help={help} unavailable={unavailable} />
    </label>
  );
}

interface SegmentsProps extends HelpProps {
  label: string;
  choices: Choice[];
  value: OptionValue;
  onChange(value: Choice["value"]): void;
}

/** One of a few short choices, side by side. */
export function Segments(props: SegmentsProps) {
  const { label, help, unavailable, choices, value, onChange } = props;
  const group = useId();
  const chosenHelp = choices.find((choice) => choice.value === value)?.help;
  return (
    <fieldset class="setup-field" disabled={!!unavailable}>
      <legend>{label}</legend>
      <Help help={chosenHelp || help} unavailable={unavailable} />
      <div class="setup-segments">
        {choices.map((choice) => (
          <label key={choice.value} class="row">
            <input
              type="radio"
              name={group}
              checked={choice.value === value}
              onChange={() => onChange(choice.value)}
            />
            <span class="one-line">{choice.label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
