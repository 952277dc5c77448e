import { api } from "../api.ts";
import type { Game } from "../game.ts";
import { Button } from "../Icon.tsx";
import { useOpenTable } from "../routes.ts";
import { friendsTable, quickTable, yourSize } from "../setup/choices.ts";

/** Starts the game's usual form in one click, against a bot of the player's size. */
export function PlayNow({ game, label }: { game: Game; label?: string }) {
  const openTable = useOpenTable();
  const create = async () => api.create(quickTable(game, await yourSize(game)));
  return (
    <Button
      kind={label ? "primary" : "primary large"}
      icon="play"
      onClick={() => openTable(create)}
    >
      {label ?? `Play ${game.title}`}
    </Button>
  );
}

/** Lays the game's usual table with open seats, and goes to its invitation. */
export function PlayWithFriends({ game }: { game: Game }) {
  const openTable = useOpenTable();
  return (
    <Button
      kind="large"
      icon="people"
      onClick={() => openTable(() => api.create(friendsTable(game)))}
    >
      Play with friends
    </Button>
  );
}
