"""Whether a few moves lead all the others, by playouts on shared deals."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from citywright.bots.coach.playouts import new_deals
from citywright.bots.evaluator import TO_THE_END
from citywright.bots.learned import ready_evaluator
from citywright.core.state import Move, State

LEAD = 4.0
"""The points by which the worst answer must lead the best of the other moves."""
EQUAL = 3.0
"""Moves within so many points of the best are as good: the coach finds no fault with them."""
MOST_ANSWERS = 8
BATCHES = (4, 4, 8, 16, 32)
"""Deals. After each batch, the moves that are surely behind drop out."""
SURE, LIKELY = 2.0, 1.0
"""Margins on ``LEAD``, in standard errors: to drop out early, and to pass in the end."""
LEAST_DEALS = 16


class Race(NamedTuple):
    answers: list[Move]
    """The best first."""
    behind: dict[Move, float]
    """By how much each other move trails the worst answer, the nearest first."""

    @property
    def lead(self) -> float:
        return min(self.behind.values())


def race(state: State, moves: Sequence[Move], horizons: Sequence[int], rng: Random) -> Race | None:
    """The best of the moves and its equals, if they lead all the others by ``LEAD``."""
    running, values = np.ones(len(moves), bool), np.empty((len(moves), 0))
    for count in BATCHES:
        batch, left = np.full((len(moves), count), np.nan), np.flatnonzero(running)
        batch[left] = play_out(
            state, [moves[index] for index in left.tolist()], horizons, count, rng
        )
        values = np.hstack([values, batch])
        loss, error = _estimates(values[left[values[left].mean(axis=1).argmax()]] - values)
        equal = running & (loss < EQUAL)
        behind = loss - loss[equal].max()
        running &= behind - SURE * error < LEAD
        if values.shape[1] == BATCHES[0]:
            continue
        doubt = LIKELY * error * (values.shape[1] < LEAST_DEALS)
        if equal.all() or (behind + doubt < LEAD)[~equal].any():
            return None
        if (running == equal).all() and values.shape[1] >= LEAST_DEALS:
            break
    if equal.sum() > MOST_ANSWERS or (behind - LIKELY * error < LEAD)[~equal].any():
        return None
    order = np.argsort(loss, kind="stable").tolist()
    others = {moves[index]: float(behind[index]) for index in order if not equal[index]}
    return Race([moves[index] for index in order if equal[index]], others)


def play_out(
    state: State, moves: Sequence[Move], horizons: Sequence[int], count: int, rng: Random
) -> NDArray[np.float64]:
    """Each move's value on each of ``count`` new deals. A deal has one of the horizons."""
    seeds = new_deals(count, rng)
    turns = np.resize(rng.sample(horizons, len(horizons)), count)
    evaluator, values = ready_evaluator(state), np.empty((len(moves), count))
    groups = [(int(horizon), turns == horizon) for horizon in set(turns)]
    for move, row in zip(moves, values, strict=True):
        index = evaluator.consider(state, move)
        for horizon, chosen in groups:
            row[chosen] = evaluator.play_out(index, seeds[chosen], horizon)[0]
    return values


def _estimates(gaps: NDArray[np.float64]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Each row's mean and standard error. A few deals can agree by luck, so no row is taken to
    be less noisy than the median one."""
    spread = np.nanstd(gaps, axis=1, ddof=1)
    deals = np.isfinite(gaps).sum(axis=1)
    return np.nanmean(gaps, axis=1), np.maximum(spread, np.median(spread)) / np.sqrt(deals)


def lasts(state: State, answers: Sequence[Move], others: Sequence[Move], rng: Random) -> bool:
    """Whether no answer is shown to lack its lead when the game is played to its end.

    Such playouts are too noisy to prove a lead, and they catch what the network misjudges.
    """
    values = play_out(state, [*answers, *others], [TO_THE_END], 2 * BATCHES[-1], rng)
    for answer in values[: len(answers)]:
        lead, error = _estimates(answer - values[len(answers) :])
        if (lead + SURE * error < LEAD).any():
            return False
    return True
