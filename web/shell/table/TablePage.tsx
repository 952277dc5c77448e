import { useLayoutEffect, useState } from "preact/hooks";
import type { Game } from "../game.ts";
import { Notice } from "../Page.tsx";
import { keptTables } from "../storage.ts";
import { Connection } from "./connection.ts";
import { TableScreen } from "./TableScreen.tsx";

interface TablePageProps {
  games: Game[];
  id: string;
  /** Whether to open on the first position. */
  replay: boolean;
}

/** Opens a table, or says why it cannot be opened. */
export function TablePage({ games, id, replay }: TablePageProps) {
  const [, redraw] = useState<unknown>();
  const [connection] = useState(() => {
    const keys = keptTables().find((keys) => keys.id === id);
    return keys && new Connection(keys, redraw);
  });
  useLayoutEffect(() => {
    connection?.open();
    return () => connection?.close();
  }, []);

  if (!connection) {
    return (
      <Notice title="This game is not yours to open">
        A game opens only in the browser that started it, until it is removed from the list there.
      </Notice>
    );
  }
  const { table, status } = connection.state;
  if (status === "unknown") {
    return (
      <Notice title="The server does not know this game">
        It may have been started with another database.
      </Notice>
    );
  }
  if (!table) {
    if (status === "connecting") return null;
    return <Notice title="Waiting for the server">The game opens as soon as it answers.</Notice>;
  }
  const game = games.find(({ name }) => name === table.game)!;
  return <TableScreen {...{ game, table, connection, replay }} away={status === "away"} />;
}
