/** Keeps one table up to date through a socket, and carries its events to the server. */

import { api, backoff, insist, Refusal } from "../api.ts";
import type { Table, TableKeys } from "../protocol.ts";

const NO_SUCH_TABLE = 4404;
const STALE = 409;
/** How long the socket gets to bring an acknowledged event before the table is fetched. */
const SOCKET_GRACE_MS = 1000;

export interface Connected {
  table: Table | null;
  status: "connecting" | "live" | "away" | "unknown";
}

type Intent = { kind: "move"; move: string } | { kind: "take-back" };

export class Connection {
  state: Connected = { table: null, status: "connecting" };
  #socket?: WebSocket;
  #retry?: ReturnType<typeof setTimeout>;
  #failures = 0;
  #closed = false;
  /** The number of the event on its way. */
  #sending: number | null = null;
  #onTable?: () => void;

  constructor(readonly keys: TableKeys, readonly onChange: (state: Connected) => void) {}

  open(): void {
    const socket = this.#socket = api.live(this.keys);
    socket.onmessage = ({ data }) => {
      this.#failures = 0;
      this.#accept(JSON.parse(data));
      this.#update({ status: "live" });
    };
    socket.onclose = ({ code }) => {
      if (this.#closed) return;
      if (code === NO_SUCH_TABLE) return this.#update({ status: "unknown" });
      this.#update({ status: "away" });
      this.#retry = setTimeout(() => this.open(), backoff(this.#failures++));
    };
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#retry);
    this.#socket?.close();
  }

  /** Repeats a request while the server is away and this table is on the screen. */
  ask<Answer>(request: (keys: TableKeys) => Promise<Answer>): Promise<Answer> {
    return insist(() => request(this.keys), () => !this.#closed);
  }

  /**
   * Resolves to true once the event is stored and the table shows it, or to false if another with
   * its number is on its way. Every attempt carries the same number, so the event counts only once.
   */
  async send(intent: Intent): Promise<boolean> {
    const event = { ...intent, number: this.state.table!.next };
    // The socket may show a move before its answer comes, and the next move need not wait for that.
    if (this.#sending === event.number) return false;
    this.#sending = event.number;
    try {
      await this.ask((keys) => api.send(keys, event));
      await this.#catchUp(event.number);
      return true;
    } catch (error) {
      if (error instanceof Refusal && error.status === STALE) await this.#catchUp(event.number);
      throw error;
    } finally {
      if (this.#sending === event.number) this.#sending = null;
    }
  }

  async #catchUp(number: number): Promise<void> {
    const behind = () => this.state.table!.next <= number;
    if (!behind()) return;
    await new Promise<void>((resolve) => {
      this.#onTable = () => behind() || resolve();
      setTimeout(resolve, SOCKET_GRACE_MS);
    });
    if (!behind()) return;
    this.#accept(await this.ask(api.table));
    // A socket can die without saying so. A new one brings the rivals' moves again.
    if (this.state.status === "live") this.#socket?.close();
  }

  #accept(table: Table): void {
    const old = this.state.table;
    if (old && table.next < old.next) return;
    // The same position stays the same object, so a reconnection does not disturb the board.
    const unchanged = old?.next === table.next;
    const { trouble, notice } = table;
    this.#update({ table: unchanged ? { ...old, trouble, notice } : table });
    this.#onTable?.();
  }

  #update(change: Partial<Connected>): void {
    this.state = { ...this.state, ...change };
    this.onChange(this.state);
  }
}
