/** The player's name, and the others who play at this screen. */

import { useState } from "preact/hooks";
import { api } from "../api.ts";
import { Confirm, Dialog } from "../Dialog.tsx";
import { Button, Icon, IconButton } from "../Icon.tsx";
import type { Person, Profile } from "../protocol.ts";
import { recall, remember, rememberedNames } from "../storage.ts";
import { toastError } from "../Toasts.tsx";
import { NameInput } from "./NameInput.tsx";
import { showPeople, usePeople } from "./people.ts";

/** A remembered setup would otherwise seat the old name, as somebody new. */
function renameSeats(from: string, to: string): void {
  for (const memory of rememberedNames().filter((name) => /^(setup|companion)\./.test(name))) {
    const choices = recall<{ seats?: { name?: string }[] }>(memory);
    if (!Array.isArray(choices?.seats)) continue;
    const seats = choices.seats.map((seat) =>
      from && seat?.name?.trim() === from ? { ...seat, name: to } : seat
    );
    remember(memory, { ...choices, seats });
  }
}

async function rename({ id, name }: Person, to: string): Promise<Profile> {
  const profile = await api.rename(id, to);
  renameSeats(name, to);
  return profile;
}

export function YourName() {
  const [me] = usePeople();
  return (
    <section class="panel column" aria-labelledby="own-name">
      <h2 id="own-name">Your name</h2>
      <p class="soft">New games seat you under it. There is no account, and no password.</p>
      <NameForm key={me.name} label="Your name" name={me.name} save={(to) => rename(me, to)} />
    </section>
  );
}

export function PeopleList() {
  const others = usePeople().slice(1);
  const [renamed, setRenamed] = useState<Person>();
  const [removed, setRemoved] = useState<Person>();
  return (
    <>
      <section class="panel column" aria-labelledby="people">
        <h2 id="people">People at this screen</h2>
        <p class="soft">
          Pick them in a game’s setup or on the score pad. Each has their own record.
        </p>
        {others.length > 0 && (
          <ul class="people">
            {others.map((person) => (
              <li key={person.id} class="row">
                <Icon name="person" />
                <strong class="one-line">{person.name}</strong>
                <IconButton
                  icon="pencil"
                  label={`Rename ${person.name}`}
                  onClick={() => setRenamed(person)}
                />
                <IconButton
                  icon="trash"
                  label={`Remove ${person.name}`}
                  onClick={() => setRemoved(person)}
                />
              </li>
            ))}
          </ul>
        )}
        <NameForm key={others.length} label="Someone new" verb="Add" save={api.addPerson} />
      </section>
      {renamed && (
        <Dialog title={`Rename ${renamed.name}`} onClose={() => setRenamed(undefined)}>
          <NameForm
            label="Name"
            name={renamed.name}
            save={(to) => rename(renamed, to).then((done) => (setRenamed(undefined), done))}
          />
        </Dialog>
      )}
      {removed && (
        <Confirm
          title={`Remove ${removed.name}?`}
          yes="Remove"
          no="Keep"
          onYes={() => api.hidePerson(removed.id).then(showPeople, toastError)}
          onClose={() => setRemoved(undefined)}
        >
          They leave the list. Their games stay in your history, and adding the name brings them
          back.
        </Confirm>
      )}
    </>
  );
}

interface NameFormProps {
  label: string;
  name?: string;
  verb?: string;
  save(name: string): Promise<Profile>;
}

function NameForm({ label, name = "", verb = "Save", save }: NameFormProps) {
  const [typed, setTyped] = useState(name);
  const changed = typed.trim() !== "" && typed.trim() !== name;
  function submit(event: Event) {
    event.preventDefault();
    if (changed) save(typed.trim()).then(showPeople, toastError);
  }
  return (
    <form class="name-form row" onSubmit={submit}>
      <NameInput aria-label={label} placeholder={label} name={typed} onChange={setTyped} />
      <Button type="submit" kind={changed ? "primary" : ""} aria-disabled={!changed}>{verb}</Button>
    </form>
  );
}
