import { Dialog } from "./Dialog.tsx";
import type { Game } from "./game.ts";
import { Page } from "./Page.tsx";
import { links } from "./routes.ts";
import { PlayNow } from "./home/PlayNow.tsx";

export function RulesPage({ game }: { game: Game }) {
  const title = `How to play ${game.title}`;
  return (
    <Page title={title} games={[game]}>
      <div class="page-reading">
        <h1 class="page-title">{title}</h1>
        <game.Rules />
        <div class="button-row">
          <PlayNow game={game} />
          <a class="button" href={links.setup(game.name)}>Set up a game</a>
        </div>
      </div>
    </Page>
  );
}

/** The rules for somebody who must not leave their table to read them. */
export function RulesDialog({ game, onClose }: { game: Game; onClose(): void }) {
  return (
    <Dialog wide title={`How to play ${game.title}`} onClose={onClose}>
      <game.Rules />
    </Dialog>
  );
}
