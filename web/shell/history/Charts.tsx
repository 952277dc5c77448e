/** One person's figures in one mode. */

import type { Game } from "../game.ts";
import { Icon } from "../Icon.tsx";
import type { Figures, Rival } from "../protocol.ts";
import { ratingNamed } from "../rating/strengths.ts";
import { counted } from "../words.ts";
import { GamesPlot } from "./GamesPlot.tsx";
import { day } from "./words.ts";

/** The trend's line is the mean of this many games. */
const SMOOTHING = 5;
/** Its axis takes in this many points, so that a loss of one does not look like a collapse. */
const LEAST_SPAN = 20;

const mean = (numbers: number[]) => numbers.reduce((sum, each) => sum + each) / numbers.length;
const percent = (share: number) => `${Math.round(100 * share)}%`;

export function Headlines({ figures }: { figures: Figures }) {
  const { plays, wins, best, mean, scored } = figures;
  // A date of another year has no room for its day.
  const tiles = [
    ["Played", plays, plays === 1 ? "game" : "games"],
    ["Won", wins, percent(wins / plays)],
    ["Best", best?.total ?? "–", best && day(best.at).replace(/^\d+ (?=\w+ \d)/, "")],
    ["Mean", mean?.toFixed(1) ?? "–", scored > 0 && `of ${scored}`],
  ];
  return (
    <dl class="history-tiles panel">
      {tiles.map(([name, value, note]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <b>{value}</b> <small>{note}</small>
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Trend({ figures: { trend, scored } }: { figures: Figures }) {
  const totals = trend.map(({ total }) => total);
  if (trend.length < 2) {
    return (
      <section class="history-chart panel">
        <h2>Trend</h2>
        <p class="soft">It takes two games played to the end to draw a trend.</p>
      </section>
    );
  }
  const smooth = totals.map((_, n) => mean(totals.slice(Math.max(0, n + 1 - SMOOTHING), n + 1)));
  return (
    <section class="history-chart panel">
      <h2>
        Trend <small>of {scored > trend.length && `the last ${trend.length} `}scores</small>
      </h2>
      <GamesPlot
        games={trend}
        values={[...totals, Math.min(...totals) + LEAST_SPAN]}
        label={`Scores, the oldest first: ${totals.join(", ")}.`}
      >
        {(x, y) => (
          <>
            <polyline points={smooth.map((points, n) => `${x(n)},${y(points)}`).join(" ")} />
            {trend.map(({ at, total, won }, n) => (
              <circle
                key={n}
                cx={x(n)}
                cy={y(total)}
                r={trend.length > 20 ? 3.5 : 4.5}
                data-won={won}
              >
                <title>{`${total} on ${day(at)}`}</title>
              </circle>
            ))}
          </>
        )}
      </GamesPlot>
      <Legend keys={{ won: "Won", lost: "Lost", line: `Mean of the last ${SMOOTHING}` }} />
    </section>
  );
}

export function Lines({ game, figures, name }: { game: Game; figures: Figures; name: string }) {
  const { lines } = figures;
  if (!lines.length) return null;
  const most = Math.max(1, ...lines.flatMap(({ own, rivals }) => [own, rivals ?? 0]).map(Math.abs));
  const opposed = lines[0].rivals !== null;
  const bar = (kind: string, whose: string, points: number) => (
    <div class="history-bar row" data-key={kind} data-below={points < 0}>
      <i style={{ width: `calc((100% - 3.2em) * ${Math.abs(points) / most})` }} />
      <span class="visually-hidden">{whose}:</span> {points.toFixed(1).replace("-", "−")}
    </div>
  );
  return (
    <section class="history-chart panel">
      <h2>
        Points by line <small>on average</small>
      </h2>
      <table class="history-lines">
        <tbody>
          {lines.map(({ line, own, rivals }) => (
            <tr key={line}>
              <th scope="row">
                <game.LineLabel line={line} />
              </th>
              <td>
                {bar("own", name, own)}
                {rivals !== null && bar("rivals", "Rivals", rivals)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {opposed && <Legend keys={{ own: name, rivals: "Rivals" }} />}
    </section>
  );
}

export function Rivals({ figures: { rivals, cooperative } }: { figures: Figures }) {
  if (!rivals.length) return null;
  return (
    <section class="history-chart panel">
      <h2>{cooperative ? "With each teammate" : "Against each rival"}</h2>
      <ul class="history-rivals column">
        {rivals.map((rival, n) => <RivalRow key={n} {...rival} />)}
      </ul>
    </section>
  );
}

function RivalRow({ name, bot, wins, draws, losses }: Rival) {
  const parts = [["won", wins], ["drawn", draws], ["lost", losses]] as const;
  const some = parts.filter(([, count]) => count);
  const rating = ratingNamed(bot);
  return (
    <li>
      <div class="spread">
        <strong class="row">
          <Icon name={bot ? "bot" : "person"} />
          {/* These are grouped by the nearest hundred. */}
          <span class="one-line">{rating ? `Rated about ${rating}` : name}</span>
        </strong>
        <span class="soft">{some.map(([word, count]) => `${count} ${word}`).join(" · ")}</span>
      </div>
      <div class="history-record" title={counted(wins + draws + losses, "game")}>
        {some.map(([word, count]) => <i key={word} data-key={word} style={{ flexGrow: count }} />)}
      </div>
    </li>
  );
}

function Legend({ keys }: { keys: Record<string, string> }) {
  return (
    <ul class="history-legend" aria-hidden="true">
      {Object.entries(keys).map(([key, words]) => (
        <li key={key} class="row">
          <i data-key={key} /> <span class="one-line">{words}</span>
        </li>
      ))}
    </ul>
  );
}
