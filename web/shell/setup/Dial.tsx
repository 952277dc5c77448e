import type { BotScale } from "../protocol.ts";
import { describeStrength, withinScale } from "../rating/strengths.ts";

const STEP = 50;

interface DialProps {
  seat: number;
  /** These two are missing until they have been asked for. */
  rating: number | null;
  scale?: BotScale | null;
  /** The rating of the bot that suits the player. */
  size: number;
  /** With null, the bot is to keep to the player's size. */
  onChange(rating: number | null): void;
}

/** A bot's strength. */
export function Dial({ seat, rating, scale, size, onChange }: DialProps) {
  if (!rating || !scale) return <div class="setup-dial" />;
  const { word, help } = describeStrength(rating);
  const suits = (given: number) => given === Math.round(withinScale(size, scale) / STEP) * STEP;
  const matched = rating === withinScale(size, scale);
  return (
    <div class="setup-dial">
      <p class="spread" aria-hidden="true">
        <strong>{word}</strong>
        <span>{matched && <em>Your size</em>} {rating}</span>
      </p>
      <input
        type="range"
        aria-label={`Strength of seat ${seat + 1}`}
        aria-valuetext={`${word}, ${rating}${matched ? ", your size" : ""}`}
        min={scale.lowest}
        max={scale.highest}
        step={STEP}
        value={rating}
        onInput={({ currentTarget: { valueAsNumber } }) =>
          onChange(suits(valueAsNumber) ? null : valueAsNumber)}
      />
      <span class="setup-help">{help}</span>
    </div>
  );
}
