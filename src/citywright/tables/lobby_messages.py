"""What is sent and taken in choosing a game, starting a table and listing tables."""

from typing import Annotated, Literal

from msgspec import Meta, field

from citywright.core.options import Choice, Value
from citywright.tables.messages import (
    MAX_TOKENS,
    Clock,
    Message,
    Number,
    Options,
    Request,
    TableKeys,
    Word,
)

MAX_SUMMARIES = 1000


class Site(Message, frozen=True):
    address: str | None
    """The base of links for other people, or null if no other machine can connect."""


class Draft(Request, frozen=True):
    options: Options = field(default_factory=dict)


class BotScale(Message, frozen=True):
    """The N of the bots ``rated-N`` that a mode offers."""

    lowest: int
    highest: int
    named: dict[str, int]
    """The ratings of the other bots. That of ``master`` is the least that it has."""


class SetupAdvice(Message, frozen=True):
    options: Options
    """The given options, less those that the options before them rule out."""
    unavailable: dict[str, str]
    """The options that must stay at their default, each with the reason."""
    automata: tuple[str, ...]
    """The names of the seats that the rules play, after the players' seats."""
    scale: BotScale | None


class OptionInfo(Message, frozen=True):
    name: str
    label: str
    help: str
    kind: Literal["flag", "one", "many"]
    default: Value
    choices: tuple[Choice, ...]


class GameInfo(Message, frozen=True):
    name: str
    title: str
    blurb: str
    options: list[OptionInfo]
    bots: tuple[Choice, ...]
    """From the weakest to the strongest, and then the host's own."""
    rated: bool
    """Whether it also has the bots ``rated-N``."""


class Player(Request, frozen=True):
    name: str = ""
    bot: str | None = None
    open: bool = False


class NewTable(Request, frozen=True):
    game: str
    seats: Annotated[list[Player], Meta(min_length=1, max_length=MAX_TOKENS)]
    """In clockwise order. An open seat waits for a guest, who names it."""
    options: Options = field(default_factory=dict)
    first: int | None = None
    """The index in ``seats`` of who goes first, or null to draw lots."""
    hide_scores: bool = False
    hints: bool = False
    """Lets everyone ask the coach for hints while other people are at the table."""
    clock: Clock | None = None
    companion: bool = False


class Rematch(Request, frozen=True):
    same_deal: bool = False


class Import(Request, frozen=True):
    record: str


class Retry(Request, frozen=True):
    """A private table after ``ply`` moves, with the caller in ``seat`` and ``bot`` elsewhere."""

    ply: Number
    seat: Number
    bot: Word


class Keyring(Request, frozen=True):
    tables: Annotated[list[TableKeys], Meta(max_length=MAX_SUMMARIES)]
