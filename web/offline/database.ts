/** The app's tables, in IndexedDB. Python writes their documents, and this only keeps them. */

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { TableSummary } from "../shell/protocol.ts";

/** Revision 0 expects no table, and no text deletes one. */
export type Write = [id: string, revision: number, text?: string];

/** The part of a document that the home page needs, so that it waits for no Python. */
interface Listing {
  summary: TableSummary;
  /** 1 if the game is over and else 0, and when it was last played. */
  order: [number, number];
}

function listingOf(summary: TableSummary): Listing {
  return { summary, order: [summary.outcome ? 1 : 0, Date.parse(summary.updated)] };
}

interface Schema extends DBSchema {
  tables: { key: string; value: { revision: number; text: string } };
  listings: { key: string; value: Listing; indexes: { order: [number, number] } };
}

export class Database {
  #connection?: Promise<IDBPDatabase<Schema>>;
  readonly #news: BroadcastChannel;

  constructor(readonly name: string) {
    this.#news = new BroadcastChannel(name);
  }

  /** Tells of each table that is changed by anything but this object. Gives what stops that. */
  watch(changed: (id: string) => void): () => void {
    const hear = ({ data }: MessageEvent<string>) => changed(data);
    this.#news.addEventListener("message", hear);
    return () => this.#news.removeEventListener("message", hear);
  }

  ids = () => this.#use((db) => db.getAllKeys("tables"));
  latest = (count: number) => this.#use((db) => latest(db, count));
  listing = (id: string) => this.#use((db) => db.get("listings", id));
  load = (id: string) => this.#use((db) => db.get("tables", id));

  /** Makes all of the changes or none, and says `stored` only once they are on the disk. */
  async store(changes: Write[]): Promise<"stored" | "conflict" | "full" | "refused"> {
    try {
      if (!await this.#use((db) => compareAndSwap(db, changes))) return "conflict";
    } catch (error) {
      return (error as Error).name === "QuotaExceededError" ? "full" : "refused";
    }
    for (const [id] of changes) this.#news.postMessage(id);
    return "stored";
  }

  /** Safari drops the connection of a page in the background, so a failure gets a second try. */
  async #use<Result>(work: (db: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
    try {
      return await work(await this.#open());
    } catch {
      this.#close();
      return await work(await this.#open());
    }
  }

  #open(): Promise<IDBPDatabase<Schema>> {
    return this.#connection ??= openDB<Schema>(this.name, 2, {
      async upgrade(db, version, _, transaction) {
        if (version < 1) {
          db.createObjectStore("tables");
          db.createObjectStore("listings");
        }
        const listings = transaction.objectStore("listings");
        listings.createIndex("order", "order");
        for (const { summary } of await listings.getAll()) {
          if (summary) listings.put(listingOf(summary), summary.id);
        }
      },
      blocking: () => this.#close(),
    });
  }

  #close(): void {
    this.#connection?.then((db) => db.close(), () => {});
    this.#connection = undefined;
  }
}

/** That many unfinished games and as many finished, read from the index however many there are. */
async function latest(db: IDBPDatabase<Schema>, count: number) {
  const index = db.transaction("listings").store.index("order");
  const tables: TableSummary[] = [];
  let more = false;
  for (const over of [0, 1]) {
    let cursor = await index.openCursor(IDBKeyRange.bound([over], [over, Infinity]), "prev");
    for (let left = count; cursor && left; left--, cursor = await cursor.continue()) {
      tables.push(cursor.value.summary);
    }
    more ||= !!cursor;
  }
  return { tables, more };
}

async function compareAndSwap(db: IDBPDatabase<Schema>, changes: Write[]): Promise<boolean> {
  const transaction = db.transaction(["tables", "listings"], "readwrite", { durability: "strict" });
  const tables = transaction.objectStore("tables"), listings = transaction.objectStore("listings");

  async function write([id, revision, text]: Write): Promise<void> {
    if (text === undefined) return void await Promise.all([tables.delete(id), listings.delete(id)]);
    await tables.put({ revision: revision + 1, text }, id);
    // A colon marks a document that is not a table.
    if (id.includes(":")) return;
    await listings.put(listingOf(JSON.parse(text).summary), id);
  }

  async function swap(): Promise<boolean> {
    const stored = await Promise.all(changes.map(([id]) => tables.get(id)));
    if (changes.some(([, revision], at) => revision !== (stored[at]?.revision ?? 0))) return false;
    await Promise.all(changes.map(write)).catch((error) => {
      // A request that throws, unlike one that fails, would let the others be committed.
      if (!transaction.error) transaction.abort();
      throw error;
    });
    return true;
  }

  const [swapped] = await Promise.all([swap(), transaction.done]);
  return swapped;
}
