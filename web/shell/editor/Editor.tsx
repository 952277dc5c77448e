/** A draft: a tab for each section of Python's form, and what is left to do. */

import { useRef, useState } from "preact/hooks";
import { openAnalysis } from "../analysis/link.ts";
import { api } from "../api.ts";
import type { Game } from "../game.ts";
import { Button, Icon, IconButton } from "../Icon.tsx";
import { goToEditor } from "../pad/Editing.tsx";
import { OptionsButton } from "../pad/Options.tsx";
import { useAnswerTo } from "../pad/useScored.ts";
import type { Remark, Section } from "../protocol.ts";
import { SeatMark } from "../SeatMark.tsx";
import { toastError } from "../Toasts.tsx";
import { Fields } from "./Fields.tsx";
import { blankDraft, isBlank, useDraft } from "./useDraft.ts";

const ICONS = { missing: "pencil", refused: "warning", note: "info" } as const;

const worst = ({ remarks }: Section) =>
  (["refused", "missing"] as const).find((kind) => remarks.some((each) => each.kind === kind));

function Said({ remark: { kind, text }, title }: { remark: Remark; title?: string }) {
  return (
    <span class="editor-remark" data-kind={kind}>
      <Icon name={ICONS[kind]} />
      <span>{title && <b>{`${title} · `}</b>}{text}</span>
    </span>
  );
}

export function Editor({ game, box }: { game: Game; box: unknown }) {
  const drafting = useDraft(game.name);
  const { draft, keep, change, enter, undo, redo } = drafting;
  const [cleared, countClearing] = useState(0);
  const said = useRef<HTMLDivElement>(null);
  const advise = () => api.advice(game.name, draft.options);
  const advice = useAnswerTo(draft.options, advise);
  async function ask() {
    const { options } = advice.current ?? await advise();
    return api.draftForm(game.name, { ...draft, options });
  }
  const { current, last: form, problem } = useAnswerTo(draft, ask);
  const options = advice.current?.options ?? draft.options;
  const sections = form?.sections ?? [];
  const open = Math.min(drafting.section, sections.length - 1);
  const section: Section | undefined = sections[open], city = section?.city;

  function show(index: number) {
    keep({ section: index });
    goToEditor();
  }

  /** On a phone the reason for a tab's warning is out of sight, under the City's keys. */
  function pressTab(index: number) {
    if (index !== open) keep({ section: index });
    else if (worst(sections[index])) said.current!.scrollIntoView({ block: "nearest" });
  }

  async function analyse() {
    const { position, names } = current ?? await ask();
    if (!position) return;
    keep({ position });
    await openAnalysis({ position, names });
  }

  function startAgain() {
    change(blankDraft(options));
    countClearing(cleared + 1);
    keep({ section: 0 });
  }

  return (
    <>
      <div class="pad-head spread">
        <h1>
          {game.title} <small>position</small>
        </h1>
        <OptionsButton
          {...{ game, options }}
          unavailable={advice.last?.unavailable ?? {}}
          onChange={(options) => change({ options })}
        />
      </div>
      {problem && <p class="pad-problem" role="alert">{problem} What you entered is kept.</p>}
      <div class="pad editor">
        {form && section && (
          <section class="pad-editor panel column" aria-label={section.title} tabIndex={-1}>
            <div class="pad-seats" role="group" aria-label="Parts of the position">
              {sections.map((each, index) => (
                <button
                  key={index}
                  type="button"
                  class="row"
                  aria-pressed={index === open}
                  onClick={() => pressTab(index)}
                >
                  <span class="one-line">
                    {each.seat !== null && <SeatMark seat={each.seat} />} {each.title}
                  </span>
                  <span class="editor-state" data-kind={worst(each)}>
                    <Icon name={worst(each) ? ICONS[worst(each)!] : "check"} />
                    {worst(each) && <span class="visually-hidden">, not ready</span>}
                  </span>
                </button>
              ))}
            </div>
            {city && (
              <game.pad.CityEditor
                key={`${city.name} ${cleared}`}
                {...{ box, options, city }}
                text={draft.cities[city.name] ?? city.text}
                painted={{
                  save: (text, gesture) => enter("cities", city.name, text, gesture),
                  undo,
                  redo,
                }}
              />
            )}
            <div ref={said} class="editor-remarks column" role="status">
              {section.remarks.filter(({ kind }) =>
                city || kind === "refused"
              )
                .map((remark) => <Said key={remark.text} remark={remark} />)}
            </div>
            <Fields key={open} art={game.companion} {...{ form, section, drafting }} />
            {open + 1 < sections.length && (
              <Button
                kind="pad-next"
                onClick={() => show(open + 1)}
              >
                Next: {sections[open + 1].title} <Icon name="next" />
              </Button>
            )}
          </section>
        )}
        <section class="pad-result panel column" aria-label="The position" tabIndex={-1}>
          <h2>{form?.summary || "The position"}</h2>
          <ul class="editor-remarks column">
            {sections.flatMap(({ title, remarks }, index) =>
              remarks.map((remark) => (
                <li key={title + remark.text}>
                  <button type="button" onClick={() => show(index)}>
                    <Said {...{ remark, title }} />
                  </button>
                </li>
              ))
            )}
          </ul>
          <Button
            kind="primary large"
            icon="chart"
            aria-disabled={!form?.position || !!problem}
            onClick={() => analyse().catch(toastError)}
          >
            Analyse
          </Button>
          <div class="editor-steps row">
            <Button icon="trash" disabled={isBlank(draft) && !problem} onClick={startAgain}>
              Start again
            </Button>
            <IconButton
              icon="undo"
              label="Undo the last change"
              aria-disabled={!undo}
              onClick={undo}
            />
            <IconButton icon="redo" label="Redo the change" aria-disabled={!redo} onClick={redo} />
          </div>
          <p class="pad-note">
            Copy only what shows, with the players in the order of their seats. The turn, who went
            first and the pieces still to come are worked out.
          </p>
        </section>
      </div>
    </>
  );
}
