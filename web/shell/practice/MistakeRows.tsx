import { Sign } from "../coach/TurnView.tsx";
import { signed, VERDICTS } from "../coach/words.ts";
import type { Listed } from "../protocol.ts";
import { links } from "../routes.ts";
import { STANDINGS } from "./words.ts";
import "./practice.css";

export function MistakeRows({ source, mistakes }: { source: string; mistakes: Listed[] }) {
  return (
    <ol class="practice-rows review-list">
      {mistakes.map(({ id, verdict, loss, turn, names, seat, words, standing }) => {
        const others = names.filter((_, at) => at !== seat).join(", ");
        return (
          <li key={id}>
            <a class="turn-row" data-verdict={verdict} href={links.mistakes(source, id)}>
              <Sign verdict={verdict} />
              <b class="who row">
                <span class="one-line">Turn {turn}{others && ` with ${others}`}</span>
                <span class="visually-hidden">{VERDICTS[verdict].name}.</span>
              </b>
              <b class="loss">{signed(-loss)}</b>
              <span class="why">
                {words}{" "}
                {standing !== "new" && <b data-standing={standing}>{STANDINGS[standing]}.</b>}
              </span>
            </a>
          </li>
        );
      })}
    </ol>
  );
}
