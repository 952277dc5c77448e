/** Python's routes, as functions. */

import type {
  Advice,
  Backup,
  BackupRequest,
  Correction,
  DeviceLink,
  Devices,
  DraftForm,
  Evaluating,
  Evaluation,
  Exercise,
  GameDraft,
  GameInfo,
  GamePractice,
  ImportReport,
  Join,
  Kept,
  LinkOffer,
  Links,
  LogPage,
  Marked,
  Mend,
  Mistakes,
  Moment,
  MoveTried,
  NewTable,
  Opponent,
  Options,
  PadResult,
  PersonRating,
  PieceInHand,
  PieceTried,
  PlayerTables,
  Position,
  PositionDraft,
  Preview,
  Profile,
  Progress,
  Restored,
  Retry,
  Review,
  Scored,
  SetupAdvice,
  Showing,
  Shown,
  Site,
  Statistics,
  Table,
  TableEvent,
  TableKeys,
  TableRating,
  TableSummary,
  Variation,
} from "./protocol.ts";
import { NoAnswer, transport } from "./transport.ts";

export const TOO_FAST = 429;
export const MOST_LISTED = 1000;

function request(path: string, keys?: TableKeys, body?: unknown): Promise<string> {
  if (!body) return transport.request("GET", path, keys?.tokens);
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  return transport.request("POST", path, keys?.tokens, sent);
}

async function json<Answer>(path: string, keys?: TableKeys, body?: unknown): Promise<Answer> {
  return JSON.parse(await request(path, keys, body));
}

async function deleted<Answer>(path: string): Promise<Answer> {
  return JSON.parse(await transport.request("DELETE", path));
}

const at = (keys: TableKeys, rest = "") => `tables/${encodeURIComponent(keys.id)}${rest}`;

