/** Changes of mind in the waiting room, and the news for whoever has lost a seat. */

import { useState } from "preact/hooks";
import { Confirm, Dialog } from "../Dialog.tsx";
import { Button, IconButton } from "../Icon.tsx";
import type { Table } from "../protocol.ts";
import { mendName } from "../player/people.ts";
import { useRememberedFlag } from "../storage.ts";
import { Banner } from "../table/Banner.tsx";
import type { Connection } from "../table/connection.ts";
import { NameField } from "./JoinForm.tsx";

interface SeatProps {
  table: Table;
  connection: Connection;
  seat: number;
  onClose(): void;
}

const LOSSES = {
  "signed-out": "Another device signed this one out. To play here again, open a new private link " +
    "from that device.",
  unseated: "The host has freed your seat.",
};

export function LostSeat({ table }: { table: Table }) {
  const { lostSeat, id, waiting } = table;
  const [known, setKnown] = useRememberedFlag(`lost-seat.${id}`, false);
  if (!lostSeat || known && !waiting) return null;
  return (
    <Banner calm icon="person" text={LOSSES[lostSeat]}>
      {!waiting && <IconButton icon="close" label="Dismiss" onClick={() => setKnown(true)} />}
    </Banner>
  );
}

/** The button for what this screen can do about a seat that is taken, if anything. */
export function SeatButton(
  { table, seat, onClick }: { table: Table; seat: number; onClick(): void },
) {
  const { name, kind } = table.seats[seat];
  if (table.yours.includes(seat)) {
    return <IconButton icon="pencil" label={`Change ${name}’s seat`} onClick={onClick} />;
  }
  if (table.role !== "host" || kind === "automaton") return null;
  return <IconButton icon="close" label={`Free ${name}’s seat`} onClick={onClick} />;
}

export function SeatDialog(props: SeatProps) {
  const { table, connection, seat, onClose } = props;
  const { name, kind } = table.seats[seat];
  if (table.yours.includes(seat)) return <OwnSeat {...props} />;
  const onYes = () => connection.send({ kind: "vacate", seat });
  return (
    <Confirm title="Free this seat?" yes="Free the seat" no="Keep it" {...{ onYes, onClose }}>
      {name} leaves the table.{" "}
      {kind === "person" && "Their invitation still works, unless you revoke the shared links."}
    </Confirm>
  );
}

function OwnSeat({ table, connection, seat, onClose }: SeatProps) {
  const [name, setName] = useState(table.seats[seat].name);
  async function rename(event: Event) {
    event.preventDefault();
    if (!await connection.send({ kind: "rename", seat, name })) return;
    mendName(table.seats[seat].name, name);
    onClose();
  }
  return (
    <Dialog title="Your seat" onClose={onClose}>
      <form class="room-join" onSubmit={rename}>
        <NameField {...{ name, setName }} />
        <Button type="submit" kind="primary large">Save</Button>
      </form>
      <p class="spaced soft">You can also leave this seat to somebody else, or take another.</p>
      <Button kind="danger" onClick={() => connection.send({ kind: "vacate", seat })}>
        Leave the seat
      </Button>
    </Dialog>
  );
}
