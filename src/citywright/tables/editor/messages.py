"""A position that is being set up, and the form that asks for the rest of it."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from msgspec import Meta

from citywright.tables import messages
from citywright.tables.companion_messages import Pile, Slot

_Text = Annotated[str, Meta(max_length=4000)]
_Picks = Annotated[list[messages.Word | None], Meta(max_length=120)]


class PositionDraft(messages.Request, frozen=True):
    """What has been entered, under the names that the form gives. Any other name is ignored."""

    options: messages.Options = {}  # noqa: RUF012 (msgspec copies it)
    edition: str | None = None
    """As a position's text has it. By default, that of a new table."""
    cities: Annotated[dict[str, _Text], Meta(max_length=20)] = {}  # noqa: RUF012
    """As the score pad has them."""
    counts: Annotated[dict[str, messages.Number], Meta(max_length=100)] = {}  # noqa: RUF012
    picks: Annotated[dict[str, _Picks], Meta(max_length=100)] = {}  # noqa: RUF012


class PositionText(messages.Request, frozen=True):
    position: str


class GameDraft(messages.Message, frozen=True):
    game: str
    draft: PositionDraft


class Field(messages.Message, frozen=True, tag_field="kind"):
    name: str
    label: str
    help: str
    optional: bool
    """Whether most positions can do without it."""


class CountField(Field, frozen=True, tag="count"):
    value: int


class ChoiceField(Field, frozen=True, tag="choice"):
    """Its values go in ``picks``."""

    choices: Sequence[tuple[str, str]]
    """Each value, with its label."""
    chosen: Sequence[str]
    many: bool


class PiecesField(Field, frozen=True, tag="pieces"):
    """``picks`` has a piece's id or null for each slot."""

    slots: Sequence[Slot]
    hints: bool
    """Whether its pieces may also be picked elsewhere."""


class PaintedCity(messages.Message, frozen=True):
    name: str
    text: str
    progress: str = ""
    marks: Any = None
    """The game's own data for drawing on it."""


class Remark(messages.Message, frozen=True):
    kind: Literal["missing", "refused", "note"]
    """Only a note leaves the position fit to analyse."""
    text: str


class Section(messages.Message, frozen=True):
    title: str
    seat: int | None
    city: PaintedCity | None
    fields: Sequence[CountField | ChoiceField | PiecesField]
    remarks: Sequence[Remark]


class DraftForm(messages.Message, frozen=True):
    sections: Sequence[Section]
    piles: Sequence[Pile]
    """The box, less what is known to be in the cities. A slot names one by its index."""
    summary: str
    """How far the game has come, and whose turn it is."""
    position: str | None
    """Its text, once nothing is missing or refused."""
    names: Sequence[str]
    """The players' titles in the position's order, which starts with whoever went first."""
