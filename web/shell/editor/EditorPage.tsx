/** `#/editor` offers the games, `#/editor/GAME` is its draft, and `from/TEXT` edits a position. */

import { api } from "../api.ts";
import type { Game } from "../game.ts";
import { useAnswer } from "../hooks.ts";
import { GameChoice } from "../pad/GameChoice.tsx";
import { Notice, Page } from "../Page.tsx";
import { links } from "../routes.ts";
import { Editor } from "./Editor.tsx";
import { isBlank, keepDraft, recallDraft } from "./useDraft.ts";
import "./editor.css";

const TITLE = "Set up a position";

export function EditorPage({ games, route: [name, text] }: { games: Game[]; route: string[] }) {
  if (name === "from") return <TakingApart text={text} />;
  const game = games.find((game) => game.name === name);
  return (
    <Page title={TITLE} games={game ? [game] : games}>
      {game ? <GameEditor game={game} /> : (
        <>
          <h1 class="page-title">{TITLE}</h1>
          <p class="soft spaced">
            Copy a game from a real table or another site, or make one up, and then analyse it.
          </p>
          <GameChoice
            games={games}
            link={links.editor}
            begun={(name) => !isBlank(recallDraft(name).draft)}
          />
        </>
      )}
    </Page>
  );
}

function GameEditor({ game }: { game: Game }) {
  const { answer: box, problem } = useAnswer(() => api.box(game.name), []);
  if (!box) return problem ? <p class="pad-problem" role="alert">{problem}</p> : null;
  return (
    <game.pad.Frame box={box}>
      <Editor {...{ game, box }} />
    </game.pad.Frame>
  );
}

/** It leaves the address, so that a reload does not put the position over later changes. */
function TakingApart({ text = "" }: { text?: string }) {
  const { problem } = useAnswer(async () => {
    const [address, position] = [location.hash, decodeURIComponent(text)];
    const { game, draft } = await api.draftOf(position);
    if (location.hash !== address) return;
    // The draft that made this position has the Cities as they were painted.
    if (recallDraft(game).position !== position) keepDraft(game, draft);
    location.replace(links.editor(game));
  }, []);
  return problem ? <Notice title="This position cannot be edited">{problem}</Notice> : null;
}
