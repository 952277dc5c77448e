/** A turn at this screen: take a piece from those on offer, find it a place, and confirm. */

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { BoardProps } from "../shell/game.ts";
import { useHolding } from "../shell/useHolding.ts";
import type { AnyKind } from "./art/index.tsx";
import { Ground, laid, notation } from "./placing/pose.ts";
import { useLayings } from "./placing/useLayings.ts";
import { useHand } from "./placing/useHand.ts";
import { useRefusal } from "./placing/useRefusal.ts";
import type { Builder, Moves } from "./protocol.ts";
import { effectName, gain, placeName } from "./words.ts";

/** Some pieces of one size, and the City where one of them may be laid now. */
export interface Offering {
  /** The hand empties when this changes. */
  name: string;
  pieces: { tile: AnyKind[]; refusal: string | null }[];
  builder: Pick<Builder, "hexes" | "sheet" | "stones">;
  moves: Moves;
  /** Whether what each piece would do is shown before it is picked up. */
  foreseen?: boolean;
  /** The move that lays a piece, given its hexes as text. */
  move(piece: number, hexes: string): string;
}

/** A move mostly lands sooner, and drawing a greyed button first would only hold it back. */
const UNNOTICED_MS = 150;

export type Turn = ReturnType<typeof useTurn>;

export function useTurn(props: BoardProps<unknown>, offering: Offering | null, flat: boolean) {
  const { position: { ply }, log, hideScores, announce } = props;
  const { builder, moves, pieces } = offering ?? {};
  // The same position can be sent twice, as after a lost connection, and must not empty the hand.
  const ground = useMemo(
    () => offering && new Ground(builder!.hexes, moves!.spots, pieces![0].tile.length),
    [offering?.name, ply, log.map(({ move }) => move).join()],
  );
  const hand = useHand(ground, flat);
  const [refused, setRefused] = useState<string | null>(null);
  const sending = useRef(false);
  const [slow, setSlow] = useState(false);

  const { held } = hand;
  const wanted = offering?.foreseen ? "all" : held?.piece;
  const answers = useLayings(props.effects, ground, moves?.pieces ?? [], wanted);
  const byPiece = answers.map(({ effects }) => effects);
  const uncounted = held && answers[held.piece]?.problem;
  const effects = held && byPiece[held.piece];
  const legal = held?.pose.legal;
  const ghost = held && laid(pieces![held.piece].tile, held.pose);
  const move = held && offering!.move(held.piece, notation(ghost!));
  const ways = legal && effects?.[legal.spot];
  const effect = ways?.[legal!.shift % ways.length] ?? null;
  const scored = effect && !hideScores && Object.keys(builder!.sheet).length > 0;
  const points = scored ? gain(builder!.sheet, effect.sheet) : null;
  const misplaced = useRefusal(legal ? null : move, props.preview);
  const canConfirm = !!legal && held.pinned && !slow;

  useHolding(props, legal ? move : null);
  useEffect(() => setRefused(null), [ground, move]);
  useEffect(() => {
    if (!held?.pinned || !(effect || misplaced || legal && uncounted)) return;
    const result = effect
      ? `Level ${held.pose.level}. ${effectName(effect, points)}`
      : legal
      ? uncounted
      : `Not legal. ${misplaced}`;
    announce(`${result} ${placeName(ghost!, builder!.hexes)}`);
  }, [move, held?.pinned, misplaced, !effect, uncounted]);

  return {
    hand,
    offering,
    ghost,
    byPiece,
    /** That of the piece in hand. It and `effect` may come a moment after the piece. */
    effects: effects ?? [],
    legal: !!legal,
    effect,
    /** Why no effect will come. */
    uncounted,
    /** Null where there is no score to tell. */
    points,
    refusal: refused ?? misplaced,
    canConfirm,
    /** Tells whether the piece is now in hand. */
    choose(index: number, pin: boolean): boolean {
      const piece = pieces?.[index];
      if (!piece) return false;
      setRefused(piece.refusal);
      if (piece.refusal) announce(piece.refusal);
      else hand.choose(index, pin);
      return !piece.refusal;
    },
    async confirm() {
      if (!canConfirm || sending.current) return;
      sending.current = true;
      const timer = setTimeout(() => setSlow(true), UNNOTICED_MS);
      await props.play(move!).finally(() => {
        clearTimeout(timer);
        sending.current = false;
        setSlow(false);
      });
    },
  };
}
