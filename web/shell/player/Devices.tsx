/** Signing another device in as this player, and signing them all out. */

import { useEffect, useRef, useState } from "preact/hooks";
import { api, MOST_LISTED } from "../api.ts";
import { Confirm } from "../Dialog.tsx";
import { useAnswer } from "../hooks.ts";
import { Button } from "../Icon.tsx";
import { ClosedSite, type Reach, ShareLink, siteAddress } from "../online/ShareLink.tsx";
import { stillIn } from "../online/seats.ts";
import { links } from "../routes.ts";
import { keysOf, useRememberedFlag } from "../storage.ts";
import { rekey } from "../table/connection.ts";
import { toastError } from "../Toasts.tsx";
import { counted } from "../words.ts";

/** A device that is signed out still has the keys to the seats that it took itself. */
async function rekeyUnfinished(): Promise<void> {
  const { tables } = await api.latest(MOST_LISTED);
  const playing = tables.filter((table) => stillIn(table).length && !table.rematch);
  // The oldest first, so that the list keeps its order.
  for (const { id } of playing.reverse()) await rekey(keysOf(id));
}

export function Devices() {
  const [link, setLink] = useState<{ site: Reach; secret: string }>();
  const [asking, setAsking] = useState(false);
  const [revocations, setRevocations] = useState(0);
  // It takes several requests, and after the first the server has no sign that more are due.
  const [unfinished, setUnfinished] = useRememberedFlag("revoking", false);
  const [busy, setBusy] = useState(false);
  const { answer: devices } = useAnswer(api.devices, [link, revocations]);
  const panel = useRef<HTMLElement>(null);
  useEffect(() => void (link && panel.current!.scrollIntoView({ block: "nearest" })), [link]);

  async function show() {
    const [site, { secret }] = await Promise.all([siteAddress(), api.deviceLink()]);
    setLink({ site, secret });
  }
  async function revoke() {
    setUnfinished(true);
    setBusy(true);
    try {
      await api.revokeDevices();
      await rekeyUnfinished();
      setUnfinished(false);
      setRevocations(revocations + 1);
    } finally {
      setLink(undefined);
      setBusy(false);
    }
  }
  function status() {
    if (busy) return "Revoking…";
    if (unfinished) return "Revoking was cut short. Revoke again, or other devices may still play.";
    if (devices?.others) return `You are signed in on ${counted(devices.others, "other device")}.`;
    return revocations > 0 && !link && "Revoked. You are signed in only here.";
  }

  return (
    <section ref={panel} class="panel column" aria-labelledby="devices">
      <h2 id="devices">Another device</h2>
      <p class="soft">
        A private link brings your games, history and rating to another browser. Keep it somewhere
        safe, and it also gets you back in if this browser’s cookies are cleared.
      </p>
      {link
        ? (
          <>
            <ShareLink
              scannable
              site={link.site}
              route={links.device(link.secret)}
              label="Device link"
              message="My own Citywright player. Not for sharing."
            />
            <p>
              <strong>Keep it to yourself:</strong> whoever has it is you, until you revoke it.
            </p>
            <ClosedSite site={link.site} />
          </>
        )
        : (
          <Button kind="primary" icon="phone" onClick={() => show().catch(toastError)}>
            Show my link
          </Button>
        )}
      <p role="status" class="soft">{status()}</p>
      {!!(unfinished || devices?.others || devices?.links) && (
        <Button
          kind="danger"
          disabled={busy}
          onClick={() => setAsking(true)}
        >
          Revoke the link
        </Button>
      )}
      {asking && (
        <Confirm
          title="Revoke the link?"
          yes="Revoke"
          no="Keep it"
          onYes={() => revoke().catch(toastError)}
          onClose={() => setAsking(false)}
        >
          Every link of yours stops working, and every other device is signed out. Your games stay
          here. In those that are unfinished, any other device or private link can then only watch.
        </Confirm>
      )}
    </section>
  );
}
