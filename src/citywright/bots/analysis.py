"""The kernels' speed for other people's bots: what moves are worth, and games played to the end."""

import threading
from operator import index
from random import Random
from typing import TYPE_CHECKING, Any, Final, Literal

from citywright.bots.evaluator import dealt
from citywright.core.errors import CitywrightError, OptionError, quoted, unknown
from citywright.core.state import CHANCE, Move, State
from citywright.games import mode_of

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

POLICIES: Final = ("random", "expert")
MAX_ROLLOUTS: Final = 10_000_000
GAMES_A_CALL: Final = 10_000
"""Between two calls of the kernel, Python can take a Ctrl-C."""
DEALS_AFTER_AN_AUTOMATON: Final = 8


def evaluate(state: State) -> list[tuple[Move, float]]:
    """Every move that ``expert`` weighs, best first, with the mover's expected final lead.

    That is over the mean of its rivals. In a team it is the team's score.
    """
    from citywright.bots.learned import ready_evaluator

    _require_state(state)
    if state.actor is None or state.actor == CHANCE:
        why = "the game is over" if state.actor is None else "it is chance's move"
        raise CitywrightError(f"There are no moves to evaluate: {why}.")
    if state.actor >= state.setup.options["players"]:
        (move,) = state.legal_moves()
        return [(move, -_players_lead(state.play(move)))]
    evaluator = ready_evaluator(state)
    values = evaluator.rank(state)
    best_first = (-values).argsort(kind="stable")
    moves = map(evaluator.move, best_first.tolist())
    return list(zip(moves, values[best_first].tolist(), strict=True))


def _require_state(state: object) -> None:
    if not hasattr(state, "setup"):
        raise CitywrightError(f"{quoted(state)} is not a state. parse_state reads one from text.")


def _players_lead(state: State) -> float:
    """Of a solo game, after the automaton's move, which no network values."""
    if state.actor is None:
        player, automaton = state.scores()
        return player.total - automaton.total
    deals = DEALS_AFTER_AN_AUTOMATON if state.actor == CHANCE else 1
    return sum(evaluate(dealt(state, Random(seed)))[0][1] for seed in range(deals)) / deals


def rollouts(
    state: State,
    count: int,
    policy: Literal["random", "expert"] = "random",
    seed: int | None = None,
) -> "NDArray[np.int64]":
    """The final totals of games played on from a state: a row for each, and a column a seat."""
    import numpy as np

    _require_state(state)
    if not (isinstance(count, int | np.integer) and 1 <= count <= MAX_ROLLOUTS):
        raise OptionError(f"Ask for 1 to {MAX_ROLLOUTS:,} rollouts, not {quoted(count)}.")
    if policy not in POLICIES:
        raise OptionError(unknown("policy", policy, POLICIES))
    if not (seed is None or isinstance(seed, int | np.integer)):
        raise OptionError(f"A seed is a whole number, not {quoted(seed)}.")
    rng, scores = Random(seed if seed is None else index(seed)), state.scores()
    totals = np.empty((count, len(scores)), np.int64)
    if state.actor is None:
        totals[:] = [score.total for score in scores]
    elif policy == "random":
        _play_at_random(state, rng, totals)
    else:
        _play_as_experts(state, rng, totals)
    return totals


def _play_at_random(state: State, rng: Random, totals: "NDArray[np.int64]") -> None:
    from citywright.bots.learned import announcing_compiles
    from citywright.jit.compiler import new_struct

    games = mode_of(state).load("random_games")
    if games.play not in _WORK.by_kernel:
        _WORK.by_kernel[games.play] = new_struct(games.work_type)
    work = _WORK.by_kernel[games.play]
    with announcing_compiles("Compiling random games for this mode. It happens once."):
        games.load(work, state)
        work["rng"]["state"] = rng.getrandbits(64)
        for first in range(0, len(totals), GAMES_A_CALL):
            games.play(work, totals[first : first + GAMES_A_CALL])


def _play_as_experts(state: State, rng: Random, totals: "NDArray[np.int64]") -> None:
    from citywright.bots.learned import ready_evaluator

    evaluator = ready_evaluator(state)
    for row in totals:
        own = Random(rng.getrandbits(64))  # So a game's luck does not depend on those before it.
        seed = own.getrandbits(63)
        row[:] = evaluator.final_totals(dealt(state, own), seed)


class _Work(threading.local):
    """A kernel works in place, so each thread has its own."""

    def __init__(self) -> None:
        self.by_kernel: dict[object, Any] = {}


_WORK = _Work()
