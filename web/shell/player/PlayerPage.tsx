import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api.ts";
import { Dialog } from "../Dialog.tsx";
import { download } from "../download.ts";
import type { Game } from "../game.ts";
import { Button } from "../Icon.tsx";
import { Page } from "../Page.tsx";
import { YourRatings } from "../rating/YourRatings.tsx";
import { links } from "../routes.ts";
import { remember, rememberedNames } from "../storage.ts";
import { toastError } from "../Toasts.tsx";
import { transport } from "../transport.ts";
import { Devices } from "./Devices.tsx";
import { PeopleList, YourName } from "./PeopleList.tsx";
import { adoptTables } from "./session.ts";
import "./player.css";

/** `panel` is the app's, whose backups stand in for a server's links. */
export function PlayerPage({ games, panel }: { games: Game[]; panel?: ComponentChildren }) {
  return (
    <Page title="You">
      <h1 class="page-title">You</h1>
      <div class="player">
        <div class="column">
          <YourName />
          <YourRatings games={games} />
          <PeopleList />
        </div>
        <div class="column">
          {panel ?? <Devices />}
          <YourData />
        </div>
      </div>
    </Page>
  );
}

async function exportAll(): Promise<void> {
  if (transport.hasServer) await adoptTables();
  const name = `citywright-player-${new Date().toLocaleDateString("sv")}.json`;
  download(name, await api.export(), "application/json");
}

async function erase(): Promise<void> {
  if (transport.hasServer) await adoptTables();
  await api.erase();
  for (const name of rememberedNames()) remember(name, undefined);
  location.hash = links.home;
  location.reload();
}

function YourData() {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const exportButton = (label: string) => (
    <Button
      icon="download"
      onClick={() => exportAll().catch(toastError)}
    >
      {label}
    </Button>
  );
  return (
    <section class="panel column" aria-labelledby="data">
      <h2 id="data">Your data</h2>
      <p class="soft">
        {transport.hasServer
          ? "It is kept on this server, where no other player sees it."
          : "It is kept in this browser, and sent nowhere."}{" "}
        The export is one JSON file of your people, games, history and practice.
      </p>
      <div class="button-row">
        {exportButton("Export")}
        <Button kind="danger" icon="trash" onClick={() => setAsking(true)}>Erase…</Button>
      </div>
      {asking && (
        <Dialog title="Erase your player?" onClose={close}>
          <div class="erasing column">
            <h3>Gone for good</h3>
            <ul>
              <li>Your name, people, history, rating and practice.</li>
              {transport.hasServer
                ? (
                  <>
                    <li>Every game that no other browser has a part in, finished or not.</li>
                    <li>Your device link. Every device is signed out.</li>
                  </>
                )
                : <li>Every game on this device, finished or not.</li>}
              <li>This browser’s score pads and settings.</li>
            </ul>
            <h3>What stays</h3>
            <ul>
              {transport.hasServer && (
                <li>
                  Games that friends played or watched stay with them, with your moves and the name
                  that you sat under. They will go on waiting for you, so resign first.
                </li>
              )}
              {transport.hasServer && (
                <>
                  <li>
                    Games that you removed from your list, until the host clears old ones away.
                  </li>
                  <li>What another device keeps itself: its pads, settings and keys to games.</li>
                </>
              )}
              <li>
                Files that you saved{transport.hasServer && ", and backups that the host has made"}.
              </li>
            </ul>
            <div class="button-row">
              <Button kind="danger" onClick={() => erase().catch(toastError)}>Erase it all</Button>
              <Button onClick={close}>Keep it</Button>
            </div>
          </div>
        </Dialog>
      )}
    </section>
  );
}
