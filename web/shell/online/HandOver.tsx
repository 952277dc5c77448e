import { Dialog } from "../Dialog.tsx";
import type { Game } from "../game.ts";
import type { Table } from "../protocol.ts";
import type { Connection } from "../table/connection.ts";

interface HandOverProps {
  game: Game;
  table: Table;
  connection: Connection;
  seat: number;
  onClose(): void;
}

/** Picks the bot that gets a seat. */
export function HandOver({ game, table, connection, seat, onClose }: HandOverProps) {
  const { name, kind } = table.seats[seat];
  function choose(bot: string) {
    connection.send({ kind: "hand-over", seat, bot });
    onClose();
  }
  return (
    <Dialog title="Which bot?" onClose={onClose}>
      <p class="dialog-lead">
        {kind === "open"
          ? "The bot keeps this seat for the whole game."
          : `The bot plays for ${name}, who can take the seat back at any time.`}
      </p>
      <div class="bot-choices">
        {game.bots.map(({ value, label, help }) => (
          <button
            key={value}
            type="button"
            class="button"
            onClick={() => choose(String(value))}
          >
            {label} <span class="setup-help">{help}</span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
