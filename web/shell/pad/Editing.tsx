/** The pad in progress: a tab for each seat, its counts or City, and the result. */

import { useState } from "preact/hooks";
import { api } from "../api.ts";
import { Dialog } from "../Dialog.tsx";
import type { Game } from "../game.ts";
import { useAnswer } from "../hooks.ts";
import { Icon } from "../Icon.tsx";
import type { OptionValue } from "../protocol.ts";
import { SeatMark } from "../SeatMark.tsx";
import { describeOptions, playersOption } from "../setup/choices.ts";
import { OptionField } from "../setup/OptionField.tsx";
import { toastError } from "../Toasts.tsx";
import { Switch } from "./Fields.tsx";
import { Result } from "./Result.tsx";
import { isBlank, keptFrom, sent, usePad } from "./usePad.ts";

function goTo(selector: string) {
  const element = document.querySelector<HTMLElement>(selector);
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: "start" });
}

export function Editing({ game, box }: { game: Game; box: unknown }) {
  const { pad, change, changeEntry, turn, undo } = usePad(game.name);
  const [dialog, open] = useState<"options" | "new" | null>(null);
  const [cleared, countClearing] = useState(0);
  const { options, players, painting } = pad;
  const asked = sent(pad);
  const { answer: scored, problem } = useAnswer(
    () => api.score(game.name, asked),
    [JSON.stringify(asked)],
  );
  const { answer: advice } = useAnswer(
    () => api.advice(game.name, options),
    [JSON.stringify(options)],
  );
  const people = Number(options.players ?? playersOption(game).default);
  const names = scored?.players.map(({ name }) => name) ??
    players.slice(0, people).map(({ name }, seat) => name || `Player ${seat + 1}`);
  const seat = Math.min(pad.seat, names.length - 1);
  const automaton = seat >= people;
  const team = Object.keys(scored?.targets ?? {}).length > 0;
  const Editor = painting[seat] && !automaton ? game.pad.Painter : game.pad.Counts;

  function choose(name: string, value: OptionValue) {
    api.advice(game.name, { ...options, [name]: value })
      .then((settled) => change({ options: settled.options }), toastError);
  }

  function next() {
    if (seat + 1 === names.length) return goTo(".pad-result");
    // Whoever painted one City most likely paints the next.
    const fresh = isBlank({ ...pad, goals: [], players: [players[seat + 1]] });
    turn({ seat: seat + 1, painting: fresh ? painting.with(seat + 1, painting[seat]) : painting });
    goTo(".pad-editor");
  }

  function clear() {
    const named = players.map(({ name }) => ({ name, counts: {}, cities: [] }));
    change({ ...keptFrom({ options, players: named }), painting });
    countClearing(cleared + 1);
    open(null);
    requestAnimationFrame(() => goTo(".pad-editor"));
  }

  const newPad = (
    <button
      type="button"
      class="button"
      disabled={isBlank(pad)}
      onClick={() => open("new")}
    >
      <Icon name="trash" /> New pad
    </button>
  );
  return (
    <>
      <div class="pad-head">
        <h1>
          {game.title} <small>score pad</small>
        </h1>
        <button type="button" class="button" onClick={() => open("options")}>
          <Icon name="sliders" />
          <span class="visually-hidden">Options:</span>
          <span class="one-line">
            {[people > 1 ? `${people} players` : "Solo", ...describeOptions(game, options)]
              .join(" · ")}
          </span>
        </button>
      </div>
      {problem && <p class="pad-problem" role="alert">{problem} What you entered is kept.</p>}
      <div class="pad">
        <section class="pad-editor panel" aria-label={`Entry of ${names[seat]}`} tabIndex={-1}>
          <div class="pad-seats" role="group" aria-label="Players">
            {names.map((name, index) => (
              <button
                key={index}
                type="button"
                aria-pressed={index === seat}
                onClick={() => turn({ seat: index })}
              >
                <span class="one-line">
                  <SeatMark seat={index} /> {name}
                </span>{" "}
                <b>{scored?.players[index].total}</b>
              </button>
            ))}
          </div>
          {!automaton && (
            <div class="pad-row">
              {!team && (
                <input
                  key={seat}
                  aria-label="Name"
                  placeholder="Name"
                  maxLength={40}
                  autocomplete="off"
                  value={players[seat].name}
                  onInput={({ currentTarget: field }) =>
                    changeEntry(seat, { name: field.value }, field)}
                />
              )}
              <Switch
                label="How to score"
                choices={[[false, "Type counts"], [true, "Paint"]]}
                value={painting[seat]}
                onChange={(on) => {
                  turn({ painting: painting.with(seat, on) });
                  if (on) requestAnimationFrame(() => goTo(".pad-editor"));
                }}
              />
            </div>
          )}
          <Editor
            key={cleared}
            {...{ box, pad, seat, automaton, undo }}
            entry={players[seat]}
            standing={scored?.players[seat]}
            change={(entry, gesture) => changeEntry(seat, entry, gesture)}
            changeGoals={(chosen) => change({ goals: chosen })}
          />
          <button type="button" class="button pad-next" onClick={next}>
            <span class="one-line">
              {seat + 1 < names.length ? `Next: ${names[seat + 1]}` : "See the result"}
            </span>
            <Icon name="next" />
          </button>
          <span class="visually-hidden" role="status">
            {scored && `${names[seat]} has ${scored.players[seat].total}.`}
          </span>
        </section>
        {scored
          ? <Result {...{ game, box, scored }} pad={asked}>{newPad}</Result>
          : problem && <div>{newPad}</div>}
      </div>
      {dialog === "options" && (
        <Dialog title="Options" onClose={() => open(null)}>
          <div class="pad-share">
            {game.options.map((option) => (
              <OptionField
                key={option.name}
                option={option}
                value={options[option.name] ?? option.default}
                unavailable={advice?.unavailable[option.name]}
                onChange={(value) => choose(option.name, value)}
              />
            ))}
            <button type="button" class="button primary" onClick={() => open(null)}>Done</button>
          </div>
        </Dialog>
      )}
      {dialog === "new" && (
        <Dialog title="Start a new pad?" onClose={() => open(null)}>
          <p>The counts and Cities are cleared. The names and options stay.</p>
          <button type="button" class="button primary" onClick={clear}>Clear the pad</button>
        </Dialog>
      )}
    </>
  );
}
