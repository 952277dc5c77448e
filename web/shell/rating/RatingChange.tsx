import { api } from "../api.ts";
import { useAnswer } from "../hooks.ts";
import { ME, usePeople } from "../player/people.ts";
import type { RatedGame, Table, TableKeys } from "../protocol.ts";
import { links } from "../routes.ts";
import { margin } from "./strengths.ts";
import "./rating.css";

/** What a finished game did to the ratings of the people at this screen. */
export function RatingChange({ table, keys }: { table: Table; keys: TableKeys }) {
  const people = usePeople();
  const { answer } = useAnswer(async () => {
    const rated = await api.tableRating(keys);
    return { ...rated, ratings: rated.changes.length ? await api.ratings() : [] };
  }, [table.id]);
  const isThisGame = (game: RatedGame) => game.table === table.id;
  // Against friends, or in a team, nobody expects a rating.
  const expected = table.seats.some(({ bot }) => bot) && !table.cooperative && !table.companion;
  if (!expected && !answer?.changes.length) return null;
  return (
    <div class="rating-changes" role="status">
      {answer?.unrated && <span class="soft">Unrated, since {answer.unrated}.</span>}
      {answer?.changes.map(({ seat, game }) => {
        const { name } = table.seats[seat];
        const moved = answer.ratings.filter(({ latest }) => latest.some(isThisGame));
        const named = people.find((person) => person.name === name)?.id;
        const rating = moved.find(({ person }) => person === named) ?? moved.at(0);
        // A first game would show a change from a rating that the player never saw.
        const first = rating && rating.games === rating.latest.length &&
          isThisGame(rating.latest[0]);
        return (
          <a key={seat} href={links.rating(table.game, rating?.person ?? ME)}>
            <span class="one-line">
              {table.yours.length > 1 ? `${name}’s` : "Your"} {first && "first "}rating
            </span>
            <b>{game.rating}</b>
            <small class="soft">± {margin(game)}</small>
            {!first && <Change by={game.change} />}
          </a>
        );
      })}
    </div>
  );
}

export function Change({ by }: { by: number }) {
  return (
    <strong class="rating-change" data-down={by < 0}>{by < 0 ? "−" : "+"}{Math.abs(by)}</strong>
  );
}
