/** Keeps one table up to date, and carries this screen's events to it exactly once. */

import { api, backoff, retrying, TOO_FAST } from "../api.ts";
import type { Game } from "../game.ts";
import type { Join, Table, TableEvent, TableKeys } from "../protocol.ts";
import { keepSeat, recall, remember, replaceKeys } from "../storage.ts";
import { toastError } from "../Toasts.tsx";
import { type Feed, NoAnswer, Refusal, transport } from "../transport.ts";

type Unnumbered<Event> = Event extends unknown ? Omit<Event, "number"> : never;
/** An event, before the connection numbers it. */
export type Intent = Unnumbered<TableEvent>;

const STALE = 409;
const OVERTAKEN = "The game had moved on, so that move was not played.";
/** How long the feed gets to bring an acknowledged event before the table is fetched. */
const FEED_GRACE_MS = 1000;

interface Connected {
  table: Table | null;
  status: "connecting" | "live" | "away" | "refused";
  /** Why the table does not open, once it is `refused`. */
  refusal: Refusal | null;
  joining: boolean;
}

interface Delivery {
  /** The event on its way. */
  sending: TableEvent | null;
  /** Why it has not been taken yet, if that is known. */
  obstacle: string | null;
  /** The last event that was acknowledged. */
  stored: TableEvent | null;
}

const alike = (one: unknown, other: unknown) =>
  one === other || JSON.stringify(one) === JSON.stringify(other);

const randomKey = () => crypto.getRandomValues(new Uint32Array(6)).join("-");

/** Moves the seats to new keys. A table that is opened finishes this, if its answer was lost. */
export async function rekey(keys: TableKeys): Promise<TableKeys> {
  const memory = `rekeying.${keys.id}`;
  const key = recall<string>(memory) ?? randomKey();
  remember(memory, key);
  try {
    const kept = replaceKeys(await api.rekey(keys, key));
    remember(memory, undefined);
    return kept;
  } catch (error) {
    if (error instanceof Refusal) remember(memory, undefined);
    throw error;
  }
}

export class Connection {
  state: Connected = { table: null, status: "connecting", refusal: null, joining: false };
  /** Apart from `state`, since drawing the whole table for it would hold back the move. */
  delivery: Delivery = { sending: null, obstacle: null, stored: null };
  readonly deliveryListeners = new Set<(delivery: Delivery) => void>();
  #feed?: Feed;
  #closed = false;
  /** How far the server's clock is ahead of this device's. */
  #skew = 0;
  #onTable?: () => void;
  #onReconnect?: () => void;

  constructor(public keys: TableKeys, readonly onChange: (state: Connected) => void) {}

  /** Also finishes what an earlier visit had not got an answer to. */
  open(): void {
    this.#listen();
    const unsent = recall<TableEvent>(`unsent.${this.keys.id}`);
    if (unsent) this.#deliver(unsent).catch(toastError);
    const joining = recall<Join>(`joining.${this.keys.id}`);
    if (joining) this.join(joining.name, joining.seat ?? null).catch(toastError);
    if (recall(`rekeying.${this.keys.id}`)) this.signOthersOut().catch(toastError);
  }

  close(): void {
    this.#closed = true;
    this.#feed?.close();
  }

  /** The time by the server's clock. */
  now(): number {
    return Date.now() + this.#skew;
  }

