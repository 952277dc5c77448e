"""What the piece in hand would do, found by playing its moves and scoring the cities they leave."""

from functools import lru_cache
from itertools import repeat
from operator import sub

from citywright.rivermount.rules.city import City
from citywright.rivermount.rules.goals import Goal
from citywright.rivermount.rules.notation import End
from citywright.rivermount.rules.scoring import (
    goal_scores,
    goals_met,
    landmark_points,
    service_score,
)
from citywright.rivermount.rules.state import Rivermount
from citywright.rivermount.view.messages import Effect, Effects
from citywright.rivermount.view.moves import picked


def effects(state: Rivermount, piece: str) -> Effects | None:
    """The piece is named by its picks, as in ``take row:home``, or by ``buy`` or the like alone."""
    before, found = _figures(state.city, state.goals), {}
    for move in picked(state, tuple(piece.split())):
        # The next round's Action tokens are no effect of ending a turn.
        city = state.city if isinstance(move, End) else state.play(move).city
        landmarks, services, boats, tokens, *goals = map(sub, _figures(city, state.goals), before)
        found[str(move)] = Effect(goals, landmarks, services, boats, tokens)
    return Effects(found) if found else None


def _figures(city: City, goals: tuple[Goal, ...]) -> tuple[int, ...]:
    return (
        sum(map(landmark_points, city.blocks)),
        sum([service_score(city, service).points for service in city.services]),
        len(city.boats),
        city.tokens,
        *_goal_points(goals, *map(goals_met, repeat(goals), city.blocks)),
    )


@lru_cache(64)  # A move seldom changes which Goals its blocks meet.
def _goal_points(goals: tuple[Goal, ...], *met: tuple[bool, ...]) -> list[int]:
    return [score.points for score in goal_scores(goals, met)]
