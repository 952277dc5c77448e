/** The bar under the Capital: it lays a tile, or guides whichever decision is at hand. */

import { useRef } from "preact/hooks";
import { Button, Icon, IconButton } from "../../shell/Icon.tsx";
import { SeatMark } from "../../shell/SeatMark.tsx";
import { useKeys } from "../../shell/useKeys.ts";
import { counted, signed } from "../../shell/words.ts";
import { StoneIcon } from "../art/index.tsx";
import { useCompact } from "../compact/useCompact.ts";
import { Pattern } from "../goals/GoalCard.tsx";
import { Step } from "../goals/Step.tsx";
import { Actions } from "../panels/Actions.tsx";
import { gain, waiting } from "../words.ts";
import { AltarIcon } from "./art.tsx";
import { plazaName, standing } from "./Challenges.tsx";
import { placements, type TeamProps } from "./useTeamTable.ts";
import type { ChallengeCard } from "../protocol.ts";

type ChallengeProps = TeamProps & { challenge: ChallengeCard };

interface MoveButtonProps {
  on: TeamProps;
  move: string;
  label: string;
  primary?: boolean;
  price?: number;
  refusal?: string | null;
}

function MoveButton({ on, move, label, primary, price, refusal }: MoveButtonProps) {
  return (
    <Button
      kind={primary ? "primary" : ""}
      disabled={!!refusal}
      title={refusal ?? undefined}
      onClick={() => on.play(move)}
    >
      {label}
      {price !== undefined && (
        <span class="ak-price">
          {price} <StoneIcon />
          <span class="visually-hidden">Stones</span>
        </span>
      )}
    </Button>
  );
}

function Back({ table }: TeamProps) {
  function back() {
    table.consider(null);
    table.lit.keep(null);
  }
  return <IconButton icon="close" label="Back (Esc)" onClick={back} />;
}

function Answering(props: TeamProps) {
  const { position: { view }, seats } = props;
  const [asker, asked] = [view.builder, view.asked!];
  return (
    <Step
      picture={<StoneIcon size="100%" />}
      title={`${seats[asker].name} asks ${seats[asked].name} for a Stone`}
      text={`You pay ${view.prices.give} of your ${view.players[asked].stones}, and ${
        seats[asker].name
      }, who has ${view.players[asker].stones}, gets 1.`}
    >
      <MoveButton on={props} move="decline" label="Decline" />
      <MoveButton on={props} move="give" label="Give" price={view.prices.give} primary />
    </Step>
  );
}

function Asking(props: TeamProps) {
  const { position: { view }, seats, table } = props;
  const { askable, declined } = table.choices!;
  const why = (seat: number) =>
    declined.includes(seat) ? "declined" : `has ${view.players[seat].stones}`;
  return (
    <Step
      picture={<StoneIcon size="100%" />}
      title="Ask for a Stone"
      text={`A teammate who agrees pays ${view.prices.give}, and you get 1.`}
    >
      <Back {...props} />
      {seats.map(({ name }, seat) =>
        seat !== view.builder && (
          <Button
            key={seat}
            kind="ak-teammate"
            aria-label={`Ask ${name}, who ${why(seat)}`}
            disabled={!askable.includes(seat)}
            onClick={() => props.play(`ask ${seat + 1}`)}
          >
            <span class="one-line">
              <SeatMark seat={seat} /> {name}
            </span>
            <small>{why(seat)}</small>
          </Button>
        )
      )}
    </Step>
  );
}

function Opening(props: TeamProps) {
  const refusal = props.table.choices!.refusals.open;
  const price = props.position.view.prices.open;
  return (
    <Step
      picture={<Icon name="plus" />}
      title="Open a Challenge slot?"
      text={refusal ?? "One more Challenge will lie face up, for the whole team, from now on."}
    >
      <Back {...props} />
      <MoveButton on={props} move="open" label="Open" {...{ price, refusal }} primary />
    </Step>
  );
}

