import { Icon } from "../Icon.tsx";
import type { GameInfo } from "../protocol.ts";
import { type Choices, newTable, type SeatChoice, seated, standInNames } from "./choices.ts";
import { Segments } from "./OptionField.tsx";

const LONGEST_NAME = 40;
const LOTS = "lots";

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
  const edit = (index: number, part: Partial<SeatChoice>) =>
    change({ seats: choices.seats.with(index, { ...seats[index], ...part }) });
  return (
    <>
      <ol class="setup-seats" aria-label="Seats, in clockwise order">
        {seats.map(({ name, bot }, index) => (
          <li key={index}>
            <Icon name={bot ? "bot" : "person"} />
            <input
              type="text"
              aria-label={`Name of seat ${index + 1}`}
              placeholder={standIns[index]}
              maxLength={LONGEST_NAME}
              autocomplete="off"
              value={name}
              onInput={(event) => edit(index, { name: event.currentTarget.value })}
            />
            <select
              aria-label={`Who plays seat ${index + 1}`}
              value={bot ?? ""}
              onChange={(event) => edit(index, { bot: event.currentTarget.value || null })}
            >
              <option value="">Person</option>
              {game.bots.map(({ value, label }) => (
                <option key={value} value={value}>{label} bot</option>
              ))}
            </select>
            <span class="setup-help">
              {game.bots.find(({ value }) => value === bot)?.help ?? "Plays at this screen."}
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
            ...table.seats.map(({ name }, value) => ({ value, label: name, help: "" })),
          ]}
          value={table.first ?? LOTS}
          onChange={(value) => change({ first: value === LOTS ? null : Number(value) })}
        />
      )}
    </>
  );
}
