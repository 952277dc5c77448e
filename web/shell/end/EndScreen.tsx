import type { Action } from "../Action.tsx";
import { api } from "../api.ts";
import { FinalSheet } from "../FinalSheet.tsx";
import type { Game } from "../game.ts";
import { PlayNow } from "../home/PlayNow.tsx";
import { Button, Icon } from "../Icon.tsx";
import { botName, OUT } from "../online/seats.ts";
import { useFocusOnArrival } from "../Page.tsx";
import type { Table, TableKeys } from "../protocol.ts";
import { RatingChange } from "../rating/RatingChange.tsx";
import { ratingNamed } from "../rating/strengths.ts";
import { links, useOpenTable } from "../routes.ts";
import { SeatMark } from "../SeatMark.tsx";
import { chosenOptions } from "../setup/choices.ts";
import { Confetti, Wreath } from "./celebration.tsx";
import { ScoreChart } from "./ScoreChart.tsx";
import { TeamResult } from "./TeamResult.tsx";
import "./end.css";

interface EndScreenProps {
  game: Game;
  table: Table;
  keys: TableKeys;
  download: Action;
  onReplay(step: number): void;
}

function StandIn({ game, table, seat }: { game: Game; table: Table; seat: number }) {
  const { standIn, standInTurns } = table.result!.places[seat];
  if (!standIn) return null;
  return (
    <small class="end-stand-in row">
      <Icon name="bot" />
      {botName(game, standIn)}: {standInTurns} {standInTurns === 1 ? "turn" : "turns"}
    </small>
  );
}

function Standings({ game, table, ranking }: { game: Game; table: Table; ranking: number[] }) {
  const { position, seats } = table;
  const { scores } = position;
  const won = (seat: number) => position.winners.includes(seat);
  return (
    <ol class="end-portraits" aria-label="Standings">
      {ranking.map((seat) => (
        <li key={seat} class={won(seat) ? "panel won" : "panel"}>
          <div class="end-portrait">
            <game.Portrait position={position} seat={seat} />
          </div>
          <p class="row">
            <SeatMark seat={seat} />
            <strong class="one-line">{seats[seat].name}</strong>
            <span class="end-total">{scores[seat].total}</span>
          </p>
          <StandIn {...{ game, table, seat }} />
          {won(seat) && (
            <span class="end-badge row">
              <Icon name="crown" />Winner
            </span>
          )}
          {seats[seat].out && <span class="end-badge out row">{OUT[seats[seat].out]}</span>}
        </li>
      ))}
    </ol>
  );
}

export function EndScreen({ game, table, keys, download, onReplay }: EndScreenProps) {
  const { position, seats } = table;
  const { winners, scores } = position;
  const { tieBreak } = table.outcome!;
  const { ending, headline, remark, places } = table.result!;
  const openTable = useOpenTable();
  const rematch = (sameDeal: boolean) => () => openTable(() => api.rematch(keys, sameDeal));
  const mayRematch = !table.imported && ["host", "guest"].includes(table.role);
  // A rematch keeps the bot, while the rating has moved on.
  const asByPlay = mayRematch && !table.companion && seats.length === 2 &&
    seats.some(({ bot }) => ratingNamed(bot)) && !chosenOptions(game, table.options).length;
  const won = (seat: number) => winners.includes(seat);
  const ranking = [...seats.keys()].sort((a, b) => (places[a].rank ?? 0) - (places[b].rank ?? 0));
  const walkover = ending !== "played-out";
  const earned = (seat: number) => won(seat) && !seats[seat].standIn;
  const targets = table.cooperative && game.targets?.(position) || [];
  const medal = winners.length > 0 && targets.findLast(({ points }) => scores[0].total >= points);
  const columns = (table.cooperative ? [0] : ranking).map((seat) => ({
    ...scores[seat],
    ...table.cooperative ? { seat: null, name: "Team" } : { seat, name: seats[seat].name },
    won: won(seat),
    working: (line: string) => game.working(position, seat, line),
  }));

  return (
    <section class="end" aria-label="Result" tabIndex={-1} ref={useFocusOnArrival()}>
      {(table.yours.length ? table.yours : winners).some(earned) && <Confetti />}
      <div class="end-verdict row">
        {medal
          ? <span class="end-medal">{medal.badge}</span>
          : winners.length > 0 && <Wreath points={walkover ? null : scores[winners[0]].total} />}
        <div>
          <h2>{headline}</h2>
          {remark && <p>{remark}</p>}
          {tieBreak && <p>{tieBreak}</p>}
        </div>
      </div>
      {mayRematch && <RatingChange {...{ table, keys }} />}
      <div class="button-row">
        {asByPlay && !table.rematch && <PlayNow game={game} label="Next opponent" />}
        {table.rematch
          ? (
            <Button kind="primary" icon="rotate-right" onClick={rematch(false)}>
              Go to the rematch
            </Button>
          )
          : mayRematch && (
            <>
              <Button kind={asByPlay ? "" : "primary"} icon="rotate-right" onClick={rematch(false)}>
                Rematch
              </Button>
              {!table.companion && <Button onClick={rematch(true)}>Rematch, same deal</Button>}
            </>
          )}
        <a class="button" href={links.review(table.id)}>
          <Icon name="chart" />Review
        </a>
        <Button icon="play" onClick={() => onReplay(0)}>Replay</Button>
        <Button kind="end-download" icon={download.icon} onClick={download.run}>
          {download.label}
        </Button>
      </div>
      {table.cooperative
        ? <TeamResult {...{ game, table, targets }} />
        : <Standings {...{ game, table, ranking }} />}
      <div class="end-figures">
        <div class="panel">
          <h3>Score sheet</h3>
          <FinalSheet game={game} columns={columns} />
        </div>
        {table.log.some(({ endsTurn }) => endsTurn) && <ScoreChart {...{ game, table, targets }} />}
      </div>
    </section>
  );
}
