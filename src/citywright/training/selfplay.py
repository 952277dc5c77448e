"""The games that a worker plays for training."""

from collections.abc import Iterable
from functools import cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from citywright.bots.evaluator import TrainingConfig
from citywright.bots.kernel.network import Sizes, Weights
from citywright.bots.kernel.samples import Samples
from citywright.bots.networks import all_networks
from citywright.core.state import State
from citywright.games import new_game

Played = tuple[Samples, NDArray[np.float32]]
"""Some games' samples, and the policy's gradient."""


def sizes(config: TrainingConfig) -> Sizes:
    evaluator = config.evaluator_type()
    states = [new_game(config.game, **options) for options in config.practice]
    bags = max(len(state.scores()) for state in states) if evaluator.patterns else 0
    features = max(map(evaluator.feature_count, states))
    return Sizes(features, bags, evaluator.patterns, evaluator.policy_rows)


def play_games(config_name: str, weights: Weights, seed: int, numbers: range) -> Played:
    """Some numbered games, which depend on nothing but the arguments."""
    config = all_networks()[config_name]
    evaluator = config.evaluator_type()(weights)
    samples = joined(
        evaluator.play_itself(
            _first_state(config_name, number % len(config.practice)),
            Random(f"{seed}/{number}").getrandbits(63),
        )
        for number in numbers
    )
    return samples, evaluator.policy_gradient()


@cache
def _first_state(config_name: str, number: int) -> State:
    config = all_networks()[config_name]
    return new_game(config.game, **config.practice[number])


def joined(parts: Iterable[Samples]) -> Samples:
    return Samples(*map(np.concatenate, zip(*parts, strict=True)))
