"""How a position stands for every seat, and what a deal did for each."""

from random import Random

import numpy as np
from numpy.typing import NDArray

from citywright.bots.coach.chances import chances
from citywright.bots.coach.lines import favourite
from citywright.bots.coach.results import Outlook
from citywright.bots.coach.subjects import final_leads, subject_for
from citywright.bots.coach.turns import is_choice
from citywright.core.state import CHANCE, State

WALKS = 8
"""How many times to walk on from a position, if a deal is met on the way."""
OTHER_DEALS = 24
"""How many deals stand for the average one."""

Leads = NDArray[np.float64]


def outlook(state: State, rng: Random) -> Outlook:
    while state.actor not in (CHANCE, None) and not is_choice(state):
        state = state.play(state.legal_moves()[0])
    expected = leads(state, rng).tolist()
    odds = chances(state, expected)
    return Outlook(tuple(round(x, 1) for x in expected), tuple(round(x, 3) for x in odds))


def leads(state: State, rng: Random) -> Leads:
    """Each seat's expected lead."""
    first, dealt = _walk(state, rng)
    walks = [first, *(_walk(state, rng)[0] for _ in range(dealt * (WALKS - 1)))]
    return np.array(walks).mean(axis=0, dtype=np.float64)


def luck(before: State, after: State, rng: Random) -> Leads:
    """What some deals in a row gave each seat, against others that could have come.

    Both sides are valued in one way, so whatever the network misjudges, luck averages to nothing.
    """
    others = [_walk(before, rng)[0] for _ in range(OTHER_DEALS)]
    return leads(after, rng) - np.array(others).mean(axis=0, dtype=np.float64)


def _walk(state: State, rng: Random) -> tuple[Leads, bool]:
    """Let the network play on until it has told each player's lead, and say if chance came in."""
    players, target = state.setup.options["players"], subject_for(state).target(state)
    told, dealt = dict[int, float](), False
    while (actor := state.actor) is not None:
        if actor == CHANCE:
            state, dealt = state.play(state.draw(rng)), True
        elif not is_choice(state):
            state = state.play(state.legal_moves()[0])
        else:
            move, value = favourite(state)
            if target is not None:
                return np.full(players, value - target), dealt
            told.setdefault(actor, value)
            if len(told) == players:
                return _balanced([told[seat] for seat in range(players)]), dealt
            state = state.play(move)
    return np.array(final_leads(state)), dealt


def _balanced(told: list[float]) -> Leads:
    """Leads add up to nothing. A lone player's rival is the automaton."""
    values = np.array(told if len(told) > 1 else [told[0], -told[0]])
    return values - float(values.mean())
