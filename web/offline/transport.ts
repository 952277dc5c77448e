/** The transport of the app with no server. */

import { proxy } from "comlink";
import { recall } from "../shell/storage.ts";
import { changesFor, type Follower, Refusal, type Transport } from "../shell/transport.ts";
import type { TableChange, TableKeys } from "../shell/protocol.ts";
import { Database } from "./database.ts";
import { addressOf } from "./files.ts";
import { PythonWorker } from "./python_worker.ts";
import { SCOPE } from "./scope.ts";
import type { Page, TableWorker } from "./table_worker.ts";
import { cancel, think } from "./thinking.ts";

/** As on a server, a bot waits a little, so that each of its moves can be seen. */
const BOT_PAUSE_SECONDS = 0.7;
const NO_STORAGE = "This browser does not let Citywright store anything. Allow this site’s data.";
const GONE = "The game was deleted, or this browser’s data was cleared.";

export const database = new Database(`${SCOPE}tables`);

const feeds = new Map<
  number,
  { keys: TableKeys; follower: Follower; hear(change: TableChange): void }
>();
let feedCount = 0;

const page: Page = {
  heard: (feed, message) => feeds.get(feed)?.hear(JSON.parse(message)),
  closed(feed, status, detail) {
    feeds.get(feed)?.follower.lost(new Refusal(status, status === 404 ? GONE : detail));
    feeds.delete(feed);
  },
  think,
  cancel,
};

export const tables: PythonWorker<TableWorker> = new PythonWorker<TableWorker>(
  addressOf("table_worker.js"),
  async (remote, onProgress) => {
    // After a crash, the last worker's jobs have nobody to answer to, and its feeds start again.
    cancel();
    for (const feed of feeds.keys()) openFeed(feed);
    const pause = Number(recall("bot-pause") ?? BOT_PAUSE_SECONDS);
    await remote.load(proxy(page), database.name, pause, proxy(onProgress));
  },
);

/** For a call whose only answer is a feed's next message. After a crash the feeds start again. */
const tell: typeof tables.call<void> = (ask) => tables.call(ask).catch(() => {});

function openFeed(feed: number): void {
  tell(async (remote) => {
    const open = feeds.get(feed);
    if (!open) return;
    open.hear = changesFor(open.follower);
    await remote.follow(feed, open.keys.id, open.keys.tokens);
  });
}

async function catalogue(): Promise<string> {
  const response = await fetch(addressOf("catalogue.json")).catch(() => null);
  if (!response?.ok) throw new Refusal(404, "Part of it could not be downloaded. Reload the page.");
  return response.text();
}

export const workerTransport: Transport = {
  hasServer: false,

  async request(method, path, tokens = [], body) {
    if (path === "games") return catalogue();
    const bytes = body instanceof Blob
      ? new Uint8Array(await body.arrayBuffer())
      : body === undefined
      ? body
      : new TextEncoder().encode(body);
    const [status, text] = await tables.call((it) => it.request(method, path, tokens, bytes));
    if (status < 400) return text;
    // Python's words for this are about tokens, which a player of the app never meets.
    const [route, id] = path.split("/");
    const gone = status === 404 && route === "tables" && !await database.listing(id);
    throw new Refusal(status, gone ? GONE : JSON.parse(text).detail);
  },

  follow(keys, follower) {
    const feed = feedCount++;
    feeds.set(feed, { keys, follower, hear() {} });
    openFeed(feed);
    // A tab that was closed at once may have stored a move and told nobody.
    const look = () => document.hidden || tell((remote) => remote.changed(keys.id));
    addEventListener("visibilitychange", look);
    return {
      check() {},
      close() {
        removeEventListener("visibilitychange", look);
        feeds.delete(feed);
        tell((remote) => remote.unfollow(feed));
      },
    };
  },

  async latest(count) {
    const found = await database.latest(count).catch(() => Promise.reject(new Error(NO_STORAGE)));
    return { ...found, takeBacks: [], rematches: [] };
  },
  watchTables: (changed) => database.watch(changed),
};
