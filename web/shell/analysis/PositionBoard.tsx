/** A position that belongs to no table, on its game's own Board. */

import { useMemo, useState } from "preact/hooks";
import { api, retrying } from "../api.ts";
import type { BoardProps, Game } from "../game.ts";
import type { Shown, Variation } from "../protocol.ts";
import { toastError } from "../Toasts.tsx";
import "../table/table.css";

/** A variation, and what Python says of its end. */
export type Reached = Shown & { variation: Required<Variation> };

/** It goes on through an automaton's moves, and with a seed to `draw` by, through deals. */
export async function reach(
  from: Variation,
  draw?: number,
  dealsFrom?: string[],
): Promise<Reached> {
  const shown = await api.showPosition({ ...from, draw, dealsFrom });
  const moves = shown.log.map(({ move }) => move);
  return { ...shown, variation: { position: from.position, names: from.names ?? [], moves } };
}

/** The variation with more moves. */
export const continued = ({ variation }: Reached, ...moves: string[]) => ({
  ...variation,
  moves: [...variation.moves, ...moves],
});

interface PositionBoardProps extends Partial<BoardProps<unknown>> {
  game: Game;
  reached: Reached;
  /** Takes a move for the player on turn, and may throw. Without it, no move can be made. */
  onMove?(move: string): unknown;
}

/** It fills its parent, which must have a size. Any other prop goes to the game's Board. */
export function PositionBoard({ game, reached, onMove, ...board }: PositionBoardProps) {
  const { position, seats, options, log, variation } = reached;
  const [announcement, announce] = useState("");
  const players = [...seats.keys()].filter((seat) => seats[seat].kind === "person");
  const preview = useMemo(() => {
    const answers = new Map<string, ReturnType<typeof api.previewIn>>();
    return (move: string) => {
      if (!answers.has(move)) answers.set(move, api.previewIn({ ...variation, move }));
      return answers.get(move)!.catch((error: Error) => {
        answers.delete(move);
        return { refusal: error.message, position: null };
      });
    };
  }, [reached]);

  async function play(move: string) {
    try {
      await onMove!(move);
      return true;
    } catch (error) {
      toastError(error);
      return false;
    }
  }

  return (
    <div class="table-scene fit">
      <game.Board
        key={variation.position}
        {...{ position, seats, options, log, play, preview, announce }}
        yours={players}
        playing={onMove && players.includes(position.actor!) ? position.actor : null}
        studying
        replaying={false}
        hideScores={false}
        tips={false}
        dismissTips={() => {}}
        showResult={() => {}}
        effects={(piece) => retrying(() => api.effectsIn({ ...variation, piece }), () => true)}
        positionAt={async (ply) =>
          (await reach({ ...variation, moves: variation.moves.slice(0, ply) })).position}
        {...board}
      />
      <div class="visually-hidden" role="status" aria-live="polite">{announcement}</div>
    </div>
  );
}