export const api = {
  games: () => json<GameInfo[]>("games"),
  site: () => json<Site>("site"),
  advice: (game: string, options: Options) =>
    json<SetupAdvice>(`games/${game}/setup`, undefined, { options }),
  box: (game: string) => json<unknown>(`games/${game}/box`),
  score: (game: string, pad: object) => json<Scored>(`games/${game}/score`, undefined, pad),
  text: (file: Blob) => request("text", undefined, file),
  import: (record: string) => json<TableKeys>("tables/import", undefined, { record }),
  create: (table: NewTable) => json<TableKeys>("tables", undefined, table),
  summaries: (tables: TableKeys[]) =>
    json<TableSummary[]>("tables/summaries", undefined, { tables }),
  table: (keys: TableKeys) => json<Table>(at(keys), keys),
  position: (keys: TableKeys, ply: number) => json<Position>(at(keys, `/positions/${ply}`), keys),
  preview: (keys: TableKeys, move: string) => json<Preview>(at(keys, "/preview"), keys, { move }),
  effects: (keys: TableKeys, held: PieceInHand) => json<unknown>(at(keys, "/effects"), keys, held),
  moment: (keys: TableKeys, ply: number) => json<Moment>(at(keys, `/companion/${ply}`), keys),
  correction: (keys: TableKeys, ply: number, mend: Mend) =>
    json<Correction>(at(keys, `/companion/${ply}`), keys, mend),
  send: (keys: TableKeys, event: TableEvent) =>
    json<{ next: number }>(at(keys, "/events"), keys, event),
  links: (keys: TableKeys) => json<Links>(at(keys, "/links"), keys, {}),
  revoke: (keys: TableKeys) => json<Links>(at(keys, "/links/revoke"), keys, {}),
  join: (keys: TableKeys, join: Join) => json<TableKeys>(at(keys, "/join"), keys, join),
  rekey: (keys: TableKeys, key: string) => json<TableKeys>(at(keys, "/rekey"), keys, { key }),
  rematch: (keys: TableKeys, sameDeal: boolean) =>
    json<TableKeys>(at(keys, "/rematch"), keys, { sameDeal }),
  hint: (keys: TableKeys) => json<Progress<Advice>>(at(keys, "/hint"), keys),
  review: (keys: TableKeys) => json<Progress<Review>>(at(keys, "/review"), keys),
  retry: (keys: TableKeys, retry: Retry) => json<TableKeys>(at(keys, "/retry"), keys, retry),
  tableRating: (keys: TableKeys) => json<TableRating>(at(keys, "/rating"), keys),
  ratings: () => json<PersonRating[]>("player/ratings"),
  yourSize: async (game: string) => (await json<Opponent>(`player/opponent/${game}`)).rating,
  practice: (game: string) => json<GamePractice>(`games/${game}/practice`),
  nextPuzzle: (game: string, theme: string) =>
    json<Exercise | null>(`games/${game}/puzzles/${encodeURIComponent(theme)}`),
  puzzle: (id: string) => json<Exercise>(`puzzles/${encodeURIComponent(id)}`),
  tryPuzzle: (id: string, moves: string[]) => json<Marked>(`puzzles/${id}`, undefined, { moves }),
  keepMistakes: (keys: TableKeys, seat?: number) =>
    json<Progress<Kept[]>>(at(keys, "/mistakes"), keys, { seat }),
  mistakes: (source: string) => json<Mistakes>(`player/mistakes/${encodeURIComponent(source)}`),
  mistake: (id: string) => json<Exercise>(`mistakes/${encodeURIComponent(id)}`),
  tryMistake: (id: string, moves: string[]) =>
    json<Progress<Marked>>(`mistakes/${id}`, undefined, { moves }),
  record: (keys: TableKeys) => request(at(keys, "/record"), keys),
  showPosition: (asked: Showing) => json<Shown>("positions/show", undefined, asked),
  previewIn: (asked: MoveTried) => json<Preview>("positions/preview", undefined, asked),
  effectsIn: (asked: PieceTried) => json<unknown>("positions/effects", undefined, asked),
  draftForm: (game: string, draft: PositionDraft) =>
    json<DraftForm>(`games/${game}/draft`, undefined, draft),
  draftOf: (position: string) => json<GameDraft>("positions/draft", undefined, { position }),
  keep: (keys: TableKeys) => request(at(keys, "/keep"), keys, {}),
  player: () => json<Profile>("player", undefined, {}),
  addPerson: (name: string) => json<Profile>("player/people", undefined, { name }),
  rename: (id: string, name: string) => json<Profile>(`player/people/${id}`, undefined, { name }),
  hidePerson: (id: string) => deleted<Profile>(`player/people/${id}`),
  adopt: (tables: TableKeys[]) => json<Profile>("player/tables", undefined, { tables }),
  latest: (count: number) => json<PlayerTables>(`player/latest/${count}`),
  forget: (id: string) => deleted(`player/tables/${id}`),
  export: () => request("player/export"),
  erase: () => deleted("player"),
  statistics: () => json<Statistics>("history/statistics"),
  plays: (before?: string) => json<LogPage>(`history/plays${before ? `/${before}/earlier` : ""}`),
  savePlay: (id: string, result: PadResult) => request(`history/plays/${id}`, undefined, result),
  removePlay: (id: string) => deleted(`history/plays/${id}`),
  exportPlays: (kind: "csv" | "json") => request(`history/export/${kind}`),
  importPlays: (file: Blob) => json<ImportReport>("history/import", undefined, file),
  devices: () => json<Devices>("player/devices"),
  deviceLink: () => json<DeviceLink>("player/link", undefined, {}),
  revokeDevices: () => deleted<Devices>("player/link"),
  linkOffer: (secret: string) => json<LinkOffer>("player/link/offer", undefined, { secret }),
  useLink: (secret: string, merge: boolean) =>
    json<Profile>("player/link/use", undefined, { secret, merge }),
  evaluate: (asked: Evaluating) =>
    json<Progress<Evaluation>>("positions/evaluate", undefined, asked),
  analysis: (keys: TableKeys) => json<Variation>(at(keys, "/analysis"), keys, {}),
  // The rest are only for the app, whose tables and coach are nobody else's.
  backup: (wanted: BackupRequest) => json<Backup>("backup", undefined, wanted),
  restore: (file: Blob) => json<Restored>("restore", undefined, file),
  cancel: (keys: TableKeys, work: "hint" | "review") =>
    transport.request("DELETE", at(keys, `/${work}`), keys.tokens),
};

/** How long to wait after this many failures in a row. */
export function backoff(failures: number): number {
  return Math.min(2000, 200 * 2 ** failures);
}

/** Repeats a request that is safe to repeat until it is answered, or nobody wants it to. */
export async function retrying<Answer>(ask: () => Promise<Answer>, wanted: () => boolean) {
  for (let failures = 0;; failures++) {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof NoAnswer)) throw error;
      await new Promise((resolve) => setTimeout(resolve, backoff(failures)));
      if (!wanted()) throw error;
    }
  }
}
