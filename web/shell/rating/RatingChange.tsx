import { api } from "../api.ts";
import { useAnswer } from "../hooks.ts";
import type { Table, TableKeys } from "../protocol.ts";
import { links } from "../routes.ts";
import { margin } from "./strengths.ts";
import "./rating.css";

/** What a finished game did to the ratings of the people at this screen. */
export function RatingChange({ table, keys }: { table: Table; keys: TableKeys }) {
  const { answer } = useAnswer(() => api.tableRating(keys), [table.id]);
  // Against friends, or in a team, nobody expects a rating.
  const expected = table.seats.some(({ bot }) => bot) && !table.cooperative && !table.companion;
  if (!expected && !answer?.changes.length) return null;
  return (
    <div class="rating-changes" role="status">
      {answer?.unrated && <span class="soft">Unrated, since {answer.unrated}.</span>}
      {answer?.changes.map(({ seat, game }) => (
        <a key={seat} href={links.history()}>
          <span class="one-line">
            {table.yours.length > 1 ? table.seats[seat].name : "Your rating"}
          </span>
          <b>{game.rating}</b>
          <small class="soft">± {margin(game)}</small>
          <Change by={game.change} />
        </a>
      ))}
    </div>
  );
}

export function Change({ by }: { by: number }) {
  return (
    <strong class="rating-change" data-down={by < 0}>{by < 0 ? "−" : "+"}{Math.abs(by)}</strong>
  );
}
