import { Icon } from "../Icon.tsx";
import { PersonPicker } from "../player/PersonPicker.tsx";
import type { GameInfo, SetupAdvice } from "../protocol.ts";
import { ratedBot, ratingNamed, shownRating } from "../rating/strengths.ts";
import { transport } from "../transport.ts";
import {
  type Choices,
  isRated,
  newTable,
  type SeatChoice,
  seated,
  sized,
  standInNames,
  YOUR_SIZE,
} from "./choices.ts";
import { Dial } from "./Dial.tsx";
import { Segments } from "./OptionField.tsx";

const LOTS = "lots";
const FRIEND = "friend online";

interface SeatsProps {
  game: GameInfo;
  choices: Choices;
  advice?: SetupAdvice;
  /** The rating of the bot that suits the player, once it is known. */
  size?: number;
  change(part: Partial<Choices>): void;
}

/** Who sits in each seat, and who goes first. */
export function Seats({ game, choices, advice, size = 0, change }: SeatsProps) {
  const seats = seated(choices);
  const scale = advice?.scale;
  const numbered = sized(choices, size, scale);
  const standIns = standInNames(game, seated(numbered));
  const table = newTable(game, numbered);
  const online = seats.some(({ open }) => open);
  const edit = (index: number, part: Partial<SeatChoice>) =>
    change({ seats: choices.seats.with(index, { ...seats[index], ...part }) });
  return (
    <>
      <ol class="setup-seats" aria-label="Seats, in clockwise order">
        {seats.map(({ name, bot, open }, index) => (
          <li key={index}>
            <Icon name={open ? "people" : bot ? "bot" : "person"} />
            {open ? <strong>{standIns[index]}</strong> : (
              <PersonPicker
                label={`Name of seat ${index + 1}`}
                placeholder={online && !bot ? "Your name" : standIns[index]}
                required={online && !bot}
                name={name ?? ""}
                unlisted={!!bot}
                taken={seats.filter((seat, other) => other !== index && !seat.bot && !seat.open)
                  .map((seat) => seat.name ?? "")}
                onChange={(name) => edit(index, { name })}
              />
            )}
            <select
              class="field"
              aria-label={`Who plays seat ${index + 1}`}
              value={open ? FRIEND : isRated(bot) ? YOUR_SIZE : bot ?? ""}
              onChange={({ currentTarget: { value } }) =>
                edit(index, { open: value === FRIEND, bot: value !== FRIEND && value || null })}
            >
              <option value="">Person here</option>
              {transport.hasServer && !choices.companion && (
                <option value={FRIEND}>Friend online</option>
              )}
              {game.rated && <option value={YOUR_SIZE}>Rated bot</option>}
              {game.bots.map(({ value, label }) => {
                const rating = scale && shownRating(String(value), scale);
                return (
                  <option key={value} value={value}>
                    {label}
                    {rating ? `, ${rating}` : " bot"}
                  </option>
                );
              })}
            </select>
            {isRated(bot)
              ? (
                <Dial
                  {...{ scale, size }}
                  seat={index}
                  rating={ratingNamed(numbered.seats[index].bot)}
                  onChange={(rating) => edit(index, { bot: rating ? ratedBot(rating) : YOUR_SIZE })}
                />
              )
              : (
                <span class="setup-help">
                  {open
                    ? "Joins by a link that you send, and picks a name."
                    : game.bots.find(({ value }) => value === bot)?.help ??
                      `Plays at ${choices.companion ? "the real table" : "this screen"}.`}
                </span>
              )}
          </li>
        ))}
        {advice?.automata.map((name) => (
          <li key={name}>
            <Icon name="book" />
            <strong>{name}</strong>
            <span class="setup-help">Played by the rules of the game.</span>
          </li>
        ))}
      </ol>
      {seats.length > 1 && (
        <Segments
          label="Who goes first"
          help="The others follow in the order above."
          choices={[
            { value: LOTS, label: "Draw lots", help: "" },
            ...table.seats.map(({ name }, value) => ({
              value,
              label: name || standIns[value],
              help: "",
            })),
          ]}
          value={table.first ?? LOTS}
          onChange={(value) => change({ first: value === LOTS ? null : Number(value) })}
        />
      )}
    </>
  );
}
