"""The bots that ship with Citywright, from the weakest to the strongest."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from citywright.bots.rated.levels import move_at
from citywright.bots.rated.scale import GREEDY, LOWEST, rating_named, scale_of
from citywright.core.errors import CitywrightError, OptionError, listed, quoted, unknown
from citywright.core.game import Game
from citywright.core.mode import Mode, Part
from citywright.core.options import Choice
from citywright.core.state import CHANCE, Bot, Move, State
from citywright.games import GAMES, mode_of

if TYPE_CHECKING:
    from citywright.bots.own_weights import OwnWeights

LADDER = (
    Choice("random", "Random", "Plays any legal move. Good for trying things out."),
    Choice("novice", "Novice", "Plays sensibly but overlooks a lot. Right for a first game."),
    Choice("greedy", "Greedy", "Builds well for itself, like someone a few games in."),
    Choice("expert", "Expert", "Has thousands of games behind it, and takes what you need."),
    Choice("master", "Master", "The Expert, thinking a few turns ahead. Our strongest."),
)
LEARNED = ("expert", "master")
"""The bots that run on kernels. Numba is imported only when one of them plays."""

RATED = "rated-N"
"""How a list of names shows the bots of any rating."""

Strategy = Callable[[Any, Random], Move]
"""Picks one of several legal moves in a state of its mode."""

_NEEDS: dict[object, Part] = {
    "novice": "strategies",
    "greedy": "strategies",
    "expert": "networks",
    "master": "networks",
}


def offered(game: Game | Mode) -> list[Choice]:
    """The bots of the ladder that can play a game."""
    return [bot for bot in LADDER if bot.value not in _NEEDS or game.offers(_NEEDS[bot.value])]


def label_of(name: str) -> str | None:
    """What one of our bots is called, or ``None`` if the name is not of one."""
    if rating := rating_named(name):
        return f"Rated {rating}"
    return next((bot.label for bot in LADDER if bot.value == name), None)


def needs_kernel(name: str | None) -> bool:
    return name in LEARNED or (rating_named(name or "") or 0) > GREEDY


def searches(name: str, state: State) -> bool:
    """Whether it thinks for longer than a moment."""
    if rating := rating_named(within_reach(name, state)):
        return scale_of(mode_of(state)).level(rating).method == "search"
    return name == "master"


def check_offered(name: str, state: State) -> None:
    """Refuse a bot of ours that cannot play games like this one."""
    mode = mode_of(state)
    if name in _NEEDS:
        mode.require(_NEEDS[name])
    elif rating := rating_named(name):
        _check_rating(rating, scale_of(mode).highest, f"In {mode.title}, a")


def within_reach(name: str, state: State) -> str:
    """The bot to play on in a stored game, whose mode may since have been measured anew."""
    if rating := rating_named(name):
        return f"rated-{max(LOWEST, min(rating, scale_of(mode_of(state)).highest))}"
    return name


def _check_rating(rating: int, highest: int, opening: str) -> None:
    if not LOWEST <= rating <= highest:
        raise OptionError(f"{opening} bot's rating is from {LOWEST} to {highest}, not {rating}.")


@dataclass
class LadderBot:
    """A bot of the ladder. It plays whichever game it is shown."""

    name: str
    rng: Random
    seconds: float | None = None
    nodes: int | None = None
    weights: "OwnWeights | None" = None

    def check(self, state: State) -> None:
        """Refuse a game that it cannot play. This compiles nothing."""
        check_offered(self.name, state)
        if self.weights:
            self.weights.check(state)

    def prepare(self, state: State) -> None:
        """Load, and the first time ever compile, what it needs for games like this one."""
        self.check(state)
        if needs_kernel(self.name):
            from citywright.bots import learned

            learned.ready_evaluator(state, self.weights)

    def choose(self, state: State) -> Move:
        if state.actor is None or state.actor == CHANCE:
            why = "the game is over" if state.actor is None else "it is chance's move"
            raise CitywrightError(f"A bot has nothing to choose: {why}.")
        check_offered(self.name, state)
        moves = state.legal_moves()
        if self.name == "random" or len(moves) == 1:
            return self.rng.choice(moves)
        if rating := rating_named(self.name):
            return move_at(scale_of(mode_of(state)).level(rating), state, self.rng)
        if self.name not in LEARNED:
            strategy: Strategy = getattr(mode_of(state).load("strategies"), self.name)
            return strategy(state, self.rng)
        from citywright.bots import learned

        if self.name == "expert":
            return learned.expert(state, self.weights)
        return learned.master(state, self.seconds, self.nodes, self.rng, self.weights)


def weights_named(name: str) -> tuple[str, Path] | None:
    """The bot and the file of a name like ``expert@mine.npz``."""
    bot, at, path = name.strip().partition("@")
    if not at or not label_of(bot.lower()):
        return None
    if bot.lower() not in LEARNED:
        raise OptionError(f"Only {listed(LEARNED)} play by a file of weights, and not {bot}.")
    return bot.lower(), Path(path).expanduser()


def create(
    name: str, seconds: float | None = None, nodes: int | None = None, seed: int | None = None
) -> Bot:
    """A bot by name. ``seconds`` or ``nodes`` bound a search, and a ``seed`` makes it repeat."""
    for argument, value in (("seconds", seconds), ("nodes", nodes)):
        if value is not None and not (isinstance(value, int | float) and 0 < value < math.inf):
            raise OptionError(f"A bot's {argument} must be a number above 0, not {quoted(value)}.")
    if named := weights_named(str(name)):
        from citywright.bots.own_weights import OwnWeights

        return LadderBot(named[0], Random(seed), seconds, nodes, OwnWeights(named[1]))
    if ":" in str(name):
        from citywright.bots import outside

        return outside.create(str(name).strip(), seconds, nodes, seed)
    known = str(name).strip().lower()
    if not label_of(known):
        raise OptionError(unknown("bot", name, [*(choice.value for choice in LADDER), RATED]))
    if rating := rating_named(known):
        modes = (mode for game in GAMES.values() for mode in game.modes if mode.offers("ratings"))
        _check_rating(rating, max(scale_of(mode).highest for mode in modes), "A")
    return LadderBot(known, Random(seed), seconds, nodes)
