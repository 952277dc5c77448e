/** The transport of a page that a Citywright server sent. */

import { api } from "./api.ts";
import { adoptTables } from "./player/session.ts";
import { TableSocket } from "./table/socket.ts";
import { NoAnswer, Refusal, type Transport } from "./transport.ts";

const TIMEOUT_MS = 15_000;
const ADOPTION_MS = 1500;
const LATE = Symbol();

const news = new EventTarget();

export const httpTransport: Transport = {
  hasServer: true,

  async request(method, path, tokens, body) {
    const headers = new Headers();
    if (tokens) headers.set("Authorization", `Bearer ${tokens.join(",")}`);
    const format = body instanceof Blob ? "octet-stream" : "json";
    if (body) headers.set("Content-Type", `application/${format}`);
    let response, text;
    try {
      const signal = AbortSignal.timeout(TIMEOUT_MS);
      response = await fetch(`api/${path}`, { method, headers, body, signal });
      text = await response.text();
    } catch {
      throw new NoAnswer();
    }
    if (response.ok) return text;
    const isProblem = response.headers.get("Content-Type")?.includes("json");
    const detail = isProblem ? JSON.parse(text).detail : undefined;
    // A proxy, or a server without its database, says with these that it is worth trying again.
    if ([502, 503, 504].includes(response.status)) throw new NoAnswer(detail);
    throw new Refusal(response.status, detail ?? `The server failed (${response.status}).`);
  },

  follow: (keys, follower) => new TableSocket(keys, follower),

  async latest(count) {
    // The games that the player has already are worth listing even if no more can be added.
    const adopted = adoptTables().catch((error) => error);
    // Hundreds of older games take a while, and the latest are adopted first.
    const late = new Promise((resolve) => setTimeout(resolve, ADOPTION_MS, LATE));
    const outcome = await Promise.race([adopted, late]);
    if (outcome === LATE) adopted.then(() => news.dispatchEvent(new Event("adopted")));
    const found = await api.latest(count);
    if (outcome instanceof Error && !found.tables.length) throw outcome;
    return found;
  },

  watchTables(changed) {
    news.addEventListener("adopted", changed);
    return () => news.removeEventListener("adopted", changed);
  },
};
