/** The analysis board: the game's own Board, with the coach and the moves beside or under it. */

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Action, ActionButton } from "../Action.tsx";
import { Picker } from "../companion/Picker.tsx";
import { Sheet } from "../companion/Sheet.tsx";
import { Dialog } from "../Dialog.tsx";
import { type Game, titleOf } from "../game.ts";
import { useMedia, useTitle } from "../hooks.ts";
import { Button } from "../Icon.tsx";
import { useFocusOnArrival } from "../Page.tsx";
import type { Candidate } from "../protocol.ts";
import { useRememberedFlag } from "../storage.ts";
import { toastError } from "../Toasts.tsx";
import { useKeys } from "../useKeys.ts";
import { AnalysisBar } from "./AnalysisBar.tsx";
import { Fork, MoveTree } from "./MoveTree.tsx";
import { Best, Chances, InHand, Legend, Status, Why } from "./Opinion.tsx";
import { PositionBoard } from "./PositionBoard.tsx";
import { type Opened, useAnalysis } from "./useAnalysis.ts";
import { useEvaluation } from "./useEvaluation.ts";
import "./analysis.css";

/** One of the coach's moves, drawn on the Board. The others keep their numbers meanwhile. */
interface Looking {
  best: Candidate[];
  chosen: number;
}

