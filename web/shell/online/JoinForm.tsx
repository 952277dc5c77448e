import { useState } from "preact/hooks";
import { Button } from "../Icon.tsx";
import { NameInput } from "../player/NameInput.tsx";
import { offerName, ownName } from "../player/people.ts";
import type { Connection } from "../table/connection.ts";
import { toastError } from "../Toasts.tsx";

export function JoinForm({ connection, seat }: { connection: Connection; seat: number | null }) {
  const [name, setName] = useState(ownName);
  const { joining } = connection.state;
  function join(event: Event) {
    event.preventDefault();
    if (joining) return;
    connection.join(name.trim(), seat).then(() => offerName(name), toastError);
  }
  return (
    <form class="room-join" onSubmit={join}>
      <NameField {...{ name, setName }} />
      <Button type="submit" kind="primary large" aria-disabled={joining}>
        {joining ? "Sitting down…" : "Take a seat"}
      </Button>
    </form>
  );
}

export function NameField({ name, setName }: { name: string; setName(name: string): void }) {
  return (
    <label>
      Your name
      <NameInput
        required
        autocomplete="nickname"
        enterKeyHint="go"
        name={name}
        onChange={setName}
      />
    </label>
  );
}
