/** The bar under the City: what the held tile would do, and the buttons that lay it. */

import { Button, Icon, type IconName } from "../../shell/Icon.tsx";
import { counted, listed, signed } from "../../shell/words.ts";
import { StoneIcon } from "../art/index.tsx";
import { TilePicture } from "../city/Picture.tsx";
import { useCompact } from "../compact/useCompact.ts";
import type { Turn } from "../useTurn.ts";

interface ActionsProps {
  turn: Turn;
  /** What to say while no tile is held. */
  idle: string;
}

function Consequences({ turn, idle }: ActionsProps) {
  const { hand: { held }, offering, legal, effect, points, refusal, uncounted } = turn;
  if (refusal || held && offering && !legal) {
    return (
      <span class="refusal row">
        <Icon name="warning" />
        {refusal || "Not here."}
      </span>
    );
  }
  if (!held || !offering) return <span class="idle">{idle}</span>;
  if (uncounted) return <span class="refusal uncounted">{uncounted}</span>;
  const level = (
    <span class="fact row">
      Level <b>{held.pose.level}</b>
    </span>
  );
  if (!effect) {
    return (
      <>
        <span class="idle counting">Counting…</span>
        {level}
      </>
    );
  }
  const stones = effect.stones - offering.builder.stones;
  return (
    <>
      {points !== null && (
        <span class="fact row" data-fact="points" data-sign={Math.sign(points)}>
          <b>{signed(points)}</b> {Math.abs(points) === 1 ? "point" : "points"}
        </span>
      )}
      <span class="fact row" data-fact="stones" data-sign={Math.sign(stones)}>
        <b>{signed(stones)}</b> <StoneIcon />
        <span class="visually-hidden">Stones, leaving {counted(effect.stones, "Stone")}</span>
      </span>
      {level}
      {effect.meets && <span class="meets">★ Meets {listed(effect.meets)}</span>}
    </>
  );
}

export function Actions(props: ActionsProps) {
  const { hand, offering, canConfirm, confirm } = props.turn;
  const compact = useCompact();
  // A finger gets no tooltip, so there each button has a word.
  const tool = (icon: IconName, word: string, label: string, run: () => void) => (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      disabled={!hand.held}
      onClick={run}
    >
      <Icon name={icon} />
      {compact && word}
    </button>
  );
  return (
    <section class="ak-actions panel row" aria-label="Your move" data-holding={!!hand.held}>
      <p class="ak-consequences row">
        {compact && hand.held && <TilePicture tile={offering!.pieces[hand.held.piece].tile} />}
        <Consequences {...props} />
      </p>
      <div class="buttons">
        {tool("close", "Back", "Put the tile back (Esc)", hand.drop)}
        {tool("next", "Next", "Next legal place (N)", () => hand.tour(1))}
        {!compact && tool("rotate-left", "Turn", "Turn left (Shift+R)", () => hand.turn(-1))}
        {tool("rotate-right", "Turn", "Turn right (R)", () => hand.turn(1))}
        <Button kind="primary" icon="check" disabled={!canConfirm} onClick={confirm}>Build</Button>
      </div>
    </section>
  );
}
