/** The playing area: the Site, one City shown large, every seat's card and a score sheet. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardProps } from "../shell/game.ts";
import { Icon } from "../shell/Icon.tsx";
import { SeatMark } from "../shell/SeatMark.tsx";
import { bounds, key } from "./city/geometry.ts";
import { useCamera } from "./city/useCamera.ts";
import { Actions } from "./panels/Actions.tsx";
import { Builders } from "./panels/Builders.tsx";
import { Heap } from "./panels/Heap.tsx";
import { Hint } from "./panels/Hint.tsx";
import { ScoreSheet } from "./panels/ScoreSheet.tsx";
import { Site } from "./panels/Site.tsx";
import { VerdictKey } from "./panels/Verdicts.tsx";
import { Stage } from "./Stage.tsx";
import { useKeys } from "./useKeys.ts";
import { useTurn } from "./useTurn.ts";
import type { View } from "./view.ts";
import "./board.css";
import "./city/city.css";
import "./panels/actions.css";
import "./panels/builders.css";
import "./panels/sheet.css";
import "./panels/site.css";
import "./panels/compact.css";

/**
 * The seat whose City is shown unless another is asked for: the person on turn here, or else the
 * last to have moved. Bots are followed only where no person plays.
 */
function useHome({ position: { view }, playing, yours, log }: BoardProps<View>): number {
  const home = useRef(yours[0] ?? 0);
  const followed = yours.length ? yours : view.builders.map((_, seat) => seat);
  const seat = playing ?? log.findLast((entry) => entry.seat !== null)?.seat ?? null;
  if (seat !== null && followed.includes(seat) && !view.builders[seat].heap) home.current = seat;
  return home.current;
}

/** The tile that a seat laid last: the one on the first cell that its last move names. */
function latestTile({ position, log }: BoardProps<View>, seat: number) {
  const cell = log.findLast((entry) => entry.seat === seat)?.move.match(/@(\S+)/)?.[1];
  return position.view.builders[seat].hexes.find((hex) => key(hex) === cell)?.tile ?? null;
}

export function Board(props: BoardProps<View>) {
  const { position, seats, yours, playing, hideScores, hints } = props;
  const { view, actor } = position;
  const [flat, setFlat] = useState(false);
  const [visited, visit] = useState<number | null>(null);
  const [kept, keep] = useState<string | null>(null);
  const [pointed, point] = useState<string | null>(null);
  const home = useHome(props);
  const turn = useTurn(props, flat);
  useLayoutEffect(() => {
    if (playing !== null) visit(null);
  }, [home]);

  const shown = visited ?? home;
  const { heap, sheet } = view.builders[shown];
  const citySeat = heap ? home : shown;
  const { hexes } = view.builders[citySeat];
  const camera = useCamera(bounds(hexes, 0, flat), citySeat);
  const { hand } = turn;
  const placing = hand.held && shown === playing ? { turn, spots: view.moves!.spots } : null;
  const latest = seats.map((_, seat) => latestTile(props, seat));
  const laid = props.log.filter((entry) => entry.seat === home).length;
  const lit = heap ? null : pointed ?? kept;

  function show(seat: number) {
    visit(seat === home || seat === shown ? null : seat);
  }

  function choose(index: number, byMouse: boolean) {
    if (!turn.choose(index, !byMouse)) return;
    visit(null);
    keep(null);
    camera.element.current!.focus({ preventScroll: true });
  }

  const way = (event: KeyboardEvent) => event.shiftKey ? -1 : 1;
  useKeys({
    ...Object.fromEntries(view.site.map((_, index) => [index + 1, () => choose(index, false)])),
    r: (event) => hand.turn(way(event)),
    n: (event) => hand.tour(way(event)),
    enter: (event) =>
      !!placing && !(event.target as Element).closest("button, a") && turn.confirm(),
    escape: () => kept ? keep(null) : visited !== null ? visit(null) : !!hand.held && hand.drop(),
    c: (event) => {
      const seat = (shown + way(event) + seats.length) % seats.length;
      show(seat);
      props.announce(`Showing ${seats[seat].name}.`);
    },
  });

  const idle = playing !== null
    ? `${yours.length > 1 ? `${seats[playing].name}, choose` : "Choose"} a tile to build.`
    : actor === null
    ? "The game is over."
    : actor in seats
    ? `${seats[actor].name} is to play.`
    : "New tiles are dealt.";

  return (
    <div
      class="ak-board"
      data-playing={playing !== null}
    >
      <Site
        view={view}
        active={!!turn.builder}
        chosen={hand.held?.piece ?? null}
        onChoose={choose}
      />
      <section class="ak-stage" aria-label="City">
        {hints && yours.length > 0 && actor !== null && (
          <Hint view={view} turn={turn} laid={laid} onDismiss={props.dismissHints} />
        )}
        <div class="ak-scene" data-placing={!!placing}>
          <Stage
            camera={camera}
            seat={citySeat}
            name={seats[citySeat].name}
            hexes={hexes}
            latest={latest[citySeat]}
            placing={placing}
            lit={lit}
            hideScores={hideScores}
            flat={flat}
            setFlat={setFlat}
          />
          {heap && (
            <div class="ak-hoard">
              <p>{seats[shown].name} builds no City. Every District in his heap counts.</p>
              <Heap heap={heap} />
            </div>
          )}
          <div class="ak-caption">
            <h2 class="panel">
              <SeatMark seat={shown} />
              {seats[shown].name}
            </h2>
            {shown !== home && (
              <button type="button" class="button" onClick={() => visit(null)}>
                <Icon name="previous" />Back to {seats[home].name}
              </button>
            )}
          </div>
          <div role="status">{lit && <VerdictKey hexes={hexes} line={lit} />}</div>
        </div>
      </section>
      <Actions turn={turn} idle={idle} hideScores={hideScores} />
      <Builders
        position={position}
        seats={seats}
        shown={shown}
        latest={latest}
        hideScores={hideScores}
        onShow={show}
      />
      <ScoreSheet
        name={seats[shown].name}
        sheet={sheet}
        changes={placing && turn.effect?.sheet || {}}
        hideScores={hideScores}
        kept={kept}
        onKeep={keep}
        onPoint={point}
      />
    </div>
  );
}
