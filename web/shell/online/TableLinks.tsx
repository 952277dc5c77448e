/** The links that let somebody watch a table, and that carry your own seat to another device. */

import { useState } from "preact/hooks";
import { api } from "../api.ts";
import { useAnswer } from "../hooks.ts";
import { Button, Icon } from "../Icon.tsx";
import type { Table } from "../protocol.ts";
import { links } from "../routes.ts";
import { keptKeys } from "../storage.ts";
import type { Connection, TableProps } from "../table/connection.ts";
import { transport } from "../transport.ts";
import { toastError } from "../Toasts.tsx";
import { type Reach, ShareLink, siteAddress } from "./ShareLink.tsx";

interface Sharing {
  site: Reach;
  invite: string | null;
  watch: string;
}

/** Any event may be another player's revoking of the links. */
export function useLinks(connection: Connection, { role, next }: Table): Sharing | undefined {
  return useAnswer(async () => {
    if (!transport.hasServer) return undefined;
    const [site, { invite, watch }] = await Promise.all([
      siteAddress(),
      api.links(connection.keys),
    ]);
    return { site, invite, watch };
  }, [role, next]).answer;
}

type LinksProps = TableProps & { sharing: Sharing };

export function TableLinks(props: LinksProps) {
  return (
    <div>
      <WatchingLink {...props} />
      <PrivateLink {...props} />
      <RevokeLinks {...props} />
    </div>
  );
}

function WatchingLink({ game, table, sharing }: LinksProps) {
  return (
    <details class="share-more">
      <summary>
        <Icon name="eye" />Let others watch
      </summary>
      <p class="setup-help">Whoever has this link sees the game, and cannot sit down or move.</p>
      <ShareLink
        scannable
        site={sharing.site}
        route={links.watching(table.id, sharing.watch)}
        label="Watching link"
        message={`Watch our game of ${game.title}.`}
      />
    </details>
  );
}

function RevokeLinks({ table, connection }: LinksProps) {
  const [status, setStatus] = useState("");
  function revoke() {
    setStatus("Revoking…");
    connection.ask(api.revoke).then(
      () => setStatus("Revoked. The links above are new."),
      (error) => {
        setStatus("");
        toastError(error);
      },
    );
  }
  if (table.role !== "host" && table.role !== "guest") return null;
  const kinds = table.waiting ? "invitations and watching links" : "watching links";
  return (
    <details class="share-more" onToggle={() => setStatus("")}>
      <summary>
        <Icon name="close" />Revoke shared links
      </summary>
      <p class="setup-help">
        All {kinds}{" "}
        sent so far stop working, and whoever is watching is shut out. Players keep their seats.
      </p>
      <Button kind="danger" onClick={revoke} disabled={!!status}>Revoke links</Button>
      <p class="setup-help" role="status">
        {status}
      </p>
    </details>
  );
}

function PrivateLink({ table, connection, sharing }: LinksProps) {
  const [alone, setAlone] = useState(false);
  const signOthersOut = () => connection.signOthersOut().then(() => setAlone(true), toastError);
  // A seat that came with the player has no token on this device to put in a link.
  const own = keptKeys(table.id);
  const { answer: [linked] = [] } = useAnswer(
    () => api.summaries(own ? [own] : []),
    [own?.tokens.join()],
  );
  if (!table.yours.length) return null;
  return (
    <details class="share-more">
      <summary>
        <Icon name="phone" />Play on another device
      </summary>
      <p class="setup-help">
        To have all your games there, <a href={links.player}>link that device</a>.
      </p>
      {own && !!linked?.yours.length && (
        <>
          <p class="setup-help">
            For this game alone, open this link there. <strong>Keep it to yourself:</strong>{" "}
            whoever has it can move for you.
          </p>
          <ShareLink
            scannable
            site={sharing.site}
            route={links.ownSeat(own)}
            label="Private link"
            message="My own seat. Not for sharing."
          />
        </>
      )}
      <Button onClick={signOthersOut}>Sign out other devices</Button>
      <p class="setup-help" role="status">
        {alone &&
          "Your seat is now only here and on your linked devices. Earlier links only watch."}
      </p>
    </details>
  );
}
