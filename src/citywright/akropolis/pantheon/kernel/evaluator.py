"""Pantheon's kernel, with one network."""

from random import Random

import numpy as np

from citywright.akropolis.kernel.sheets import FIGURES
from citywright.akropolis.kernel.shortlist import KEPT
from citywright.akropolis.pantheon.kernel import playouts, translation
from citywright.akropolis.pantheon.kernel.features import FEATURES
from citywright.akropolis.pantheon.kernel.position import POSITION
from citywright.akropolis.pantheon.rules.notation import SeatMove
from citywright.akropolis.pantheon.rules.state import Pantheon
from citywright.bots.evaluator import TO_THE_END, dealt
from citywright.bots.kernel.evaluator import KernelEvaluator, Ranking
from citywright.bots.kernel.network import Weights
from citywright.core.state import Setup

SEARCH_WIDTH = 2
"""The layings of a tile that a search's playouts try in each place. ``expert`` tries ``KEPT``."""
CLOSE_CALL = 2.0
"""Once the tile is laid, a move that seems this many points worse than the best is not searched."""


class PantheonEvaluator(KernelEvaluator[Pantheon]):
    team = True
    figures = FIGURES
    # The whole team's moves are one chain, several times as long as a seat's in the base game.
    td_lambda = 0.85

    def __init__(self, weights: Weights) -> None:
        super().__init__(weights, playouts.run, POSITION, playouts.WORK)
        self._setup: Setup | None = None
        self._work["width"] = SEARCH_WIDTH

    @staticmethod
    def feature_count(state: Pantheon) -> int:
        return FEATURES

    def move(self, index: int) -> SeatMove:
        return translation.plain_move(self._state, self._moves[index])

    def finish(self, state: Pantheon, seed: int) -> list[float]:
        """At ``expert``'s width. Practice games and narrow playouts score far less."""
        best, seeds = int(self.rank(state).argmax()), np.array([seed], np.uint64)
        self._work["width"] = KEPT
        totals, _nodes = self.play_out(best, seeds, TO_THE_END)
        self._work["width"] = SEARCH_WIDTH
        return [float(totals[0])]

    def final_totals(self, state: Pantheon, seed: int) -> list[int]:
        return [round(total) for total in self.finish(state, seed)] * state.seats

    def deals_matter(self) -> bool:
        return bool(self._state.unseen or self._state.deck)

    def _load(self, state: Pantheon) -> None:
        if state.setup is not self._setup:
            translation.load_rules(self._position["rules"], state)
            self._setup = state.setup
        translation.load_position(self._position, state)

    def _number(self, move: SeatMove) -> int:
        return translation.kernel_move(self._state, move)

    def _ranking(self, count: int) -> Ranking:
        moves, values = super()._ranking(count)
        kept = values >= (values.max() - CLOSE_CALL if self._state.laid else -np.inf)
        return moves[kept], values[kept]

    def _opening(self, state: Pantheon, seed: int) -> tuple[Pantheon, int]:
        return dealt(state, Random(seed)), seed
