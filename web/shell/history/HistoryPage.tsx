/**
 * `#/history` has the figures and the log. A narrow screen shows the log at `#/history/games`, and
 * `#/history/GAME/PERSON` opens at that rating.
 */

import { useLayoutEffect, useState } from "preact/hooks";
import { api } from "../api.ts";
import type { Game } from "../game.ts";
import { useAnswer, useMedia } from "../hooks.ts";
import { Icon } from "../Icon.tsx";
import { Switch } from "../pad/Fields.tsx";
import { Page } from "../Page.tsx";
import { ME } from "../player/people.ts";
import type { Figures, PersonRating } from "../protocol.ts";
import { RatingChart } from "../rating/RatingChart.tsx";
import { links } from "../routes.ts";
import { Headlines, Lines, Rivals, Trend } from "./Charts.tsx";
import { Files } from "./Files.tsx";
import { Log } from "./Log.tsx";
import "./history.css";

export function HistoryPage({ games, route }: { games: Game[]; route: string[] }) {
  const [changes, setChanges] = useState(0);
  const [imports, setImports] = useState(0);
  // Back from a game, and a reload, return to the part that was on show.
  const [log, showLog] = useState<boolean>(history.state?.log ?? route[0] === "games");
  useLayoutEffect(() => history.replaceState({ ...history.state, log }, ""), [log]);
  const narrow = useMedia("(max-width: 860px)");
  // One after the other, since in the app the first may have to add the log up.
  const { answer, problem } = useAnswer(
    async () => ({
      imports,
      statistics: await api.statistics(),
      ratings: await api.ratings(),
      first: await api.plays(),
    }),
    [changes, imports],
  );
  const empty = !answer?.statistics.plays;
  const files = <Files empty={empty} onImport={() => setImports((count) => count + 1)} />;
  return (
    <Page title="History" games={games}>
      {games.map(({ name, LabelArt }) => LabelArt && <LabelArt key={name} />)}
      <div class="history-head spread">
        <h1 class="page-title">History</h1>
        {narrow && !empty && (
          <Switch
            label="Show"
            choices={[[false, "Statistics"], [true, "Games"]]}
            value={log}
            onChange={showLog}
          />
        )}
      </div>
      {problem && <p class="pad-problem" role="alert">{problem}</p>}
      {answer && (
        <div class="history" data-empty={empty}>
          {!empty && (
            <div class="column" hidden={narrow && log}>
              <Statistics
                games={games}
                route={route}
                all={answer.statistics.figures}
                ratings={answer.ratings}
              />
            </div>
          )}
          <div class="column" hidden={narrow && !log && !empty}>
            {empty && <NoGames />}
            {files}
            {!empty && (
              <Log
                key={answer.imports}
                games={games}
                first={answer.first}
                onChange={() => setChanges((count) => count + 1)}
              />
            )}
          </div>
        </div>
      )}
    </Page>
  );
}

function NoGames() {
  return (
    <section class="history-empty panel column">
      <Icon name="chart" />
      <h2>No games yet</h2>
      <p class="soft">
        Every game that you finish comes here, with your wins, your scores and your record against
        each rival. So does a result that you save from the score pad.
      </p>
      <div class="button-row">
        <a class="button primary" href={links.home}>Play a game</a>
        <a class="button" href={links.pad()}>Score pad</a>
      </div>
    </section>
  );
}

interface StatisticsProps {
  games: Game[];
  route: string[];
  all: Figures[];
  ratings: PersonRating[];
}

function Statistics({ games, route: [wanted, first = ME], all, ratings }: StatisticsProps) {
  const [person, setPerson] = useState(first);
  const [mode, setMode] = useState<string>();
  if (!all.length) {
    return (
      <section class="history-empty panel column">
        <h2>No figures yet</h2>
        <p class="soft">
          Imported records and second tries count in none, and nor does a win by a stand-in. A
          result from the score pad counts for the people who are named on it.
        </p>
      </section>
    );
  }
  const people = new Map(all.map(({ person, name }) => [person, name || "You"]));
  const whose = people.has(person) ? person : all[0].person;
  const theirs = all.filter((each) => each.person === whose);
  const figures = theirs.find((each) => each.mode === mode) ??
    theirs.find((each) => each.game === wanted) ?? theirs[0];
  const game = games.find(({ name }) => name === figures.game)!;
  const rating = ratings.find((each) => each.person === whose && each.game === game.name);
  return (
    <>
      <div class="history-choices">
        {(people.size > 1 || whose !== ME) && (
          <select
            class="field"
            aria-label="Person"
            value={whose}
            onChange={({ currentTarget }) => {
              setPerson(currentTarget.value);
              setMode(figures.mode);
            }}
          >
            {[...people].map(([id, name]) => <option key={id} value={id}>{name}</option>)}
          </select>
        )}
        <select
          class="field"
          aria-label="Game"
          value={figures.mode}
          onChange={({ currentTarget }) => setMode(currentTarget.value)}
        >
          {theirs.map((each) => <option key={each.mode} value={each.mode}>{each.mode}</option>)}
        </select>
      </div>
      <Headlines figures={figures} />
      {rating && <RatingChart title={game.title} rating={rating} />}
      <Trend figures={figures} />
      <Lines game={game} figures={figures} name={people.get(whose)!} />
      <Rivals figures={figures} />
    </>
  );
}
