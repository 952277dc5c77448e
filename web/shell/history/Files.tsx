/** Saving the log as a file, and reading such a file. */

import { useRef, useState } from "preact/hooks";
import { api } from "../api.ts";
import { download } from "../download.ts";
import { Button } from "../Icon.tsx";
import { counted } from "../words.ts";

const MAX_FILE_BYTES = 40_000_000;

async function save(format: "csv" | "json"): Promise<string> {
  const name = `citywright-history-${new Date().toLocaleDateString("sv")}.${format}`;
  const text = await api.exportPlays(format);
  // Fetching takes off the byte order mark, by which Excel knows UTF-8.
  if (format === "csv") download(name, text.replace(/^\ufeff?/, "\ufeff"), "text/csv");
  else download(name, text, "application/json");
  return `Saved as ${name}.`;
}

async function read(file: File): Promise<string> {
  if (file.size > MAX_FILE_BYTES) throw new Error("The file is larger than the limit of 40 MB.");
  const { added, known, remarks } = await api.importPlays(file);
  const had = known ? [`Your history already had ${counted(known, "game")}.`] : [];
  return [added ? `Added ${counted(added, "game")}.` : "Nothing was added.", ...had, ...remarks]
    .join(" ");
}

export function Files({ empty, onImport }: { empty: boolean; onImport(): void }) {
  const [news, tell] = useState<{ text: string; failed?: boolean; busy?: boolean }>();
  const chooser = useRef<HTMLInputElement>(null);

  async function report(work: () => Promise<string>) {
    if (news?.busy) return;
    tell({ text: "Working…", busy: true });
    tell(
      await work().then((text) => ({ text }), ({ message }) => ({ text: message, failed: true })),
    );
  }

  function chosen() {
    const file = chooser.current!.files![0];
    chooser.current!.value = "";
    if (file) report(() => read(file).finally(onImport));
  }

  return (
    <section class="history-files column" aria-label="Export and import">
      <div class="button-row">
        {!empty &&
          (["csv", "json"] as const).map((format) => (
            <Button
              key={format}
              icon="download"
              data-once
              onClick={() => report(() => save(format))}
            >
              <span class="visually-hidden">Export as</span> {format.toUpperCase()}
            </Button>
          ))}
        <Button icon="upload" onClick={() => chooser.current!.click()}>
          {empty ? "Import a history" : "Import"}
        </Button>
        <input ref={chooser} type="file" hidden onChange={chosen} />
      </div>
      <p role="status" class={news?.failed ? "pad-problem" : "soft"}>{news?.text}</p>
    </section>
  );
}
