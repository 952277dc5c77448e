/** An exercise's answer beside the move that it beats, with the idea in words. */

import { openAnalysis } from "../analysis/link.ts";
import { Figures } from "../coach/Figures.tsx";
import { Button, Icon } from "../Icon.tsx";
import { useFocusOnArrival } from "../Page.tsx";
import type { Exercise } from "../protocol.ts";
import { toastError } from "../Toasts.tsx";
import type { Reached } from "../analysis/PositionBoard.tsx";
import type { Game } from "../game.ts";
import type { Trying } from "./useTrying.ts";
import { counted } from "../words.ts";
import { gradeText, points } from "./words.ts";

interface AnswerProps {
  game: Game;
  exercise: Exercise;
  start: Reached;
  trying: Trying;
  onNext(): Promise<unknown>;
}

export function Answer({ game, exercise, start, trying, onNext }: AnswerProps) {
  const { position, names, theme, played, difficulty } = exercise;
  const { result, standing, grade, solution, level } = trying.marked!;
  const { best, worse, lead, equals } = solution!;
  const solved = result === "solved";

  function analyse() {
    const own = solved || !trying.moves.length ? [] : [trying.moves];
    const [first, ...rest] = best.moves;
    const others = [worse.moves, ...own].filter(([move]) => move !== first);
    trying.remember();
    return openAnalysis({ position, names, moves: [first, ...others, ...rest], at: [] });
  }

  const remarks = [
    grade && gradeText(grade).join(" "),
    equals > 0 && `${counted(equals, "other way")} ${equals > 1 ? "are" : "is"} as good.`,
    !played && `It leads ${equals ? "the rest" : "every other move"} by ${points(lead)} or more.`,
    played && !grade && `It is ${points(lead)} better than the move of the game.`,
    standing === "waiting" && `It comes back in a day${solved ? ", as the first try missed" : ""}.`,
  ];
  return (
    <>
      <div class="exercise-told review" tabIndex={0}>
        <section class="review-turn column" data-verdict={solved ? "best" : "good"}>
          <header class="row">
            <span class="exercise-sign">
              <Icon name={solved ? "check" : "eye"} />
            </span>
            <div>
              <h2 tabIndex={-1} ref={useFocusOnArrival<HTMLHeadingElement>()}>
                {solved ? "Solved" : "The answer"}
              </h2>
              <p>{remarks.filter(Boolean).join(" ")}</p>
            </div>
          </header>
          <p class="exercise-idea">
            {theme && <b>{theme.title}. {theme.advice}</b>} {best.reasons.join(" ")}
          </p>
          <p class="exercise-why">
            <b>Why {played ? "the move of the game" : "the tempting move"} loses</b>
          </p>
          <Figures
            game={game}
            position={start.position}
            played={{ title: played ? "In the game" : "Tempting", play: worse, tone: "mistake" }}
            better={{ title: "Best", play: best, tone: "best" }}
          />
          {level && <p class="soft">This puzzle is of level {difficulty}. You are at {level}.</p>}
        </section>
      </div>
      <footer class="exercise-foot row">
        <Button icon="undo" onClick={trying.again}>Again</Button>
        <Button icon="branch" onClick={() => analyse().catch(toastError)}>Analyse</Button>
        <Button kind="primary" data-once onClick={() => onNext().catch(toastError)}>
          Next<Icon name="next" />
        </Button>
      </footer>
    </>
  );
}
