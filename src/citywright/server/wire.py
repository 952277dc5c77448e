"""What the server sends and takes. ``web/shell/protocol.ts`` declares and explains the same."""

from datetime import datetime
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta

from citywright.core.errors import CitywrightError, quoted
from citywright.core.options import Value

MAX_TOKENS = 16
MAX_SUMMARIES = 1000

Word = Annotated[str, Meta(max_length=200)]
Tokens = Annotated[list[Word], Meta(max_length=MAX_TOKENS)]
Number = Annotated[int, Meta(ge=0, lt=2**31)]
GivenOptions = dict[str, bool | int | str | list[str]]


class Message(msgspec.Struct, frozen=True, rename="camel", forbid_unknown_fields=True):
    pass


class Problem(Message, frozen=True):
    detail: str


class Draft(Message, frozen=True):
    options: GivenOptions = {}


class SetupAdvice(Message, frozen=True):
    options: GivenOptions
    unavailable: dict[str, str]
    automata: tuple[str, ...]


class Player(Message, frozen=True):
    name: str
    bot: str | None = None


class NewTable(Message, frozen=True):
    game: str
    seats: Annotated[list[Player], Meta(min_length=1, max_length=MAX_TOKENS)]
    options: GivenOptions = {}
    first: int | None = None
    hide_scores: bool = False


class Rematch(Message, frozen=True):
    same_deal: bool = False


class TableKeys(Message, frozen=True):
    id: Word
    tokens: Tokens


class Keyring(Message, frozen=True):
    tables: Annotated[list[TableKeys], Meta(max_length=MAX_SUMMARIES)]


class Hello(Message, frozen=True):
    tokens: Tokens


class TableEvent(Message, frozen=True):
    number: Number
    kind: Literal["move", "take-back"]
    move: Word | None = None

    def __post_init__(self) -> None:
        if (self.kind == "move") != (self.move is not None):
            raise ValueError("An event has a `move` if its kind is `move`, and only then")


class Trial(Message, frozen=True):
    move: Word


class Seat(Message, frozen=True):
    name: str
    kind: Literal["person", "bot", "automaton"]
    bot: str | None = None


class Outcome(Message, frozen=True):
    verdict: str
    tie_break: str | None


class TableSummary(Message, frozen=True):
    id: str
    game: str
    options: dict[str, Value]
    seats: tuple[Seat, ...]
    hide_scores: bool
    updated: datetime
    ply: int
    outcome: Outcome | None


class LogEntry(Message, frozen=True):
    ply: int
    seat: int | None
    move: str
    text: str
    totals: list[int]
    ends_turn: bool


class Table(TableSummary, frozen=True):
    next: int
    yours: list[int]
    position: msgspec.Raw
    log: list[LogEntry]
    can_take_back: bool
    trouble: str | None
    notice: str | None
    cooperative: bool


M = TypeVar("M", bound=Message)


def decode(data: bytes | str, kind: type[M]) -> M:
    """Read a message. No body at all reads as ``{}``."""
    try:
        return msgspec.json.decode(data or "{}", type=kind)
    except msgspec.ValidationError as problem:
        cause = str(problem)
        shown = cause if cause.isprintable() and len(cause) < 200 else quoted(cause)
        raise CitywrightError(f"The request has the wrong form: {shown}.") from None
    except (msgspec.DecodeError, UnicodeError):
        raise CitywrightError("The request is not JSON in UTF-8.") from None
    except RecursionError:
        raise CitywrightError("The request is nested too deeply.") from None
