"""What a table's clients send and get. The page's types and ``/openapi.json`` come from these."""

from collections.abc import Callable, Iterable
from datetime import datetime
from functools import cache
from typing import Annotated, Any, Generic, Literal, TypeVar, cast

import msgspec
from msgspec import UNSET, Meta, UnsetType

from citywright.core.errors import CitywrightError, quoted
from citywright.core.history import Out
from citywright.core.options import Value
from citywright.results import Ending

T = TypeVar("T")

MAX_TOKENS = 16
TWO_WEEKS = 14 * 24 * 3600

Word = Annotated[str, Meta(max_length=200)]
Tokens = Annotated[list[Word], Meta(max_length=MAX_TOKENS)]
Instead = Annotated[list[Word | None], Meta(max_length=200)]
Key = Annotated[str, Meta(min_length=16, max_length=200)]
Number = Annotated[int, Meta(ge=0, lt=2**31)]
Role = Literal["host", "guest", "invited", "watcher"]
LostSeat = Literal["signed-out", "unseated"]
OptionValue = bool | int | str | list[str]
Options = dict[str, OptionValue]
Heartbeat = Literal["ping", "pong"]
SocketRoute = Literal["events", "effects", "preview"]

# Each mode has its own, so `/openapi.json` lists them under these names.
AnyView = Annotated[Any, Meta(extra_json_schema={"$ref": "#/components/schemas/AnyView"})]
AnySketch = Annotated[Any, Meta(extra_json_schema={"$ref": "#/components/schemas/AnySketch"})]
AnyEffects = Annotated[Any, Meta(extra_json_schema={"$ref": "#/components/schemas/AnyEffects"})]


def one_of(values: Iterable[str]) -> Meta:
    """Describes a string as one of the rules' own names, which a ``Literal`` would list again."""
    return Meta(extra_json_schema={"enum": list(values)})


class Message(msgspec.Struct, frozen=True, rename="camel", forbid_unknown_fields=True):
    pass


class Request(Message, frozen=True):
    """What a client sends. It may leave out a field that has a default."""


class Problem(Message, frozen=True):
    detail: str


class Clock(Message, frozen=True):
    """Each turn has its seconds for free, and any longer comes out of the seat's reserve."""

    turn_seconds: Annotated[int, Meta(ge=5, le=TWO_WEEKS)]
    reserve_seconds: Annotated[int, Meta(ge=0, le=TWO_WEEKS)]


class Join(Request, frozen=True):
    name: str
    key: Key
    """Random, and the same on every try: a repeat gets the same token."""
    seat: Number | None = None
    """An open seat, or null for any."""


class Rekey(Request, frozen=True):
    key: Key


class TableKeys(Message, frozen=True):
    id: Word
    tokens: Tokens


class Links(Message, frozen=True):
    invite: str | None
    watch: str


class Hello(Request, frozen=True):
    tokens: Tokens
    changes: bool = False
    heartbeat: bool = False


class SocketRequest(Request, frozen=True):
    """A ``POST`` to one of the table's routes, with the hello's tokens."""

    request: Number
    """Chosen by the client, and repeated in the answer."""
    route: SocketRoute
    body: msgspec.Raw


class SocketAnswer(Message, frozen=True):
    request: int
    status: int
    body: msgspec.Raw


class Numbered(Request, frozen=True, tag_field="kind"):
    number: Number


class Move(Numbered, frozen=True, tag="move"):
    move: Word


class TakeBack(Numbered, frozen=True, tag="take-back"):
    ply: Number | None = None


class Accept(Numbered, frozen=True, tag="accept"):
    pass


class Decline(Numbered, frozen=True, tag="decline"):
    pass


class Withdraw(Numbered, frozen=True, tag="withdraw"):
    pass


class Resign(Numbered, frozen=True, tag="resign"):
    seat: Number


class HandOver(Numbered, frozen=True, tag="hand-over"):
    seat: Number
    bot: Word = "greedy"
    """For an open seat. Nobody chooses a person's stand-in."""


class Reclaim(Numbered, frozen=True, tag="reclaim"):
    seat: Number


class Rename(Numbered, frozen=True, tag="rename"):
    seat: Number
    name: Word


class Vacate(Numbered, frozen=True, tag="vacate"):
    seat: Number


class Correct(Numbered, frozen=True, tag="correct"):
    ply: Number
    move: Word
    instead: Instead | UnsetType = UNSET
    """Without it, a correction that leaves a later move illegal is refused."""


TableEvent = (
    Move
    | TakeBack
    | Accept
    | Decline
    | Withdraw
    | Resign
    | HandOver
    | Reclaim
    | Correct
    | Rename
    | Vacate
)


class Progress(Message, Generic[T], frozen=True):
    """The answer at once. Ask again until it has a ``result``."""

    done: int
    total: int
    notice: str | None
    """Why the coach will be slow, while its first compilation lasts."""
    result: T | None


class Receipt(Message, frozen=True):
    next: int


class Trial(Request, frozen=True):
    move: Word


class PieceInHand(Request, frozen=True):
    ply: Number
    """That of the position whose view offers it."""
    piece: Word
    """Its name in the view."""
    correction: Correct | None = None
    """A companion's unsent correction, if the position follows from that."""


