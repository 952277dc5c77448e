import { render } from "preact";
import "./shell/tokens.css";
import "./shell/base.css";
import { App } from "./shell/App.tsx";
import { applyTheme } from "./shell/theme.ts";
import { games } from "./games.ts";

applyTheme();
document.addEventListener("DOMContentLoaded", () => {
  render(<App modules={games} />, document.getElementById("app")!);
});
