/** The playing area: the Goals and supply, one city shown large, the rows, and every seat's card. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { BottomSheet } from "../shell/Dialog.tsx";
import type { BoardProps } from "../shell/game.ts";
import { useMedia } from "../shell/hooks.ts";
import { Button } from "../shell/Icon.tsx";
import { seatColour, SeatMark } from "../shell/SeatMark.tsx";
import { turnsOf, turnStory } from "../shell/table/turns.ts";
import { Tip } from "../shell/Tip.tsx";
import { digitKeys, nextSeatKey, useKeys } from "../shell/useKeys.ts";
import { advice } from "./advice.ts";
import { ArtDefs } from "./art/index.tsx";
import { KINDS } from "./art/kinds.ts";
import { City } from "./city/City.tsx";
import { Reading } from "./city/Reading.tsx";
import { Targets } from "./city/Targets.tsx";
import { useArrangement } from "./city/useArrangement.ts";
import { Ghosts } from "./coach/Ghosts.tsx";
import { chosenSketch, sketched, withTiles } from "./coach/sketch.ts";
import { Builders, Purse } from "./panels/Builders.tsx";
import { Dock, type Panel } from "./panels/Dock.tsx";
import { Goals } from "./panels/Goals.tsx";
import { LaterRows, Rows } from "./panels/Rows.tsx";
import { HeldTiles, Sheet } from "./panels/Sheet.tsx";
import { Supply } from "./panels/Supply.tsx";
import { Tally, useTally } from "./panels/Tally.tsx";
import { Bar } from "./turn/Bar.tsx";
import { question, VERBS } from "./turn/verbs.ts";
import { arrowKeys, focusStep } from "./turn/focus.ts";
import { type Pick, useTurn } from "./turn/useTurn.ts";
import { useLighting } from "./useLighting.ts";
import type { RivermountView as View } from "./protocol.ts";
import { kindName } from "./words.ts";
import "./board.css";
import "./city/city.css";
import "./panels/panels.css";
import "./panels/builders.css";
import "./panels/tally.css";
import "./turn/bar.css";

/** Any screen but one with room for every panel at once. */
const COMPACT = "(max-width: 859px), (max-height: 540px), (orientation: portrait)";
const PANEL_TITLES = { goals: "Every round’s Goals", supply: "The supply", score: "Score" };

/** The seat shown unless another is asked for: the person on turn here, or the last to have moved. */
function ownSeat({ playing, yours, log, replaying }: BoardProps<View>): number {
  const followed = (seat: number | null) =>
    seat !== null && (replaying || !yours.length || yours.includes(seat));
  return playing ?? log.findLast(({ seat }) => followed(seat))?.seat ?? yours[0] ?? 0;
}

