/** Where a device link leads. Nothing changes hands until its holder has agreed. */

import { useEffect, useState } from "preact/hooks";
import { api } from "../api.ts";
import { useAnswer } from "../hooks.ts";
import { Button, Icon } from "../Icon.tsx";
import { Notice, Page } from "../Page.tsx";
import type { LinkOffer } from "../protocol.ts";
import { links } from "../routes.ts";
import { remember } from "../storage.ts";
import { toastError } from "../Toasts.tsx";
import { counted } from "../words.ts";
import { adoptTables, greet } from "./session.ts";
import "./player.css";

/** The owner of a server can read all of its games already, so only a mix-up needs a question. */
const isPlain = ({ same, owner, yours, theirs }: LinkOffer) => same || owner && !(yours && theirs);

export function DeviceLink({ link = "" }: { link?: string }) {
  // A chat program may have taken the sentence's full stop into the link.
  const secret = link.match(/[\w-]+/)?.[0] ?? "";
  const { answer: offer, problem } = useAnswer(
    () => adoptTables().then(() => api.linkOffer(secret)),
    [],
  );
  const [busy, setBusy] = useState(false);

  async function agree() {
    if (busy) return;
    setBusy(true);
    try {
      const { people } = await api.useLink(secret, offer!.yours);
      remember("name", people[0].name || undefined);
      await greet();
      location.replace(links.home);
    } catch (error) {
      toastError(error);
      setBusy(false);
    }
  }
  useEffect(() => void (offer && isPlain(offer) && agree()), [offer]);

  if (!offer) return problem ? <Notice title="This link did not open">{problem}</Notice> : null;
  if (isPlain(offer) && busy) return null;
  const who = offer.name || (offer.owner ? "this computer’s owner" : "the player of this link");
  return (
    <Page title="Link this device">
      <div class="page-notice panel column device-link">
        <span class="home-emblem">
          <Icon name="phone" />
        </span>
        <h1>Play here as {who}?</h1>
        <p>Their games, history and rating will be on this device too.</p>
        {offer.yours && (
          <p>
            <strong>
              This browser’s {offer.yourGames ? `${counted(offer.yourGames, "game")}, ` : ""}
              history and people become theirs for good.
            </strong>{" "}
            Nothing is deleted.
          </p>
        )}
        {!offer.owner && (
          <p class="share-closed">
            <Icon name="warning" />
            Agree only if you made this link yourself. Whoever made it can see all that you play
            here, move for you, and sign you out.
          </p>
        )}
        <div class="button-row">
          <Button kind="primary" aria-disabled={busy} onClick={agree}>
            {offer.yours ? "Yes, merge them" : "Yes, that is me"}
          </Button>
          <Button onClick={() => location.replace(links.home)}>No</Button>
        </div>
      </div>
    </Page>
  );
}
