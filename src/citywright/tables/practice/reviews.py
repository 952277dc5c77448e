"""The faults of a player's reviewed games, as they are stored."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from itertools import accumulate

import msgspec
from msgspec import Struct

from citywright.bots.coach.results import Play, Verdict
from citywright.bots.puzzles.sets import position_id
from citywright.core.history import History
from citywright.core.state import CHANCE
from citywright.tables import coach_messages
from citywright.tables.errors import Refusal
from citywright.tables.players.documents import MAX_BYTES, PlayerDocument
from citywright.tables.table import Table

MOST_BYTES = MAX_BYTES * 9 // 10
"""The oldest games make room."""


class Fault(Struct, frozen=True):
    id: str
    turn: int
    position: str
    verdict: Verdict
    loss: float
    error: float
    cause: str | None
    played: Play
    better: Play


class Reviewed(Struct, frozen=True):
    """One seat of one game."""

    at: datetime
    game: str
    names: tuple[str, ...]
    seat: int
    own: bool
    """Whether the player played it, and it counts towards their habits."""
    faults: tuple[Fault, ...]


class Reviews(Struct, frozen=True):
    by_id: dict[str, Reviewed] = {}
    """The latest first. An id comes from the moves and the seat, so no game counts twice."""

    def merged(self, other: "Reviews") -> "Reviews":
        joined = other.by_id | self.by_id
        joined |= {key: each for key, each in other.by_id.items() if each.own > joined[key].own}
        latest = sorted(joined.items(), key=lambda pair: pair[1].at, reverse=True)
        sizes = accumulate(len(msgspec.json.encode(pair)) for pair in latest)
        return Reviews({k: v for (k, v), n in zip(latest, sizes, strict=True) if n <= MOST_BYTES})

    def own(self, game: str) -> list[Reviewed]:
        return [each for each in self.by_id.values() if each.game == game and each.own]

    def faults(self, game: str) -> Iterator[tuple[Reviewed, Fault]]:
        """Each once, though a game that was reopened shares its first turns with the old one."""
        seen = set[str]()
        for reviewed in sorted(self.by_id.values(), key=lambda each: not each.own):
            for fault in reviewed.faults if reviewed.game == game else ():
                if fault.id not in seen:
                    seen.add(fault.id)
                    yield reviewed, fault

    def find(self, key: str) -> tuple[Reviewed, Fault]:
        for reviewed in self.by_id.values():
            for fault in reviewed.faults:
                if fault.id == key:
                    return reviewed, fault
        raise Refusal(404, "That mistake is not among yours. Review its game to practise it.")


REVIEWS = PlayerDocument("reviews", Reviews, Reviews.merged)


def review_id(history: History, seat: int) -> str:
    return position_id("\n".join([history.states[0].text(), *history.moves, str(seat)]))


def reviewed(
    table: Table, review: coach_messages.Review, seat: int, now: datetime, *, own: bool
) -> Reviewed:
    faults = [
        _fault(table.history, turn, turn.better)
        for turn in review.turns
        if turn.seat == seat and turn.better
    ]
    return Reviewed(now, table.game.name, table.names, seat, own, tuple(faults))


def _fault(history: History, turn: coach_messages.JudgedTurn, better: coach_messages.Play) -> Fault:
    """Deals cut a turn into parts. The exercise is the part in which the better turn differs."""
    states = history.states[turn.ply : turn.ply + len(turn.played.moves)]
    deals = [step for step, state in enumerate(states) if state.actor == CHANCE]
    shared = [s for s in deals if better.moves[: s + 1] == turn.played.moves[: s + 1]]
    first = shared[-1] + 1 if shared else 0
    end = next((step for step in deals if step >= first), None)
    played, best = (Play(p.moves, p.words, p.reasons, p.marks) for p in (turn.played, better))
    played, best = (
        replace(played, moves=played.moves[first:end]),
        replace(best, moves=best.moves[first:]),
    )
    position = states[first].text()
    key = position_id("\n".join([position, *played.moves]))
    return Fault(
        key, turn.number, position, turn.verdict, turn.loss, turn.error, turn.cause, played, best
    )
