/** `#/puzzles/GAME/THEME/ID` and `#/mistakes/SOURCE/ID`. Without an id, each finds its own way. */

import { reach } from "../analysis/PositionBoard.tsx";
import { api } from "../api.ts";
import type { Game } from "../game.ts";
import { useAnswer } from "../hooks.ts";
import { Notice, Page } from "../Page.tsx";
import type { Exercise } from "../protocol.ts";
import { links } from "../routes.ts";
import { ExerciseScreen } from "./ExerciseScreen.tsx";
import { firstPending, isPending, nextMistake, nextPuzzle } from "./going.ts";
import { MistakeRows } from "./MistakeRows.tsx";
import { counted } from "../words.ts";

async function opened(games: Game[], exercise: Exercise) {
  const { position, names } = exercise;
  const game = games.find(({ name }) => name === exercise.game)!;
  return { game, exercise, start: await reach({ position, names }) };
}

/** An answer can be slow, and must not drag back a player who has gone elsewhere. */
async function goTo(finding: Promise<string>) {
  const from = location.hash, to = await finding;
  if (location.hash === from) location.replace(to);
}

export function PuzzlePage({ games, route }: { games: Game[]; route: string[] }) {
  const [name, from = "any", id] = route;
  const theme = from === "daily" ? "any" : from;
  const { answer, problem } = useAnswer(async () => {
    if (id) return opened(games, await api.puzzle(id));
    const daily = from === "daily" && (await api.practice(name)).daily;
    const found = daily ? links.puzzles(name, from, daily.id) : await nextPuzzle(name, theme);
    return found ? location.replace(found) : null;
  }, []);
  if (answer === null) {
    return (
      <Notice title="You have tried them all">
        Any that you missed come back in a day. <a href={links.practice(name)}>See what else</a>
        {" "}
        there is to practise.
      </Notice>
    );
  }
  if (!answer) return problem ? <Notice title="The puzzle did not open">{problem}</Notice> : null;
  const { game, exercise } = answer;
  const titles: Record<string, string> = { daily: "Puzzle of the day", any: "Puzzle" };
  const next = async () => await nextPuzzle(game.name, theme) ?? links.puzzles(game.name, theme);
  return (
    <ExerciseScreen
      {...answer}
      title={from === "daily"
        ? titles.daily
        : `${titles[from] ?? exercise.theme!.title}, level ${exercise.difficulty}`}
      back={links.practice(game.name)}
      mark={async (moves) => ({
        done: 1,
        total: 1,
        notice: null,
        result: await api.tryPuzzle(id, moves),
      })}
      onNext={() => goTo(next())}
    />
  );
}

export function MistakePage({ games, route: [source, id] }: { games: Game[]; route: string[] }) {
  const { answer, problem } = useAnswer(async () => {
    const open = id ? await opened(games, await api.mistake(id)) : null;
    return { ...await api.mistakes(source), open };
  }, []);
  if (!answer) return problem ? <Notice title="Nothing to practise">{problem}</Notice> : null;
  const { mistakes, open } = answer;
  const game = games.find(({ name }) => name === answer.game)!;
  const left = mistakes.filter(isPending).length;
  if (open) {
    const place = mistakes.findIndex((each) => each.id === id) + 1;
    return (
      <ExerciseScreen
        {...open}
        title={source === game.name ? "Your mistake" : `Mistake ${place} of ${mistakes.length}`}
        back={links.mistakes(source)}
        mark={(moves) => api.tryMistake(id, moves)}
        onNext={() => goTo(nextMistake(source))}
      />
    );
  }
  const solved = mistakes.filter(({ standing }) => standing === "solved").length;
  return (
    <Page title={`Mistakes · ${game.title}`} games={[game]}>
      <div class="practice page-reading review column">
        <h1 class="page-title">Learn from your mistakes</h1>
        <p>
          You have solved {solved} of {counted(mistakes.length, "mistake")}.{" "}
          {solved + left < mistakes.length && "Those that you missed come back in a day."}
        </p>
        <div class="practice-buttons row">
          {left > 0 && (
            <a class="button primary" href={firstPending(source, mistakes)}>
              Try {left > 1 ? `the next of ${left}` : "the last one"}
            </a>
          )}
          <a class={left ? "button" : "button primary"} href={links.practice(game.name)}>
            Puzzles and habits
          </a>
        </div>
        {mistakes.length > 0 && (
          <div class="panel">
            <MistakeRows {...{ source, mistakes }} />
          </div>
        )}
      </div>
    </Page>
  );
}
