"""The kernel and a network, as ``expert``, ``master`` and training use them."""

from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from citywright.bots.kernels.jit import Record, new_record
from citywright.bots.kernels.lessons import NOTE, Lessons
from citywright.bots.kernels.network import Weights, new_network
from citywright.bots.rivermount.kernel import playouts
from citywright.bots.rivermount.kernel.codes import END, LANDMARK
from citywright.bots.rivermount.kernel.features import FEATURE_COUNT
from citywright.bots.rivermount.kernel.game import POSITION
from citywright.bots.rivermount.kernel.translation import kernel_table, load_rules, plain_move
from citywright.core.state import CHANCE, leaders
from citywright.rivermount.game import Rivermount
from citywright.rivermount.goals import Goal
from citywright.rivermount.notation import SeatMove
from citywright.rivermount.supply import ROW_LENGTHS

HOPELESS = 1.5
"""A move this many points worse than ending the turn is not offered, so ``master`` ends at once."""


class Report(NamedTuple):
    """How a game went. The arrays of points have a row for each seat."""

    lessons: Lessons
    winners: tuple[int, ...]
    lines: NDArray[np.int32]
    goals: tuple[Goal, ...]
    goal_points: NDArray[np.int32]
    verbs: NDArray[np.int64]
    """How often each verb of ``codes`` was played."""


class RivermountEngine:
    def __init__(self, weights: Weights) -> None:
        self._network, self._work = new_network(weights), new_record(playouts.WORK)
        self._position = new_record(POSITION)
        self._rules_of: object = None

    @staticmethod
    def feature_count(state: Rivermount) -> int:
        return FEATURE_COUNT

    def rank(self, state: Rivermount) -> NDArray[np.float32]:
        playouts.rank(*self._loaded(state))
        judge = self._work["judge"]
        count = judge["moves"]["count"]
        moves, values = judge["moves"]["items"][:count], judge["values"][:count]
        kept = values >= (values[-1] - HOPELESS if moves[-1] == END else -np.inf)
        self._moves: list[int] = moves[kept].tolist()
        return np.array(values[kept])

    def move(self, index: int) -> SeatMove:
        return plain_move(self._moves[index])

    def play_out(
        self, index: int, seeds: NDArray[np.uint64], turns: int
    ) -> tuple[NDArray[np.float32], int]:
        values = np.empty(len(seeds), np.float32)
        kernel = self._position, self._network, self._work
        return values, playouts.play_out(*kernel, self._moves[index], seeds, turns, values)

    def deals_matter(self) -> bool:
        """To the last turn, a purchase or Demanding Residents can draw a Service."""
        return True

    def play_itself(self, state: Rivermount, seed: int) -> Lessons:
        return self.report(state, seed).lessons

    def report(self, state: Rivermount, seed: int) -> Report:
        """Play a whole game from its first state, with the network in every seat."""
        rng, seats = Random(seed), state.seats
        while state.actor == CHANCE:
            state = state.play(state.draw(rng))
        turns = seats * sum(ROW_LENGTHS[seats])
        features, notes = np.empty((turns, FEATURE_COUNT), np.float32), np.empty(turns, NOTE)
        self._work["verbs"] = 0
        playouts.play_itself(*self._loaded(state), rng.getrandbits(63), features, notes)
        table = self._position["table"].copy()
        totals, landmarks = (
            table["lines"][:seats].sum(axis=1),
            table["cities"]["counts"][:, LANDMARK],
        )
        return Report(
            Lessons(features, notes["target"], totals.astype(np.float32)),
            leaders(zip(totals.tolist(), (-landmarks[:seats]).tolist(), strict=True)),
            table["lines"][:seats],
            state.goals,
            table["goal_points"][:seats],
            self._work["verbs"].copy(),
        )

    def _loaded(self, state: Rivermount) -> tuple[Record, Record, Record]:
        if self._rules_of != (rules_of := (state.seats, state.goals, state.box.colours)):
            load_rules(self._position["rules"], state)
            self._rules_of = rules_of
        self._position["table"] = kernel_table(state)
        return self._position, self._network, self._work
