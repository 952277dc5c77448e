/** Hints at a table: the button that asks, the panel that answers and the Board's ghosts. */

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Action } from "../Action.tsx";
import type { Coaching } from "../game.ts";
import { isShared, yourTurn } from "../online/seats.ts";
import type { Guard } from "../rating/useUnratedWarning.tsx";
import { useRememberedFlag } from "../storage.ts";
import type { TableProps } from "../table/connection.ts";
import { useKeys } from "../useKeys.ts";
import { useProgress } from "./useProgress.ts";
import { HintPanel, HintsAreOn } from "./HintPanel.tsx";

interface CoachProps extends TableProps {
  /** False while an earlier position is on show. */
  present: boolean;
  hideScores: boolean;
  guard: Guard;
}

export function useCoach({ game, table, connection, present, hideScores, guard }: CoachProps) {
  const { position, log } = table;
  const offered = table.canHint && !table.outcome;
  const possible = offered && present && yourTurn(table) !== null;
  // The panel stays for all of a turn, which can be several moves with deals between them.
  const turn = log.filter(({ endsTurn }) => endsTurn).length;
  const [askedOn, ask] = useState<number | null>(null);
  const open = possible && askedOn === turn;
  const [playing, setPlaying] = useState(false);
  const [chosen, choose] = useState(0);
  const [told, setTold] = useRememberedFlag(`hints-told.${table.id}`, false);

  const subject = open && !playing ? `${position.ply} ${log.at(-1)?.move}` : null;
  const asking = useProgress("hint", connection.keys, subject);
  const advice = asking.progress?.result;
  const hints = advice?.ply === position.ply ? advice.hints : undefined;
  useLayoutEffect(() => choose(0), [hints]);
  useLayoutEffect(() => {
    if (askedOn !== turn) ask(null);
  }, [turn]);
  const coaching = useMemo<Coaching | undefined>(
    () => hints?.[chosen] && { sketches: hints.map(({ play }) => play.sketch), chosen, choose },
    [hints, chosen],
  );

  async function play() {
    setPlaying(true);
    for (const move of hints![chosen].play.moves) {
      if (!await connection.send({ kind: "move", move })) break;
    }
    setPlaying(false);
  }

  const action: Action = {
    icon: "bulb",
    label: "Hint",
    unavailable: !possible,
    expanded: open,
    run: () => open ? ask(null) : guard("Show a hint", () => ask(turn)),
  };
  useKeys({ h: () => possible && action.run() });

  const panel = open
    ? (
      <HintPanel
        {...{ game, position, hints, chosen, choose, hideScores, playing, asking }}
        onPlay={play}
        onClose={action.run}
      />
    )
    : table.hints && isShared(table) && !table.outcome && !told &&
      <HintsAreOn onDismiss={() => setTold(true)} />;
  return { actions: offered ? [action] : [], open, panel, board: { coaching } };
}
