"""Playing lines out side by side on the same sampled deals."""

import math
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from citywright.bots.coach.lines import Line
from citywright.bots.coach.profiles import profile_for
from citywright.bots.learned import ready_evaluator

FIRST_BATCH = 4
"""Deals for each horizon. If they all agree, chance plays no part that far ahead."""
MOST_DEALS = 4096
PRIOR_PLAYOUTS = 8
"""The network's own value of a line counts as this many playouts."""
MOST_PRIOR_SHARE = 0.25
"""And as no more than this share of what is known."""

Values = NDArray[np.float64]
"""By line, horizon and deal."""


class Estimate(NamedTuple):
    mean: float
    error: float


def difference(values: Values) -> Estimate:
    """By how much the first line beats the second, with the standard error.

    Until the next deal every playout is the same, so more deals cannot average out a quirk of the
    network there. The error therefore counts how far the horizons disagree, too.
    """
    gaps = values[0] - values[1]
    horizons, deals = gaps.shape
    sampling = gaps.var(axis=1, ddof=1).mean() / (horizons * deals)
    disagreement = gaps.mean(axis=1).var(ddof=1) / horizons
    return Estimate(float(gaps.mean()), math.sqrt(sampling + disagreement))


def play_out(
    lines: Sequence[Line],
    nodes: float,
    rng: Random,
    enough: Callable[[Values], bool] = lambda _values: False,
    further: int = 0,
) -> Values:
    """Play the lines out on new deals, until about ``nodes`` are spent or there is ``enough``.

    Each horizon lies ``further`` turns beyond the profile's.
    """
    values, spent = _batch(lines, FIRST_BATCH, rng, further)
    while not enough(values) and values.std(axis=2).any():
        done = values.shape[2]
        count = min(done, MOST_DEALS - done, int(done * (nodes - spent) / spent))
        if count < 1:
            break
        more, cost = _batch(lines, count, rng, further)
        values, spent = np.concatenate([values, more], axis=2), spent + cost
    return values


def best_lines(lines: Sequence[Line], count: int, nodes: float, rng: Random) -> list[Line]:
    """The ``count`` lines that play out best. The worse half is dropped after each round."""
    left, sums, playouts = list(lines), np.zeros(len(lines)), 0
    rounds = math.ceil(math.log2(len(left) / count))
    while len(left) > count:
        values = play_out(left, nodes / rounds, rng)
        sums, playouts = sums + values.sum(axis=(1, 2)), playouts + values[0].size
        weight = min(PRIOR_PLAYOUTS, MOST_PRIOR_SHARE * playouts)
        merits = sums + weight * np.array([line.prior for line in left])
        kept = np.argsort(-merits, kind="stable")[: max(count, (len(left) + 1) // 2)]
        left, sums = [left[index] for index in kept], sums[kept]
    return left


def new_deals(count: int, rng: Random) -> NDArray[np.uint64]:
    """Seeds, as an evaluator's playouts take them."""
    return np.array([rng.getrandbits(63) for _ in range(count)], np.uint64)


def _batch(lines: Sequence[Line], count: int, rng: Random, further: int) -> tuple[Values, int]:
    start = lines[0].states[0]
    evaluator, horizons = ready_evaluator(start), profile_for(start).horizons
    seeds = np.array([new_deals(count, rng) for _ in horizons])
    values, spent = np.empty((len(lines), *seeds.shape)), 0
    for line, row in zip(lines, values, strict=True):
        index = evaluator.consider(line.states[-2], line.moves[-1])
        for place, turns in enumerate(horizons):
            row[place], nodes = evaluator.play_out(index, seeds[place], turns + further)
            spent += max(nodes, 1)
    return values, spent
