/** `#/practice/GAME`: the puzzles, the mistakes that wait, and the habits that cost most. */

import { reach } from "../analysis/PositionBoard.tsx";
import { api } from "../api.ts";
import type { Game } from "../game.ts";
import { useAnswer } from "../hooks.ts";
import { Icon } from "../Icon.tsx";
import { Page } from "../Page.tsx";
import type { Exercise, GamePractice, Habit } from "../protocol.ts";
import { links } from "../routes.ts";
import { MistakeRows } from "./MistakeRows.tsx";
import { counted } from "../words.ts";
import { points, STANDINGS } from "./words.ts";

export function PracticePage({ games, game }: { games: Game[]; game: Game }) {
  const { answer, problem } = useAnswer(() => api.practice(game.name), []);
  return (
    <Page title={`Practice · ${game.title}`} games={[game]}>
      <div class="practice column">
        <header class="spread">
          <h1 class="page-title">Practice</h1>
          <nav class="row" aria-label="Games">
            {games.map(({ name, title }) => (
              <a
                key={name}
                class="button"
                href={links.practice(name)}
                aria-current={name === game.name ? "page" : undefined}
              >
                {title}
              </a>
            ))}
          </nav>
        </header>
        {problem && <p role="alert">{problem}</p>}
        {answer && (
          <>
            <div class="practice-cards">
              {answer.daily && <Daily game={game} daily={answer.daily} />}
              {answer.daily && <Puzzles {...answer} />}
              <Mistakes {...answer} />
            </div>
            <Habits {...answer} />
            {answer.daily && <Themes {...answer} />}
          </>
        )}
      </div>
    </Page>
  );
}

function Daily({ game, daily }: { game: Game; daily: Exercise }) {
  const { answer } = useAnswer(() => reach({ position: daily.position }), []);
  return (
    <a class="panel practice-daily" href={links.puzzles(game.name, "daily", daily.id)}>
      <div class="fit" aria-hidden="true">
        {answer && <game.Portrait position={answer.position} seat={answer.position.actor!} />}
      </div>
      <div class="column">
        <h2>Puzzle of the day</h2>
        <p class="soft">
          {daily.standing === "new"
            ? `Level ${daily.difficulty}, and the same for everyone.`
            : <b data-standing={daily.standing}>{STANDINGS[daily.standing]}</b>}
        </p>
      </div>
      <Icon name="next" />
    </a>
  );
}

function Puzzles({ game, level, levels, themes }: GamePractice) {
  const sum = (of: "solved" | "puzzles") => themes.reduce((total, each) => total + each[of], 0);
  return (
    <section class="panel column">
      <h2>Puzzles at your level</h2>
      <p class="practice-level row">
        {Array.from({ length: levels }, (_, at) => <i key={at} data-reached={at < level} />)}
        <span class="soft">
          Level {level} of {levels}. Solved {sum("solved")} of {sum("puzzles")}.
        </span>
      </p>
      <a class="button primary" href={links.puzzles(game, "any")}>Solve puzzles</a>
    </section>
  );
}

function Mistakes({ game, mistakes }: GamePractice) {
  const { new: fresh = 0, due = 0, waiting = 0, solved = 0 } = mistakes;
  const counts = [
    due && `${due} back for another try`,
    fresh && `${fresh} not tried`,
    waiting && `${waiting} coming back within a day`,
    solved && `${solved} solved`,
  ].filter(Boolean);
  return (
    <section class="panel column">
      <h2>Your mistakes</h2>
      <p class="soft">
        {counts.length
          ? `${counts.join(", ")}.`
          : "Review a game that you have played, and its faults wait for you here."}
      </p>
      {counts.length
        ? (
          <a class={due + fresh ? "button primary" : "button"} href={links.mistakes(game)}>
            {due + fresh ? "Learn from them" : "See them"}
          </a>
        )
        : <a class="button" href={links.setup(game)}>Play a game</a>}
    </section>
  );
}

function Habits({ game, habits, reviewed }: GamePractice) {
  const habit = ({ theme, loss, faults, games, examples, puzzles }: Habit) => (
    <li key={theme.id} class="panel column">
      <div>
        <h3>{theme.habit}</h3>
        <p>
          <b class="practice-cost">{points(loss)} a game</b>{" "}
          <span class="soft">from {counted(faults, "turn")} in {counted(games, "game")}</span>
        </p>
      </div>
      <p class="soft">{theme.advice}</p>
      <MistakeRows source={game} mistakes={examples} />
      {puzzles > 0 && (
        <a class="button" href={links.puzzles(game, theme.id)}>
          <Icon name="target" />
          {counted(puzzles, "puzzle")} on this
        </a>
      )}
    </li>
  );
  return habits.length > 0 && (
    <section class="review column">
      <h2>
        Your costliest habits <small class="soft">in {counted(reviewed, "reviewed game")}</small>
      </h2>
      <ol class="practice-cards">{habits.map(habit)}</ol>
    </section>
  );
}

function Themes({ game, themes }: GamePractice) {
  return (
    <section class="column">
      <h2>Puzzles by theme</h2>
      <ul class="practice-themes">
        {themes.map(({ theme, puzzles, solved }) => (
          <li key={theme.id}>
            <a class="panel column" href={links.puzzles(game, theme.id)}>
              <span class="spread">
                <h3>{theme.title}</h3>
                <span class="soft">{solved} of {puzzles}</span>
              </span>
              <span class="soft">{theme.advice}</span>
              <i style={{ "--done": solved / puzzles }} />
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
