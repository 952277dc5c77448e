/** An address under `#/analysis`: a link's analysis, or else the ways to begin one. */

import { useState } from "preact/hooks";
import { api } from "../api.ts";
import { Confirm } from "../Dialog.tsx";
import type { Game } from "../game.ts";
import { useAnswer } from "../hooks.ts";
import { Button, Icon, IconButton } from "../Icon.tsx";
import { Notice, Page } from "../Page.tsx";
import { links } from "../routes.ts";
import { remember } from "../storage.ts";
import { AnalysisScreen } from "./AnalysisScreen.tsx";
import { openAnalysis, readLink } from "./link.ts";
import { everyKept } from "./saved.ts";
import { opened } from "./useAnalysis.ts";
import "./start.css";

export function AnalysisPage({ games, route }: { games: Game[]; route: string[] }) {
  return route.length ? <Linked {...{ games, route }} /> : <Start games={games} />;
}

function Linked({ games, route: [version, data] }: { games: Game[]; route: string[] }) {
  const { answer: start, problem } = useAnswer(
    async () => opened(await readLink(version, data), links.analysis(`${version}/${data}`)),
    [],
  );
  const game = games.find(({ name }) => name === start?.reached.game);
  if (start && game) return <AnalysisScreen {...{ game, start }} />;
  return problem ? <Notice title="The analysis did not open">{problem}</Notice> : null;
}

function Start({ games }: { games: Game[] }) {
  const [position, setPosition] = useState("");
  const [problem, setProblem] = useState("");
  const [deleting, setDeleting] = useState<string | null>(null);
  const all = everyKept();

  async function open(event: Event) {
    event.preventDefault();
    try {
      await openAnalysis({ position: (await api.showPosition({ position })).text });
    } catch (error) {
      setProblem((error as Error).message);
    }
  }

  return (
    <Page title="Analysis board" games={games}>
      <div class="analysis-start column">
        <h1 class="page-title">Analysis board</h1>
        <p class="soft">
          Try any move for any seat, and see what the coach makes of it. To study a game of your
          own, choose Analyse in its replay or its review.
        </p>
        <div class="button-row">
          <a class="button primary" href={links.editor()}>
            <Icon name="pencil" />Set up a position
          </a>
          <a class="button" href={links.review()}>
            <Icon name="upload" />Open a record
          </a>
        </div>
        {all.length > 0 && <h2>Your analyses</h2>}
        <ul class="column">
          {all.map(({ name, title, address, changed }) => (
            <li key={name} class="panel row">
              <a href={links.analysis(address.replace(links.analysis(), ""))}>
                <strong>{title}</strong>
                <span class="soft">
                  {new Date(changed).toLocaleString([], {
                    dateStyle: "medium",
                    timeStyle: "short",
                  })}
                </span>
              </a>
              <IconButton
                icon="trash"
                label={`Delete ${title}`}
                onClick={() => setDeleting(name)}
              />
            </li>
          ))}
        </ul>
        <form class="column" onSubmit={open}>
          <label for="analysis-position">
            Or paste a position’s text, as the library writes it
          </label>
          <div class="row">
            <input
              id="analysis-position"
              class="field"
              required
              spellcheck={false}
              autocapitalize="off"
              value={position}
              onInput={(event) => setPosition(event.currentTarget.value)}
            />
            <Button type="submit">Open</Button>
          </div>
          <p role="alert">{problem}</p>
        </form>
      </div>
      {deleting && (
        <Confirm
          title="Delete this analysis?"
          yes="Delete"
          no="Keep"
          onYes={() => remember(deleting, undefined)}
          onClose={() => setDeleting(null)}
        >
          Its variations go for good. A game that was played stays as it is.
        </Confirm>
      )}
    </Page>
  );
}
