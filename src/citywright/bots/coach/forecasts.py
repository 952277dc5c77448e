"""What every seat can expect from a position, and what a deal did for each."""

import math
from functools import lru_cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from citywright.bots.coach.chances import chances, final_chances
from citywright.bots.coach.lines import best_move
from citywright.bots.coach.profiles import final_leads, is_team, profile_for
from citywright.bots.coach.results import Forecast, tenths
from citywright.bots.coach.turns import is_choice
from citywright.bots.learned import expert, ready_evaluator
from citywright.core.state import CHANCE, State

LEAST_PLAYOUTS = 8
SHORTLIST_ERROR = 0.12
"""Playouts try fewer moves than ``expert``, which shifts a mean by this share of the spread."""
SAMPLES = 8
"""How many times the network values a position, if a deal comes before it has valued every seat."""
OTHER_DEALS = 24
"""How many deals stand for the average one."""

Leads = NDArray[np.float64]


def forecast(state: State, seed: int, effort: float) -> Forecast:
    """The mean of playouts to the end, moved towards the network's value within their noise.

    The network alone can be tens of points out where it had little training, as with one set of
    Athena's cards in solo. Where it is right, it is steadier than the playouts.
    """
    dealing, team = _until_a_deal(state), is_team(state)
    if dealing.actor is None:
        last = tuple(map(tenths, final_leads(dealing)))
        return Forecast(last, final_chances(dealing.winners(), len(last), team=team), 0, 0)
    count = max(LEAST_PLAYOUTS, round(effort * profile_for(state).playouts))
    results = _playouts(dealing, seed, count)
    mean, variances = results.mean(axis=0), results.var(axis=0, ddof=1)
    gaps, noise = _network_leads(state, Random(seed)) - mean, variances.mean() / len(results)
    # The positive-part James-Stein estimate, with the network's value as the prior.
    distance = np.mean(gaps**2)
    leads = (mean + gaps * (1 if distance <= noise else noise / distance)).tolist()
    spread = math.sqrt(variances.mean() + noise)
    error = math.sqrt(variances.max() * (1 / len(results) + SHORTLIST_ERROR**2))
    odds = tuple(round(chance, 5) for chance in chances(leads, spread, team=team))
    return Forecast(tuple(map(tenths, leads)), odds, tenths(error), tenths(spread))


def luck(before: State, after: State, rng: Random) -> Leads:
    """What some deals in a row gave each seat, against others that could have come.

    Both sides are valued in one way, so whatever the network misjudges, luck averages to nothing.
    """
    others = [_sample(before, rng)[0] for _ in range(OTHER_DEALS)]
    return np.asarray(_network_leads(after, rng) - np.mean(others, axis=0))


def _until_a_deal(state: State) -> State:
    """``expert`` plays on. Every playout would share these moves."""
    while state.actor not in (CHANCE, None):
        state = state.play(expert(state) if is_choice(state) else state.legal_moves()[0])
    return state


def _until_a_choice(state: State, rng: Random) -> State:
    while state.actor is not None and not is_choice(state):
        state = state.play(state.draw(rng) if state.actor == CHANCE else state.legal_moves()[0])
    return state


# While the players play as ``expert`` would, a review's forecasts come to the same deal.
@lru_cache(8)
def _playouts(state: State, seed: int, count: int) -> Leads:
    """The final leads, by playout and seat."""
    rng, results = Random(f"playouts/{seed}"), []
    for _ in range(count):
        start = _until_a_choice(state, rng)
        if start.actor is None:
            results.append(np.array(final_leads(start)))
        else:
            results.append(_leads(start, ready_evaluator(start).finish(start, rng.getrandbits(63))))
    return np.array(results)


def _network_leads(state: State, rng: Random) -> Leads:
    first, dealt = _sample(state, rng)
    more = [_sample(state, rng)[0] for _ in range(SAMPLES - 1)] if dealt else []
    return np.asarray(np.mean([first, *more], axis=0))


def _sample(state: State, rng: Random) -> tuple[Leads, bool]:
    """Let the network play on until it has valued every side, and say if a deal came on the way."""
    sides = 1 if is_team(state) else state.setup.options["players"]
    values, dealt = dict[int, float](), False
    while (actor := state.actor) is not None:
        if actor == CHANCE:
            state, dealt = state.play(state.draw(rng)), True
        elif not is_choice(state):
            state = state.play(state.legal_moves()[0])
        else:
            move, value = best_move(state)
            values.setdefault(actor, value)
            if len(values) == sides:
                return _leads(state, [values[seat] for seat in sorted(values)]), dealt
            state = state.play(move)
    return np.array(final_leads(state)), dealt


def _leads(state: State, values: list[float]) -> Leads:
    """From the evaluator's value for each side. A lone player's rival is the automaton."""
    if (target := profile_for(state).target(state)) is not None:
        return np.full(state.setup.options["players"], values[0] - target)
    leads = np.array(values if len(values) > 1 else [values[0], -values[0]])
    return np.asarray(leads - leads.mean())
