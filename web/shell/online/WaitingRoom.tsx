/** A table with open seats, as its host, its guests and its watchers see it. */

import { useLayoutEffect, useState } from "preact/hooks";
import { Cover } from "../Cover.tsx";
import { Button } from "../Icon.tsx";
import { Page } from "../Page.tsx";
import { links } from "../routes.ts";
import { RulesDialog } from "../RulesPage.tsx";
import { describeOptions } from "../setup/choices.ts";
import type { TableProps } from "../table/connection.ts";
import { listed } from "../words.ts";
import { Alerts } from "./Alerts.tsx";
import { AwayBanner } from "./Delivery.tsx";
import { HandOver } from "./HandOver.tsx";
import { JoinForm } from "./JoinForm.tsx";
import { LostSeat, SeatButton, SeatDialog } from "./SeatChanges.tsx";
import { SeatList } from "./SeatList.tsx";
import { ClosedSite, ShareLink } from "./ShareLink.tsx";
import { TableLinks, useLinks } from "./TableLinks.tsx";
import { describeClock } from "./time.ts";
import "./room.css";

interface WaitingRoomProps extends TableProps {
  title: string;
}

export function WaitingRoom({ game, table, connection, title }: WaitingRoomProps) {
  const { role, seats, yours } = table;
  const [forBot, setForBot] = useState<number | null>(null);
  const [picked, pick] = useState<number | null>(null);
  const [rulesOpen, setRulesOpen] = useState(false);
  const [changing, setChanging] = useState<number | null>(null);
  // A question about one person must not outlast them in the seat.
  const sitter = changing === null ? null : `${seats[changing].name} ${yours.includes(changing)}`;
  useLayoutEffect(() => () => sitter && setChanging(null), [sitter]);
  const sharing = useLinks(connection, table);
  const open = [...seats.keys()].filter((seat) => seats[seat].kind === "open");
  const people = seats.filter(({ kind }) => kind === "person").map(({ name }) => name);
  const unseated = !yours.length && role !== "watcher";
  // Somebody else may take the seat that was picked.
  const seat = open.find((seat) => seat === picked) ?? open[0] ?? null;
  const facts = [
    ...describeOptions(game, table.options),
    table.clock ? describeClock(table.clock) : "No clock",
    table.hideScores && "Scores hidden",
    table.hints && "Hints allowed",
    table.lots ? "Lots decide who starts" : "The first seat starts",
  ].filter(Boolean);

  function controls(index: number) {
    if (!open.includes(index)) {
      return <SeatButton table={table} seat={index} onClick={() => setChanging(index)} />;
    }
    if (unseated && open.length > 1) {
      return (
        <label class="seat-pick row">
          <input type="radio" name="seat" checked={index === seat} onChange={() => pick(index)} />
          Sit here<span class="visually-hidden">, in seat {index + 1}</span>
        </label>
      );
    }
    return role === "host" && !unseated && (
      <Button onClick={() => setForBot(index)}>Seat a bot</Button>
    );
  }

  // Sitting down removes the form that had the focus, and a new page takes it.
  return (
    <Page key={unseated} title={title} games={[game]}>
      <div role="alert" class="room-alert">
        <AwayBanner connection={connection} />
        <LostSeat table={table} />
      </div>
      <div class="room">
        <section class="panel">
          <div class="room-cover filled">
            <Cover game={game} />
          </div>
          <div class="room-body column">
            <h1>
              {role === "host" && unseated
                ? `Take your seat for ${game.title}`
                : role !== "invited"
                ? `A table of ${game.title}`
                : people.length
                ? `Join ${listed(people)} for ${game.title}`
                : `Join a game of ${game.title}`}
            </h1>
            <ul class="room-facts" aria-label="Options">
              {facts.map((fact, index) => <li key={index}>{fact}</li>)}
            </ul>
            <SeatList {...{ game, table, controls }} />
            {unseated && <JoinForm connection={connection} seat={seat} />}
            <div class="room-status row">
              <p role="status">
                {role === "watcher" && "You are watching. "}
                {people.length > 0 && <span class="visually-hidden">Seated: {listed(people)}.
                </span>} The game starts when {open.length > 1
                  ? `${open.length} more seats are taken.`
                  : unseated
                  ? "you sit down."
                  : "the last seat is taken."}
              </p>
              <Button
                icon="book"
                onClick={() =>
                  setRulesOpen(true)}
              >
                Rules
              </Button>
            </div>
          </div>
        </section>
        {sharing?.invite && role !== "invited" && (
          <section class="room-invite panel column" aria-label="Invitation">
            <h2>Invite your friends</h2>
            <p class="soft">
              Send them this link{sharing.site.open && ", or let them scan the code"}.
            </p>
            <ClosedSite site={sharing.site} />
            <ShareLink
              primary
              scannable
              site={sharing.site}
              route={links.invitation(table.id, sharing.invite)}
              label="Invitation link"
              message={`Join me for a game of ${game.title}.`}
            />
            <TableLinks {...{ game, table, connection, sharing }} />
            <h3>When it is your turn</h3>
            <Alerts />
          </section>
        )}
      </div>
      {rulesOpen && (
        <RulesDialog
          game={game}
          options={table.options}
          onClose={() => setRulesOpen(false)}
        />
      )}
      {changing !== null && (
        <SeatDialog
          {...{ table, connection }}
          seat={changing}
          onClose={() => setChanging(null)}
        />
      )}
      {forBot !== null && open.includes(forBot) && (
        <HandOver
          {...{ game, table, connection }}
          seat={forBot}
          onClose={() => setForBot(null)}
        />
      )}
    </Page>
  );
}
