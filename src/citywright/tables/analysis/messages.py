"""What the routes for positions take and give."""

from typing import Annotated

from msgspec import Meta

from citywright.core.options import Value
from citywright.tables.companion_messages import Deal
from citywright.tables.messages import (
    LogEntry,
    Message,
    Number,
    Outcome,
    Position,
    Request,
    Seat,
    Word,
)

MAX_MOVES = 1000


class Variation(Request, frozen=True):
    """A position, and perhaps some moves from it."""

    position: str
    """As ``state.text()`` gives it."""
    moves: Annotated[tuple[Word, ...], Meta(max_length=MAX_MOVES)] = ()
    names: Annotated[tuple[Word, ...], Meta(max_length=8)] = ()


class Showing(Variation, frozen=True):
    draw: Number | None = None
    """A seed with which to go on through the deals and an automaton's moves, to a player's turn."""


class MoveTried(Variation, frozen=True, kw_only=True):
    move: Word


class PieceTried(Variation, frozen=True, kw_only=True):
    piece: Word
    """Its name in the view."""


class Shown(Message, frozen=True):
    """Where a variation leads."""

    game: str
    options: dict[str, Value]
    seats: list[Seat]
    cooperative: bool
    text: str
    """The position after the moves."""
    position: Position
    """Its ply counts the variation's moves. Its view lists the legal moves of a player on turn."""
    log: list[LogEntry]
    """The variation's moves, and then those that were drawn."""
    deal: Deal | None
    """What to choose, if chance is to move."""
    outcome: Outcome | None
