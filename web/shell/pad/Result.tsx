import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { FinalSheet } from "../FinalSheet.tsx";
import type { Game } from "../game.ts";
import { Icon } from "../Icon.tsx";
import type { Pad, Scored } from "./module.ts";
import { Share } from "./Share.tsx";

interface ResultProps {
  game: Game;
  box: unknown;
  pad: Pad;
  scored: Scored;
  /** More buttons. */
  children?: ComponentChildren;
}

export function Result({ game, box, pad, scored, children }: ResultProps) {
  const { players, winners, verdict, tiebreak, remarks, targets, options } = scored;
  const { Portrait, Badge } = game.pad;
  const [sharing, share] = useState(false);
  const panel = useRef<HTMLElement>(null);
  const begun = players.some(({ total }) => total);
  const columns = players.map((player, seat) => ({
    ...player,
    seat,
    won: begun && winners.includes(seat),
    working: (line: string) => player.working[line],
  }));
  return (
    <section class="pad-result panel" aria-label="Result" tabIndex={-1} ref={panel}>
      <h2>Result</h2>
      <div class="pad-verdict" data-won={begun && winners.length > 0}>
        <Icon name="crown" />
        <p>
          <strong>{begun ? verdict : "Nothing is scored yet."}</strong> {begun && tiebreak}
        </p>
      </div>
      {Badge && Object.keys(targets).length > 0 && (
        <ul class="pad-targets">
          {Object.entries(targets).map(([name, points], rank) => (
            <li key={name} data-reached={players[0].total >= points}>
              <Badge rank={rank} /> {name} <b>{points}</b>
            </li>
          ))}
        </ul>
      )}
      <FinalSheet game={game} columns={columns} />
      {remarks.length > 0 && (
        <ul class="pad-remarks" aria-label="Remarks">
          {remarks.map((remark, index) => (
            <li key={index}>
              <Icon name="warning" /> {remark}
            </li>
          ))}
        </ul>
      )}
      <div class="pad-portraits">
        {players.map(({ name, cities }, seat) => {
          const city = cities.findLast((city) => city?.pieces);
          return city && (
            <figure key={seat} class="pad-portrait">
              <div>
                <Portrait box={box} city={city} options={options} label={`The City of ${name}`} />
              </div>
              <figcaption class="one-line">{name}</figcaption>
            </figure>
          );
        })}
      </div>
      <div class="pad-row">
        <button type="button" class="button primary" disabled={!begun} onClick={() => share(true)}>
          <Icon name="share" /> Share
        </button>
        {children}
      </div>
      {sharing && (
        <Share
          {...{ game, pad, scored }}
          shown={panel.current!}
          onClose={() => share(false)}
        />
      )}
    </section>
  );
}