  /** Repeats a request while no answer comes and this table is on the screen. */
  ask<Answer>(request: (keys: TableKeys) => Promise<Answer>): Promise<Answer> {
    return retrying(() => request(this.keys), () => !this.#closed);
  }

  /** Resolves to true once the event is stored and the table shows it. A refusal is shown. */
  send = async (intent: Intent): Promise<boolean> => {
    const { sending } = this.delivery;
    const event = { ...intent, number: this.state.table!.next };
    // The feed may show a move before its answer comes, and the next move need not wait for that.
    if (sending?.number === event.number) {
      if (!alike(sending, event)) toastError("Wait a moment: what you did last is on its way.");
      return false;
    }
    return await this.#deliver(event).catch((error) => {
      toastError(error);
      return false;
    });
  };

  /** Takes an open seat. The host may too, with the invitation that they hand out. */
  async join(name: string, seat: number | null): Promise<void> {
    const memory = `joining.${this.keys.id}`;
    const key = recall<Join>(memory)?.key ?? randomKey();
    remember(memory, { name, seat, key });
    this.#update({ joining: true });
    await this.#getKeys(memory, (keys) => api.join(keys, { name, seat, key }).then(keepSeat))
      .finally(() => this.#update({ joining: false }));
  }

  /** Moves this screen's seats to new keys, so that every other device and link only watches. */
  async signOthersOut(): Promise<void> {
    // The old feed would show this screen as a watcher before the new keys came.
    this.#feed?.close();
    try {
      await this.#getKeys(`rekeying.${this.keys.id}`, rekey);
    } catch (error) {
      if (!this.#closed) this.#listen();
      throw error;
    }
  }

  /** The request is remembered until it is answered, since a lost answer would lose the seat. */
  async #getKeys(memory: string, request: (keys: TableKeys) => Promise<TableKeys>): Promise<void> {
    try {
      this.keys = await this.ask(request);
      remember(memory, undefined);
      if (this.#closed) return;
      this.#listen();
      this.#accept(await this.ask(api.table));
    } catch (error) {
      if (error instanceof Refusal) remember(memory, undefined);
      throw error;
    }
  }

  #listen(): void {
    this.#feed?.close();
    this.#feed = transport.follow(this.keys, {
      heard: (table, now, first) => {
        this.#skew = Date.parse(now) - Date.now();
        this.#accept(table, first);
        this.#update({ status: "live" });
        if (first) this.#onReconnect?.();
      },
      lost: (refusal) =>
        this.#update({ status: refusal ? "refused" : "away", refusal: refusal ?? null }),
    });
  }

  /** Every attempt carries the same number, so the event counts only once, even after a reload. */
  async #deliver(event: TableEvent): Promise<boolean> {
    const memory = `unsent.${this.keys.id}`;
    const settle = () => alike(recall(memory), event) && remember(memory, undefined);
    if (event.kind === "move") remember(memory, event);
    this.#report({ sending: event });
    try {
      const answer = await this.#post(event);
      if (!answer) return false;
      settle();
      this.#report({ stored: event });
      await this.#catchUp(answer.next);
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) return false;
      settle();
      if (error.status !== STALE || event.kind !== "move") throw error;
      await this.#catchUp(event.number + 1);
      throw new Error(OVERTAKEN);
    } finally {
      if (this.delivery.sending === event) this.#report({ sending: null, obstacle: null });
    }
  }

  /** Gives no answer if the table leaves the screen first. */
  async #post(event: TableEvent): Promise<{ next: number } | undefined> {
    for (let failures = 0; !this.#closed; failures++) {
      const attempt = api.send(this.keys, event).catch(async (error) => {
        if (!(error instanceof NoAnswer || error.status === TOO_FAST)) throw error;
        const obstacle = error instanceof NoAnswer ? error.detail ?? null : error.message;
        if (this.delivery.sending === event) this.#report({ obstacle });
        await new Promise((resolve) => setTimeout(resolve, backoff(failures)));
        return undefined;
      });
      // A request sent into a dead network may hang long after a new socket has got through.
      const reconnected = new Promise<undefined>((resolve) => {
        this.#onReconnect = () => resolve(undefined);
      });
      const doubt = setTimeout(() => this.#doubt(), FEED_GRACE_MS);
      const answer = await Promise.race([attempt, reconnected]).finally(() => clearTimeout(doubt));
      if (answer) return answer;
    }
  }

  #doubt(): void {
    if (this.state.status === "live" && !this.#closed) this.#feed!.check();
  }

  async #catchUp(next: number): Promise<void> {
    const behind = () => (this.state.table?.next ?? -1) < next;
    if (!behind()) return;
    await new Promise<void>((resolve) => {
      this.#onTable = () => behind() || resolve();
      setTimeout(resolve, FEED_GRACE_MS);
    });
    if (!behind()) return;
    this.#doubt();
    this.#accept(await this.ask(api.table));
  }

  /** A new feed is believed even if its table is older, as it is after a backup is restored. */
  #accept(table: Table, believed = false): void {
    const old = this.state.table;
    if (old && table.next < old.next && !believed) return;
    // What is unchanged stays the same object, so that news of the players leaves the board alone.
    const steady = <Name extends keyof Table>(name: Name) =>
      old && alike(old[name], table[name]) ? old[name] : table[name];
    this.#update({ table: { ...table, position: steady("position"), log: steady("log") } });
    this.#onTable?.();
  }

  #update(change: Partial<Connected>): void {
    this.state = { ...this.state, ...change };
    this.onChange(this.state);
  }

  #report(change: Partial<Delivery>): void {
    this.delivery = { ...this.delivery, ...change };
    for (const listener of this.deliveryListeners) listener(this.delivery);
  }
}

/** What most parts of a table's screen are given. */
export interface TableProps {
  game: Game;
  table: Table;
  connection: Connection;
}
