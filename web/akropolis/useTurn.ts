/** A turn at this screen: take a tile from the Site, find it a place, and confirm. */

import { useEffect, useMemo, useState } from "preact/hooks";
import type { BoardProps } from "../shell/game.ts";
import { Ground, laid, notation } from "./placing/pose.ts";
import { useHand } from "./placing/useHand.ts";
import { useRefusal } from "./placing/useRefusal.ts";
import type { View } from "./view.ts";
import { effectName, placeName } from "./words.ts";

const TILE_SIZE = 3;

export type Turn = ReturnType<typeof useTurn>;

export function useTurn(props: BoardProps<View>, flat: boolean) {
  const { position: { view, ply }, playing, log, hideScores, announce } = props;
  const builder = playing !== null && view.moves ? view.builders[playing] : null;
  // The same position can be sent twice, as after a lost connection, and must not empty the hand.
  const ground = useMemo(
    () => builder && new Ground(builder.hexes, view.moves!.spots, TILE_SIZE),
    [builder === null, ply, log.at(-1)?.move],
  );
  const hand = useHand(ground, flat);
  const [tooDear, setTooDear] = useState<string | null>(null);
  const [sending, setSending] = useState(false);

  const { held } = hand;
  const legal = held?.pose.legal;
  const ghost = held && laid(view.site[held.piece].tile, held.pose);
  const move = held && `take ${held.piece + 1} ${notation(ghost!)}`;
  const effect = legal
    ? view.moves!.effects[view.moves!.layings[held.piece][legal.spot][legal.shift]]
    : null;
  const misplaced = useRefusal(legal ? null : move, props.preview);
  const canConfirm = !!legal && held.pinned && !sending;

  useEffect(() => setTooDear(null), [ground, move]);
  useEffect(() => {
    if (!held?.pinned || !(effect || misplaced)) return;
    const result = effect
      ? `Level ${held.pose.level}. ${effectName(builder!, effect, hideScores)}`
      : `Not legal. ${misplaced}`;
    announce(`${result} ${placeName(ghost!, builder!.hexes)}`);
  }, [move, held?.pinned, misplaced]);

  return {
    hand,
    builder,
    ghost,
    effect,
    refusal: tooDear ?? misplaced,
    canConfirm,
    /** Tells whether the tile is now in hand. */
    choose(index: number, pin: boolean): boolean {
      const offer = view.site[index];
      if (!builder || !offer) return false;
      setTooDear(offer.refusal);
      if (offer.refusal) announce(offer.refusal);
      else hand.choose(index, pin);
      return !offer.refusal;
    },
    async confirm() {
      if (!canConfirm) return;
      setSending(true);
      await props.play(move!).finally(() => setSending(false));
    },
  };
}
