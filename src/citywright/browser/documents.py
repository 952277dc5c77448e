"""The JSON document that the browser keeps of each table."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime

import msgspec
from msgspec import structs

from citywright.bots.ladder import check_offered, within_reach
from citywright.core.errors import first_line
from citywright.tables import rows, seating
from citywright.tables.errors import Refusal
from citywright.tables.events import Event
from citywright.tables.messages import Seat, TableSummary
from citywright.tables.players.store import Holding
from citywright.tables.table import Table
from citywright.tables.tokens import Grant, seats_held

VERSION = 1
YEARS = range(1000, 9000)
"""A device's clock may be far out, but a deadline must stay in the calendar."""


class Unreadable(Refusal):
    def __init__(self, cause: str, *, newer: bool = False) -> None:
        self.cause = first_line(cause)
        told = "is from a newer version of Citywright" if newer else "is damaged"
        super().__init__(500, f"This game {told}, and has been left as it is: {self.cause}.")


class _Versioned(msgspec.Struct, frozen=True):
    version: int


class Document(_Versioned, frozen=True, kw_only=True):
    tokens: Sequence[str]
    """This device holds every person's seat."""
    summary: msgspec.Raw = msgspec.Raw(b"null")
    """For the home page, which lists the games before Python has loaded. Nothing here reads it."""
    table: rows.TableRow
    seats: tuple[Seat, ...]
    grants: dict[str, Grant]
    events: tuple[Event, ...]
    clock_ran: datetime | None = None
    """When a tab last had the table open with its clock running."""
    holding: dict[str, str | None] = {}
    """A ``Holding``. It is empty for a table from before there were people, until that is kept."""

    @classmethod
    def of(
        cls, table: Table, tokens: Sequence[str], holding: Holding, ran: datetime | None = None
    ) -> "Document":
        return cls(
            version=VERSION,
            tokens=tokens,
            table=rows.row_of(table),
            seats=table.seats,
            grants=dict(table.grants),
            events=table.events,
            clock_ran=ran,
            holding=dict(holding),
        )

    @classmethod
    def parse(cls, table_id: str, text: str) -> "Document":
        with _reading():
            version = msgspec.json.decode(text, type=_Versioned).version
            if version > VERSION:
                raise Unreadable("update the app to open it", newer=True)
            document = msgspec.json.decode(text, type=cls)
            if document.table.id != table_id:
                raise ValueError("it has another game's id")
            return document

    def text(self) -> str:
        summary = msgspec.Raw(msgspec.json.encode(self.listed(self.tokens)))
        return msgspec.json.encode(structs.replace(self, summary=summary)).decode()

    def listed(self, tokens: Sequence[str]) -> TableSummary:
        """It has no deadline, since a clock stops while its table is not open."""
        rematch = next((e.detail for e in reversed(self.events) if e.kind == "rematch"), None)
        yours = seats_held(self.grants, tokens)
        with _reading():
            summary = rows.summary(self.table, self.seats, yours, rematch)
        return structs.replace(summary, deadline=None)

    @property
    def start(self) -> Hashable:
        """What every copy of one game has in common, wherever it was played on."""
        row = self.table
        edition, options = (row.edition, row.edition_copy), frozenset(row.options.items())
        return row.secret, row.created, row.game, edition, options

    def replayed(self, known: Table | None = None) -> Table:
        """``known`` is the table of a document that this goes on from, which saves replaying."""
        with _reading():
            table = known or rows.unplayed(self.table, self.seats, self.grants)
            if added := self.events[table.next :]:
                table = table.after(added)
            _check(table)
            return table

    def goes_on_from(self, other: "Document") -> bool:
        """Whether it differs only by further events."""
        same = (self.start, self.seats, self.grants) == (other.start, other.seats, other.grants)
        return same and self.events[: len(other.events)] == other.events


def _check(table: Table) -> None:
    """What a replay would not notice, and play would later trip over."""
    seats = range(len(table.state.scores()))
    automata = len(table.game.automata(table.state))
    kinds = [seat.kind == "automaton" for seat in table.seats]
    if kinds != [seat >= len(seats) - automata for seat in seats]:
        raise ValueError("its seats are not those of its options")
    if any(grant.seat not in (None, *seats) for grant in table.grants.values()):
        raise ValueError("a token is for a seat that it lacks")
    for number, event in enumerate(table.events):
        if event.number != number or event.seat not in (None, *seats):
            raise ValueError(f"event {number} is missing or wrong")
    for moment in (table.created, *(event.at for event in table.events)):
        if not moment.tzinfo or moment.year not in YEARS:
            raise ValueError(f"it has the time {moment}")
    for name in table.names:
        seating.checked_name(name)
    for seat in () if table.over else table.seats:
        if seat.kind == "bot" or seat.stand_in:
            bot = seat.stand_in or seat.bot or ""
            # A server's own bot gets a stand-in when its turn comes.
            if seat.stand_in or not seating.OWN_BOT_NAME.fullmatch(bot):
                seating.bot_label(bot, ())
            check_offered(within_reach(bot, table.state), table.state)


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except Unreadable:
        raise
    except Exception as problem:  # Damage can break a replay in any way at all.
        raise Unreadable(str(problem)) from None
