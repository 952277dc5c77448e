/** The frame around every screen but the table. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ActionButton } from "./Action.tsx";
import type { Game } from "./game.ts";
import { useTitle } from "./hooks.ts";
import { Icon } from "./Icon.tsx";
import { useOwnName } from "./player/people.ts";
import { links } from "./routes.ts";
import { useThemeAction } from "./theme.ts";
import "./page.css";

interface PageProps {
  title: string | null;
  /** The games to credit in the footer. */
  games?: Game[];
  children: ComponentChildren;
}

export function Page({ title, games = [], children }: PageProps) {
  useTitle(title);
  return (
    <div class="page">
      <header class="page-head spread">
        <a class="wordmark row" href={links.home}>
          <img src="icon.svg" alt="" width="32" height="32" />
          Citywright
        </a>
        <a class="page-player icon-button labelled" href={links.player}>
          <Icon name="person" />
          <span class="one-line">{useOwnName() || "You"}</span>
        </a>
        <ActionButton action={useThemeAction()} />
      </header>
      <main class="page-main" tabIndex={-1} ref={useFocusOnArrival()}>{children}</main>
      <footer class="page-foot">
        Citywright is unofficial, and its art and words are its own.{" "}
        {games.map(({ credit }) => credit).join(" ")}
      </footer>
    </div>
  );
}

/** A change of screen removes the control that had the focus, so the new screen takes it. */
export function useFocusOnArrival<Element extends HTMLElement = HTMLElement>() {
  const ref = useRef<Element>(null);
  useLayoutEffect(() => ref.current?.focus({ preventScroll: true }), []);
  return ref;
}

export function Notice({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <Page title={title}>
      <div class="page-notice panel">
        <h1>{title}</h1>
        <p class="soft spaced">{children}</p>
        <a class="button primary" href={links.home}>Go to the home page</a>
      </div>
    </Page>
  );
}

/** The app's answer to the address of a table that it does not hold. */
export function NotOnThisDevice() {
  return (
    <Notice title="This game is not on this device">
      A game stays in the browser where it was played, until it is removed. To bring it here, save a
      backup there, and restore it on the home page.
    </Notice>
  );
}
