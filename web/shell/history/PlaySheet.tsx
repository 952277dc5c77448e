/** One play: its date, options and sheet, and what can still be done with it. */

import { useState } from "preact/hooks";
import { api } from "../api.ts";
import { Confirm, Dialog } from "../Dialog.tsx";
import { FinalSheet } from "../FinalSheet.tsx";
import type { Game } from "../game.ts";
import { useAnswer } from "../hooks.ts";
import { Button } from "../Icon.tsx";
import { keepCorrection } from "../pad/usePad.ts";
import type { LoggedPlay } from "../protocol.ts";
import { links } from "../routes.ts";
import { describeOptions } from "../setup/choices.ts";
import { keysOf } from "../storage.ts";
import { listed } from "../words.ts";
import { AIDS, isCounted, modeTitle, SOURCES } from "./words.ts";

interface PlaySheetProps {
  game: Game;
  play: LoggedPlay;
  onRemove(): void;
  onClose(): void;
}

export function PlaySheet({ game, play, onRemove, onClose }: PlaySheetProps) {
  const { seats, cooperative, table, pad } = play;
  const [removing, setRemoving] = useState(false);
  // The table may have been deleted, or be on the device that the play was exported from.
  const { answer: opens } = useAnswer(
    async () => table && await api.position(keysOf(table), 0),
    [],
  );
  const facts = [
    new Date(play.at).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" }),
    SOURCES[play.source],
    cooperative && listed(seats.map(({ name }) => name)),
    ...describeOptions(game, play.options),
    ...play.aids.map((aid) => AIDS[aid]),
    !isCounted(play) && "Counts in no figure",
  ];
  const columns = cooperative
    ? [{ ...seats[0], seat: null, name: "The team", working: () => null }]
    : seats.map((each, seat) => ({ ...each, seat, working: () => null }));

  if (removing) {
    return (
      <Confirm
        title="Remove this game?"
        yes="Remove"
        no="Keep it"
        onYes={onRemove}
        {...{ onClose }}
      >
        It will leave your history and its figures for good.
      </Confirm>
    );
  }
  return (
    <Dialog title={modeTitle(game, play.mode)} onClose={onClose}>
      <div class="history-sheet column">
        <p>
          <strong>{play.verdict}</strong>{" "}
          <small class="soft">{facts.filter(Boolean).join(" · ")}</small>
        </p>
        <FinalSheet game={game} columns={columns} />
        <div class="pad-row">
          {table && opens && (
            <>
              <a class="button" href={links.replay(table)}>Replay</a>
              <a class="button" href={links.review(table)}>Review</a>
            </>
          )}
          {pad && (
            <a
              class="button"
              href={links.correction(game.name)}
              onClick={() => keepCorrection(play)}
            >
              Correct
            </a>
          )}
          {play.source !== "table" && (
            <Button kind="danger" onClick={() => setRemoving(true)}>Remove</Button>
          )}
        </div>
      </div>
    </Dialog>
  );
}
