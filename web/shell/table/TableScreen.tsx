import { useCallback, useEffect, useMemo, useState } from "preact/hooks";
import type { Action } from "../Action.tsx";
import { useAnalyse } from "../analysis/useAnalyse.tsx";
import { api } from "../api.ts";
import { useBackCloses } from "../back.ts";
import { useCoach } from "../coach/useCoach.tsx";
import { useCompanion } from "../companion/useCompanion.tsx";
import { Confirm } from "../Dialog.tsx";
import { EndScreen } from "../end/EndScreen.tsx";
import { AwayBanner } from "../online/Delivery.tsx";
import { yourTurn } from "../online/seats.ts";
import { useOnlinePlay } from "../online/useOnlinePlay.tsx";
import { useFocusOnArrival } from "../Page.tsx";
import type { Preview } from "../protocol.ts";
import { useUnratedWarning } from "../rating/useUnratedWarning.tsx";
import { RulesDialog } from "../RulesPage.tsx";
import { useRememberedFlag } from "../storage.ts";
import { useThemeAction } from "../theme.ts";
import { Banner } from "./Banner.tsx";
import type { Connection, TableProps } from "./connection.ts";
import { useLookBack } from "./lookBack.ts";
import { MoveLog } from "./MoveLog.tsx";
import { useNarration } from "./narration.ts";
import { downloadAction } from "./record.ts";
import { ReplayBar } from "./ReplayBar.tsx";
import { TopBar } from "./TopBar.tsx";
import "./table.css";

/** Long enough to see the last move land before the result covers it. */
const LAST_LOOK_MS = 900;

interface TableScreenProps extends TableProps {
  replay: boolean;
}