class Mend(Trial, frozen=True):
    instead: Instead = []
    """For each later move that no longer fits, in order: another, or null to leave it out."""


class Seat(Message, frozen=True):
    name: str
    kind: Literal["person", "bot", "automaton", "open"]
    bot: str | None = None
    stand_in: str | UnsetType = UNSET
    """The bot that plays for this person, who is away or out."""
    out: Out | UnsetType = UNSET

    @property
    def by_hand(self) -> bool:
        """Whether a person makes this seat's moves."""
        return self.kind == "person" and not self.stand_in

    def fresh(self) -> "Seat":
        """The seat as it was when the game began."""
        return Seat(self.name, self.kind, self.bot)


class Outcome(Message, frozen=True):
    verdict: str
    tie_break: str | None


class Place(Message, frozen=True):
    """How a seat did."""

    rank: int | None
    """From 1, with whoever is out after the rest. Null if the game was not decided."""
    stand_in: str | None
    """The last bot to make a move in the person's place."""
    stand_in_turns: int


class Result(Message, frozen=True):
    """An outcome in its parts. Its verdict is the headline, and then the remark on stand-ins."""

    ending: Ending
    headline: str
    remark: str | None
    places: list[Place]


class TableSummary(Message, frozen=True):
    id: str
    game: str
    options: dict[str, Value]
    seats: tuple[Seat, ...]
    """Seat 0 goes first. Until lots are drawn, the order is the host's."""
    hide_scores: bool
    updated: datetime
    ply: int
    """The number of moves that stand, chance moves included."""
    outcome: Outcome | None
    waiting: bool
    """Whether a seat is open. Nothing is dealt until none is."""
    actor: int | None
    """A seat, -1 for a companion's deal, or null while waiting and at the end."""
    yours: list[int]
    """The seats whose tokens the client showed."""
    hints: bool
    clock: Clock | None
    deadline: datetime | None
    """When the actor runs out of time, if their clock is running."""
    companion: bool
    imported: bool
    rematch: str | None
    """The id of the rematch, once there is one. A player's tokens open it too."""


class SeatScore(Message, frozen=True):
    lines: dict[str, int]
    total: int


class Position(Message, frozen=True):
    ply: int
    actor: int | None
    scores: list[SeatScore]
    winners: list[int]
    view: AnyView
    """It lists the legal moves only for whoever is to make one."""


class Preview(Message, frozen=True):
    """Either why a move is refused, or the position after it."""

    refusal: str | None
    position: Position | None


class LogEntry(Message, frozen=True):
    ply: int
    """The number of moves that stand once this one is made."""
    seat: int | None
    """Null for a chance move."""
    move: str
    text: str
    totals: list[int]
    ends_turn: bool
    stand_in: str | UnsetType = UNSET
    """The bot that made the move in a person's place."""


class TakeBackRequest(Message, frozen=True):
    seat: int
    ply: int
    """The number of moves that would stand."""
    waiting_for: tuple[int, ...]


class Heading(TableSummary, frozen=True):
    """All of a table but its position and its log, which are large and change less often."""

    next: int
    """The number that the next event must carry. It only grows."""
    can_take_back: bool
    trouble: str | None
    """Why a bot is not moving, if one has failed."""
    notice: str | None
    """Why a bot will be slow, while its first compilation lasts."""
    cooperative: bool
    result: Result | None
    role: Role
    lost_seat: LostSeat | None
    """Why the client's tokens no longer play, if they did and it has no other seat."""
    can_hint: bool
    """Whether the client has a seat, and ``hints`` is on or it holds every person's seat."""
    lots: bool
    """Whether the first player will be drawn by lot when the table is full."""
    present: list[int]
    """The seats that have a socket open."""
    watchers: int
    absent_from: datetime | None
    """From when another player may hand the actor's seat to a bot, if the actor has no socket."""
    turn_started: datetime
    reserves: list[float]
    """Each seat's reserve in seconds, as it was when the turn started. Empty with no clock."""
    take_back: TakeBackRequest | None
    declined_by: int | None
    """The seat that declined the last take-back."""
    same_deal: bool


class Table(Heading, frozen=True):
    position: Position
    log: tuple[LogEntry, ...]


class TableChange(Heading, frozen=True):
    """A table, less what the socket's last message said. The first has it all."""

    kept: int
    """The whole log is this many entries of the one before, and then ``log``."""
    log: tuple[LogEntry, ...]
    now: datetime
    """The server's time, against which to show clocks."""
    position: Position | UnsetType = UNSET


M = TypeVar("M", bound=Message)


_decoder: Callable[[Any], msgspec.json.Decoder[Any]] = cache(msgspec.json.Decoder)
"""msgspec would otherwise work out a union's members for each message."""


def decode(data: bytes | str, kind: type[M]) -> M:
    """Read a message. No body at all reads as ``{}``."""
    try:
        return cast("M", _decoder(kind).decode(data or "{}"))
    except msgspec.ValidationError as problem:
        cause = str(problem)
        shown = cause if cause.isprintable() and len(cause) < 200 else quoted(cause)
        raise CitywrightError(f"The request has the wrong form: {shown}.") from None
    except (msgspec.DecodeError, UnicodeError):
        raise CitywrightError("The request is not JSON in UTF-8.") from None
    except RecursionError:
        raise CitywrightError("The request is nested too deeply.") from None
