/** Keeping the app on this device, and offering a new version once all of it has arrived. */

import { useEffect, useState } from "preact/hooks";
import { Button, Icon } from "../shell/Icon.tsx";
import { toastError } from "../shell/Toasts.tsx";
import { addressOf, home } from "./files.ts";
import type { Command } from "./service_worker.ts";
import "./updates.css";

interface Status {
  /** Whether it works offline. */
  ready?: boolean;
  /** Why it does not. */
  problem?: string;
  /** A new version, which is whole and waits for its turn. */
  update?: ServiceWorker | null;
  /** The browser's offer to put the app on the home screen. */
  install?: Event & { prompt(): Promise<unknown> };
}

const RETRY_MS = 60_000;
const STOPPED = "The download stopped. It goes on when the connection is back.";
const INSECURE = "Browsers allow that only at an https address.";
const REFUSED = "This browser does not allow it, as in a private window or with site data blocked.";

let status: Status = {};
const listeners = new Set<(status: Status) => void>();

function report(change: Status): void {
  status = { ...status, ...change };
  for (const listener of listeners) listener(status);
}

/** Call it once, as the page starts. */
export function keepOffline(): void {
  addEventListener("beforeinstallprompt", (event) => {
    // The browser's own banner would cover a game.
    event.preventDefault();
    report({ install: event as Status["install"] });
  });
  addEventListener("appinstalled", () => report({ install: undefined }));
  if (!isSecureContext) return report({ problem: INSECURE });
  addEventListener("load", check);
  addEventListener("online", check);
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || check());
  setInterval(() => status.problem && check(), RETRY_MS);
}

async function check(): Promise<void> {
  try {
    const registration = await register();
    const noteUpdate = () => report({ update: registration.active && registration.waiting });
    const follow = () => {
      if (registration.installing) registration.installing.onstatechange = noteUpdate;
      noteUpdate();
    };
    registration.onupdatefound = follow;
    follow();
    const worker = registration.active ?? registration.waiting ?? registration.installing;
    if (!worker) return report({ problem: STOPPED });
    if (registration.active) registration.update().catch(() => {/* It is tried again later. */});
    const problem = await ask(worker, "complete");
    if (!problem) await reaching(worker, "activated", "redundant");
    report({ ready: !problem, problem });
  } catch (error) {
    const refused = !navigator.serviceWorker || error instanceof DOMException;
    report({ problem: refused ? REFUSED : STOPPED });
  }
}

async function register(): Promise<ServiceWorkerRegistration> {
  // What is found may belong to a copy of the app in the folder above.
  const found = await navigator.serviceWorker.getRegistration(home);
  if (found?.scope === home && found.active) return found;
  return navigator.serviceWorker.register(`${home}service_worker.js`);
}

/** Gives the problem, if there was one. */
function ask(worker: ServiceWorker, command: Command): Promise<string | undefined> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data ?? undefined);
    worker.postMessage(command, [port2]);
    reaching(worker, "redundant").then(() => resolve(STOPPED));
  });
}

function reaching(worker: ServiceWorker, ...states: ServiceWorkerState[]): Promise<void> {
  return new Promise((resolve) => {
    const look = () => states.includes(worker.state) && resolve();
    worker.addEventListener("statechange", look);
    look();
  });
}

async function switchTo(update: ServiceWorker): Promise<void> {
  const problem = await ask(update, "take over");
  if (problem) return toastError(problem);
  await reaching(update, "activating", "activated");
  location.reload();
}

function useStatus(): Status {
  const [shown, show] = useState(status);
  useEffect(() => {
    listeners.add(show);
    show(status);
    return () => listeners.delete(show);
  }, []);
  return shown;
}

/** For the home page only, so that no game is interrupted. */
export function UpdateOffer() {
  const { update } = useStatus();
  return (
    <div role="status">
      {update && (
        <p class="update-offer panel row">
          <Icon name="download" />
          <strong>A new version is ready.</strong>
          <Button kind="primary" onClick={() => switchTo(update)}>Update</Button>
        </p>
      )}
    </div>
  );
}

export function OfflineStatus() {
  const { ready, problem, install } = useStatus();
  const offerInstall = () => {
    report({ install: undefined });
    install?.prompt();
  };
  // Only Safari on an iPhone or iPad has this property, and it makes no offer of its own.
  const inSafari = (navigator as { standalone?: boolean }).standalone === false;
  return (
    <div class="offline-status">
      <p class="row" role="status">
        <Icon name={ready ? "check" : problem ? "warning" : "download"} />
        {ready
          ? "Ready to play offline."
          : problem
          ? `Not ready to play offline. ${problem}`
          : "Getting ready to play offline…"}
      </p>
      {install && (
        <button type="button" class="button" onClick={offerInstall}>
          <Icon name="phone" />Install
        </button>
      )}
      {inSafari && <p class="soft">To install it, tap Share and then Add to Home Screen.</p>}
    </div>
  );
}

export function LicencesLink() {
  return <a href={addressOf("licences.txt")} target="_blank">Licences</a>;
}
