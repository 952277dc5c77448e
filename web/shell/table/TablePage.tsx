import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { api } from "../api.ts";
import type { Game } from "../game.ts";
import { useTitle } from "../hooks.ts";
import { useAttention } from "../online/attention.ts";
import { awaitedAction } from "../online/seats.ts";
import { WaitingRoom } from "../online/WaitingRoom.tsx";
import { Notice, NotOnThisDevice } from "../Page.tsx";
import { keptKeys, keysOf } from "../storage.ts";
import { transport } from "../transport.ts";
import { Connection, type TableProps } from "./connection.ts";
import { turnText } from "./narration.ts";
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
  const [connection] = useState(() => new Connection(keysOf(id), redraw));
  useLayoutEffect(() => {
    connection.open();
    return () => connection.close();
  }, []);
  const { table, status, refusal } = connection.state;
  // The table becomes the player's, at the top of their list. Its own keys open it regardless.
  useEffect(() => void (table && connection.ask(api.keep).catch(() => {})), [!table]);

  if (refusal?.status === 404 && !table && !transport.hasServer) return <NotOnThisDevice />;
  if (refusal && !table && transport.hasServer && !keptKeys(id)) {
    return (
      <Notice title="This game is not yours to open">
        This address alone opens no game. Ask a player for the invitation or the watching link. If
        the seat is yours, link this device from the one that you played on, or ask whoever runs the
        server: <code>citywright tables</code> gives a new link.
      </Notice>
    );
  }
  if (refusal) return <Notice title="This game no longer opens">{refusal.message}</Notice>;
  if (!table) {
    if (status === "connecting" || !transport.hasServer) return null;
    return <Notice title="Waiting for the server">The game opens as soon as it answers.</Notice>;
  }
  const game = games.find(({ name }) => name === table.game)!;
  return <OpenTable {...{ game, table, connection, replay }} />;
}

function OpenTable(props: TableProps & { replay: boolean }) {
  const { game, table, connection } = props;
  const call = awaitedAction(table);
  const title = `${call ? `● ${call}` : turnText(table)} · ${game.title}`;
  useAttention(call, game.title, table.id);
  useTitle(title);
  // The last guest's seat starts the game, perhaps before the answer that makes the seat theirs.
  return table.waiting || connection.state.joining
    ? <WaitingRoom {...props} title={title} />
    : <TableScreen {...props} />;
}
