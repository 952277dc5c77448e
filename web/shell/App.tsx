import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { AnalysisPage } from "./analysis/AnalysisPage.tsx";
import { api } from "./api.ts";
import { ReviewPage } from "./coach/ReviewPage.tsx";
import type { AnyGameModule, Game } from "./game.ts";
import { Home } from "./home/Home.tsx";
import { useAnswer } from "./hooks.ts";
import { FollowLink } from "./online/FollowLink.tsx";
import { Notice } from "./Page.tsx";
import { PadPage } from "./pad/PadPage.tsx";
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
}

export function App({ modules, panel }: AppProps) {
  const { answer, problem } = useAnswer(api.games, []);
  const games = useMemo(
    () =>
      answer?.filter(({ name }) => name in modules)
        .map((info) => ({ ...modules[info.name], ...info })),
    [answer],
  );
  const route = useRoute();
  return (
    <>
      {games ? <Screen key={route.join("/")} {...{ games, route, panel }} /> : problem && (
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

type ScreenProps = Pick<AppProps, "panel"> & { games: Game[]; route: string[] };

function Screen({ games, route, panel }: ScreenProps) {
  const [screen, subject, mode] = route;
  const game = games.find(({ name }) => name === subject);
  if (!screen) return <Home games={games} panel={panel} />;
  if (screen === "new" && game) return <Setup game={game} />;
  if (screen === "companion") return <Setup game={game ?? games[0]} companionOf={games} />;
  if (screen === "rules" && game) return <RulesPage game={game} />;
  if (screen === "pad") return <PadPage games={games} route={route.slice(1)} />;
  if (screen === "analysis") return <AnalysisPage games={games} route={route.slice(1)} />;
  if (screen === "review") return <ReviewPage games={games} id={subject} />;
  // These differ only so that people can tell their links apart. The token decides what each does.
  if (transport.hasServer && ["join", "watch", "seat"].includes(screen)) {
    return <FollowLink id={subject} tokens={mode} />;
  }
  if (screen === "table") {
    return <TablePage games={games} id={subject} replay={mode === "replay"} />;
  }
  return <Notice title="There is no such page">Check the address, or start from home.</Notice>;
}
