/** Whether the server can be reached, and whether the last move has got there. */

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useTrueFor } from "../hooks.ts";
import { Icon } from "../Icon.tsx";
import { Banner } from "../table/Banner.tsx";
import type { Connection } from "../table/connection.ts";
import { transport } from "../transport.ts";
import { yourTurn } from "./seats.ts";

/** A wait shorter than these would only flicker. */
const SLOW_MOVE_MS = 150;
const SLOW_RETURN_MS = 700;
const ARRIVED_MS = 1500;

function useSending({ delivery, deliveryListeners }: Connection) {
  const [, redraw] = useState(delivery);
  useLayoutEffect(() => {
    deliveryListeners.add(redraw);
    return () => deliveryListeners.delete(redraw);
  }, []);
  return delivery;
}

export function AwayBanner({ connection }: { connection: Connection }) {
  const { status, table } = connection.state;
  const { sending, obstacle } = useSending(connection);
  const lasted = useTrueFor(status === "away" || !!obstacle, SLOW_RETURN_MS);
  // The app shows for itself that its worker is starting again.
  if (!lasted || !transport.hasServer) return null;
  const away = navigator.onLine ? "The server cannot be reached." : "You are offline.";
  const cause = obstacle ?? `${away} Reconnecting…`;
  const comfort = sending?.kind === "move"
    ? "Your move is kept, and goes as soon as it can."
    : table?.deadline && yourTurn(table) !== null
    ? "Your clock is running."
    : "Your game is safe.";
  return <Banner icon="warning" text={`${cause} ${comfort}`} />;
}

/** What to show in place of the turn while an event is slow, and for a moment once it is stored. */
export function useDelivery(connection: Connection) {
  const { sending, stored } = useSending(connection);
  const slow = useTrueFor(!!sending, SLOW_MOVE_MS);
  const [awaited, setAwaited] = useState<typeof sending>(null);
  useEffect(() => {
    if (slow) return setAwaited(sending);
    const timer = setTimeout(() => setAwaited(null), ARRIVED_MS);
    return () => clearTimeout(timer);
  }, [slow]);
  const [during, after] = transport.hasServer ? ["Sending…", "Sent"] : ["Saving…", "Saved"];
  if (slow) return { mark: <span class="spinner" />, text: during };
  return awaited && awaited === stored ? { mark: <Icon name="check" />, text: after } : null;
}
