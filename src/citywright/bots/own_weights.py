"""A file of weights that a bot names, as in ``expert@mine.npz``, in place of the shipped ones."""

from functools import cache
from pathlib import Path

from citywright.bots.evaluator import TrainingConfig
from citywright.bots.kernel.network import Weights
from citywright.bots.kernel.weights import read_weights
from citywright.bots.networks import network_for
from citywright.core.errors import OptionError
from citywright.core.state import State
from citywright.games import mode_of


class OwnWeights:
    """It is read once, so a bot stays the same while training writes to its file."""

    def __init__(self, path: Path) -> None:
        self._path, self.weights = path, read_weights(path)

    def for_network(self, config: TrainingConfig) -> Weights:
        """A file from before a network had a policy borrows the shipped one."""
        if "policy" in self.weights or not config.evaluator_type().policy_rows:
            return self.weights
        return {**self.weights, "policy": read_weights(config.path)["policy"]}

    def check(self, state: State) -> None:
        """A file does not say which network it is, and its number of features tells."""
        features, mode = len(self.weights["first"]), mode_of(state)
        config = network_for(state)
        known = features in map(_features, mode.load("networks"))
        if not known or features < config.evaluator_type().feature_count(state):
            raise OptionError(
                f"The weights in {str(self._path)!r} cannot play this game of {mode.title}. "
                f"They have {features} features, and its network, {config.name}, has "
                f"{_features(config)}."
            )


def _features(config: TrainingConfig) -> int:
    return _features_in(config.path)


@cache
def _features_in(path: Path) -> int:
    return len(read_weights(path)["first"])
