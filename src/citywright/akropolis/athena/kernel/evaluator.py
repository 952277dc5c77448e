"""The kernel of Athena, solo included, with one network."""

from random import Random

from citywright.akropolis.athena.kernel import playouts
from citywright.akropolis.athena.kernel.features import feature_count
from citywright.akropolis.athena.kernel.position import GAME
from citywright.akropolis.athena.kernel.translation import kernel_move, load_game, plain_move
from citywright.akropolis.athena.rules.notation import Complete, Pass
from citywright.akropolis.athena.rules.state import Athena
from citywright.akropolis.kernel.sheets import FIGURES
from citywright.akropolis.rules.notation import Take
from citywright.bots.kernel.evaluator import KernelEvaluator
from citywright.bots.kernel.network import Weights


class AthenaEvaluator(KernelEvaluator[Athena]):
    figures = FIGURES

    def __init__(self, weights: Weights) -> None:
        super().__init__(weights, playouts.run, GAME, playouts.WORK)

    @staticmethod
    def feature_count(state: Athena) -> int:
        return feature_count(state.seats)

    def move(self, index: int) -> Take | Complete | Pass:
        return plain_move(self._state, self._moves[index])

    def deals_matter(self) -> bool:
        return bool(self._state.site.unseen)

    def is_solvable(self) -> bool:
        return self._state.setup.options["players"] == 2 and not self.deals_matter()

    def _load(self, state: Athena) -> None:
        load_game(self._position, state)

    def _number(self, move: Take | Complete | Pass) -> int:
        return kernel_move(self._state, move)

    def _opening(self, state: Athena, seed: int) -> tuple[Athena, int]:
        rng = Random(seed)
        while state.setting_out:
            state = state.play(state.draw(rng))
        return state, seed
