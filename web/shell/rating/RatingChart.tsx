import { GamesPlot } from "../history/GamesPlot.tsx";
import type { PersonRating } from "../protocol.ts";
import { counted } from "../words.ts";
import { Change } from "./RatingChange.tsx";
import { margin } from "./strengths.ts";

/** The chart shows this far beyond the line, so that the first games' doubt does not flatten it. */
const ROOM = 150;

/** A person's rating in one game, after each of their latest rated games. */
export function RatingChart({ title, rating }: { title: string; rating: PersonRating }) {
  const { latest, games } = rating;
  const last = latest.at(-1)!;
  const ratings = latest.map(({ rating }) => rating);
  return (
    <section class="history-chart panel">
      <h2>
        {title} rating <small>{counted(games, "game")}</small>
      </h2>
      <p class="rating-now row">
        <b>{last.rating}</b>
        <span class="soft">± {margin(last)}</span>
        {games > 1 && (
          <span>
            <span class="soft">Last game</span> <Change by={last.change} />
          </span>
        )}
      </p>
      {latest.length > 1 && (
        <GamesPlot
          games={latest}
          values={[Math.min(...ratings) - ROOM, Math.max(...ratings) + ROOM]}
          label={`Ratings, the oldest first: ${ratings.join(", ")}.`}
        >
          {(x, y) => {
            const line = (side: number) =>
              latest.map((game, n) => `${x(n)},${y(game.rating + side * margin(game))}`);
            return (
              <>
                <polygon
                  class="rating-doubt"
                  points={[...line(1), ...line(-1).reverse()].join(" ")}
                />
                <polyline points={line(0).join(" ")} />
              </>
            );
          }}
        </GamesPlot>
      )}
      <p class="rating-help soft">
        It counts games against bots, played without help. The ± is how far off it may still be.
      </p>
    </section>
  );
}
