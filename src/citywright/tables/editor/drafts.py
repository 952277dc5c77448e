"""From a draft to its position, and back."""

from dataclasses import replace
from typing import Any, Protocol

from msgspec import structs

from citywright.core.errors import PositionError
from citywright.core.positions import Items, edition_text, read_edition, with_fields
from citywright.core.state import State, seat_name
from citywright.games import find_game, mode_of
from citywright.tables.editor.form import Form
from citywright.tables.editor.messages import DraftForm, PositionDraft


class Editor(Protocol):
    """A mode's ``editor`` part."""

    def ask(self, start: Any, form: Form) -> Items:
        """Draw up the form for a first state. If it is sound, give the position's fields."""

    def draft(self, state: Any) -> PositionDraft:
        """The cities, counts and picks from which ``ask`` makes that position."""


def form_for(start: State, draft: PositionDraft) -> DraftForm:
    if draft.edition:
        game = find_game(start.setup.game)
        edition = read_edition(draft.edition, game.editions)
        start = game.begin(replace(start.setup, edition=edition))
    form, position = Form(draft), None
    items = _editor(start).ask(start, form)
    if form.sound:
        try:
            position = with_fields(start, items).text()
        except PositionError as problem:
            form.parts[-1].refuse(str(problem))
    sections = [part.section() for part in form.parts]
    names = [seat_name((), seat) for seat in form.order]
    return DraftForm(sections, [*map(form.unbuilt, form.piles)], form.summary, position, names)


def draft_of(state: State) -> PositionDraft:
    chosen = state.setup.options.chosen().items()
    options = {name: list(value) if isinstance(value, tuple) else value for name, value in chosen}
    edition = edition_text(state.setup.edition)
    return structs.replace(_editor(state).draft(state), options=options, edition=edition)


def _editor(state: State) -> Editor:
    editor: Editor = mode_of(state).load("editor")
    return editor
