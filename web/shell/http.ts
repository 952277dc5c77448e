/** The transport of a page that a Citywright server sent. */

import { api } from "./api.ts";
import { adoptTables } from "./player/session.ts";
import type { Problem, SocketRequest } from "./protocol.ts";
import { TableSocket } from "./table/socket.ts";
import { NoAnswer, Refusal, type Transport } from "./transport.ts";

const TIMEOUT_MS = 15_000;
const ADOPTION_MS = 1500;
const LATE = Symbol();
const ON_THE_SOCKET = /^tables\/([^/]+)\/(events|effects|preview)$/;
/** Of a body, so that in any script it fits the socket's 4,096 bytes. */
const SOCKET_CHARACTERS = 1000;

const news = new EventTarget();

function failure(status: number, detail?: string): Error {
  // A proxy, or a server without its database, says with these that it is worth trying again.
  if ([502, 503, 504].includes(status)) return new NoAnswer(detail);
  return new Refusal(status, detail ?? `The server failed (${status}).`);
}

const fetched: Transport["request"] = async (method, path, tokens, body) => {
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
  throw failure(response.status, isProblem ? JSON.parse(text).detail : undefined);
};

export const httpTransport: Transport = {
  hasServer: true,

  request(method, path, tokens, body) {
    const overHttp = () => fetched(method, path, tokens, body);
    const [, id, route] = ON_THE_SOCKET.exec(path) ?? [];
    const socket = [...TableSocket.askable].find(({ keys }) =>
      keys.id === id && keys.tokens.join() === tokens?.join()
    );
    if (!socket || typeof body !== "string" || body.length > SOCKET_CHARACTERS) return overHttp();
    // These requests are harmless to repeat, so the first answer serves.
    return new Promise((resolve, reject) => {
      const fallBack = () => overHttp().then(resolve, reject);
      socket.ask(route as SocketRequest["route"], JSON.parse(body), fallBack).then((answer) => {
        if (answer.status < 400) resolve(JSON.stringify(answer.body));
        else reject(failure(answer.status, (answer.body as Problem).detail));
      });
    });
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
