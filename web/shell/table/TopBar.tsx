import { useState } from "preact/hooks";
import { type Action, ActionButton } from "../Action.tsx";
import { Dialog } from "../Dialog.tsx";
import { useMedia } from "../hooks.ts";
import { Icon, IconButton } from "../Icon.tsx";
import type { Table } from "../protocol.ts";
import { links } from "../routes.ts";
import { SeatMark } from "../SeatMark.tsx";
import { turnText } from "./narration.ts";

interface TopBarProps {
  title: string;
  table: Table;
  lookingBack: boolean;
  /** Always in the bar. */
  main: Action[];
  /** In a menu where the bar has no room. */
  more: Action[];
}

export function TopBar({ title, table, lookingBack, main, more }: TopBarProps) {
  const roomy = useMedia("(min-width: 900px)");
  const [menuOpen, setMenuOpen] = useState(false);
  const actor = table.position.actor ?? -1;
  const fromMenu = (action: Action) => ({
    ...action,
    run() {
      setMenuOpen(false);
      action.run();
    },
  });
  return (
    <header class="table-bar">
      <div class="table-bar-start">
        <a class="icon-button" href={links.home} aria-label="Home" title="Home">
          <Icon name="home" />
        </a>
        <h1 class={roomy ? "" : "visually-hidden"}>{title}</h1>
      </div>
      <p class={table.yours.includes(actor) ? "table-turn yours" : "table-turn"}>
        {actor >= 0 && <SeatMark seat={actor} />}
        <span class="one-line">{lookingBack && table.outcome ? "Replay" : turnText(table)}</span>
      </p>
      <div class="table-bar-end">
        {main.map((action) => <ActionButton key={action.label} action={action} labelled={roomy} />)}
        {roomy
          ? more.map((action, index) => <ActionButton key={index} action={action} />)
          : <IconButton icon="more" label="More" onClick={() => setMenuOpen(true)} />}
      </div>
      {menuOpen && (
        <Dialog title={title} onClose={() => setMenuOpen(false)}>
          <div class="table-menu">
            {more.map((action) => (
              <ActionButton key={action.label} action={fromMenu(action)} labelled />
            ))}
          </div>
        </Dialog>
      )}
    </header>
  );
}
