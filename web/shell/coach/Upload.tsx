/** The ways in for a game that was played elsewhere: a record, a position's text, or by hand. */

import { useLayoutEffect, useState } from "preact/hooks";
import { openAnalysis } from "../analysis/link.ts";
import { analyseTable } from "../analysis/opening.tsx";
import { api } from "../api.ts";
import type { Game } from "../game.ts";
import { Button, Icon } from "../Icon.tsx";
import { Page } from "../Page.tsx";
import { links } from "../routes.ts";
import { keepTable } from "../storage.ts";
import "./upload.css";

const MAX_FILE_BYTES = 1_000_000;

/** A position begins with its game and format, as `game/1`, which no record does. */
const isPosition = (text: string) => /^\s*[\w-]+\/\d+(\s|$)/.test(text);

const BY_HAND = [{
  icon: "layers",
  title: "Set up a position",
  blurb: "Copy the table as it stands, and see the best moves there.",
  href: links.editor(),
}, {
  icon: "phone",
  title: "Enter the moves",
  blurb: "Follow a whole game in the companion, and then review it.",
  href: links.companion(),
}] as const;

function textOf(file: File): Promise<string> {
  // The server would refuse it in mid-upload, which a browser reports as a lost connection.
  if (file.size > MAX_FILE_BYTES) {
    throw new Error("The file is larger than the limit of 1,000,000 bytes.");
  }
  return api.text(file);
}

export function Upload({ games }: { games: Game[] }) {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");
  const [over, setOver] = useState(false);
  const [pending] = useState({ busy: false });

  async function review(source: File | string, onBoard = false) {
    if (pending.busy) return;
    pending.busy = true;
    setProblem("");
    try {
      const record = typeof source === "string" ? source : await textOf(source);
      // It stays in the box, where a line that is refused can be mended.
      setText(record);
      if (!record.trim()) throw new Error("There is no record yet. Choose a file, or paste one.");
      if (isPosition(record)) {
        await openAnalysis({ position: (await api.showPosition({ position: record })).text });
      } else {
        const keys = await api.import(record);
        keepTable(keys);
        if (onBoard) await analyseTable(keys);
        else location.hash = links.review(keys.id);
      }
    } catch (error) {
      setProblem((error as Error).message);
    }
    pending.busy = false;
  }

  // Anywhere on the page will do, and a file that missed the box must not replace the page.
  useLayoutEffect(() => {
    const leaving = new AbortController(), { signal } = leaving;
    function receive(event: Event, data: DataTransfer | null) {
      setOver(false);
      const typed = !(event.target instanceof HTMLTextAreaElement) && data?.getData("text");
      const source = data?.files[0] ?? typed;
      if (!source) return;
      event.preventDefault();
      review(source);
    }
    addEventListener("dragover", (event) => {
      event.preventDefault();
      setOver(true);
    }, { signal });
    addEventListener("dragleave", () => setOver(false), { signal });
    addEventListener("drop", (event) => receive(event, event.dataTransfer), { signal });
    document.addEventListener("paste", (event) => receive(event, event.clipboardData), { signal });
    return () => leaving.abort();
  }, []);

  return (
    <Page title="Review a game" games={games}>
      <h1 class="page-title">Review a game</h1>
      <div class="review-ways">
        <section class="by-hand">
          <h2>Played elsewhere?</h2>
          {BY_HAND.map(({ icon, title, blurb, href }) => (
            <a key={href} class="panel row" href={href}>
              <Icon name={icon} />
              <span>
                <b>{title}</b> <span class="soft">{blurb}</span>
              </span>
            </a>
          ))}
        </section>
        <form
          class="review-upload"
          onSubmit={(event) => {
            event.preventDefault();
            review(text);
          }}
        >
          <h2>From a record or a position</h2>
          <p class="soft">
            The coach finds the turning points of a table’s record, finished or not. A position’s
            text opens on the analysis board.
          </p>
          <label class="drop" data-over={over}>
            <Icon name="upload" />
            <b>Choose a file</b>
            <span class="soft">or drop it anywhere here</span>
            <input
              type="file"
              class="visually-hidden"
              onChange={({ currentTarget: input }) => {
                if (input.files?.[0]) review(input.files[0]);
                input.value = "";
              }}
            />
          </label>
          <div role="alert">{problem && <p class="problem">{problem}</p>}</div>
          <label>
            <b>Or paste its text</b>
            <textarea
              rows={5}
              spellcheck={false}
              autocapitalize="off"
              value={text}
              onInput={(event) => setText(event.currentTarget.value)}
            />
          </label>
          <div class="button-row">
            {!isPosition(text) && (
              <Button type="submit" kind="primary large" icon="chart">Review</Button>
            )}
            <Button
              kind={isPosition(text) ? "primary large" : "large"}
              icon="branch"
              onClick={() => review(text, true)}
            >
              Analyse
            </Button>
          </div>
        </form>
      </div>
    </Page>
  );
}
