"""Turning a game of self-play into what the network should have said, by TD(λ)."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from citywright.bots.kernel.network import BAG_SIZE, MAX_BAGS, MAX_FEATURES
from citywright.jit.compiler import Struct, helper, struct_type

SAMPLE = struct_type(
    seat=np.int32,
    banked=np.float32,  # the points that the seat had after its move
    estimate=np.float32,  # and those that it expected in the end
    features=(np.float32, MAX_FEATURES),
    bags=(np.uint16, (MAX_BAGS, BAG_SIZE)),  # from the mover on, filled up with 0
)


class Samples(NamedTuple):
    """Rows of features with the points that were still to come, and each game's final scores."""

    features: NDArray[np.float32]
    targets: NDArray[np.float32]
    scores: NDArray[np.float32]
    bags: NDArray[np.uint16]
    """For each row, as many as the network takes."""


@helper
def store_features(sample: Struct, features: Struct) -> None:
    for index in range(len(features)):
        sample.features[index] = features[index]


@helper
def store_bags(sample: Struct, bags: Struct, count: int) -> None:
    for place in range(MAX_BAGS):
        bag, filled = bags[place], bags[place].count * (place < count)
        for index in range(BAG_SIZE):
            sample.bags[place, index] = bag.patterns[index] * (index < filled)


def td_targets(
    samples: NDArray[np.void], results: list[float], td_lambda: float
) -> NDArray[np.float32]:
    """The points that were still to come at each sample of a game, given each seat's result.

    ``td_lambda`` is λ: how much of that comes from the rest of the game, beyond the next estimate.
    """
    ahead, targets = list(results), []
    for seat, banked, estimate in reversed(samples[["seat", "banked", "estimate"]].tolist()):
        targets.append(ahead[seat] - banked)
        ahead[seat] = td_lambda * ahead[seat] + (1 - td_lambda) * estimate
    return np.array(targets[::-1], np.float32)
