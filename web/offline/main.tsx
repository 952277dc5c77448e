/** The app with no server. */

import { start } from "../start.tsx";
import { scopeStorage } from "../shell/storage.ts";
import { toastError } from "../shell/Toasts.tsx";
import { AppPanel } from "./AppPanel.tsx";
import { Loading } from "./Loading.tsx";
import { askToPersist } from "./persistence.ts";
import { SCOPE } from "./scope.ts";
import { database, tables, workerTransport } from "./transport.ts";
import { keepOffline, UpdateOffer } from "./updates.tsx";

const NOT_REMEMBERED = "This browser’s storage is full or turned off, so the score pad and your " +
  "settings will be forgotten when this page closes.";

let told = false;
scopeStorage(SCOPE, () => {
  if (!told) toastError(NOT_REMEMBERED);
  told = true;
});
start(workerTransport, { panel: <AppPanel />, news: <UpdateOffer />, overlay: <Loading /> });
tables.start();
keepOffline();

// Firefox puts the question to the player, so it waits until there is a game to keep.
const stopWatching = database.watch(() => {
  stopWatching();
  askToPersist();
});
