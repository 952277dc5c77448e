"""The value network: features, two hidden layers, and the points still to be gained.

Moves from one position share most features, so a kernel adds those to ``Sums`` once and then only
the rest for each move. A game may also describe each seat by a bag of numbered patterns. Each has a
learned row, and the sum of a bag's rows joins the features.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from citywright.jit.compiler import (
    Struct,
    dense_layer,
    helper,
    new_struct,
    sparse_rows,
    struct_type,
)

MAX_FEATURES = 640
WIDE = 128
NARROW = 32
MAX_PATTERNS, PATTERN_WIDTH = 6144, 32
MAX_BAGS, BAG_SIZE = 4, 160
MAX_POLICY, POLICY_WIDTH = 4608, 16
POINTS_PER_UNIT = 20.0
"""The network's output of 1, in points."""

Weights = Mapping[str, NDArray[np.float32]]
"""The arrays of a weights file, named as in ``LAYERS``."""

NETWORK = struct_type(
    first=(np.float32, (MAX_FEATURES, WIDE)),
    first_bias=(np.float32, WIDE),
    patterns=(np.float32, (MAX_PATTERNS, PATTERN_WIDTH)),
    first_patterns=(np.float32, (MAX_BAGS * PATTERN_WIDTH, WIDE)),
    policy=(np.float32, (MAX_POLICY, POLICY_WIDTH)),
    bag_sums=(np.float32, PATTERN_WIDTH),
    second=(np.float32, (WIDE, NARROW)),
    second_bias=(np.float32, NARROW),
    last=(np.float32, NARROW),
    wide=(np.float32, WIDE),
    narrow=(np.float32, NARROW),
    last_bias=(np.float32, 1),
)
SUMS = (np.float32, WIDE)
"""The field type of the first layer's sums over some of the features."""

LAYERS = ("first", "first_bias", "second", "second_bias", "last", "last_bias")
EXTRAS = ("patterns", "first_patterns", "policy")
"""The arrays that only some networks have."""

BAG = struct_type(patterns=(np.uint16, BAG_SIZE), count=np.int64)
"""Pattern 0 stands for none."""
_ZEROS, _ONES = np.zeros(PATTERN_WIDTH, np.float32), np.ones(BAG_SIZE, np.float32)


class Sizes(NamedTuple):
    """What one network takes, of the most that any can."""

    features: int
    bags: int
    patterns: int
    policy_rows: int


def new_network(weights: Weights) -> Struct:
    network = new_struct(NETWORK)
    for name, array in weights.items():
        network[name][: len(array)] = array
    return network


_wide_layer = dense_layer(WIDE, chains=1)
_narrow_layer = dense_layer(NARROW, chains=4)
_pattern_rows = sparse_rows(PATTERN_WIDTH)


@helper
def add_pattern(bag: Struct, pattern: int, present: bool) -> None:
    """A full bag takes no more."""
    bag.patterns[bag.count] = pattern
    bag.count += present & (bag.count < BAG_SIZE - 1)


@helper
def sum_patterns(out: Struct, rows: Struct, patterns: Struct, count: int) -> None:
    _pattern_rows(out, _ZEROS, rows, patterns, _ONES, count)


@helper
def add_bag(network: Struct, sums: Struct, start: Struct, bag: Struct, place: int) -> None:
    """Set ``sums`` to ``start`` plus the bag of the seat that is ``place`` after the mover."""
    sum_patterns(network.bag_sums, network.patterns, bag.patterns, bag.count)
    first = place * PATTERN_WIDTH
    _wide_layer(sums, start, network.first_patterns, network.bag_sums, first, PATTERN_WIDTH)


@helper
def add_features(network: Struct, sums: Struct, features: Struct, first: int, count: int) -> None:
    """Set ``sums`` to the first layer's bias plus ``count`` features from ``first`` on."""
    _wide_layer(sums, network.first_bias, network.first, features[first:], first, count)


@helper
def points_to_come(network: Struct, sums: Struct, features: Struct, count: int) -> float:
    """The network's answer, given ``sums`` over all the features but the first ``count``."""
    wide, narrow = network.wide, network.narrow
    _wide_layer(wide, sums, network.first, features, 0, count)
    for unit in range(WIDE):
        wide[unit] = max(wide[unit], np.float32(0))
    _narrow_layer(narrow, network.second_bias, network.second, wide, 0, WIDE)
    total = network.last_bias[0]
    for unit in range(NARROW):
        total += max(narrow[unit], np.float32(0)) * network.last[unit]
    return float(total * POINTS_PER_UNIT)
