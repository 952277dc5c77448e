"""``expert`` and ``master``: the bots that play from a learned evaluation."""

import logging
import sys
import threading
from contextlib import AbstractContextManager
from random import Random
from weakref import WeakKeyDictionary

import numpy as np

from citywright.bots.evaluator import DEFAULT_SECONDS, Evaluator, dealt
from citywright.bots.kernel.weights import read_weights
from citywright.bots.networks import network_for
from citywright.bots.own_weights import OwnWeights
from citywright.bots.search import Budget, best_move
from citywright.core.state import Move, State
from citywright.games import find_game
from citywright.jit.compiler import on_compile

COMPILING = "Compiling the strong bots for this game. It happens once and can take a minute."

log = logging.getLogger(__name__)


def expert(state: State, own: OwnWeights | None = None) -> Move:
    """The move that the network likes best."""
    evaluator = ready_evaluator(state, own)
    return evaluator.move(int(np.argmax(evaluator.rank(state))))


def master(
    state: State,
    seconds: float | None,
    nodes: int | None,
    rng: Random,
    own: OwnWeights | None = None,
) -> Move:
    """The move that plays out best. The clock starts once the kernels are loaded."""
    evaluator = ready_evaluator(state, own)
    budget = Budget(seconds or DEFAULT_SECONDS, nodes)
    return evaluator.move(
        best_move(evaluator, evaluator.rank(state), budget, network_for(state).search, rng)
    )


def ready_evaluator(state: State, own: OwnWeights | None = None) -> Evaluator:
    """The evaluator for games like this one. If its kernels must be compiled, it logs a warning."""
    config, ready = network_for(state), _EVALUATORS.by_config
    if own:
        own.check(state)
        ready = _EVALUATORS.by_file.setdefault(own, {})
    if config.name not in ready:
        if sys.platform == "emscripten":  # There a position's unused cells take up memory too.
            ready.clear()
        with announcing_compiles(COMPILING):
            weights = own.for_network(config) if own else read_weights(config.path)
            evaluator = config.evaluator_type()(weights)
            evaluator.rank(dealt(find_game(state.setup.game).begin(state.setup), Random(0)))
        ready[config.name] = evaluator
    return ready[config.name]


def announcing_compiles(notice: str) -> AbstractContextManager[object]:
    return on_compile(lambda: log.warning(notice))


class _Evaluators(threading.local):
    """An evaluator works in place, so each thread has its own, which its bots and coach share."""

    def __init__(self) -> None:
        self.by_config: dict[str, Evaluator] = {}
        self.by_file: WeakKeyDictionary[OwnWeights, dict[str, Evaluator]] = WeakKeyDictionary()


_EVALUATORS = _Evaluators()
