/** The team's cards, the hand of the seat shown, and the way to the next medal. */

import { Button } from "../../shell/Icon.tsx";
import { seatColour, SeatMark } from "../../shell/SeatMark.tsx";
import { digitKeys, useKeys } from "../../shell/useKeys.ts";
import { capital, counted } from "../../shell/words.ts";
import { StoneIcon } from "../art/index.tsx";
import { Picture, TilePicture } from "../city/Picture.tsx";
import { chosenSketch } from "../coach/sketch.ts";
import { SeatTab, Tab } from "../compact/Tabs.tsx";
import { useCompact } from "../compact/useCompact.ts";
import { Stacks } from "../panels/Unseen.tsx";
import { byMouse } from "../placing/byMouse.ts";
import { tileName, total } from "../words.ts";
import { Medal } from "./art.tsx";
import { placements, type TeamProps } from "./useTeamTable.ts";

function summary({ position: { view, actor }, seats }: TeamProps, seat: number): string {
  const { stones, hand } = view.players[seat];
  return `${seats[seat].name}, ${counted(stones, "Stone")}${actor === seat ? ", on turn" : ""}. ` +
    `Holds ${hand.map(tileName).join("; ") || "no tile"}.`;
}

export function TeamTabs(props: TeamProps) {
  const { position: { view }, table, hideScores } = props;
  const points = total(view.capital.sheet);
  const next = view.targets.find((target) => points < target.points);
  const invited = table.turns.city.hand.held && table.choices?.capital;
  return (
    <>
      <Tab
        colour="var(--gold)"
        name="Capital"
        label={[
          "Capital",
          !hideScores && counted(points, "point"),
          !hideScores && next && `${next.medal} at ${next.points}`,
          invited && `build there for ${counted(view.prices.capital, "Stone")}`,
        ].filter(Boolean).join(", ")}
        shown={table.front === "capital"}
        picture={props.studying && <Picture hexes={view.capital.hexes} plain />}
        onClick={() => table.show("capital")}
      >
        {invited
          ? (
            <span class="invitation row">
              Pay {view.prices.capital} <StoneIcon />
            </span>
          )
          : !hideScores && (
            <>
              <span class="points">{points}</span>
              {next && <small>/{next.points}</small>}
            </>
          )}
      </Tab>
      {view.players.map(({ hexes, stones }, seat) => (
        <SeatTab
          key={seat}
          {...props}
          seat={seat}
          label={summary(props, seat)}
          shown={table.front === "city" && table.shown === seat}
          picture={<Picture hexes={hexes} plain />}
        >
          <StoneIcon />
          <span class="points">{stones}</span>
        </SeatTab>
      ))}
    </>
  );
}

export function Team(props: TeamProps) {
  const { position: { view, actor }, seats, table } = props;
  return (
    <section class="ak-team" aria-label="Team">
      {view.players.map(({ hexes, stones, hand }, seat) => (
        <button
          key={seat}
          type="button"
          class="ak-mate ak-seat-card panel"
          style={{ "--seat": seatColour(seat) }}
          aria-label={summary(props, seat)}
          aria-pressed={table.shown === seat}
          data-on-turn={actor === seat}
          onClick={() => table.show(seat)}
        >
          <span class="name one-line">
            <SeatMark seat={seat} />
            {seats[seat].name}
          </span>
          <span class="stones row">
            <StoneIcon />
            {stones}
          </span>
          <span class="miniature">
            <Picture hexes={hexes} plain />
          </span>
          <span class="hand">
            {hand.map((tile, index) => <TilePicture key={index} tile={tile} plain />)}
          </span>
        </button>
      ))}
    </section>
  );
}

export function Hand(props: TeamProps) {
  const { position: { view }, seats, table } = props;
  const { shown, choices, considering } = table;
  const { hand, stones } = view.players[shown];
  const own = shown === table.home;
  const active = own && !!choices?.city;
  const challenge = view.challenges.find(({ name }) => name === table.lit.name);
  const useful = new Set(
    active ? placements(table.turns.city, challenge)?.map(({ piece }) => piece) : [],
  );
  const ask = () =>
    !!choices && seats.length > 1 && table.consider(considering === "ask" ? null : "ask");
  useKeys({
    a: ask,
    ...digitKeys(choices?.city?.pieces ?? [], (index) => table.choose(index, false)),
  });
  return (
    <section class="ak-hand panel" aria-label={`Hand of ${seats[shown].name}`}>
      {useCompact() && (
        <h2 class="one-line">
          {seats[shown].name}’s hand{" "}
          {active && !table.turn.hand.held && <small>Choose a tile</small>}
        </h2>
      )}
      <div class="tiles">
        {hand.map((tile, index) => (
          <button
            key={index}
            type="button"
            class="ak-offer fit"
            aria-label={`Tile ${index + 1}: ${tileName(tile)}.${
              useful.has(index) ? " It can meet a Challenge." : ""
            }`}
            title={tileName(tile)}
            aria-pressed={own && table.turn.hand.held?.piece === index}
            aria-disabled={!active}
            data-advised={own && chosenSketch(props)?.offer === index}
            onClick={(event) => active && table.choose(index, byMouse(event))}
          >
            <kbd>{index + 1}</kbd>
            <TilePicture tile={tile} />
            {useful.has(index) && <span class="useful">★</span>}
          </button>
        ))}
        {!hand.length && <p class="soft">No tile is left.</p>}
      </div>
      <span class="stones row">
        <StoneIcon />
        <b>{stones}</b>
        <span>{stones === 1 ? "Stone" : "Stones"}</span>
      </span>
      {seats.length > 1 && (
        <Button
          kind="ask"
          aria-label="Ask for a Stone"
          title="Ask a teammate for a Stone (A)"
          aria-pressed={considering === "ask"}
          disabled={!choices}
          onClick={ask}
        >
          Ask <i>for a Stone</i>
        </Button>
      )}
      <Stacks tiles={view.unseen} label={`${view.unseen.length} to draw`} />
    </section>
  );
}

/** `after` is the total that the move in hand would make. */
export function Medals({ position: { view }, hideScores, after }: TeamProps & { after: number }) {
  const { scenario, targets } = view;
  const points = total(view.capital.sheet);
  const next = targets.find((target) => points < target.points);
  // The medals stand evenly apart, so each stretch of the track has its own scale.
  const along = (points: number) =>
    100 / targets.length * targets.reduce((share, target, rank) => {
      const from = targets[rank - 1]?.points ?? 0;
      return share + Math.max(0, Math.min(1, (points - from) / (target.points - from || 1)));
    }, 0);
  return (
    <section class="ak-medals panel" aria-label="Scenario and medals">
      <p class="scenario">
        <b>{scenario.title}</b> {scenario.rule}
      </p>
      <p class="way">
        {hideScores ? "Bronze is a win." : (
          <>
            <b>{points}</b> <span class="visually-hidden">points.</span>
            {next ? `${next.points - points} to ${next.medal}` : "Gold is reached"}
          </>
        )}
      </p>
      <div class="track">
        {!hideScores && (
          <>
            <span class="promised" style={{ width: `${along(after)}%` }} />
            <span style={{ width: `${along(Math.min(points, after))}%` }} />
          </>
        )}
        <ol>
          {targets.map((target, rank) => (
            <li
              key={rank}
              title={capital(target.medal)}
              data-won={hideScores || points >= target.points}
            >
              <Medal rank={rank} />
              <span class="visually-hidden">{capital(target.medal)} at</span>
              <b>{target.points}</b>
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}
