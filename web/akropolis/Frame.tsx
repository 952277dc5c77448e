import type { ComponentChildren } from "preact";
import type { BoardProps } from "../shell/game.ts";
import { useCompact } from "./compact/useCompact.ts";
import "./board.css";
import "./city/city.css";
import "./panels/actions.css";
import "./panels/builders.css";
import "./panels/sheet.css";
import "./panels/site.css";
import "./compact/dock.css";
import "./compact/layout.css";

interface FrameProps extends BoardProps<unknown> {
  expansion?: "athena" | "pantheon";
  holding: boolean;
  /** The place that a small screen shows, where there are two. */
  front?: string;
  children: ComponentChildren;
}

/** The grid of a table, inside the box that its styles measure. */
export function Frame({ expansion, holding, front, children, ...props }: FrameProps) {
  const layout = useCompact() ? "ak-compact" : "ak-roomy";
  return (
    <div class="ak-table fit">
      <div
        class={`ak-board ${layout} ak-${expansion ?? "base"}`}
        data-playing={props.playing !== null}
        data-replaying={props.replaying}
        data-studying={!!props.studying}
        data-coached={!!props.coaching}
        data-holding={holding}
        data-front={front}
      >
        {children}
      </div>
    </div>
  );
}
