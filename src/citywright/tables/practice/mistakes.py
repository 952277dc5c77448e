"""Learning from mistakes: which come next, and how a try compares with the turn that was made."""

import math
from dataclasses import replace
from datetime import datetime

from citywright.bots import coach
from citywright.bots.coach.profiles import profile_for
from citywright.bots.coach.results import tenths
from citywright.bots.puzzles.sets import after
from citywright.core.errors import IllegalMove
from citywright.core.history import History
from citywright.core.state import CHANCE
from citywright.games import parse_state
from citywright.tables.coach import drawn
from citywright.tables.practice.attempts import Attempts
from citywright.tables.practice.messages import Exercise, Grade, Listed, Solution
from citywright.tables.practice.puzzles import themes_of
from citywright.tables.practice.reviews import Fault, Reviewed, Reviews

NOTABLE = 1.0
"""A try that gains or loses fewer points on the game's turn is level with it."""


def listed(reviewed: Reviewed, fault: Fault, attempts: Attempts, now: datetime) -> Listed:
    return Listed(
        fault.id,
        attempts.standing(fault.id, now),
        fault.verdict,
        fault.loss,
        fault.turn,
        reviewed.names,
        reviewed.seat,
        fault.played.words,
    )


def in_order(reviews: Reviews, game: str, attempts: Attempts, now: datetime) -> list[Listed]:
    """The player's own and those that they tried: the due ones first, then the latest game's."""
    found = [
        listed(reviewed, fault, attempts, now)
        for reviewed, fault in reviews.faults(game)
        if reviewed.own or fault.id in attempts.by_id
    ]
    return sorted(found, key=lambda each: each.standing != "due")


def exercise(reviewed: Reviewed, fault: Fault, attempts: Attempts, now: datetime) -> Exercise:
    unexplained = replace(fault.played, reasons=(), marks=())
    return Exercise(
        fault.id,
        reviewed.game,
        fault.position,
        reviewed.names,
        themes_of(reviewed.game).get(fault.cause or ""),
        attempts.standing(fault.id, now),
        played=drawn(unexplained, parse_state(fault.position)),
        loss=fault.loss,
    )


def solution(fault: Fault) -> Solution:
    state = parse_state(fault.position)
    return Solution(drawn(fault.better, state), drawn(fault.played, state), fault.loss, 0)


def is_whole(tried: History) -> bool:
    """Whether the turn is over, or waits on a deal. A move after that is refused."""
    ends_turn = profile_for(tried.states[0]).ends_turn
    steps = zip(tried.moves, tried.states[1:], strict=True)
    ends = [state.actor in (CHANCE, None) or ends_turn(move, state) for move, state in steps]
    if any(ends[:-1]):
        raise IllegalMove(
            f"A try is one turn, and this one is over after move {ends.index(True) + 1}."
        )
    return ends[-1]


def known_grade(fault: Fault, tried: History) -> Grade | None:
    """The review has graded the best turn and the game's, in whatever order their moves come."""
    start = tried.states[0]
    if tried.state == after(start, fault.better.moves):
        return Grade("best", 0, fault.loss, "better")
    if tried.state == after(start, fault.played.moves):
        return Grade(fault.verdict, fault.loss, 0, "same")
    return None


def grade(fault: Fault, compared: coach.Comparison) -> Grade:
    gain = tenths(fault.loss - compared.loss)
    if abs(gain) < max(NOTABLE, math.hypot(fault.error, compared.error)):
        return Grade(compared.verdict, compared.loss, gain, "level")
    return Grade(compared.verdict, compared.loss, gain, "better" if gain > 0 else "worse")


def passes(graded: Grade) -> bool:
    """A try that the playouts cannot fault must still beat the game's turn."""
    return graded.verdict in ("best", "good") or (
        graded.verdict not in coach.FAULTS and graded.change == "better"
    )
