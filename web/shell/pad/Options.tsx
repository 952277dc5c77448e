import { useState } from "preact/hooks";
import { Dialog } from "../Dialog.tsx";
import type { Game } from "../game.ts";
import { Button } from "../Icon.tsx";
import type { Options } from "../protocol.ts";
import { describeOptions, playersOption } from "../setup/choices.ts";
import { OptionField } from "../setup/OptionField.tsx";

interface OptionsButtonProps {
  game: Game;
  options: Options;
  /** By option, why it cannot be changed. */
  unavailable: Record<string, string>;
  onChange(options: Options): void;
}

/** It names the options, and opens a dialog to change them. */
export function OptionsButton({ game, options, unavailable, onChange }: OptionsButtonProps) {
  const [isOpen, open] = useState(false);
  const people = Number(options.players ?? playersOption(game).default);
  return (
    <>
      <Button icon="sliders" onClick={() => open(true)}>
        <span class="visually-hidden">Options:</span>
        <span class="one-line">
          {[people > 1 ? `${people} players` : "Solo", ...describeOptions(game, options)]
            .join(" · ")}
        </span>
      </Button>
      {isOpen && (
        <Dialog title="Options" onClose={() => open(false)}>
          <div class="pad-share column">
            {game.options.map((option) => (
              <OptionField
                key={option.name}
                option={option}
                value={options[option.name] ?? option.default}
                unavailable={unavailable[option.name]}
                onChange={(value) => onChange({ ...options, [option.name]: value })}
              />
            ))}
            <Button kind="primary" onClick={() => open(false)}>Done</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
