import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { FinalSheet } from "../FinalSheet.tsx";
import type { Game } from "../game.ts";
import { Button, Icon } from "../Icon.tsx";
import type { Pad, PadEntry, Scored } from "../protocol.ts";
import { listed } from "../words.ts";
import { Share } from "./Share.tsx";

interface ResultProps {
  game: Game;
  box: unknown;
  pad: Pad;
  /** Left out until the server has scored this very pad. */
  scored?: Scored;
  /** Until then the sheet keeps the shape of this one, under these names, with no points. */
  outline?: Scored;
  names?: string[];
  failing?: boolean;
  /** What saves the result, once it is decided. */
  saving?(ready: boolean): ComponentChildren;
  /** More buttons. */
  children?: ComponentChildren;
}

/** A typed 0 is an entry. */
const isUntouched = ({ counts = {}, cities = [] }: Partial<PadEntry> = {}) =>
  !Object.keys(counts).length && !cities.some(Boolean);

export function Result(props: ResultProps) {
  const { game, box, pad, scored, outline, names = [], failing, saving, children } = props;
  const { players = [], targets = {} } = scored ?? outline ?? {};
  const { Portrait, Badge } = game.pad;
  const [shared, share] = useState<Scored>();
  const panel = useRef<HTMLElement>(null);
  const begun = scored?.players.some(({ total }) => total);
  const missing = players.filter((_, seat) => isUntouched(pad.players[seat]));
  const decided = begun && !missing.length ? scored : undefined;
  const columns = (scored ? players.map(({ name }) => name) : names).map((name, seat) => ({
    name,
    seat,
    lines: scored?.players[seat].lines ??
      Object.fromEntries(Object.keys(players[seat]?.lines ?? {}).map((line) => [line, null])),
    total: scored?.players[seat].total ?? null,
    won: !!decided?.winners.includes(seat),
    working: (line: string) => scored?.players[seat].working[line] ?? null,
  }));
  const waiting = begun
    ? `Nothing is entered for ${listed(missing.map(({ name }) => name))} yet.`
    : scored
    ? "Nothing is scored yet."
    : failing
    ? "No result yet."
    : "Adding up…";
  return (
    <section
      class="pad-result panel column"
      aria-label="Result"
      aria-busy={!scored}
      tabIndex={-1}
      ref={panel}
    >
      <h2>Result</h2>
      <div class="pad-verdict row" data-won={!!decided?.winners.length}>
        <Icon name="crown" />
        <p>
          <strong>{decided ? decided.verdict : waiting}</strong> {decided?.tiebreak}
        </p>
      </div>
      {saving?.(!!decided)}
      {Badge && Object.keys(targets).length > 0 && (
        <ul class="pad-targets">
          {Object.entries(targets).map(([name, points], rank) => (
            <li key={name} data-reached={!!scored && players[0].total >= points}>
              <Badge rank={rank} /> {name} <b>{scored ? points : "–"}</b>
            </li>
          ))}
        </ul>
      )}
      <FinalSheet game={game} columns={columns} />
      {!!scored?.remarks.length && (
        <ul class="pad-remarks" aria-label="Remarks">
          {scored.remarks.map((remark, index) => (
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
                {scored && (
                  <Portrait
                    {...{ box, city }}
                    options={scored.options}
                    label={`The City of ${name}`}
                  />
                )}
              </div>
              <figcaption class="one-line">{name}</figcaption>
            </figure>
          );
        })}
      </div>
      <div class="pad-row">
        <Button
          kind={saving ? "" : "primary"}
          icon="share"
          disabled={!decided}
          onClick={() => share(scored)}
        >
          Share
        </Button>
        {children}
      </div>
      {scored && scored === shared && (
        <Share
          {...{ game, pad, scored }}
          shown={panel.current!}
          onClose={() => share(undefined)}
        />
      )}
    </section>
  );
}
