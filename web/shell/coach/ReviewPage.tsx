/** The review of a table, from waiting for the coach to its findings. */

import { useState } from "preact/hooks";
import { api } from "../api.ts";
import { Cover } from "../Cover.tsx";
import { type Game, titleOf } from "../game.ts";
import { useAnswer } from "../hooks.ts";
import { Button, Icon } from "../Icon.tsx";
import { Notice, NotOnThisDevice, Page } from "../Page.tsx";
import type { TableKeys } from "../protocol.ts";
import { links } from "../routes.ts";
import { keysOf } from "../storage.ts";
import { Refusal, transport } from "../transport.ts";
import { Findings } from "./Findings.tsx";
import { Upload } from "./Upload.tsx";
import { useProgress } from "./useProgress.ts";
import "./review.css";
import "./turn.css";

export function ReviewPage({ games, id }: { games: Game[]; id?: string }) {
  const [keys] = useState(() => id && keysOf(id));
  return keys ? <TableReview games={games} keys={keys} /> : <Upload games={games} />;
}

function NotYours() {
  if (!transport.hasServer) return <NotOnThisDevice />;
  return (
    <Notice title="This game is not yours to review">
      Open its link in this browser first, or <a href={links.review()}>upload its record</a>.
    </Notice>
  );
}

function TableReview({ games, keys }: { games: Game[]; keys: TableKeys }) {
  const { answer: table, problem: unopened } = useAnswer(
    () =>
      api.table(keys).catch((error) =>
        error instanceof Refusal && error.status === 404 ? null : Promise.reject(error)
      ),
    [],
  );
  const { progress, problem, again } = useProgress("review", keys, table?.outcome ? keys : null);
  if (table === null) return <NotYours />;
  if (!table) return unopened ? <Notice title="The game did not open">{unopened}</Notice> : null;
  if (!table.outcome) {
    return (
      <Notice title="This game is still being played">
        <a href={links.table(keys.id)}>Finish it</a>, and the coach will review it.
      </Notice>
    );
  }
  const game = games.find(({ name }) => name === table.game)!;
  const review = progress?.result;
  const count = progress?.done ? `Turns judged: ${progress.done} of ${progress.total}` : "";
  return (
    <Page title={`Review · ${game.title}`} games={[game]}>
      <div class="review">
        <header class="spread">
          <div>
            <h1>{titleOf(game, table.options)} review</h1>
            <p class="soft">{table.outcome.verdict}</p>
          </div>
          <a class="button" href={links.replay(keys.id)}>
            <Icon name="play" />Replay
          </a>
        </header>
        <p class="visually-hidden" role="status">{review && "The review is ready."}</p>
        {review?.turns.length
          ? <Findings {...{ game, table, keys, review }} />
          : (
            <section class="review-waiting panel" aria-label="Progress">
              <div class="portrait filled">
                <Cover game={game} />
              </div>
              {review ? <h2>Nobody has moved, so there is nothing to review</h2> : problem
                ? (
                  <>
                    <h2>The review stopped</h2>
                    <p role="alert">{problem}</p>
                    <Button kind="primary" onClick={again}>Try again</Button>
                  </>
                )
                : (
                  <>
                    <h2>The coach is going through the game</h2>
                    <progress
                      aria-label="Turns judged"
                      value={progress?.done ?? 0}
                      max={progress?.total || 1}
                    />
                    <p>{progress?.notice ?? (count || "Starting…")}</p>
                    <p class="soft">
                      Each move and its rivals are played out on the same deals, so that luck does
                      not decide between them.
                    </p>
                    <a class="button" href={links.table(keys.id)}>Cancel</a>
                  </>
                )}
            </section>
          )}
      </div>
    </Page>
  );
}
