import { api } from "../api.ts";
import type { Game } from "../game.ts";
import { useAnswer } from "../hooks.ts";
import { Icon } from "../Icon.tsx";
import { ME } from "../player/people.ts";
import { links } from "../routes.ts";
import { margin } from "./strengths.ts";
import "./rating.css";

/** The player's rating in each game, which leads to its chart. */
export function YourRatings({ games }: { games: Game[] }) {
  const { answer, problem } = useAnswer(api.ratings, []);
  return (
    <section class="panel column" aria-labelledby="ratings">
      <h2 id="ratings">Your ratings</h2>
      <p class="soft">
        {problem || "They come from your games against bots, and Play picks a bot to match."}
      </p>
      <div class="rating-list">
        {games.filter(({ rated }) => rated).map(({ name, title }) => {
          const last = answer?.find(({ person, game }) => person === ME && game === name)
            ?.latest.at(-1);
          return last
            ? (
              <a key={name} class="row" href={links.rating(name, ME)}>
                <strong>{title}</strong> <b>{last.rating}</b>{" "}
                <small class="soft">± {margin(last)}</small>
                <Icon name="next" />
              </a>
            )
            : (
              <p key={name} class="row">
                <strong>{title}</strong> <span class="soft">{answer && "Not rated yet"}</span>
              </p>
            );
        })}
      </div>
    </section>
  );
}