export function Board(props: BoardProps<View>) {
  const { seats, yours, playing, log, hideScores, announce } = props;
  const tally = useTally(props);
  const position = tally.scored ?? props.position;
  const { view } = position;
  const { cities, expect } = useArrangement(view.builders);
  const home = ownSeat(props);
  const acting = playing !== null && !tally.scored;
  const turn = useTurn(
    props,
    acting ? cities[home].layout : null,
    (layout) => expect(home, layout),
  );
  const considered = turn.aim?.key.startsWith("service:") ? turn.aim.key : null;
  const lighting = useLighting(tally.line ?? considered);
  const [visited, visit] = useState<number | null>(null);
  const [refusal, refuse] = useState<string | null>(null);
  const compact = useMedia(COMPACT);
  const [opened, openPanel] = useState<Panel | null>(null);
  const panel = compact && !tally.scored ? opened : null;
  const board = useRef<HTMLDivElement>(null);
  const typing = useRef(false);
  const shown = visited ?? home;
  const builder = view.builders[shown];
  const effect = shown === home ? turn.effect : null;

  const step = turn.path.map(({ key }) => key).join();
  // Away from a table the arrows step through the game, until a move is begun.
  const steering = !props.studying || !!step;
  useLayoutEffect(() => {
    refuse(null);
    if (!acting) return;
    if (step) {
      visit(null);
      announce(question(view, turn));
    }
    if (typing.current && steering && !document.querySelector("dialog[open]")) {
      focusStep(board.current!);
    }
  }, [step, position, acting]);
  useLayoutEffect(() => {
    lighting.clear();
    if (playing !== null) visit(null);
  }, [home, tally.scored, playing !== null && position]);

  const coaching = acting ? props.coaching : undefined;
  const advised = coaching && chosenSketch(props);
  // Once the player begins a move of their own, the coach's is only marked.
  const tried = shown === home && !turn.cancellable ? advised : undefined;
  const trial = tried ? sketched(tried, cities[home].layout).layout : turn.trial;
  useLayoutEffect(() => {
    if (!coaching) return;
    visit(null);
    turn.cancel();
  }, [coaching]);

  // A panel hides the bar, where a move that is begun goes on.
  useLayoutEffect(() => openPanel(null), [step, turn.ready && turn.aim, coaching, tally.scored]);

  function closePanel() {
    openPanel(null);
    lighting.clear();
  }

  function decline(reason: string | undefined) {
    if (!reason) return;
    openPanel(null);
    refuse(reason);
    announce(reason);
  }

  function begin(verb: string, ...picks: Pick[]) {
    if (!turn.offers(verb, ...picks.map(({ key }) => key))) return decline(turn.refusals[verb]);
    if (verb === "end") return turn.playAtOnce(verb);
    lighting.clear();
    turn.begin({ key: verb }, ...picks);
  }

  function take(nth: number) {
    if (turn.path[1]?.nth === nth) turn.cancel();
    else begin("take", { key: `row:${view.rows[0][nth]}`, nth });
  }

  function show(seat: number) {
    visit(seat === home || seat === shown ? null : seat);
  }

  useKeys({
    ...acting && steering && arrowKeys(() => board.current!),
    ...digitKeys(KINDS, (index) => {
      const nth = view.rows[0]?.indexOf(KINDS[index]) ?? -1;
      nth < 0 ? decline(`The row has no ${kindName(KINDS[index])}.`) : take(nth);
    }),
    ...Object.fromEntries(
      Object.entries(VERBS).map(([verb, { shortcut }]) => [shortcut, () => begin(verb)]),
    ),
    e: () => begin("end"),
    escape: () =>
      lighting.kept
        ? lighting.clear()
        : visited !== null
        ? visit(null)
        : turn.cancellable && turn.cancel(),
    c: nextSeatKey(props, shown, show),
  });
  useLayoutEffect(() => {
    const note = (event: Event) => {
      typing.current = event.type === "keydown";
      turn.noteTouch(event instanceof PointerEvent && event.pointerType !== "mouse");
    };
    const kinds = ["keydown", "pointerdown"];
    kinds.forEach((kind) => addEventListener(kind, note, true));
    return () => kinds.forEach((kind) => removeEventListener(kind, note, true));
  }, []);

  const lastTurn = turnsOf(log).at(-1);
  const story = lastTurn && turnStory(lastTurn);
  const idle = story ?? `${seats[view.first].name} starts.`;
  // A bot's turn is over in a moment, so it stays on show until this seat starts to move.
  const news = acting && !step && shown === home && lastTurn?.seat !== home && story || null;
  const shared = { view, builder, effect, lighting, hideScores };
  const goals = <Goals {...shared} />;
  const supply = (
    <Supply
      {...{ view, turn, lighting }}
      advised={advised?.picks}
      onVerb={(verb, key) => begin(verb, { key })}
    />
  );
  const sheet = (
    <Sheet {...shared} name={seats[shown].name} onReview={tally.open}>
      {compact && (
        <>
          <HeldTiles {...shared} />
          <Purse builder={builder} />
        </>
      )}
    </Sheet>
  );
  return (
    <div class="rm-table">
      <div
        ref={board}
        class={compact ? "rm-board rm-compact" : "rm-board rm-wide"}
        data-ply={props.position.ply}
        data-coached={!!coaching}
        data-replaying={props.replaying}
        data-studying={!!props.studying}
        data-tallying={!!tally.scored}
      >
        <ArtDefs />
        <Builders
          {...{ position, seats, cities, shown, compact, hideScores }}
          lit={lighting.lit}
          onShow={show}
        />
        <section
          class="rm-stage stage panel"
          aria-label="City"
          data-acting={acting && shown === home}
          style={{ "--seat": seatColour(shown) }}
        >
          {props.tips && yours.length > 0 && !tally.scored && !panel && (
            <Tip text={advice(view, turn, view.builders[home])} onDismiss={props.dismissTips} />
          )}
          <div class="rm-scene">
            <City
              {...{ lighting, hideScores }}
              builder={withTiles(builder, tried)}
              key={shown}
              blocks={view.blocks}
              city={cities[shown]}
              label={`The city of ${seats[shown].name}`}
              trial={shown === home && trial || undefined}
            >
              {shown === home && coaching && (
                <Ghosts coaching={coaching} layout={cities[home].layout} />
              )}
              {shown === home && (
                <Targets {...{ view, turn, hideScores }} layout={cities[home].layout} />
              )}
            </City>
            <div class="rm-caption">
              {!compact && (
                <h2 class="panel row">
                  <SeatMark seat={shown} />
                  <span class="one-line">{seats[shown].name}</span>
                </h2>
              )}
              {!compact && news && <p class="panel one-line" title={news}>{news}</p>}
              {shown !== home && (
                <Button
                  icon="previous"
                  onClick={() => visit(null)}
                >
                  <span class="one-line">Back to {seats[home].name}</span>
                </Button>
              )}
            </div>
          </div>
          <Reading view={view} builder={builder} name={seats[shown].name} lit={lighting.lit} />
        </section>
        {tally.scored ? <Tally key={view.round} {...{ tally, seats, announce }} /> : (
          <>
            {compact && <Dock {...shared} onOpen={openPanel} />}
            <Rows {...{ view, turn, compact }} advised={advised?.picks} onTake={take} />
            <Bar
              {...{ view, turn, news, compact, hideScores }}
              builder={view.builders[home]}
              remark={acting ? refusal ?? turn.uncounted : idle}
              onVerb={begin}
            />
          </>
        )}
        {panel && (
          <BottomSheet title={PANEL_TITLES[panel]} onClose={closePanel}>
            {panel === "goals" && goals}
            {panel === "supply" && (
              <>
                {supply}
                <LaterRows view={view} />
              </>
            )}
            {panel === "score" && sheet}
          </BottomSheet>
        )}
        {!compact && (
          <>
            <div class="rm-shelf">{goals}{supply}</div>
            {sheet}
          </>
        )}
      </div>
    </div>
  );
}
