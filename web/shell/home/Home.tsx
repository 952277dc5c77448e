import type { ComponentChildren } from "preact";
import { Cover } from "../Cover.tsx";
import type { Game } from "../game.ts";
import { Icon } from "../Icon.tsx";
import { Page } from "../Page.tsx";
import { links } from "../routes.ts";
import { playersOption } from "../setup/choices.ts";
import { transport } from "../transport.ts";
import { KeptTables } from "./KeptTables.tsx";
import { PlayNow, PlayWithFriends } from "./PlayNow.tsx";
import "./home.css";
import "./phone.css";

interface HomeProps {
  games: Game[];
  panel?: ComponentChildren;
  news?: ComponentChildren;
}

export function Home({ games, panel, news }: HomeProps) {
  return (
    <Page title={null} games={games}>
      {news}
      <div class="home-hero">
        <h1>
          Build a city <em>worth remembering</em>
        </h1>
        <p>
          Play against a bot, on your own, or with friends{transport.hasServer
            ? ", at one screen or far apart."
            : " at one screen."}
        </p>
      </div>
      <KeptTables games={games}>
        <div class="home-games">
          {games.map((game) => <GameCard key={game.name} game={game} />)}
        </div>
      </KeptTables>
      {panel}
    </Page>
  );
}

function GameCard({ game }: { game: Game }) {
  const counts = playersOption(game).choices.map(({ value }) => value);
  const expansions = game.options.filter(({ name }) => game.expansion?.({ [name]: true }));
  const facts = [
    `${counts[0]} to ${counts.at(-1)} players`,
    ...expansions.map(({ label }) => label),
  ];
  return (
    <section class="home-game" aria-label={game.title}>
      <div class="home-card panel">
        <div class="home-cover filled">
          <Cover game={game} />
        </div>
        <div class="home-pitch">
          <p class="home-players">{facts.join(" · ")}</p>
          <h2>{game.title}</h2>
          <p class="home-blurb">{game.blurb}</p>
          <div class="home-starts">
            <div>
              <PlayNow game={game} />
              <p class="soft">At once, against a bot{game.rated && " of your size"}.</p>
            </div>
            {transport.hasServer && (
              <div>
                <PlayWithFriends game={game} />
                <p class="soft">Send a link. No account needed.</p>
              </div>
            )}
          </div>
          <div class="button-row">
            <a class="button" href={links.setup(game.name)}>
              <Icon name="sliders" />Set up a game
            </a>
            <a class="button" href={links.rules(game.name)}>
              <Icon name="book" />Rules
            </a>
          </div>
        </div>
      </div>
    </section>
  );
}
