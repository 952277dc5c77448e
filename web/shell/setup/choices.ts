/** What the setup page asks, and the table that the answers make. */

import { api } from "../api.ts";
import type {
  BotScale,
  Clock,
  GameInfo,
  NewTable,
  OptionInfo,
  Options,
  OptionValue,
} from "../protocol.ts";
import { offerName, ownName } from "../player/people.ts";
import { botLabel, ratedBot, ratingNamed, withinScale } from "../rating/strengths.ts";
import { recall, remember } from "../storage.ts";

export const CLOCKS: Record<string, Clock | null> = {
  None: null,
  Brisk: { turnSeconds: 30, reserveSeconds: 300 },
  Evening: { turnSeconds: 60, reserveSeconds: 900 },
  Daily: { turnSeconds: 86_400, reserveSeconds: 172_800 },
};

export type SeatChoice = NewTable["seats"][number];

/** A bot as strong as the player is when the game starts. */
export const YOUR_SIZE = "your size";

const OPEN_SEAT: SeatChoice = { name: "", bot: null, open: true };

export interface Choices {
  options: Options;
  /** As many as the game can seat, so that a name outlasts a change of player count. */
  seats: SeatChoice[];
  first: number | null;
  hideScores: boolean;
  /** One of `CLOCKS`. */
  clock: string;
  hints: boolean;
  /** Whether the game is on a real table, whose choices are remembered apart. */
  companion: boolean;
}

export function playersOption(game: GameInfo): OptionInfo {
  return game.options.find(({ name }) => name === "players")!;
}

function usualChoices(game: GameInfo): Choices {
  const most = Math.max(...playersOption(game).choices.map(({ value }) => Number(value)));
  const rival = game.rated ? YOUR_SIZE : String(game.bots[0].value);
  return {
    options: Object.fromEntries(game.options.map((option) => [option.name, option.default])),
    seats: Array.from({ length: most }, (_, seat) => (
      seat ? { name: "", bot: rival } : { name: ownName(), bot: null }
    )),
    first: null,
    hideScores: false,
    clock: "None",
    hints: false,
    companion: false,
  };
}

function allows(option: OptionInfo, value: unknown): value is OptionValue {
  const known = (given: unknown) => option.choices.some((choice) => choice.value === given);
  if (option.kind === "flag") return typeof value === "boolean";
  return option.kind === "one" ? known(value) : Array.isArray(value) && value.every(known);
}

const memory = ({ name }: GameInfo, companion: boolean) =>
  `${companion ? "companion" : "setup"}.${name}`;

/** The last game's choices, as far as they are still offered. */
export function lastChoices(game: GameInfo, companion: boolean): Choices {
  const last = recall<Partial<Choices>>(memory(game, companion)) ?? {};
  const choices = usualChoices(game);
  for (const option of game.options) {
    const value = last.options?.[option.name];
    if (allows(option, value)) choices.options[option.name] = value;
  }
  choices.seats = choices.seats.map((usual, index) => {
    const seat = last.seats?.[index];
    const offered = seat?.bot === null || game.bots.some(({ value }) => value === seat?.bot) ||
      game.rated && isRated(seat?.bot);
    return seat && offered ? seat : usual;
  });
  // The last game may be from before the player had a name.
  const [own] = choices.seats, named = choices.seats.some(({ name }) => name === ownName());
  if (!own.bot && !own.open && !named) own.name ||= ownName();
  return {
    ...choices,
    companion,
    first: last.first === undefined && companion ? 0 : last.first ?? null,
    hideScores: last.hideScores === true,
    clock: last.clock && last.clock in CLOCKS ? last.clock : choices.clock,
    hints: last.hints === true,
  };
}

export function rememberChoices(game: GameInfo, choices: Choices): void {
  remember(memory(game, choices.companion), choices);
  offerName(seated(choices).find(({ bot, open }) => !bot && !open)?.name ?? "");
}

export function seated({ seats, options }: Choices): SeatChoice[] {
  return seats.slice(0, Number(options.players));
}

export const isRated = (bot?: string | null) => bot === YOUR_SIZE || !!ratingNamed(bot);

/** The rating of the bot that suits the player, or 0 in a game that has no rated bots. */
export async function yourSize({ name, rated }: GameInfo): Promise<number> {
  return rated ? await api.yourSize(name) : 0;
}

/** The choices with a number for each rated bot, among those that the options offer. */
export function sized(choices: Choices, size: number, scale?: BotScale | null): Choices {
  const seats = choices.seats.map((seat) => {
    const rating = seat.bot === YOUR_SIZE ? size : ratingNamed(seat.bot);
    return rating ? { ...seat, bot: ratedBot(scale ? withinScale(rating, scale) : rating) } : seat;
  });
  return { ...choices, seats };
}

/** What each seat is called if nobody names it: "Player", or "Novice 1" and "Novice 2". */
export function standInNames(game: GameInfo, seats: SeatChoice[]): string[] {
  const labels = seats.map(({ bot, open }) =>
    open ? "Friend" : bot === YOUR_SIZE ? "Bot" : bot ? botLabel(game, bot) : "Player"
  );
  return labels.map((label, seat) => {
    const alike = [...labels.keys()].filter((other) => labels[other] === label);
    const nth = alike.indexOf(seat) + 1;
    // A number would run into a rated bot's own.
    return alike.length > 1 ? `${label} ${/\d$/.test(label) ? `(${nth})` : nth}` : label;
  });
}

export function newTable(game: GameInfo, choices: Choices): NewTable {
  const { options, first, hideScores, companion } = choices;
  const seats = seated(choices);
  const standIns = standInNames(game, seats);
  return {
    game: game.name,
    options,
    seats: seats.map(({ name, bot, open }, seat) =>
      open ? OPEN_SEAT : { name: name?.trim() || standIns[seat], bot }
    ),
    first: first !== null && first < seats.length ? first : null,
    hideScores,
    companion,
    clock: CLOCKS[choices.clock],
    hints: choices.hints && seats.some(({ open }) => open),
  };
}

/** The usual game, with the player going first under the name that they last used. */
export function quickTable(game: GameInfo, size: number): NewTable {
  return newTable(game, sized({ ...usualChoices(game), first: 0 }, size));
}

/** The usual game with open seats. A host with no name yet sits down as the guests do. */
export function friendsTable(game: GameInfo): NewTable {
  const choices = usualChoices(game);
  const seats = choices.seats.map((seat) => seat.name ? seat : OPEN_SEAT);
  return newTable(game, { ...choices, seats });
}

/** The options that are not at their defaults, but for the count, which the seats already tell. */
export function chosenOptions(game: GameInfo, options: Options) {
  return game.options.flatMap((option) => {
    const value = options[option.name] ?? option.default;
    if (option === playersOption(game) || String(value) === String(option.default)) return [];
    const choices = option.choices.filter((choice) => [value].flat().includes(choice.value));
    return { option, choices };
  });
}

/** A few words for each of them. */
export function describeOptions(game: GameInfo, options: Options): string[] {
  return chosenOptions(game, options).map(({ option, choices }) => {
    const labels = choices.map(({ label }) => label).join(", ");
    return labels ? `${option.label}: ${labels}` : option.label;
  });
}