export function AnalysisScreen({ game, start }: { game: Game; start: Opened }) {
  const { seats, options } = start.reached;
  const title = titleOf(game, options);
  const analysis = useAnalysis(start, `${title}: ${seats.map(({ name }) => name).join(", ")}`);
  const { reached, node } = analysis;
  useTitle(`Analysis · ${title}`);
  const roomy = useMedia("(min-width: 1280px)");
  const [dialog, open] = useState<"moves" | "fork" | null>(null);
  const close = () => open(null);
  const [on, setOn] = useRememberedFlag("analysis-coach", true);

  // Both are of one position, and must not be taken for the next one's.
  const [hand, setHand] = useState({ reached, move: null as string | null });
  const [look, setLook] = useState<Looking & { reached: unknown }>();
  const held = hand.reached === reached ? hand.move : null;
  const looking = on && look?.reached === reached ? look : undefined;
  const opinion = useEvaluation(reached, held, on);
  const best = looking?.best ?? opinion.evaluation?.best ?? [];
  const choose = (chosen: number) =>
    setLook(chosen === looking?.chosen || !best[chosen] ? undefined : { reached, best, chosen });
  const coaching = useMemo(
    () => looking && { ...looking, sketches: best.map(({ play }) => play.sketch), choose },
    [looking],
  );
  useLayoutEffect(() => {
    if (held) setLook(undefined);
  }, [held]);

  const advised = best[looking?.chosen ?? 0];
  const playAdvised = () => advised && analysis.play(...advised.play.moves).catch(toastError);
  const atEnd = !node.children.length;
  const back = (icon: Action["icon"], label: string, run: () => void): Action => (
    { icon, label, run, unavailable: !analysis.hasPrevious, repeats: true }
  );
  const forward: Action = looking || (atEnd && advised)
    ? { icon: "play", label: "Play the coach’s move", run: playAdvised }
    : node.children.length > 1 && !roomy
    ? { icon: "branch", label: "Choose a variation", run: () => open("fork") }
    : { icon: "next", label: "Next turn", run: analysis.next, unavailable: atEnd, repeats: true };
  const coach: Action = {
    icon: "bulb",
    label: on ? "Turn the coach off" : "Turn the coach on",
    run: () => setOn(!on),
  };
  const { evaluation, thinking } = opinion;
  const deeper: Action = {
    icon: "plus",
    label: "Think deeper",
    unavailable: thinking || !evaluation || evaluation.settled,
    run: opinion.deeper,
  };
  const moves: Action = { icon: "list", label: "Moves", run: () => open("moves") };

  // The Board cannot draw a game before its opening deals.
  const bare = !!reached.deal && reached.log.every(({ seat }) => seat === null);
  const [folded, fold] = useState<unknown>();
  const covered = !!reached.deal && (bare || folded !== reached);
  const board = useMemo(() => (
    <PositionBoard
      {...{ game, reached, coaching }}
      onMove={analysis.play}
      onHold={(move) => setHand({ reached, move })}
    />
  ), [analysis, coaching]);
  const chances = <Chances {...{ reached, opinion }} />;
  const suggestions = best.length && !opinion.problem
    ? <Best {...{ game, reached, best, choose, roomy }} chosen={looking?.chosen ?? -1} />
    : <Status {...{ reached, opinion }} turnOn={on ? undefined : coach.run} />;
  const previous = <ActionButton action={back("previous", "Previous turn", analysis.previous)} />;
  const next = <ActionButton action={forward} />;
  const progress = (
    <div class="analysis-depth" data-thinking={thinking}>
      <span style={{ width: `${100 * Math.min(1, opinion.progress)}%` }} />
    </div>
  );

  return (
    <div class="table-screen analysis">
      <AnalysisBar
        {...{ game, analysis, roomy }}
        address={start.address}
        main={roomy ? [] : [moves]}
        more={roomy ? [] : [coach, deeper]}
      >
        {!roomy && chances}
      </AnalysisBar>
      <main class="table-body" tabIndex={-1} ref={useFocusOnArrival()}>
        <div class="table-board">
          <div class="fit" inert={covered}>{!bare && board}</div>
          {reached.deal && (
            <Sheet
              key={reached.text}
              title={reached.deal.title}
              folded={bare ? undefined : !covered}
              onFold={(away) => fold(away && reached)}
            >
              <Button kind="analysis-draw" onClick={analysis.draw}>Draw at random</Button>
              <game.companion.Frame box={reached.position.view}>
                <Picker
                  art={game.companion}
                  deal={reached.deal}
                  onEnter={(move) => analysis.play(move).catch(toastError)}
                />
              </game.companion.Frame>
            </Sheet>
          )}
        </div>
        {roomy
          ? (
            <section class="table-side analysis-side" aria-label="Analysis">
              <header class="row">
                <h2>Coach</h2>
                <span class="soft one-line">
                  {!!evaluation?.playouts && `${evaluation.playouts.toLocaleString("en")} playouts`}
                </span>
                <ActionButton action={deeper} />
                <ActionButton action={coach} />
              </header>
              {progress}
              {chances}
              <div class="analysis-opinion">{suggestions}</div>
              <div class="analysis-detail">
                {opinion.holding
                  ? <InHand opinion={opinion} />
                  : looking
                  ? <Why candidate={advised} />
                  : <Legend reached={reached} />}
                {opinion.inHand && <Why candidate={opinion.inHand} />}
              </div>
              <MoveTree {...{ game, analysis }} />
              <nav aria-label="Turns">
                <ActionButton action={back("first", "First position", analysis.first)} />
                {previous}
                {next}
                <ActionButton
                  action={{
                    icon: "last",
                    label: "Last move",
                    run: analysis.last,
                    unavailable: atEnd,
                  }}
                />
              </nav>
            </section>
          )
          : (
            <section class="analysis-strip" aria-label="Analysis">
              {progress}
              {looking && <Why candidate={advised} />}
              <nav class="row" aria-label="Turns">
                {previous}
                {opinion.holding && !opinion.problem ? <InHand opinion={opinion} /> : suggestions}
                {next}
              </nav>
            </section>
          )}
        <p class="visually-hidden" role="log" aria-label="Commentary" aria-live="polite">
          {reached.log.findLast(({ seat }) => seat !== null)?.text}
        </p>
      </main>
      {dialog === "fork" && <Fork analysis={analysis} onClose={close} />}
      {dialog === "moves" && !roomy && (
        <Dialog title="Moves" onClose={close}>
          <MoveTree {...{ game, analysis }} onLeave={close} />
        </Dialog>
      )}
      {/* It listens after the Board, whose arrows move a piece in hand. */}
      <Shortcuts
        key={bare}
        keys={{
          arrowleft: analysis.previous,
          // A key that is held down stops at the end of the moves.
          arrowright: ({ repeat }) => void (repeat ? analysis.next() : forward.run()),
          arrowup: () => analysis.sideways(-1),
          arrowdown: () => analysis.sideways(1),
          home: analysis.first,
          end: analysis.last,
          " ": ({ target }) => !(target instanceof HTMLButtonElement) && void playAdvised(),
          h: () => choose((looking?.chosen ?? -1) + 1),
          l: coach.run,
        }}
      />
    </div>
  );
}

function Shortcuts({ keys }: { keys: Parameters<typeof useKeys>[0] }) {
  useKeys(keys);
  return null;
}
