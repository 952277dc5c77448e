/** A puzzle or a mistake on its game's own Board, and then its explanation. */

import { useState } from "preact/hooks";
import { type Action, ActionButton } from "../Action.tsx";
import { PositionBoard, type Reached } from "../analysis/PositionBoard.tsx";
import { Figures } from "../coach/Figures.tsx";
import { Dialog } from "../Dialog.tsx";
import { type Game, titleOf } from "../game.ts";
import { useMedia, useTitle } from "../hooks.ts";
import { Button, Icon } from "../Icon.tsx";
import { useFocusOnArrival } from "../Page.tsx";
import type { Exercise } from "../protocol.ts";
import { RulesDialog } from "../RulesPage.tsx";
import { SeatMark } from "../SeatMark.tsx";
import { toastError } from "../Toasts.tsx";
import { Answer } from "./Answer.tsx";
import { type Mark, type Trying, useTrying } from "./useTrying.ts";
import { gradeText, points } from "./words.ts";
import "./exercise.css";

export interface ExerciseProps {
  game: Game;
  exercise: Exercise;
  start: Reached;
  /** Such as "Puzzle of the day". */
  title: string;
  back: string;
  mark: Mark;
  onNext(): Promise<unknown>;
}

export function ExerciseScreen(props: ExerciseProps) {
  const { game, exercise, start, title } = props;
  const { theme, played } = exercise;
  const trying = useTrying(exercise, start, props.mark);
  const [dialog, open] = useState<"hint" | "played" | "rules" | null>(null);
  const close = () => open(null);
  const roomy = useMedia("(min-width: 900px)");
  useTitle(`${title} · ${titleOf(game, start.options)}`);
  const seat = start.position.actor!;
  const over = !!trying.marked?.solution;
  const hint: Action = { icon: "bulb", label: "Hint", run: () => open("hint") };
  const answer: Action = {
    icon: "eye",
    label: "Show the answer",
    run: () => trying.giveUp().catch(toastError),
  };
  const rules: Action = { icon: "book", label: "Rules", run: () => open("rules") };
  const actions = over ? [rules] : [...theme ? [hint] : [], answer, rules];

  return (
    <div class="table-screen exercise">
      <header class="table-bar">
        <div class="table-bar-start row">
          <a class="icon-button" href={props.back} aria-label="Back" title="Back">
            <Icon name="back" />
          </a>
        </div>
        <h1 class="table-turn row">
          <span class="one-line">{title}</span>
        </h1>
        <div class="table-bar-end row">
          {actions.map((each) => <ActionButton key={each.label} action={each} labelled={roomy} />)}
        </div>
      </header>
      <main class="table-main" tabIndex={-1} ref={useFocusOnArrival()}>
        {trying.explained ? <Answer {...props} trying={trying} /> : (
          <>
            <Strip {...{ exercise, seat, trying }} onPlayed={() => open("played")} />
            <PositionBoard
              game={game}
              reached={trying.reached}
              onMove={trying.canMove ? trying.play : undefined}
              yours={start.cooperative ? [...start.seats.keys()] : [seat]}
            />
          </>
        )}
      </main>
      {dialog === "hint" && theme && (
        <Dialog title={`Hint: ${theme.title}`} onClose={close}>
          <p class="dialog-lead">{theme.advice}</p>
          {!played && <p class="soft">Counting what each move scores now will not find it.</p>}
        </Dialog>
      )}
      {dialog === "played" && played && (
        <Dialog title="The move of the game" onClose={close}>
          <div class="review">
            <div class="review-turn column">
              <Figures
                game={game}
                position={start.position}
                played={{ title: "Played", play: played, tone: "mistake" }}
              />
            </div>
          </div>
        </Dialog>
      )}
      {dialog === "rules" && <RulesDialog game={game} options={start.options} onClose={close} />}
    </div>
  );
}

interface StripProps {
  exercise: Exercise;
  seat: number;
  trying: Trying;
  onPlayed(): void;
}

/** What to do, or how the try went. It keeps one height, so that the Board does not move. */
function Strip({ exercise, seat, trying, onPlayed }: StripProps) {
  const { marked, waiting, moves } = trying;
  const result = waiting === undefined ? marked?.result : "waiting";
  const [said, detail] = result === "waiting"
    ? [exercise.played ? "The coach is thinking…" : "…", waiting]
    : marked?.grade
    ? gradeText(marked.grade)
    : result === "solved"
    ? ["That is it!", ""]
    : result === "missed"
    ? ["Not the best move.", "It loses 4 points or more."]
    : result === "unfinished"
    ? exercise.played ? ["Finish the turn.", ""] : ["Right so far.", "Find the next move."]
    : exercise.played
    ? ["Find a better turn.", `${exercise.names[seat]} lost ${points(exercise.loss!)} here.`]
    : ["Find the best move.", `You are the ${exercise.names[seat]}.`];
  return (
    <div class="exercise-strip" data-result={result}>
      <div class="row">
        {result === "waiting"
          ? <span class="spinner" />
          : result === "solved" || result === "missed"
          ? <Icon name={result === "solved" ? "check" : "close"} />
          : <SeatMark seat={seat} />}
        <p role="status">
          <b>{said}</b> <span>{detail}</span>
        </p>
        {moves.length > 0 && (result === "missed" || result === "unfinished") && (
          <Button kind={result === "missed" ? "primary" : ""} onClick={trying.again}>
            {result === "missed" ? "Retry" : "Start again"}
          </Button>
        )}
        {!result && exercise.played && <Button onClick={onPlayed}>See how</Button>}
      </div>
    </div>
  );
}
