"""A play: one finished game in a player's log. It needs no table, so it outlives one."""

import hashlib
from collections.abc import Mapping
from datetime import datetime
from typing import Annotated, Literal, get_args

from msgspec import Meta, json
from msgspec.structs import replace

from citywright.core.history import Out
from citywright.core.options import Value
from citywright.core.pad import MAX_PLAYERS, Pad, Word
from citywright.core.state import State
from citywright.games import mode_of
from citywright.results import Ending, Place
from citywright.tables.events import Kind
from citywright.tables.messages import Message
from citywright.tables.table import Table

Source = Literal["table", "companion", "pad", "imported", "retry"]
Aid = Literal["hints", "take-backs", "stand-in", "same-deal", "unrecorded"]
Points = Annotated[int, Meta(ge=-(10**8), le=10**8)]

MAX_PLAYS, MAX_LOG_BYTES = 25_000, 40_000_000
"""Of a log that a pad or a file adds to. A table's play is never refused."""
ID = "p[0-9a-f]{24}"
UNCOUNTED: tuple[Source, ...] = ("imported", "retry")
ENDING: tuple[Kind, ...] = ("move", "resign", "timeout", "forfeit", "take-back", "correct")


class Participant(Message, frozen=True, omit_defaults=True):
    """One seat of a play."""

    name: Word
    kind: Literal["person", "bot", "automaton"]
    rank: Annotated[int, Meta(ge=1, le=MAX_PLAYERS)] | None
    """Shared by equals, and null if the game was not decided."""
    won: bool
    total: Points
    lines: Annotated[dict[Word, Points], Meta(max_length=20)]
    person: Word | None = None
    """Which of the player's people this is, if any."""
    bot: Word | None = None
    out: Out | None = None
    stand_in: Word | None = None
    """The last bot to move in this person's place."""
    absent: bool = False
    """Whether it did so at a rival's wish."""

    @property
    def place(self) -> Place:
        return Place(self.name, self.total, self.rank, self.out, self.stand_in, 0, self.absent)


class LoggedPlay(Message, frozen=True):
    id: Annotated[str, Meta(pattern=rf"^{ID}$", max_length=25)]
    at: Annotated[datetime, Meta(tz=True)]
    """When it ended."""
    game: Word
    mode: Word
    """Its title, such as ``Athena solo``. Each has statistics of its own."""
    cooperative: bool
    options: dict[str, Value]
    source: Source
    """An imported record and a second try count in no figure."""
    ending: Ending
    verdict: Annotated[str, Meta(max_length=2000)]
    aids: Annotated[list[Aid], Meta(max_length=len(get_args(Aid)))]
    seats: Annotated[list[Participant], Meta(min_length=1, max_length=MAX_PLAYERS)]
    table: Word | None = None
    """Where it was played. That table may be gone."""
    pad: Pad | None = None
    """What was noted, so that it can be corrected."""

    @property
    def order(self) -> tuple[datetime, str]:
        return self.at, self.id

    @property
    def size(self) -> int:
        return len(json.encode(self))

    def beat(self, seat: int, rival: int) -> bool:
        return not self.cooperative and self.seats[seat].place.beat(self.seats[rival].place)

    def reassigned(self, ids: Mapping[str, str | None]) -> "LoggedPlay":
        """With these people's seats given to those others."""
        seats = [replace(s, person=s.person and ids.get(s.person, s.person)) for s in self.seats]
        return replace(self, seats=seats)


def play_id(origin: str) -> str:
    """The same wherever a table or a pad is logged. No spreadsheet takes it for a number."""
    return "p" + hashlib.sha256(origin.encode()).hexdigest()[:24]


def mode_title(state: State) -> str:
    mode = mode_of(state)
    return f"{mode.title} solo" if mode.automata(state) else mode.title


def source_of(table: Table) -> Source:
    if table.origin != "dealt":
        return table.origin
    return "retry" if table.known_deals else "table"


def aids_of(table: Table) -> list[Aid]:
    """What has made the game other than a plain contest, so far."""
    kinds = {event.kind for event in table.events}
    used: dict[Aid, bool] = {
        "hints": "hint" in kinds,
        "take-backs": "take-back" in kinds or "correct" in kinds,
        "same-deal": "same-deal" in kinds,
        "stand-in": any(change.stand_in for change in table.history.seat_changes),
        "unrecorded": not table.hints_recorded,
    }
    return [aid for aid in used if used[aid]]


def table_play(table: Table, people: Mapping[int, str | None]) -> LoggedPlay | None:
    """The play of a table that is over, for the player whose people have these seats."""
    if (result := table.result) is None:
        return None
    parts = zip(table.seats, result.places, table.state.scores(), strict=True)
    seats = [
        Participant(
            name=place.name,
            kind="person" if seat.kind == "open" else seat.kind,
            rank=place.rank,
            won=n in result.winners,
            total=place.total,
            lines=dict(score.lines),
            person=people.get(n),
            bot=seat.bot,
            out=place.out,
            stand_in=place.stand_in,
            absent=place.absent,
        )
        for n, (seat, place, score) in enumerate(parts)
    ]
    return LoggedPlay(
        id=play_id(table.id),
        at=next((e.at for e in reversed(table.events) if e.kind in ENDING), table.created),
        game=table.game.name,
        mode=mode_title(table.state),
        cooperative=result.cooperative,
        options=table.state.setup.options.chosen(),
        source=source_of(table),
        ending=result.ending,
        verdict=result.verdict,
        aids=aids_of(table),
        seats=seats,
        table=table.id,
    )
