/**
 * `#/pad` offers the games, `#/pad/GAME` is its pad, and `#/pad/GAME/correct` corrects
 * a saved result. Anything else after the game is a shared pad.
 */

import { api } from "../api.ts";
import type { Game } from "../game.ts";
import { useAnswer } from "../hooks.ts";
import { Page } from "../Page.tsx";
import { links } from "../routes.ts";
import { Editing } from "./Editing.tsx";
import { GameChoice } from "./GameChoice.tsx";
import { Shared } from "./Shared.tsx";
import { isBlank, recallPad } from "./usePad.ts";
import "./pad.css";
import "./editor.css";

export function PadPage({ games, route: [name, ...link] }: { games: Game[]; route: string[] }) {
  const game = games.find((game) => game.name === name);
  return (
    <Page title={game ? `${game.title} score pad` : "Score pad"} games={game ? [game] : games}>
      {game ? <GamePad game={game} link={link} /> : <Choice games={games} />}
    </Page>
  );
}

function GamePad({ game, link }: { game: Game; link: string[] }) {
  const { answer: box, problem } = useAnswer(() => api.box(game.name), []);
  const correcting = link[0] === "correct";
  if (!box) return problem ? <p class="pad-problem" role="alert">{problem}</p> : null;
  return (
    <game.pad.Frame box={box}>
      {link.length && !correcting
        ? <Shared {...{ game, box, link }} />
        : <Editing {...{ game, box, correcting }} />}
    </game.pad.Frame>
  );
}

function Choice({ games }: { games: Game[] }) {
  return (
    <>
      <h1 class="page-title">Score pad</h1>
      <p class="soft spaced">Add up a game on a real table: type the counts, or paint each City.</p>
      <GameChoice games={games} link={links.pad} begun={(name) => !isBlank(recallPad(name))} />
    </>
  );
}
