/** The counts, choices and pieces that a section of the form asks for. */

import { useState } from "preact/hooks";
import type { CompanionModule } from "../companion/module.ts";
import { Picker } from "../companion/Picker.tsx";
import { Dialog } from "../Dialog.tsx";
import { Button, Icon } from "../Icon.tsx";
import { Stepper } from "../pad/Fields.tsx";
import type {
  ChoiceField,
  CountField,
  Deal,
  DraftForm,
  PiecesField,
  Section,
} from "../protocol.ts";
import type { Drafting } from "./useDraft.ts";

interface Shared {
  art: CompanionModule<unknown>;
  form: DraftForm;
  drafting: Drafting;
}

function Count({ field: { name, label, value }, drafting }: Shared & { field: CountField }) {
  const counts = { [name]: drafting.draft.counts[name] ?? value };
  return (
    <Stepper
      entry={{ counts }}
      change={({ counts }) => drafting.enter("counts", name, counts![name] ?? 0, name)}
      column={name}
      label={label}
    >
      {label}
    </Stepper>
  );
}

function Choice({ field, drafting }: Shared & { field: ChoiceField }) {
  const { name, label, help, choices, many } = field;
  const chosen = (many && drafting.draft.picks[name]) || field.chosen;
  function choose(value: string) {
    const others = many ? chosen.filter((other) => other !== value) : [];
    drafting.enter("picks", name, many && chosen.includes(value) ? others : [...others, value]);
  }
  return (
    <div class="editor-field" role="group" aria-label={label}>
      <b>{label}</b>
      {help && <p class="pad-note">{help}</p>}
      <div class="editor-choices">
        {choices.map(([value, words]) => (
          <Button
            key={value}
            aria-pressed={chosen.includes(value)}
            onClick={() => choose(value)}
          >
            {chosen.includes(value) && <Icon name="check" />} {words}
          </Button>
        ))}
      </div>
    </div>
  );
}

/** The field's slots, and the box without the pieces that other fields hold. */
function dealOf({ sections, piles }: DraftForm, field: PiecesField): Deal {
  const taken = sections.flatMap(({ fields }) => fields)
    .flatMap((other) =>
      other.kind === "pieces" && other !== field && !other.hints ? other.slots : []
    );
  const left = piles.map((pile, index) => ({
    ...pile,
    pieces: pile.pieces.map((piece) => {
      const out = taken.filter((slot) => slot.pile === index && slot.piece === piece.id).length;
      return { ...piece, copies: Math.max(0, piece.copies - out) };
    }),
  }));
  return { title: field.label, help: field.help, verb: "", slots: field.slots, piles: left };
}

function Pieces({ field, art, form, drafting }: Shared & { field: PiecesField }) {
  // The picker keeps the slots that it opened with, whatever the form makes of its picks.
  const [deal, setDeal] = useState<Deal | null>(null);
  const { name, label, optional, slots } = field;
  const pieces = slots.map(({ pile, piece }) =>
    form.piles[pile].pieces.find(({ id }) => id === piece)
  );
  const held = (pile: number, pick?: string | null) =>
    deal!.piles[pile].pieces.find(({ id }) => id === pick)?.id ?? null;
  const open = () => setDeal(dealOf(form, field));
  const names = pieces.flatMap((piece) => piece?.name ?? []);
  return (
    <div class="editor-field" role="group" aria-label={label}>
      <div class="spread">
        <b>{label}</b>
        <Button icon={names.length ? "pencil" : "plus"} onClick={open}>
          {names.length ? "Change" : "Choose"} <span class="visually-hidden">{label}</span>
        </Button>
      </div>
      <span class="visually-hidden">{names.join("; ")}</span>
      <ol class="companion-slots" data-many={slots.length > 6} aria-hidden="true">
        {slots.map(({ label, pile }, at) =>
          (pieces[at] || !optional) && (
            <li key={at}>
              <button
                type="button"
                class="fit"
                tabIndex={-1}
                data-empty={!pieces[at]}
                onClick={open}
              >
                {pieces[at]
                  ? <art.Face sort={form.piles[pile].sort} piece={pieces[at]} turn={0} />
                  : <Icon name="plus" />}
              </button>
              {label && <small class="one-line">{label}</small>}
            </li>
          )
        )}
      </ol>
      {deal && (
        <Dialog wide title={label} onClose={() => setDeal(null)}>
          <div class="companion-body editor-picker">
            {deal.help && <p class="companion-help">{deal.help}</p>}
            <Picker
              {...{ art, deal }}
              partly
              draft={deal.slots.map(({ pile }, at) => held(pile, drafting.draft.picks[name]?.[at]))}
              onDraft={(picks) => drafting.enter("picks", name, picks, deal)}
              onEnter={() => setDeal(null)}
            />
          </div>
        </Dialog>
      )}
    </div>
  );
}

export function Fields({ section: { fields }, ...shared }: Shared & { section: Section }) {
  const drawn = (optional: boolean) =>
    fields.filter((field) => field.optional === optional).map((field) =>
      field.kind === "count"
        ? <Count key={field.name} field={field} {...shared} />
        : field.kind === "choice"
        ? <Choice key={field.name} field={field} {...shared} />
        : <Pieces key={field.name} field={field} {...shared} />
    );
  return (
    <>
      {drawn(false)}
      {fields.some(({ optional }) => optional) && (
        <details class="editor-more">
          <summary>More</summary>
          <div class="column">{drawn(true)}</div>
        </details>
      )}
    </>
  );
}
