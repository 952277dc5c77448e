"""The bots that ship with Citywright, from the weakest to the strongest."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

from citywright.bots import akropolis
from citywright.core.errors import CitywrightError, OptionError, quoted, unknown
from citywright.core.options import Choice
from citywright.core.state import CHANCE, Bot, Move, State

Strategy = Callable[[Any, Random], Move]
"""Picks one of several legal moves in a state of its game."""

STRATEGIES: Mapping[str, Mapping[str, Strategy]] = {
    "akropolis": akropolis.STRATEGIES,
}

LADDER = (
    Choice("random", "Random", "Plays any legal move. Good for trying things out."),
    Choice("novice", "Novice", "Plays sensibly but overlooks a lot. Right for a first game."),
    Choice("greedy", "Greedy", "Weighs every move, and what it will be worth later on."),
)


@dataclass
class Rung:
    """A bot of the ladder. It plays whichever game it is shown."""

    name: str
    rng: Random

    def choose(self, state: State) -> Move:
        if state.actor is None or state.actor == CHANCE:
            why = "the game is over" if state.actor is None else "it is chance's move"
            raise CitywrightError(f"A bot has nothing to choose: {why}.")
        moves = state.legal_moves()
        if self.name == "random" or len(moves) == 1:
            return self.rng.choice(moves)
        return STRATEGIES[state.setup.game][self.name](state, self.rng)


def create(
    name: str, seconds: float | None = None, nodes: int | None = None, seed: int | None = None
) -> Bot:
    """A bot by name. ``seconds`` or ``nodes`` bound a search, and a ``seed`` makes it repeat."""
    names = [choice.value for choice in LADDER]
    rung = str(name).strip().lower()
    if rung not in names:
        raise OptionError(unknown("bot", name, names))
    for argument, value in (("seconds", seconds), ("nodes", nodes)):
        if value is not None and not (isinstance(value, int | float) and 0 < value < math.inf):
            raise OptionError(f"A bot's {argument} must be a number above 0, not {quoted(value)}.")
    return Rung(rung, Random(seed))
