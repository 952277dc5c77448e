/** What the server's page and the app both do first. */

import { type ComponentChildren, render } from "preact";
import "./shell/tokens.css";
import "./shell/base.css";
import { App } from "./shell/App.tsx";
import { ignoreDoubleTaps } from "./shell/doubleTaps.ts";
import { applyTheme } from "./shell/theme.ts";
import { setTransport, type Transport } from "./shell/transport.ts";
import { games } from "./games.ts";

interface Extras {
  /** Shown on the home page. */
  panel?: ComponentChildren;
  /** Shown at its top. */
  news?: ComponentChildren;
  /** Shown over every screen. */
  overlay?: ComponentChildren;
}

export function start(transport: Transport, { panel, news, overlay }: Extras = {}): void {
  setTransport(transport);
  applyTheme();
  ignoreDoubleTaps();
  document.addEventListener("DOMContentLoaded", () => {
    render(
      <>
        <App modules={games} panel={panel} news={news} />
        {overlay}
      </>,
      document.getElementById("app")!,
    );
  });
}
