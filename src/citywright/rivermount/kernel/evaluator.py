"""The kernel and a network, as ``expert``, ``master`` and training use them."""

from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from citywright.bots.evaluator import dealt
from citywright.bots.kernel.evaluator import KernelEvaluator, Ranking
from citywright.bots.kernel.network import Weights
from citywright.bots.kernel.samples import Samples
from citywright.core.state import leaders
from citywright.rivermount.kernel import playouts
from citywright.rivermount.kernel.codes import END, LANDMARK
from citywright.rivermount.kernel.features import FEATURE_COUNT
from citywright.rivermount.kernel.patterns import PATTERNS
from citywright.rivermount.kernel.position import POSITION
from citywright.rivermount.kernel.translation import (
    kernel_move,
    kernel_table,
    load_rules,
    plain_move,
)
from citywright.rivermount.rules.goals import Goal
from citywright.rivermount.rules.notation import SeatMove
from citywright.rivermount.rules.state import Rivermount

CUTOFF = 1.5
"""A move this many points worse than ending the turn is not offered, so ``master`` ends at once."""


class Report(NamedTuple):
    """How a game went. The arrays of points have a row for each seat."""

    samples: Samples
    winners: tuple[int, ...]
    lines: NDArray[np.int32]
    goals: tuple[Goal, ...]
    goal_points: NDArray[np.int32]
    verbs: NDArray[np.int64]
    """How often each verb of ``codes`` was played."""


class RivermountEvaluator(KernelEvaluator[Rivermount]):
    figures = playouts.FIGURES
    patterns = PATTERNS

    def __init__(self, weights: Weights) -> None:
        super().__init__(weights, playouts.run, POSITION, playouts.WORK)
        self._rules_of: object = None

    @staticmethod
    def feature_count(state: Rivermount) -> int:
        return FEATURE_COUNT

    def move(self, index: int) -> SeatMove:
        return plain_move(self._moves[index])

    def deals_matter(self) -> bool:
        """To the last turn, a purchase or Demanding Residents can draw a Service."""
        return True

    def report(self, state: Rivermount, seed: int) -> Report:
        """``play_itself``, with more about the game."""
        self._work["verbs"] = 0
        samples, seats = self.play_itself(state, seed), state.seats
        table = self._position["table"].copy()
        landmarks = table["cities"]["counts"][:seats, LANDMARK]
        return Report(
            samples,
            leaders(zip(samples.scores.tolist(), (-landmarks).tolist(), strict=True)),
            table["lines"][:seats],
            self._state.goals,
            table["goal_points"][:seats],
            self._work["verbs"].copy(),
        )

    def _load(self, state: Rivermount) -> None:
        if self._rules_of != (rules_of := (state.seats, state.goals, state.box.colours)):
            load_rules(self._position["rules"], state)
            self._rules_of = rules_of
        self._position["table"] = kernel_table(state)

    def _number(self, move: SeatMove) -> int:
        return kernel_move(move)

    def _ranking(self, count: int) -> Ranking:
        ranker = self._work["ranker"]
        moves, values = ranker["moves"]["items"][:count], ranker["values"][:count]
        kept = values >= (values[-1] - CUTOFF if moves[-1] == END else -np.inf)
        return moves[kept], values[kept]

    def _opening(self, state: Rivermount, seed: int) -> tuple[Rivermount, int]:
        rng = Random(seed)
        return dealt(state, rng), rng.getrandbits(63)
