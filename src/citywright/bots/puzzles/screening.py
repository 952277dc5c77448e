"""Bot games, and those of their positions that look like puzzles at a glance."""

from bisect import bisect_left
from collections.abc import Collection, Iterator
from itertools import islice
from operator import neg
from random import Random
from typing import NamedTuple

import numpy as np

from citywright.bots.coach.playouts import new_deals
from citywright.bots.evaluator import dealt
from citywright.bots.learned import ready_evaluator
from citywright.bots.puzzles.racing import EQUAL, MOST_ANSWERS
from citywright.core.state import Move, State
from citywright.games import mode_of, new_game

STAGES = 3
SCREEN, CHEAP_SCREEN = 4.5, 3.5
"""The lead that must show at a glance, before any search is spent."""
FEW_MOVES = 64
"""So many legal moves cost little to play out, so they get the cheap screen."""
LENIENT = 0.85
"""The share of the screen that is enough in a third of the game that lags."""
TEMPTING_AMONG = 48
"""So many of the best moves are looked at, for one that scores as much."""
LEAST_MOVES, MOVES_AN_ANSWER = 6, 4


class Glance(NamedTuple):
    state: State
    promise: float
    """The lead of the best moves as a share of the screen, or 0 if they are no puzzle."""


def candidates(game: str, seed: int, lagging: Collection[int]) -> Iterator[tuple[int, State]]:
    """The most promising position of each third of a two-player game, if it passes the screen.

    A ``lagging`` third has too few puzzles, so it gets a lower screen.
    """
    rng = Random(f"puzzles/{seed}")
    played = list(_played_on(dealt(new_game(game, players=2), rng), rng))
    for stage in range(STAGES):
        third = played[stage * len(played) // STAGES : (stage + 1) * len(played) // STAGES]
        best = max(third, key=lambda glance: glance.promise)
        if best.promise >= (LENIENT if stage in lagging else 1):
            yield stage, best.state


def is_hard_to_guess(answers: int, legal: int) -> bool:
    return legal >= max(LEAST_MOVES, MOVES_AN_ANSWER * answers)


def standing_out(values: list[float]) -> tuple[int, float]:
    """How many of these values, the best first, are as good as the best, and by what they lead."""
    count = bisect_left(values, EQUAL - values[0], key=neg)
    return count, values[count - 1] - values[count] if count < len(values) else 0


def _played_on(state: State, rng: Random) -> Iterator[Glance]:
    evaluator, closing = ready_evaluator(state), mode_of(state).closing_move
    while state.actor is not None:
        values = evaluator.rank(state)
        order = np.argsort(-values, kind="stable")
        # A player who keeps no action in hand cannot repair a choice, so more choices matter.
        acts = len(order) > 1 and str(evaluator.move(order[0])) == closing
        chosen = evaluator.move(order[int(acts)])
        if closing and len(order) >= MOVES_AN_ANSWER:  # The network does not see the turn's rest.
            deal = new_deals(1, rng)
            values = np.concatenate([evaluator.play_out(n, deal, 1)[0] for n in range(len(order))])
            order = np.argsort(-values, kind="stable")
        best = order[:TEMPTING_AMONG].tolist()
        yield _glance(state, map(evaluator.move, best), *standing_out(values[best].tolist()))
        state = dealt(state.play(chosen), rng)


def _glance(state: State, best_first: Iterator[Move], answers: int, lead: float) -> Glance:
    if lead < LENIENT * CHEAP_SCREEN or answers > MOST_ANSWERS:
        return Glance(state, 0)
    legal = state.legal_moves()
    few = len(legal) <= FEW_MOVES
    if not is_hard_to_guess(answers, len(legal)) or (not few and lead < LENIENT * SCREEN):
        return Glance(state, 0)
    most, tied = max(map(state.gain, islice(best_first, answers))), False
    for gain in map(state.gain, best_first):
        if gain > most:
            return Glance(state, lead / (CHEAP_SCREEN if few else SCREEN))
        tied |= gain == most
    # Where an answer ties, a guess among the moves that score most must seldom find it.
    if tied and few and is_hard_to_guess(answers, sum(state.gain(move) >= most for move in legal)):
        return Glance(state, lead / CHEAP_SCREEN)
    return Glance(state, 0)
