import type { Game } from "../game.ts";

interface GameChoiceProps {
  games: Game[];
  link(game: string): string;
  /** Whether this browser holds something unfinished for it. */
  begun(game: string): boolean;
}

/** A card for each game. */
export function GameChoice({ games, link, begun }: GameChoiceProps) {
  return (
    <div class="pad-games">
      {games.map(({ name, title, Cover }) => (
        <a key={name} class="panel" href={link(name)}>
          <div class="filled">
            <Cover />
          </div>
          <h2>
            {title} {begun(name) && <small>in progress</small>}
          </h2>
        </a>
      ))}
    </div>
  );
}
