import { useState } from "preact/hooks";
import { api } from "../api.ts";
import type { Game } from "../game.ts";
import { useAnswer } from "../hooks.ts";
import { Button } from "../Icon.tsx";
import { describeClock } from "../online/time.ts";
import { Page } from "../Page.tsx";
import type { OptionInfo } from "../protocol.ts";
import { links, useOpenTable } from "../routes.ts";
import {
  type Choices,
  CLOCKS,
  lastChoices,
  newTable,
  playersOption,
  rememberChoices,
  seated,
  sized,
  yourSize,
} from "./choices.ts";
import { OptionField, Segments, Tick } from "./OptionField.tsx";
import { Seats } from "./Seats.tsx";
import "./setup.css";

const CLOCK_CHOICES = Object.entries(CLOCKS).map(([name, clock]) => ({
  value: name,
  label: name,
  help: clock ? `${describeClock(clock)}. Running out loses.` : "",
}));

/** With `companionOf`, it sets up a game on a real table, which may be any of those. */
export function Setup({ game, companionOf }: { game: Game; companionOf?: Game[] }) {
  const [choices, setChoices] = useState(() => lastChoices(game, !!companionOf));
  const change = (part: Partial<Choices>) => setChoices((old) => ({ ...old, ...part }));
  const advise = () => api.advice(game.name, choices.options);
  const { answer: advice, problem } = useAnswer(advise, [choices.options]);
  const { answer: size } = useAnswer(() => yourSize(game), []);
  const openTable = useOpenTable();

  function start(event: Event) {
    event.preventDefault();
    rememberChoices(game, choices);
    // The advice on the screen may be a click behind, so ask again.
    openTable(async () => {
      const { options, scale } = await advise();
      return api.create(
        newTable(game, sized({ ...choices, options }, size ?? await yourSize(game), scale)),
      );
    });
  }

  function field(option: OptionInfo) {
    const reason = advice?.unavailable[option.name];
    return (
      <OptionField
        key={option.name}
        option={option}
        value={reason ? option.default : choices.options[option.name]}
        unavailable={reason}
        onChange={(value) => change({ options: { ...choices.options, [option.name]: value } })}
      />
    );
  }

  const players = playersOption(game);
  const online = seated(choices).some(({ open }) => open);
  const title = companionOf ? "Companion" : `New game of ${game.title}`;
  return (
    <Page title={title} games={[game]}>
      <h1 class="page-title">{title}</h1>
      {companionOf && (
        <div class="setup-companion">
          <p class="soft">
            Play on your own table, and tap in the deals and the moves. The companion keeps the
            score, and shows you how to make each bot’s move.
          </p>
          <nav class="button-row" aria-label="Game">
            {companionOf.map(({ name, title }) => (
              <a
                key={name}
                class={name === game.name ? "button primary" : "button"}
                aria-current={name === game.name ? "page" : undefined}
                href={links.companion(name)}
              >
                {title}
              </a>
            ))}
          </nav>
        </div>
      )}
      <form class="setup" onSubmit={start}>
        <section class="panel column">
          <h2>Who plays</h2>
          {field(players)}
          <Seats {...{ game, choices, advice, size, change }} />
          {!companionOf && (
            <Segments
              label="Clock"
              help="Everyone takes as long as they like."
              choices={CLOCK_CHOICES}
              value={choices.clock}
              onChange={(clock) => change({ clock: String(clock) })}
            />
          )}
          {online && (
            <Tick
              type="checkbox"
              label="Allow hints"
              help="Every player may ask the coach for a move."
              checked={choices.hints}
              onChange={(hints) => change({ hints })}
            />
          )}
          <Tick
            type="checkbox"
            label="Hide scores until the end"
            help="As on a real table, nobody knows who leads until the count."
            checked={choices.hideScores}
            onChange={(hideScores) => change({ hideScores })}
          />
        </section>
        {game.options.length > 1 && (
          <section class="panel column">
            <h2>How you play</h2>
            {game.options.filter((option) => option !== players).map(field)}
          </section>
        )}
        <div class="setup-start row">
          {problem && <p role="status">{problem}</p>}
          <a class="button large" href={links.home}>Back</a>
          <Button type="submit" kind="primary large" icon={online ? "people" : "play"}>
            {online ? "Invite friends" : "Start the game"}
          </Button>
        </div>
      </form>
    </Page>
  );
}
