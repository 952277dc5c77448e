"""A table as an immutable value: its seats, and the game that its events add up to."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Literal

from citywright.core.errors import IllegalMove
from citywright.core.game import Game
from citywright.core.history import History
from citywright.core.state import CHANCE, State
from citywright.games import find_game
from citywright.records import Record
from citywright.server.errors import Refusal
from citywright.server.tokens import Grants
from citywright.server.wire import Outcome, Seat, TableEvent, TableSummary

MAX_EVENTS = 10_000


def now() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened at a table. Numbers count from 0 and are never reused."""

    number: int
    kind: Literal["move", "take-back"]
    seat: int | None
    """Who did it, or ``None`` for chance."""
    move: str | None
    ply: int
    """The number of moves that stand afterwards."""
    at: datetime = field(default_factory=now)


@dataclass(frozen=True, slots=True)
class Table:
    id: str
    seats: tuple[Seat, ...]
    hide_scores: bool
    secret: str = field(repr=False)
    grants: Grants = field(repr=False)
    created: datetime
    history: History
    events: tuple[Event, ...] = ()

    @property
    def state(self) -> State:
        return self.history.state

    @property
    def game(self) -> Game:
        return find_game(self.state.setup.game)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @property
    def players(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if seat.kind != "automaton")

    @property
    def next(self) -> int:
        return len(self.events)

    @property
    def machine_to_move(self) -> Seat | None:
        """The bot or automaton whose turn it is."""
        actor = self.state.actor
        if actor is None or actor == CHANCE or self.seats[actor].kind == "person":
            return None
        return self.seats[actor]

    def summary(self) -> TableSummary:
        outcome = self.game.outcome(self.state, self.names) if self.state.actor is None else None
        return TableSummary(
            id=self.id,
            game=self.game.name,
            options=self.state.setup.options.chosen(),
            seats=self.seats,
            hide_scores=self.hide_scores,
            updated=self.events[-1].at if self.events else self.created,
            ply=len(self.history.moves),
            outcome=Outcome(outcome.verdict, outcome.tie_break) if outcome else None,
        )

    def record(self) -> Record:
        return Record(self.state.setup, self.names, self.history.moves)

    def after(self, events: Iterable[Event]) -> "Table":
        """The table once these have happened. Deals are among them, so nothing is drawn."""
        history, added = self.history, tuple(events)
        for event in added:
            history = history.until(event.ply) if event.move is None else history.play(event.move)
        return replace(self, history=history, events=self.events + added)

    def dealt(self) -> "Table":
        """The table after every chance move that is due."""
        table = self
        while table.state.actor == CHANCE:
            table = table._moved(None, str(table.history.draw(table.secret)))
        return table

    def played(self, move: str) -> "Table":
        """The table after the acting seat's move, and the deals that follow it."""
        return self._moved(self.state.actor, str(self.game.read_move(move))).dealt()

    def requested(self, event: TableEvent, yours: Collection[int]) -> "Table":
        """The table after a client's event, or this very table if it has had that event."""
        if not yours:
            raise Refusal(403, "Your token only watches this table.")
        if event.number != self.next:
            if self._has_had(event, yours):
                return self
            detail = f"The table is at event {self.next}, not {event.number}. Look at it again."
            raise Refusal(409, detail)
        if event.move is None:
            return self._taken_back(yours)
        self.require_turn(yours)
        return self.played(event.move)

    def require_turn(self, yours: Collection[int]) -> None:
        actor = self.state.actor
        if actor is None:
            raise IllegalMove("The game is over.")
        if actor not in yours:
            name = self.seats[actor].name
            raise Refusal(403, f"It is {name}'s turn, and you do not hold that seat.")

    def require_hints(self, yours: Collection[int]) -> None:
        """Refuse a hint that other people at the table have not agreed to."""
        people = {n for n, seat in enumerate(self.seats) if seat.kind == "person"}
        if not yours or not people <= set(yours):
            raise Refusal(403, "Hints are off at this table.")

    def can_take_back(self, yours: Collection[int]) -> bool:
        return self.next < MAX_EVENTS and self._last_turn(yours) is not None

    def _moved(self, seat: int | None, move: str) -> "Table":
        return self.after([Event(self.next, "move", seat, move, len(self.history.moves) + 1)])

    def _last_turn(self, yours: Collection[int]) -> int | None:
        """The ply just before the last standing move of one of these seats."""
        plies = reversed(range(len(self.history.moves)))
        return next((ply for ply in plies if self.history.states[ply].actor in yours), None)

    def _taken_back(self, yours: Collection[int]) -> "Table":
        ply = self._last_turn(yours)
        if ply is None:
            raise Refusal(400, "You have no move to take back.")
        if self.next >= MAX_EVENTS:
            raise Refusal(400, f"A table allows no take-back after {MAX_EVENTS:,} events.")
        seat = self.history.states[ply].actor
        return self.after([Event(self.next, "take-back", seat, None, ply)])

    def _has_had(self, event: TableEvent, yours: Collection[int]) -> bool:
        if event.number >= self.next:
            return False
        try:
            move = None if event.move is None else str(self.game.read_move(event.move))
        except IllegalMove:
            return False
        earlier = self.events[event.number]
        return earlier.seat in yours and (earlier.kind, earlier.move) == (event.kind, move)
