/** The pad in progress: a tab for each seat, its counts or City, and the result. */

import { useState } from "preact/hooks";
import { Dialog } from "../Dialog.tsx";
import type { Game } from "../game.ts";
import { Button, Icon } from "../Icon.tsx";
import { PersonPicker } from "../player/PersonPicker.tsx";
import { links } from "../routes.ts";
import { SeatMark } from "../SeatMark.tsx";
import { playersOption } from "../setup/choices.ts";
import { Switch } from "./Fields.tsx";
import { OptionsButton } from "./Options.tsx";
import { Result } from "./Result.tsx";
import { Save } from "./Save.tsx";
import { correctionOf, isBlank, sent, usePad } from "./usePad.ts";
import { useScored } from "./useScored.ts";

function goTo(selector: string) {
  const element = document.querySelector<HTMLElement>(selector);
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: "start" });
}

/** A short screen has room for a painter's board, keys and instruction, but not the seats too. */
export function goToEditor() {
  requestAnimationFrame(() => {
    goTo(".pad-editor");
    document.querySelector(".pad-tools")?.scrollIntoView({ block: "nearest" });
  });
}

export function Editing(
  { game, box, correcting }: { game: Game; box: unknown; correcting: boolean },
) {
  const slot = correcting ? correctionOf(game.name) : game.name;
  const { pad, change, changeEntry, painted, clear } = usePad(slot);
  const [dialog, open] = useState<"new" | null>(null);
  const [cleared, countClearing] = useState(0);
  const { players, painting } = pad;
  const asked = sent(pad);
  const { scored, outline, options, unavailable, problem } = useScored(game.name, asked);
  const usual = playersOption(game).default;
  const people = Number(options.players ?? usual);
  const team = Object.keys(outline?.targets ?? {}).length > 0;
  // Only the server knows of a team's one entry, or of a seat that the rules play.
  const seated = Number(outline?.options.players ?? usual) === people ? outline?.players : null;
  const names = (seated ?? players.slice(0, people)).map(({ name }, seat) =>
    seated && (team || seat >= people) ? name : players[seat].name.trim() || `Player ${seat + 1}`
  );
  const typed = players.slice(0, people).map(({ name }) => name.trim());
  const seat = Math.min(pad.seat, names.length - 1);
  const automaton = seat >= people;
  const Editor = painting[seat] && !automaton ? game.pad.Painter : game.pad.Counts;

  function next() {
    if (seat + 1 === names.length) return goTo(".pad-result");
    // Whoever painted one City most likely paints the next.
    const fresh = isBlank({ ...pad, goals: [], players: [players[seat + 1]] });
    change({
      seat: seat + 1,
      painting: fresh ? painting.with(seat + 1, painting[seat]) : painting,
    });
    goToEditor();
  }

  function startAgain() {
    clear();
    countClearing(cleared + 1);
    open(null);
    goToEditor();
  }

  const newPad = correcting
    ? <a class="button" href={links.history("games")}>Cancel</a>
    : <Button icon="trash" disabled={isBlank(pad)} onClick={() => open("new")}>New pad</Button>;
  return (
    <>
      <div class="pad-head spread">
        <h1>
          {game.title} <small>{correcting ? "a correction" : "score pad"}</small>
        </h1>
        <OptionsButton
          {...{ game, options, unavailable }}
          onChange={(options) => change({ options })}
        />
      </div>
      {problem && <p class="pad-problem" role="alert">{problem} What you entered is kept.</p>}
      <div class="pad">
        <section
          class="pad-editor panel column"
          aria-label={`Entry of ${names[seat]}`}
          tabIndex={-1}
        >
          <div class="pad-seats" role="group" aria-label="Players">
            {names.map((name, index) => (
              <button
                key={index}
                type="button"
                class="row"
                aria-pressed={index === seat}
                onClick={() => change({ seat: index })}
              >
                <span class="one-line">
                  <SeatMark seat={index} /> {name}
                </span>{" "}
                <b>{scored?.players[index].total ?? "–"}</b>
              </button>
            ))}
          </div>
          {!automaton && (
            <div class="pad-row">
              {(team ? [...typed.keys()] : [seat]).map((n) => (
                <PersonPicker
                  key={n}
                  label={`Name of seat ${n + 1}`}
                  placeholder="Name"
                  name={players[n].name}
                  taken={typed.toSpliced(n, 1)}
                  onChange={(name) => changeEntry(n, { name })}
                />
              ))}
              <Switch
                label="How to score"
                choices={[[false, "Type counts"], [true, "Paint"]]}
                value={painting[seat]}
                onChange={(on) => {
                  change({ painting: painting.with(seat, on) });
                  if (!game.pad.byRound) changeEntry(seat, { setAside: [!on] });
                  if (on) goToEditor();
                }}
              />
            </div>
          )}
          <Editor
            key={cleared}
            {...{ box, seat, automaton }}
            pad={{ ...pad, options }}
            lines={Object.keys(seated?.[seat].lines ?? {})}
            entry={players[seat]}
            standing={scored?.players[seat]}
            change={(entry) => changeEntry(seat, entry)}
            painted={(scoring) => painted(seat, scoring)}
            changeGoals={(chosen) => change({ goals: chosen })}
          />
          <Button kind="pad-next" onClick={next}>
            <span class="one-line">
              {seat + 1 < names.length ? `Next: ${names[seat + 1]}` : "See the result"}
            </span>
            <Icon name="next" />
          </Button>
          <span class="visually-hidden" role="status">
            {scored && `${names[seat]} has ${scored.players[seat].total}.`}
          </span>
        </section>
        <Result
          {...{ game, box, names, scored, outline }}
          failing={!!problem}
          pad={{ ...asked, options }}
          saving={(ready) => (
            <Save
              key={cleared}
              {...{ options, ready, correcting }}
              game={game.name}
              pad={asked}
              names={typed}
              saved={pad.saved}
              onChange={(saved) => change({ saved })}
            />
          )}
        >
          {newPad}
        </Result>
      </div>
      {dialog === "new" && (
        <Dialog title="Start a new pad?" onClose={() => open(null)}>
          <p class="spaced">The counts and Cities are cleared. The names and options stay.</p>
          <Button kind="primary" onClick={startAgain}>Clear the pad</Button>
        </Dialog>
      )}
    </>
  );
}
