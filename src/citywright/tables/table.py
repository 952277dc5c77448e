"""A table as an immutable value: its seats, and the game that its events add up to."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from functools import cached_property
from random import Random
from typing import Literal

from msgspec import UNSET, Struct
from msgspec.structs import replace

from citywright.core.errors import IllegalMove
from citywright.core.game import Game
from citywright.core.history import OUT, History
from citywright.core.state import CHANCE, State
from citywright.games import GAMES, mode_of
from citywright.records import Record
from citywright.results import Result, result_of
from citywright.tables import tokens
from citywright.tables.clock import Turn
from citywright.tables.errors import Refusal
from citywright.tables.events import RETIRING, SEATING, Event, Kind, change_of, now
from citywright.tables.messages import Clock, LostSeat, Outcome, Seat, TableSummary, TakeBackRequest
from citywright.tables.tokens import Access, Digests, Grants


class Table(Struct, frozen=True, dict=True):
    id: str
    seats: tuple[Seat, ...]
    hide_scores: bool
    secret: str
    grants: Grants
    created: datetime
    history: History
    events: tuple[Event, ...] = ()
    hints: bool = False
    clock: Clock | None = None
    origin: Literal["dealt", "companion", "imported"] = "dealt"
    lots: bool = False
    """Whether the first player has yet to be drawn."""
    known_deals: Mapping[str, Sequence[str]] = {}
    """By pile, the deals of an earlier game, which are made again wherever they are legal."""
    hints_recorded: bool = True
    """False if it was begun by the first release, which stored no event for a hint."""
    # The rest follows from the events.
    moved: int = 0
    """What ``next`` was once the position had last changed."""
    turn: Turn = Turn()
    request: TakeBackRequest | None = None
    declined_by: int | None = None
    rematch: str | None = None
    same_deal: bool = False
    expected: frozenset[int] = frozenset()
    """The seats whose players have yet to come to this rematch."""

    def __repr__(self) -> str:
        """Without the secret and the deals, which must reach no log."""
        return f"<Table {self.id}>"

    @property
    def state(self) -> State:
        return self.history.states[-1]

    @property
    def game(self) -> Game:
        return GAMES[self.state.setup.game]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name or f"Player {n}" for n, seat in enumerate(self.seats, 1))

    @property
    def players(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if seat.kind != "automaton")

    @cached_property
    def people(self) -> frozenset[int]:
        """The seats of the people who are still in the game."""
        return frozenset(n for n, s in enumerate(self.seats) if s.kind == "person" and not s.out)

    @cached_property
    def playing(self) -> frozenset[int]:
        """The seats of the people who are still in the game, and for whom no bot stands in."""
        return frozenset(n for n in self.people if self.seats[n].by_hand)

    @property
    def next(self) -> int:
        return len(self.events)

    @property
    def ply(self) -> int:
        return len(self.history.moves)

    @cached_property
    def waiting(self) -> bool:
        return any(seat.kind == "open" for seat in self.seats)

    @cached_property
    def over(self) -> bool:
        """Whether play has ended. Nobody plays on in a record that was imported."""
        return self.history.over or self.origin == "imported"

    @cached_property
    def actor(self) -> int | None:
        return None if self.waiting or self.over else self.state.actor

    @property
    def seat_to_move(self) -> Seat | None:
        actor = self.actor
        return None if actor is None or actor == CHANCE else self.seats[actor]

    @property
    def machine_to_move(self) -> Seat | None:
        """The seat whose turn it is, if a bot or an automaton plays it."""
        seat = self.seat_to_move
        return seat if seat and not seat.by_hand else None

    @property
    def bot_seed(self) -> int:
        """For the bot that is to move."""
        return Random(f"bot/{self.moved}/{self.secret}").getrandbits(32)

    @property
    def automaton_move(self) -> str:
        """The rules leave an automaton no choice."""
        return str(self.state.legal_moves()[0])

    @property
    def turn_started(self) -> datetime:
        return self.turn.started or self.created

    @property
    def deadline(self) -> datetime | None:
        if (actor := self.actor) is None or (clock := self._clock_of(actor)) is None:
            return None
        return self.turn_started + self.turn.allowance(actor, clock)

    @property
    def result(self) -> Result | None:
        return result_of(self.history, self.names) if self.over else None

    def summary(self, yours: Collection[int] = ()) -> TableSummary:
        return replace(self._summary, yours=sorted(yours))

    @cached_property
    def _summary(self) -> TableSummary:
        result = self.result
        return TableSummary(
            id=self.id,
            game=self.game.name,
            options=self.state.setup.options.chosen(),
            seats=self.seats,
            hide_scores=self.hide_scores,
            updated=next(
                (e.at for e in reversed(self.events) if e.kind != "downtime"), self.created
            ),
            ply=self.ply,
            outcome=Outcome(result.verdict, result.tie_break) if result else None,
            waiting=self.waiting,
            actor=self.actor,
            yours=[],
            hints=self.hints,
            clock=self.clock,
            deadline=self.deadline,
            companion=self.origin == "companion",
            imported=self.origin == "imported",
            rematch=self.rematch,
        )

    def record(self) -> Record:
        return Record.of(self.history, self.names)

    def until(self, ply: int) -> History:
        if not 0 <= ply <= self.ply:
            raise Refusal(404, f"This table has the positions 0 to {self.ply}.")
        return self.history.until(ply)

    # What a client may do

    def keys_among(self, shown: Iterable[str]) -> list[str]:
        """Those of these tokens that open the table."""
        return [token for token in shown if tokens.digest(token) in self.grants]

    @cached_property
    def retired(self) -> dict[str, LostSeat | None]:
        """The digests of the tokens that once played, and why they stopped. The latest is last."""
        retiring = (event for event in self.events if event.kind in RETIRING and event.detail)
        return {digest: RETIRING[e.kind] for e in retiring for digest in str(e.detail).split()}

    def access(self, held: Digests) -> Access:
        access = tokens.access(self.grants, held)
        if not access.seats and not held.isdisjoint(self.retired):
            latest = [why for digest, why in self.retired.items() if digest in held][-1]
            access = replace(access, lost_seat=latest)
        spent = access.role == "invited" and not self.waiting
        return replace(access, role="watcher") if spent else access

    def holds_all(self, yours: Collection[int]) -> bool:
        """Whether a client with these seats has nobody else to ask."""
        return not self.waiting and self.people.issubset(yours)

    def has_turn(self, yours: Collection[int]) -> bool:
        actor = self.actor
        if actor == CHANCE:
            return bool(yours)
        return actor is not None and actor in yours and self.seats[actor].by_hand

    def require_turn(self, yours: Collection[int]) -> None:
        if self.has_turn(yours):
            return
        if self.over:
            raise IllegalMove("The game is over.")
        if self.waiting:
            raise Refusal(403, "The game starts when every seat is taken.")
        seat = self.seat_to_move
        if seat is None:
            raise Refusal(403, "Only a player can enter a deal.")
        if self.actor in yours:
            raise Refusal(403, f"A bot is playing for {seat.name}.")
        raise Refusal(403, f"It is {seat.name}'s turn, and you do not hold that seat.")

    def allows_hints(self, yours: Collection[int]) -> bool:
        return bool(yours) and (self.hints or self.holds_all(yours))

    # What happens

    def after(self, events: Iterable[Event]) -> "Table":
        """The table once these have happened. Deals are among them, so nothing is drawn."""
        table, added = self, tuple(events)
        for event in added:
            table = table._timed(table._changed_by(event), event)
        return replace(table, events=self.events + added)

    def noting(
        self, kind: Kind, seat: int | None, detail: str | None = None, ply: int | None = None
    ) -> "Table":
        """The table after an event that is not a move."""
        ply = self.ply if ply is None else ply
        return self.after([Event(self.next, kind, seat, None, ply, now(), detail)])

    def moving(self, move: str) -> "Table":
        """The table after one move or deal, and nothing more."""
        seat = None if self.state.actor == CHANCE else self.state.actor
        text = str(self.game.read_move(move))
        return self.after([Event(self.next, "move", seat, text, self.ply + 1)])

    def dealt(self) -> "Table":
        """The table after every chance move that is the server's to make."""
        table = self
        while table.origin == "dealt" and table.actor == CHANCE:
            table = table.moving(next_deal(table.history, table.known_deals, table.secret))
        return table

    def played(self, move: str) -> "Table":
        """The table after the acting seat's move, and the deals that follow it."""
        return self.moving(move).dealt()

    def with_seat(self, index: int, seat: Seat) -> "Table":
        return replace(self, seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))

    def granting(self, grants: Grants) -> "Table":
        return replace(self, grants={**self.grants, **grants})

    def _changed_by(self, event: Event) -> "Table":
        moved = event.number + 1
        match event.kind, event.seat, event.detail:
            case "move", seat, _:
                table = replace(self, history=self.history.play(str(event.move)), moved=moved)
                return table._unasked() if seat is not None and self.seats[seat].by_hand else table
            case "take-back" | "correct", _, _:
                history = self.history.until(event.ply)
                if event.kind == "correct":  # Whoever made a move that is kept has still made it.
                    history = History(history.states, history.moves, self.history.seat_changes)
                return replace(self._unasked(), history=history, moved=moved)
            case "ask", int(seat), str(ply):
                others = tuple(sorted(self.playing - {seat}))
                return replace(self, request=TakeBackRequest(seat, int(ply), others))
            case "accept", int(seat), _:
                return self._not_waiting_for(seat)
            case "decline", seat, _:
                return replace(self, request=None, declined_by=seat)
            case "withdraw", _, _:
                return replace(self, request=None)
            case "hand-over", int(seat), _:
                return self._not_waiting_for(seat)._reseated(seat, event)
            case "reclaim", int(seat), _:
                return self._reseated(seat, event)
            case "resign" | "timeout" | "forfeit", int(seat), _:
                return self._unasked()._reseated(seat, event)
            case "rematch", _, table_id:
                return replace(self._unasked(), rematch=table_id)
            case "same-deal", _, _:
                return replace(self, same_deal=True)
            case "expect", int(seat), _:
                return replace(self, expected=self.expected | {seat})
            case "arrive", int(seat), _:
                return replace(self, expected=self.expected - {seat})
        return self

    def _reseated(self, index: int, event: Event) -> "Table":
        change = change_of(event, index)
        out = change.why if change.why in OUT else UNSET
        seat = replace(self.seats[index], stand_in=change.stand_in or UNSET, out=out)
        return replace(self.with_seat(index, seat), history=self.history.changing(change))

    def _unasked(self) -> "Table":
        asked = self.request or self.declined_by is not None
        return replace(self, request=None, declined_by=None) if asked else self

    def _not_waiting_for(self, seat: int) -> "Table":
        if self.request is None:
            return self
        others = tuple(n for n in self.request.waiting_for if n != seat)
        return replace(self, request=replace(self.request, waiting_for=others))

    def _clock_of(self, seat: int | None) -> Clock | None:
        timed = seat is not None and self.seats[seat].by_hand and seat not in self.expected
        return self.clock if timed else None

    def _timed(self, table: "Table", event: Event) -> "Table":
        """That table, which the event has made of this one, with a new turn begun if one is due."""
        seat, actor = self.turn.seat, table.actor
        if event.kind == "downtime":
            return replace(table, turn=self.turn.delayed(float(str(event.detail))))
        if event.kind == "hand-over" and event.seat == seat:
            return replace(table, turn=self.turn.handed_over(event.at, self._clock_of(seat)))
        if event.kind in ("reclaim", "arrive") and event.seat == seat:
            return replace(table, turn=self.turn.resumed(event.at))
        if event.kind == "move":
            ended = event.seat is not None and ends_turn(self.state, str(event.move))
        elif event.kind in ("resign", "timeout"):
            ended = event.seat == seat
        else:
            ended = event.kind in ("take-back", "correct", *SEATING)
        if not ended and actor in (seat, CHANCE):
            return table
        following = None if actor == CHANCE else actor
        turn = self.turn.followed_by(following, event.at, table.ply, self._clock_of(seat))
        return replace(
            table, turn=turn.taken_back_by(event.seat) if event.kind == "take-back" else turn
        )


def ends_turn(before: State, move: str) -> bool:
    return before.actor != CHANCE and mode_of(before).closing_move in (None, move)


def deals_of(history: History) -> dict[str, list[str]]:
    """The chance moves that stand, by pile."""
    deals: dict[str, list[str]] = {}
    for state, move in zip(history.states, history.moves, strict=False):
        if state.actor == CHANCE:
            deals.setdefault(state.pile, []).append(move)
    return deals


def next_deal(history: History, known_deals: Mapping[str, Sequence[str]], secret: str) -> str:
    """The deal that another game had at this point of the pile if it is legal, or else a draw."""
    if known := known_deals.get(history.state.pile):
        drawn = len(deals_of(history).get(history.state.pile, ()))
        with suppress(IllegalMove, IndexError):
            history.state.play(known[drawn])
            return known[drawn]
    return str(history.draw(secret))
