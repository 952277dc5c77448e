"""The kernel of the base game and solo, with one network."""

from citywright.akropolis.kernel import playouts
from citywright.akropolis.kernel.features import feature_count
from citywright.akropolis.kernel.patterns import PATTERNS
from citywright.akropolis.kernel.policy import POLICY_ROWS
from citywright.akropolis.kernel.position import POSITION
from citywright.akropolis.kernel.sheets import FIGURES
from citywright.akropolis.kernel.translation import kernel_move, load_position, plain_move
from citywright.akropolis.rules.notation import Take
from citywright.akropolis.rules.state import Akropolis
from citywright.bots.kernel.evaluator import KernelEvaluator
from citywright.bots.kernel.network import Weights


class AkropolisEvaluator(KernelEvaluator[Akropolis]):
    figures = FIGURES
    patterns, policy_rows = PATTERNS, POLICY_ROWS
    td_lambda = 0.5

    def __init__(self, weights: Weights) -> None:
        super().__init__(weights, playouts.run, POSITION, playouts.WORK)

    @staticmethod
    def feature_count(state: Akropolis) -> int:
        return feature_count(state.seats)

    def move(self, index: int) -> Take:
        return plain_move(self._state, self._moves[index])

    def deals_matter(self) -> bool:
        return bool(self._state.site.unseen)

    def is_solvable(self) -> bool:
        return self._state.setup.options["players"] == 2 and not self.deals_matter()

    def _load(self, state: Akropolis) -> None:
        load_position(self._position, state)

    def _number(self, move: Take) -> int:
        return kernel_move(self._state, move)
