"""Whether a few moves lead all the others, by playouts on shared deals."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from citywright.bots.coach.playouts import new_deals
from citywright.bots.learned import ready_evaluator
from citywright.core.state import Move, State

LEAD = 4.0
"""The points by which the worst answer must lead the best of the other moves."""
EQUAL = 3.0
"""Moves within so many points of the best are as good: the coach finds no fault with them."""
MOST_ANSWERS = 8
BATCHES = (2, 2, 4, 8, 16, 32)
"""Deals. After each batch, the moves that are surely behind drop out."""
SURE, LIKELY = 2.0, 1.0
"""Margins on ``LEAD``, in standard errors: to drop out early, and to pass in the end."""
FEW_DEALS, LEAST_DEALS = 8, 16
"""Before which no position is given up, and none passes."""
FAR_BATCHES = (4, 4, 8, 16, 32, 64, 128)


class Race(NamedTuple):
    answers: list[Move]
    """The best first."""
    behind: dict[Move, float]
    """By how much each other move trails the worst answer, the nearest first."""
    lead: float


def race(state: State, moves: Sequence[Move], horizons: Sequence[int], rng: Random) -> Race | None:
    """The best of the moves and its equals, if they lead all the others by ``LEAD``."""
    running, values = np.ones(len(moves), bool), np.empty((len(moves), 0))
    for count in BATCHES:
        left = np.flatnonzero(running)
        values = np.hstack([values, _batch(state, moves, left, horizons, count, rng)])
        loss, error = _estimates(values[left[values[left].mean(axis=1).argmax()]] - values)
        equal = running & (loss < EQUAL)
        behind = loss - loss[equal].max()
        running &= behind - SURE * error < LEAD
        if values.shape[1] < FEW_DEALS:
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
    return Race([moves[index] for index in order if equal[index]], others, min(others.values()))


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


def _batch(
    state: State,
    moves: Sequence[Move],
    left: NDArray[np.intp],
    horizons: Sequence[int],
    count: int,
    rng: Random,
) -> NDArray[np.float64]:
    """``play_out`` for the moves that are ``left``. Those that have dropped out get NaN."""
    batch = np.full((len(moves), count), np.nan)
    batch[left] = play_out(state, [moves[index] for index in left.tolist()], horizons, count, rng)
    return batch


def _estimates(gaps: NDArray[np.float64]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Each row's mean and standard error. A few deals can agree by luck, so no row is taken to
    be less noisy than the median one."""
    spread = np.nanstd(gaps, axis=1, ddof=1)
    deals = np.isfinite(gaps).sum(axis=1)
    return np.nanmean(gaps, axis=1), np.maximum(spread, np.median(spread)) / np.sqrt(deals)


def lasting_lead(
    state: State, answers: Sequence[Move], others: Sequence[Move], far: Sequence[int], rng: Random
) -> float | None:
    """The answers' least lead at horizons so far off that they need many more deals, if it is
    ``LEAD``."""
    running, values = np.ones(len(others), bool), np.empty((len(answers) + len(others), 0))
    for count in FAR_BATCHES:
        left = np.flatnonzero(np.r_[np.ones(len(answers)), running])
        values = np.hstack([values, _batch(state, [*answers, *others], left, far, count, rng)])
        own, rest = np.split(values, [len(answers)])
        leads, errors = np.stack([_estimates(answer - rest) for answer in own], axis=1)
        running &= (leads - SURE * errors < LEAD).any(axis=0)
        if not running.any():
            break
        doubt = SURE * errors * (values.shape[1] < 2 * BATCHES[-1])
        if values.shape[1] >= FEW_DEALS and (leads + doubt < LEAD)[:, running].any():
            return None
    return float(leads.min()) if (leads - LIKELY * errors >= LEAD).all() else None
