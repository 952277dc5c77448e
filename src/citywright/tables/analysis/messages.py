"""What the routes for positions take and give."""

from typing import Annotated

from msgspec import Meta

from citywright.core.options import Value
from citywright.tables.coach_messages import Play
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
MAX_LINES = 40

Moves = Annotated[tuple[Word, ...], Meta(max_length=MAX_MOVES)]
Points = Annotated[float, Meta(ge=-1e9, le=1e9)]


class Variation(Request, frozen=True):
    """A position, and perhaps some moves from it."""

    position: str
    """As ``state.text()`` gives it."""
    moves: Moves = ()
    names: Annotated[tuple[Word, ...], Meta(max_length=8)] = ()


class Showing(Variation, frozen=True):
    draw: Number | None = None
    """A seed with which to draw the deals that are due. An automaton moves in any case."""
    deals_from: Moves = ()
    """Other moves from the position, whose deals are drawn again wherever they are legal."""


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
    """The variation's moves, and then an automaton's and those that were drawn."""
    deal: Deal | None
    """What to choose, if chance is to move."""
    outcome: Outcome | None


class SearchedLine(Message, frozen=True):
    """One way to play the turn, measured against the search's first on the same deals."""

    moves: Annotated[tuple[Word, ...], Meta(min_length=1, max_length=20)]
    prior: Points | None
    """By how much the network prefers it, if the network proposed it."""
    playouts: Number = 0
    gain: Points = 0
    """By how much it did better, on average."""
    steps: Number = 0
    exact: bool = False
    """Whether more deals would change nothing."""


class Search(Message, frozen=True):
    """All that the steps so far have found. The client keeps it, so the server need not."""

    steps: Number
    lines: Annotated[tuple[SearchedLine, ...], Meta(max_length=MAX_LINES)]
    leads: Annotated[tuple[Points, ...], Meta(max_length=8)]
    """Each seat's forecast, after the first line."""
    spread: Points


class Evaluating(Variation, frozen=True):
    search: Search | None = None
    """That of the last answer for this position, to go on from."""
    held: Word | None = None
    """A move to value too."""


class Candidate(Message, frozen=True):
    play: Play
    """To the end of the turn, or to a deal within it."""
    lead: float
    """The mover's expected final lead over its rivals' mean, or the team's over its target."""
    settled: bool
    """Whether it has been played out enough to be ranked."""


class Evaluation(Message, frozen=True):
    search: Search
    settled: bool
    """Whether further steps would change nothing."""
    playouts: int
    chances: tuple[float, ...]
    """Each seat's, after the best line."""
    best: list[Candidate]
    """From the best. Empty unless a player is to move."""
    held: Candidate | None
    """The best way found to play on from that move."""