export function TableScreen({ game, table, connection, replay }: TableScreenProps) {
  const over = table.outcome !== null;
  const lookBack = useLookBack(table, connection, replay);
  const present = lookBack.step === null;
  const toPresent = () => lookBack.goTo(null);
  // A table that was opened as a replay has no present to go back to.
  useBackCloses(toPresent, !present && !replay);
  const companion = useCompanion({ game, table, connection, present, toPresent });
  const position = companion.position ?? lookBack.position;
  const upToDate = present && !companion.position;
  const [logOpen, setLogOpen] = useState(false);
  const [rulesOpen, setRulesOpen] = useState(false);
  const [reopening, setReopening] = useState(false);
  const [announcement, announce] = useState("");
  const lesson = game.expansion?.(table.options) ?? game.name;
  const [tips, setTips] = useRememberedFlag(`tips.${lesson}`, true);
  const [hidden, setHidden] = useRememberedFlag(`hide-scores.${table.id}`, table.hideScores);
  const hideScores = hidden && !over;
  const narration = useNarration(
    table,
    lookBack.position === table.position ? null : position,
    hideScores,
    companion.waiting,
  );
  const log = useMemo(() => table.log.filter(({ ply }) => ply <= position.ply), [
    table.log,
    position,
  ]);
  const preview = usePreview(connection, table.next);
  const effects = (piece: string) =>
    connection.ask((keys) =>
      api.effects(keys, { ply: position.ply, piece, correction: companion.unsent })
    );
  const { guard, dialog: unratedWarning } = useUnratedWarning(table, connection.keys);
  const coach = useCoach({ game, table, connection, present: upToDate, hideScores, guard });
  const analyse = useAnalyse({ game, table, connection }, present ? null : position.ply, guard);
  const together = useOnlinePlay({ game, table, connection });

  const [counted, setCounted] = useState(over);
  useEffect(() => {
    if (!over) return setCounted(false);
    if (table.yours.length) setTips(false);
    // A game that a player has left may end with no last scoring for the board to show.
    if (game.countsUp && !table.seats.some(({ out }) => out)) return;
    const timer = setTimeout(() => setCounted(true), LAST_LOOK_MS);
    return () => clearTimeout(timer);
  }, [over]);

  const { send } = connection;
  const play = useCallback((move: string) => send({ kind: "move", move }), []);
  const positionAt = (ply: number) => connection.ask((keys) => api.position(keys, ply));

  const sendTakeBack = () => send({ kind: "take-back" });
  const takeBack: Action = {
    icon: "undo",
    label: "Take back",
    unavailable: !table.canTakeBack || !present,
    run: companion.takeBack ?? (() => over ? setReopening(true) : guard("Take back", sendTakeBack)),
  };
  const showLog: Action = {
    icon: "list",
    label: "Moves",
    expanded: logOpen,
    run: () => setLogOpen(!logOpen),
  };
  const showRules: Action = { icon: "book", label: "Rules", run: () => setRulesOpen(true) };
  const whilePlaying: Action[] = [{
    icon: hidden ? "eye-off" : "eye",
    label: hidden ? "Show scores" : "Hide scores",
    run: () => setHidden(!hidden),
  }, {
    icon: "info",
    label: tips ? "Turn tips off" : "Turn tips on",
    run: () => setTips(!tips),
  }];
  const inStudy = over || !present;
  const download = downloadAction(table, connection.keys);

  return (
    <div class="table-screen">
      <TopBar
        {...{ game, table, connection }}
        lookingBack={!present}
        waiting={companion.waiting}
        main={[
          ...inStudy ? analyse.actions : [],
          ...present ? coach.actions : [],
          ...table.yours.length ? [takeBack] : [],
          showLog,
        ]}
        more={[
          ...inStudy ? [] : analyse.actions,
          showRules,
          ...over ? [] : whilePlaying,
          ...together.actions,
          // A record opens on the analysis board, so it is as good as a hint.
          ...over || table.canHint || table.imported ? [download] : [],
          useThemeAction(),
        ]}
      />
      <main class="table-main" tabIndex={-1} ref={useFocusOnArrival()}>
        {together.roster}
        <div role="alert">
          <AwayBanner connection={connection} />
          {table.trouble && <Banner icon="warning" text={table.trouble} />}
        </div>
        <div aria-live="polite">
          {table.notice && !over && <Banner calm icon="info" text={table.notice} />}
          {together.prompts}
          {companion.banner}
        </div>
        <div class="table-body">
          <div class="table-board">
            <div class="table-scene fit" inert={companion.covered}>
              {over && counted && upToDate
                ? (
                  <EndScreen
                    {...{ game, table, download }}
                    keys={connection.keys}
                    onReplay={lookBack.goTo}
                  />
                )
                : !companion.bare && (
                  <game.Board
                    key={companion.boardKey}
                    {...{
                      position,
                      log,
                      hideScores,
                      play,
                      preview,
                      effects,
                      positionAt,
                      announce,
                    }}
                    {...coach.board}
                    seats={table.seats}
                    options={table.options}
                    yours={table.yours}
                    playing={present ? yourTurn(table) : null}
                    replaying={!present}
                    showResult={() => setCounted(over)}
                    tips={tips && present && !over && !coach.open}
                    dismissTips={() => setTips(false)}
                    {...companion.board}
                  />
                )}
            </div>
            {companion.sheet}
          </div>
          {coach.panel}
          {logOpen && (
            <MoveLog
              {...{ game, table, lookBack, hideScores }}
              onCorrect={companion.onCorrect}
              onClose={() => setLogOpen(false)}
            />
          )}
        </div>
        {!present && <ReplayBar {...{ game, table, lookBack }} />}
        <div class="visually-hidden" role="log" aria-label="Commentary" aria-live="polite">
          {narration.map(({ key, text }) => <p key={key}>{text}</p>)}
        </div>
        <div class="visually-hidden" role="status" aria-live="polite">{announcement}</div>
      </main>
      {together.dialog}
      {companion.dialog}
      {unratedWarning}
      {reopening && over && (
        <Confirm
          title="Reopen the game?"
          yes="Take back"
          no="Keep the result"
          onYes={sendTakeBack}
          onClose={() => setReopening(false)}
        >
          Taking back your last move undoes the result, and the game may then end differently. It
          will be unrated.
        </Confirm>
      )}
      {rulesOpen && (
        <RulesDialog
          game={game}
          options={table.options}
          onClose={() => setRulesOpen(false)}
        />
      )}
    </div>
  );
}

/** Asks about each move once for each state of the table. */
function usePreview(connection: Connection, eventNumber: number) {
  return useMemo(() => {
    const answers = new Map<string, Promise<Preview>>();
    return (move: string) => {
      if (!answers.has(move)) {
        const answer = api.preview(connection.keys, move).catch((error: Error) => {
          answers.delete(move);
          return { refusal: error.message, position: null };
        });
        answers.set(move, answer);
      }
      return answers.get(move)!;
    };
  }, [eventNumber]);
}
