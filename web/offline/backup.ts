/** One file of everything on this device. Each function gives the sentences that report it. */

import { games } from "../games.ts";
import { api } from "../shell/api.ts";
import { download } from "../shell/download.ts";
import { isBlank, recallPad } from "../shell/pad/usePad.ts";
import { recall, remember, rememberedNames } from "../shell/storage.ts";
import { applyTheme } from "../shell/theme.ts";
import { counted } from "../shell/words.ts";

const MAX_FILE_BYTES = 200_000_000;
/** The tables carry their own keys, and a move on its way is not yet part of any game. */
const DEVICE_ONLY = /^(tables$|unsent\.)/;

const sentences = (...all: unknown[]) => all.filter(Boolean).join(" ");

export async function saveBackup(): Promise<string> {
  const names = rememberedNames().filter((name) => !DEVICE_ONLY.test(name));
  const remembered = Object.fromEntries(names.map((name) => [name, recall(name)]));
  const { file, games, unreadable } = await api.backup({ remembered });
  const name = `citywright-${new Date().toLocaleDateString("sv")}.jsonl`;
  download(name, file, "application/octet-stream");
  return sentences(
    `${name} holds ${
      counted(games, "game")
    }, with your history, practice, score pads and settings.`,
    unreadable && `It leaves out ${counted(unreadable, "game")} that could not be read.`,
  );
}

export async function restoreBackup(file: File): Promise<string> {
  if (file.size > MAX_FILE_BYTES) throw new Error("The file is larger than the limit of 200 MB.");
  const { added, updated, unchanged, remembered } = await api.restore(file);
  const pads = new Map(Object.keys(games).map((game) => [`pad.${game}`, recallPad(game)]));
  const padsInUse = [...pads].filter(([, pad]) => !isBlank(pad)).map(([name]) => name);
  for (const [name, value] of Object.entries(remembered)) {
    const free = pads.has(name) ? !padsInUse.includes(name) : recall(name) === undefined;
    if (free && !DEVICE_ONLY.test(name)) remember(name, value);
  }
  applyTheme();
  const differs = (name: string) =>
    name in remembered && JSON.stringify(remembered[name]) !== JSON.stringify(recall(name));
  return sentences(
    added ? `Restored ${counted(added, "game")}.` : "The backup is restored.",
    updated && `Brought ${counted(updated, "game")} up to date.`,
    unchanged && `This device already had ${counted(unchanged, "game")}.`,
    "The file’s history and practice are merged with this device’s.",
    padsInUse.some(differs) &&
      "A score pad is in use here, and was kept. To get the file’s, clear it and restore again.",
  );
}
