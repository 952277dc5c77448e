import { Icon } from "../Icon.tsx";
import { PersonPicker } from "../player/PersonPicker.tsx";
import type { GameInfo } from "../protocol.ts";
import { transport } from "../transport.ts";
import { type Choices, newTable, type SeatChoice, seated, standInNames } from "./choices.ts";
import { Segments } from "./OptionField.tsx";

const LOTS = "lots";
const FRIEND = "friend online";

interface SeatsProps {
  game: GameInfo;
  choices: Choices;
  automata: string[];
  change(part: Partial<Choices>): void;
}

/** Who sits in each seat, and who goes first. */
export function Seats({ game, choices, automata, change }: SeatsProps) {
  const seats = seated(choices);
  const standIns = standInNames(game, seats);
  const table = newTable(game, choices);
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
              value={open ? FRIEND : bot ?? ""}
              onChange={({ currentTarget: { value } }) =>
                edit(index, { open: value === FRIEND, bot: value !== FRIEND && value || null })}
            >
              <option value="">Person here</option>
              {transport.hasServer && !choices.companion && (
                <option value={FRIEND}>Friend online</option>
              )}
              {game.bots.map(({ value, label }) => (
                <option key={value} value={value}>{label} bot</option>
              ))}
            </select>
            <span class="setup-help">
              {open
                ? "Joins by a link that you send, and picks a name."
                : game.bots.find(({ value }) => value === bot)?.help ??
                  `Plays at ${choices.companion ? "the real table" : "this screen"}.`}
            </span>
          </li>
        ))}
        {automata.map((name) => (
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
