"""Bot games, and those of their positions that look like puzzles to the network."""

from bisect import bisect_left
from collections.abc import Collection, Iterator
from heapq import nlargest
from itertools import chain, islice
from operator import neg
from random import Random
from typing import NamedTuple

from citywright.bots.evaluator import dealt
from citywright.bots.learned import ready_evaluator
from citywright.bots.puzzles.racing import EQUAL, MOST_ANSWERS
from citywright.core.state import Move, State
from citywright.games import mode_of, new_game

STAGES = 3
SCREEN, CHEAP_SCREEN = 4.5, 3.5
"""The lead that the network must see at a glance, before any playout is spent."""
FEW_MOVES = 64
"""So many legal moves cost little to play out. They get the cheap screen, and varied play."""
NEAR_MISS = 0.5
"""From this share of the screen, the moves before a position are varied to find a clearer one."""
LENIENT = 0.85
"""The share of the screen that is enough in a third of the game that lags."""
VARIATIONS, VARIED_MOVES, NOISE = 10, 10, 1.5
MOST_TRIED = 2
"""Of the positions that varied play leads to."""
TEMPTING_AMONG = 48
"""So many of the network's best moves are looked at, for one that scores as much."""
LEAST_MOVES, MOVES_AN_ANSWER = 6, 4


class Glance(NamedTuple):
    state: State
    promise: float
    """The lead of the network's best moves as a share of the screen, or 0 if they are no puzzle."""


class Family(NamedTuple):
    """Positions that are too alike to give more than one puzzle."""

    stage: int
    likely: Iterator[State]


def families(game: str, seed: int, lagging: Collection[int]) -> Iterator[Family]:
    """Those of a two-player game of ``expert``: at most one for each third of it.

    A ``lagging`` third has too few puzzles, so it gets a lower screen.
    """
    rng = Random(f"puzzles/{seed}")
    played = list(_played_on(dealt(new_game(game, players=2), rng), 0, rng))
    for stage in range(STAGES):
        plies = range(stage * len(played) // STAGES, (stage + 1) * len(played) // STAGES)
        enough = LENIENT if stage in lagging else 1
        ply = max(plies, key=lambda ply: played[ply].promise)
        if played[ply].promise >= NEAR_MISS * enough:
            varying = Random(f"puzzles/{seed}/{stage}")
            yield Family(stage, _likely(played[: ply + 1], enough, varying))


def is_hard_to_guess(answers: int, legal: int) -> bool:
    return legal >= max(LEAST_MOVES, MOVES_AN_ANSWER * answers)


def standing_out(values: list[float]) -> tuple[int, float]:
    """How many of these values, the best first, are as good as the best, and by what they lead."""
    count = bisect_left(values, EQUAL - values[0], key=neg)
    return count, values[count - 1] - values[count] if count < len(values) else 0


def _likely(played: list[Glance], enough: float, rng: Random) -> Iterator[State]:
    """The last position if it passes the screen, and then the best that varied play leads to."""
    last, start = played[-1], played[max(0, len(played) - 1 - VARIED_MOVES)].state
    if last.promise >= enough:
        yield last.state
    if len(last.state.legal_moves()) > FEW_MOVES:
        return
    lines = (islice(_played_on(start, NOISE, rng), VARIED_MOVES + 3) for _ in range(VARIATIONS))
    varied = {state: promise for state, promise in chain(*lines) if promise >= enough}
    varied.pop(last.state, None)
    yield from nlargest(MOST_TRIED, varied, key=varied.__getitem__)


def _played_on(state: State, noise: float, rng: Random) -> Iterator[Glance]:
    evaluator, closing = ready_evaluator(state), mode_of(state).closing_move
    while state.actor is not None:
        values = evaluator.rank(state)
        order = (-values).argsort()[:TEMPTING_AMONG].tolist()
        best = values[order].tolist()
        chosen = evaluator.move(
            order[max(range(len(best)), key=lambda n: rng.gauss(best[n], noise))]
        )
        # A player who keeps no action in hand cannot repair a choice, so more choices matter.
        if str(chosen) == closing and len(order) > 1:
            chosen = evaluator.move(order[1])
        yield _glance(state, map(evaluator.move, order), *standing_out(best))
        state = dealt(state.play(chosen), rng)


def _glance(state: State, best_first: Iterator[Move], answers: int, lead: float) -> Glance:
    if lead < NEAR_MISS * CHEAP_SCREEN or answers > MOST_ANSWERS:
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