function Replace(props: ChallengeProps) {
  const refusal = props.table.choices!.refusals.replace;
  const price = props.position.view.prices.replace;
  const move = `replace ${props.challenge.name}`;
  return <MoveButton on={props} label="Replace" {...{ move, price, refusal }} />;
}

function Raising(props: ChallengeProps) {
  const { position: { view }, challenge, table, hideScores } = props;
  const { plazas } = table;
  const plaza = table.plaza!;
  const next = () => table.aim(plazas[(plazas.indexOf(plaza) + 1) % plazas.length].cell.join());
  useKeys({ n: next });
  const points = gain(view.capital.sheet, plaza.sheet);
  const result = !plaza.counts
    ? `It would not count there now. ${view.scenario.rule}`
    : hideScores
    ? "It counts there."
    : `It counts there: ${signed(points)} ${points === 1 ? "point" : "points"} now.`;
  return (
    <Step
      picture={<AltarIcon of={challenge.colour} />}
      title={`Complete ${challenge.title}`}
      text={
        <>
          {plazas.length > 1
            ? `Choose a ${plazaName(challenge)} for its Altar.`
            : `Its Altar goes on the ${plazaName(challenge)}.`}
          <span class="visually-hidden">At {plaza.cell.join(", ")}.</span> {result}
        </>
      }
    >
      {table.lit.kept === challenge.name
        ? (
          <>
            <Back {...props} />
            <Replace {...props} />
          </>
        )
        : <MoveButton on={props} move="end" label="Skip and end" />}
      {plazas.length > 1 && <IconButton icon="next" label="Next Plaza (N)" onClick={next} />}
      <MoveButton
        on={props}
        move={`altar ${challenge.name} ${plaza.cell.join()}`}
        label="Place Altar"
        primary
      />
    </Step>
  );
}

function ChallengeDetails(props: ChallengeProps & { suggested: { current: number } }) {
  const { challenge, table, suggested } = props;
  const ways = placements(table.turns.city, challenge) ?? [];
  return (
    <Step
      picture={useCompact()
        ? <Pattern goal={challenge} />
        : <AltarIcon of={challenge.colour} burning={false} />}
      title={challenge.title}
      text={
        <>
          <span class="ak-restated">{challenge.sentence}</span> {standing(props, challenge)}{" "}
          {!ways.length && table.choices!.refusals.replace}
        </>
      }
    >
      <Back {...props} />
      <Replace {...props} />
      {ways.length > 0 && (
        <Button
          kind="primary"
          onClick={() => table.suggest(ways[suggested.current++ % ways.length])}
        >
          Show me
        </Button>
      )}
    </Step>
  );
}

function Ending(props: TeamProps) {
  const { unseen, players, builder } = props.position.view;
  return (
    <Step
      picture={<Icon name="check" />}
      title="Your tile is laid"
      text={unseen.length
        ? "You draw when you end your turn. You can still replace a Challenge first."
        : `The deck is empty, and you have ${counted(players[builder].hand.length, "tile")} left.`}
    >
      {useCompact() && players.length > 1 && (
        <Button onClick={() => props.table.consider("ask")}>Ask for a Stone</Button>
      )}
      <MoveButton on={props} move="end" label="End turn" primary />
    </Step>
  );
}

export function Decision(props: TeamProps) {
  const { position: { view }, seats, playing, table } = props;
  const { choices, considering, challenge, plaza } = table;
  const suggested = useRef(0);
  if (playing !== null && playing === view.asked) return <Answering {...props} />;
  if (choices && considering === "ask") return <Asking {...props} />;
  if (choices && considering === "open") return <Opening {...props} />;
  if (challenge && plaza) return <Raising {...props} challenge={challenge} />;
  if (challenge) return <ChallengeDetails {...props} {...{ challenge, suggested }} />;
  if (choices && view.laid) return <Ending {...props} />;
  const idle = view.asked === null
    ? waiting(props, "choose a tile.")
    : `${seats[view.builder].name} asks ${seats[view.asked].name} for a Stone.`;
  return <Actions turn={table.turn} idle={idle} />;
}
