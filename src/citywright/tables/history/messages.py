"""What the history's routes take and give."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta

from citywright.core.pad import Pad
from citywright.tables.history.plays import LoggedPlay
from citywright.tables.history.totals import Rival, TrendPoint
from citywright.tables.messages import Message, Request, Word


class PadResult(Request, frozen=True):
    game: Word
    pad: Pad
    """Its names say which of your people played. A new name is put on your list."""
    at: Annotated[datetime, Meta(tz=True)] | None = None
    """When it was played. Without it a new play is dated now, and a corrected one as before."""


class LogPage(Message, frozen=True):
    plays: list[LoggedPlay]
    """The newest first."""
    more: bool


class LineMean(Message, frozen=True):
    line: str
    own: float
    rivals: float | None


class Figures(Message, frozen=True):
    """One person's, in one mode."""

    person: str
    name: str
    game: str
    mode: str
    cooperative: bool
    plays: int
    wins: int
    scored: int
    """The games that they played to the end themselves. Only those give a score."""
    best: TrendPoint | None
    mean: float | None
    trend: list[TrendPoint]
    """The latest scores, the oldest first."""
    lines: list[LineMean]
    rivals: list[Rival]
    """The most often met first."""


class Statistics(Message, frozen=True):
    plays: int
    """In the whole log, those that count in no figure included."""
    figures: list[Figures]
    """The latest played first."""


class ImportReport(Message, frozen=True):
    added: int
    known: int
    """The plays that the log had already. They stay as the log has them."""
    remarks: list[str]
    """What of the file was not taken."""
