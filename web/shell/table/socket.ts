/** A table's socket, which notices when it has died, even silently, and opens again. */

import { api, backoff } from "../api.ts";
import type {
  Heartbeat,
  Hello,
  SocketAnswer,
  SocketRequest,
  TableChange,
  TableKeys,
} from "../protocol.ts";
import { changesFor, type Feed, type Follower, NoAnswer, Refusal } from "../transport.ts";

const NO_SUCH_TABLE = 4404;
/** The server pings 15 s after its last ping or answer, so a longer silence is worth a question. */
const QUIET_MS = 20_000;
const ANSWER_MS = 5000;
const OPENING_MS = 15_000;
/** A socket can die silently, so after this long a request goes over HTTP as well. */
const PATIENCE_MS = 1500;
const WAKINGS = ["online", "offline", "visibilitychange", "pageshow"];
const GONE = "A player may have revoked your link: ask for a new one. Or the game was cleared " +
  "away, or the server was started with another database.";

export class TableSocket implements Feed {
  /** Those that can take a request now. */
  static readonly askable = new Set<TableSocket>();

  #socket?: WebSocket;
  /** Whether the socket has spoken. */
  #live = false;
  /** What happens next if nothing is heard: a ping, giving up, or another try. */
  #timer?: ReturnType<typeof setTimeout>;
  #asked = false;
  #failures = 0;
  #poll?: Promise<boolean>;
  #requests = 0;
  #awaited = new Map<number, (answer: SocketAnswer) => void>();
  #fallbacks = new Map<number, () => void>();

  constructor(readonly keys: TableKeys, readonly follower: Follower) {
    for (const waking of WAKINGS) addEventListener(waking, this.check);
    this.#open();
  }

  close(): void {
    for (const waking of WAKINGS) removeEventListener(waking, this.check);
    this.#abandon();
  }

  check = (): void => {
    if (!this.#live) return this.#reopen();
    if (this.#asked) return;
    this.#asked = true;
    this.#send("ping");
    this.#after(ANSWER_MS, () => this.#fail());
  };

  /** `fallBack` is called if the answer is late or cannot come. A late one still counts. */
  ask(route: SocketRequest["route"], body: unknown, fallBack: () => void): Promise<SocketAnswer> {
    const request = ++this.#requests;
    this.#send({ request, route, body });
    this.#fallbacks.set(request, fallBack);
    setTimeout(() => this.#fallbacks.has(request) && this.#stopAsking(), PATIENCE_MS);
    return new Promise((resolve) => this.#awaited.set(request, resolve));
  }

  /** Until the socket next opens, so that a slow line does not carry every request twice. */
  #stopAsking(): void {
    TableSocket.askable.delete(this);
    for (const fallBack of this.#fallbacks.values()) fallBack();
    this.#fallbacks.clear();
  }

  #open(): void {
    this.#abandon();
    const address = new URL(`api/tables/${encodeURIComponent(this.keys.id)}/live`, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = this.#socket = new WebSocket(address);
    const hear = changesFor(this.follower);
    socket.onopen = () => this.#send({ tokens: this.keys.tokens, changes: true, heartbeat: true });
    socket.onmessage = ({ data }) => {
      const message: TableChange | SocketAnswer | Heartbeat = JSON.parse(data);
      if (!this.#live) TableSocket.askable.add(this);
      this.#live = true;
      this.#asked = false;
      this.#failures = 0;
      this.#after(QUIET_MS, this.check);
      if (message === "ping") this.#send("pong");
      if (typeof message === "string") return;
      if (!("request" in message)) return hear(message);
      this.#awaited.get(message.request)?.(message);
      this.#awaited.delete(message.request);
      this.#fallbacks.delete(message.request);
    };
    socket.onclose = ({ code }) => {
      if (code !== NO_SUCH_TABLE) return this.#fail();
      this.close();
      this.follower.lost(new Refusal(404, GONE));
    };
    this.#after(OPENING_MS, () => this.#fail());
  }

  /** Firefox delays a socket by up to a minute after some have failed, so a request goes first. */
  #reopen(): void {
    this.#abandon();
    const poll = this.#poll = api.site().then(
      () => true,
      (error) => !(error instanceof NoAnswer),
    );
    poll.then((answered) => this.#poll === poll && (answered ? this.#open() : this.#fail()));
  }

  #fail(): void {
    this.#abandon();
    // The spread keeps a whole club from asking at the same moment after a restart.
    this.#after(backoff(this.#failures++) * (0.5 + Math.random()), () => this.#reopen());
    this.follower.lost();
  }

  /** A dead socket takes long to close, so nothing waits for that. */
  #abandon(): void {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    this.#socket = this.#poll = undefined;
    this.#live = false;
    this.#stopAsking();
    this.#awaited.clear();
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  #send(message: Hello | SocketRequest | Heartbeat): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #after(ms: number, act: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, ms);
  }
}
