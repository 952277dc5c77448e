/** What Citywright does besides playing. A tool is one entry in `TOOLS`. */

import { Icon, type IconName } from "../Icon.tsx";
import { links } from "../routes.ts";

interface Tool {
  icon: IconName;
  title: string;
  blurb: string;
  href: string;
}

const TOOLS: Tool[] = [{
  icon: "list",
  title: "History",
  blurb: "Your games, your scores and your record against each rival.",
  href: links.history(),
}, {
  icon: "pencil",
  title: "Score pad",
  blurb: "Count every point of a game on a real table, and save the result.",
  href: links.pad(),
}, {
  icon: "crown",
  title: "Your rating",
  blurb: "How strong you are in each game, on the bots’ scale.",
  href: links.player,
}, {
  icon: "chart",
  title: "Review a game",
  blurb: "Open a record, and the coach shows where the game turned.",
  href: links.review(),
}, {
  icon: "target",
  title: "Practice",
  blurb: "The puzzle of the day, more at your level, and your own mistakes.",
  href: links.practice(),
}, {
  icon: "branch",
  title: "Analysis",
  blurb: "Try any move in any position, and see what it is worth.",
  href: links.analysis(),
}, {
  icon: "layers",
  title: "Set up a position",
  blurb: "Copy any table, and see the best moves in it.",
  href: links.editor(),
}, {
  icon: "phone",
  title: "Companion",
  blurb: "Follow a game on a real table, with a bot in any seat.",
  href: links.companion(),
}];

/** What a player comes back for every day. These are above the games, in this order. */
const SHORTCUTS = ["Practice", "History", "Analysis", "Score pad"];

function Emblem({ icon }: Pick<Tool, "icon">) {
  return (
    <span class="home-emblem">
      <Icon name={icon} />
    </span>
  );
}

export function Shortcuts() {
  const tools = SHORTCUTS.flatMap((name) => TOOLS.filter(({ title }) => title === name));
  return (
    <nav class="home-shortcuts" aria-label="Shortcuts">
      {tools.map(({ icon, title, blurb, href }) => (
        <a key={href} class="panel" href={href}>
          <Emblem icon={icon} />
          <span>
            <strong>{title}</strong> <span class="soft">{blurb}</span>
          </span>
        </a>
      ))}
    </nav>
  );
}

export function Tools() {
  const tools = TOOLS.filter(({ title }) => !SHORTCUTS.includes(title));
  return (
    <section class="home-tools" aria-label="Tools">
      <h2>Tools</h2>
      <ul>
        {tools.map(({ icon, title, blurb, href }) => (
          <li key={href}>
            <a class="panel" href={href}>
              <Emblem icon={icon} />
              <span>
                <strong>{title}</strong> <span class="soft">{blurb}</span>
              </span>
              <Icon name="next" />
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
