/** The analysis board's top bar, and the dialogs that it opens. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type Action, ActionButton } from "../Action.tsx";
import { Dialog } from "../Dialog.tsx";
import { type Game, titleOf } from "../game.ts";
import { useAnswer } from "../hooks.ts";
import { Icon, IconButton } from "../Icon.tsx";
import { InPlay } from "../InPlay.tsx";
import { ShareLink, siteAddress } from "../online/ShareLink.tsx";
import { links } from "../routes.ts";
import { RulesDialog } from "../RulesPage.tsx";
import { SeatMark } from "../SeatMark.tsx";
import { useThemeAction } from "../theme.ts";
import { analysisLink } from "./link.ts";
import { Legend } from "./Opinion.tsx";
import { placeAt } from "./saved.ts";
import type { Analysis } from "./useAnalysis.ts";

interface AnalysisBarProps {
  game: Game;
  analysis: Analysis;
  address: string;
  roomy: boolean;
  main: Action[];
  more: Action[];
  /** In place of whose turn it is. */
  children: ComponentChildren;
}

export function AnalysisBar(props: AnalysisBarProps) {
  const { game, analysis, roomy } = props;
  const { reached: { options, seats, position: { actor } }, choosing } = analysis;
  const [open, setOpen] = useState<"menu" | "link" | "rules" | null>(null);
  const close = () => setOpen(null);
  const [{ from }] = useState(() => placeAt(props.address));
  const share: Action = { icon: "share", label: "Link", run: () => setOpen("link") };
  const deals: Action = {
    icon: "layers",
    label: choosing ? "Draw the deals for me" : "Let me choose the deals",
    run: () => analysis.setChoosing(!choosing),
  };
  const rules: Action = { icon: "book", label: "Rules", run: () => setOpen("rules") };
  const edit: Action = {
    icon: "pencil",
    label: "Edit this position",
    run: () => location.hash = links.editing(analysis.reached.text),
  };
  const more = [share, deals, edit, ...props.more, rules, useThemeAction()];
  const fromMenu = (action: Action) => ({
    ...action,
    run() {
      close();
      action.run();
    },
  });
  const mover = seats[actor ?? -1];
  return (
    <header class="table-bar">
      <div class="table-bar-start row">
        <a class="icon-button" href={from || links.home} title={from ? "Back" : "Home"}>
          <Icon name={from ? "back" : "home"} />
          <span class="visually-hidden">{from ? "Back" : "Home"}</span>
        </a>
        <hgroup class={roomy ? "" : "visually-hidden"}>
          <h1>{titleOf(game, options)} analysis</h1>
        </hgroup>
      </div>
      {props.children || (
        <p class="table-turn row">
          {mover && <SeatMark seat={actor!} />}
          <span class="one-line">
            {mover ? `${mover.name} to move` : actor === null ? "Game over" : "A deal is due"}
          </span>
        </p>
      )}
      <div class="table-bar-end row">
        {props.main.map((action) => <ActionButton key={action.label} action={action} />)}
        {roomy
          ? more.map((action, at) => <ActionButton key={at} action={action} labelled={at < 2} />)
          : <IconButton icon="more" label="More" onClick={() => setOpen("menu")} />}
      </div>
      {open === "menu" && (
        <Dialog title={`${titleOf(game, options)} analysis`} onClose={close}>
          <InPlay game={game} options={options} />
          <div class="table-menu">
            {more.map((action, at) => <ActionButton key={at} action={fromMenu(action)} labelled />)}
          </div>
          <Legend reached={analysis.reached} />
        </Dialog>
      )}
      {open === "link" && <LinkDialog analysis={analysis} onClose={close} />}
      {open === "rules" && <RulesDialog game={game} options={options} onClose={close} />}
    </header>
  );
}

function LinkDialog({ analysis, onClose }: { analysis: Analysis; onClose(): void }) {
  const { variation, text } = analysis.reached;
  const { answer, problem } = useAnswer(() =>
    Promise.all([
      siteAddress(),
      analysisLink(analysis.whole()),
      analysisLink({ position: text, names: variation.names }),
    ]), []);
  const link = (label: string, help: string, route: string) => (
    <section class="column">
      <h3>{label}</h3>
      <p class="soft">{help}</p>
      <ShareLink site={answer![0]} {...{ route, label }} message="A position to look at" />
    </section>
  );
  return (
    <Dialog title="Link" onClose={onClose}>
      <div class="analysis-links column">
        {problem && <p role="alert">{problem}</p>}
        {answer &&
          link("Whole analysis", "Every move and variation, open at this turn.", answer[1])}
        {answer && link("Position alone", "A shorter link, with no moves.", answer[2])}
      </div>
    </Dialog>
  );
}
