import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { AnalysisPage } from "./analysis/AnalysisPage.tsx";
import { api } from "./api.ts";
import { ReviewPage } from "./coach/ReviewPage.tsx";
import { EditorPage } from "./editor/EditorPage.tsx";
import type { AnyGameModule, Game } from "./game.ts";
import { HistoryPage } from "./history/HistoryPage.tsx";
import { Home } from "./home/Home.tsx";
import { useAnswer } from "./hooks.ts";
import { FollowLink } from "./online/FollowLink.tsx";
import { Notice } from "./Page.tsx";
import { PadPage } from "./pad/PadPage.tsx";
import { DeviceLink } from "./player/DeviceLink.tsx";
import { PlayerPage } from "./player/PlayerPage.tsx";
import { greet } from "./player/session.ts";
import { MistakePage, PuzzlePage } from "./practice/ExercisePages.tsx";
import { PracticePage } from "./practice/PracticePage.tsx";
import { useRoute } from "./routes.ts";
import { RulesPage } from "./RulesPage.tsx";
import { Setup } from "./setup/Setup.tsx";
import { TablePage } from "./table/TablePage.tsx";
import { Toasts } from "./Toasts.tsx";
import { transport } from "./transport.ts";

interface AppProps {
  modules: Record<string, AnyGameModule>;
  /** What the app with no server adds to the home page. */
  panel?: ComponentChildren;
  /** What it puts at the top of that page. */
  news?: ComponentChildren;
}

/** The cookie must be there before a game starts, but the score pad needs no database. */
async function begin() {
  const [games] = await Promise.all([api.games(), transport.hasServer && greet().catch(() => {})]);
  return games;
}

export function App({ modules, panel, news }: AppProps) {
  const { answer, problem } = useAnswer(begin, []);
  const games = useMemo(
    () =>
      answer?.filter(({ name }) => name in modules)
        .map((info) => ({ ...modules[info.name], ...info })),
    [answer],
  );
  const route = useRoute();
  return (
    <>
      {games
        ? <Screen key={route.join("/")} {...{ games, route, panel, news }} />
        : problem && (
          <Notice
            title={transport.hasServer ? "Waiting for the server" : "Citywright did not load"}
          >
            {problem}
          </Notice>
        )}
      <Toasts />
    </>
  );
}

type ScreenProps = Pick<AppProps, "panel" | "news"> & { games: Game[]; route: string[] };

function Screen({ games, route, panel, news }: ScreenProps) {
  const [screen, subject, mode] = route;
  const game = games.find(({ name }) => name === subject);
  if (!screen) return <Home {...{ games, panel, news }} />;
  if (screen === "new" && game) return <Setup game={game} />;
  if (screen === "companion") return <Setup game={game ?? games[0]} companionOf={games} />;
  if (screen === "rules" && game) return <RulesPage game={game} />;
  if (screen === "pad") return <PadPage games={games} route={route.slice(1)} />;
  if (screen === "analysis") return <AnalysisPage games={games} route={route.slice(1)} />;
  if (screen === "history") return <HistoryPage games={games} route={route.slice(1)} />;
  if (screen === "editor") return <EditorPage games={games} route={route.slice(1)} />;
  if (screen === "practice") return <PracticePage games={games} game={game ?? games[0]} />;
  if (screen === "puzzles" && game) return <PuzzlePage games={games} route={route.slice(1)} />;
  if (screen === "mistakes" && subject) return <MistakePage games={games} route={route.slice(1)} />;
  if (screen === "review") return <ReviewPage games={games} id={subject} />;
  if (screen === "you") return <PlayerPage games={games} panel={panel} />;
  if (screen === "device" && transport.hasServer) return <DeviceLink link={subject} />;
  // These differ only so that people can tell their links apart. The token decides what each does.
  if (transport.hasServer && ["join", "watch", "seat"].includes(screen)) {
    return <FollowLink id={subject} tokens={mode} />;
  }
  if (screen === "table") {
    return <TablePage games={games} id={subject} replay={mode === "replay"} />;
  }
  return <Notice title="There is no such page">Check the address, or start from home.</Notice>;
}
