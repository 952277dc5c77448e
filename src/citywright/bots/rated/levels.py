"""Playing at a level. A weak one errs a little on every turn, and never throws a turn away."""

import math
from collections.abc import Hashable
from random import Random
from typing import Protocol

from citywright.bots.rated.scale import Level
from citywright.core.state import Move, State
from citywright.games import mode_of

NODES_UNIT = 32
"""A search gains in step with its nodes up to about this many, and then with their logarithm."""
PLACES_OVERLOOKED = 6
"""How many of the best places the network's weakest level overlooks, on average."""


class Lapses(Protocol):
    """What a mode with ``ratings`` has in its ``strategies``, besides ``novice`` and ``greedy``."""

    WIDEST_MISS: float
    """The most points that the network's weakest level gives up in one move."""

    def casual(self, state: State, rng: Random, skill: float) -> Move:
        """``greedy`` at a skill of 1. Below that it notices less and foresees less."""

    def place(self, move: Move) -> Hashable | None:
        """Where a player must look to find a move, or ``None`` if nobody would overlook it."""


def move_at(level: Level, state: State, rng: Random) -> Move:
    lapses: Lapses = mode_of(state).load("strategies")
    if level.method == "formula":
        return lapses.casual(state, rng, level.skill)
    if level.method == "network":
        return _inattentive_expert(state, rng, lapses, 1 - level.skill)
    from citywright.bots import learned

    # Nodes and never seconds, so that a slow phone meets the same opponent.
    return learned.master(state, None, nodes_at(level.skill), rng)


def nodes_at(skill: float) -> int:
    return max(1, round(NODES_UNIT * math.expm1(skill)))


def skill_with(nodes: int) -> float:
    return math.log1p(nodes / NODES_UNIT)


def _inattentive_expert(state: State, rng: Random, lapses: Lapses, error: float) -> Move:
    """Of the moves that are near the best, it misjudges each and overlooks whole places."""
    import numpy as np

    from citywright.bots.learned import ready_evaluator

    evaluator, miss = ready_evaluator(state), error * lapses.WIDEST_MISS
    values = evaluator.rank(state)
    near = np.flatnonzero(values >= values.max() - miss)
    judged = values[near] + np.array([rng.random() for _ in near]) * miss / 2
    overlooked: dict[Hashable, Move] = {}
    for index in near[np.argsort(-judged, kind="stable")].tolist():
        move = evaluator.move(index)
        place = lapses.place(move)
        if place not in overlooked:
            if place is None or rng.random() * (1 + error * PLACES_OVERLOOKED) < 1:
                return move
            overlooked[place] = move
    return rng.choice(list(overlooked.values()))
