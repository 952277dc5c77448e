"""The plan of a match: who sits where in each game, and on which deal."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, permutations
from random import Random
from typing import cast

from citywright.bots import ladder, outside
from citywright.bots.arena.sprt import Sprt
from citywright.core.errors import OptionError, quoted
from citywright.core.game import Game
from citywright.core.state import Setup, State
from citywright.games import find_game
from citywright.records import MAX_NAME_CHARACTERS

DEFAULT_GAMES = 100
MAX_GAMES = 1_000_000
MAX_BOTS = 16


@dataclass(frozen=True)
class Match:
    """Games are numbered from 0, and each depends only on its number and on these settings."""

    setup: Setup
    bots: tuple[str, ...]
    asked: int
    seed: int
    seconds: float | None
    nodes: int | None
    edition_chosen: bool = True
    """If not, a match that is resumed keeps its edition, though the default has changed since."""
    sprt: Sprt | None = None
    """A test that ends the match as soon as it has a verdict."""

    @classmethod
    def of(
        cls,
        game: str,
        bots: Sequence[str],
        /,
        *,
        games: int | None = None,
        seed: int = 0,
        seconds: float | None = None,
        nodes: int | None = None,
        sprt: Sprt | None = None,
        **options: object,
    ) -> "Match":
        """A match between bots by name. ``options`` are the game's, as for ``new_game``."""
        if isinstance(bots, str) or not 1 <= len(bots) <= MAX_BOTS:
            raise OptionError(f"A match needs a list of 1 to {MAX_BOTS} bots.")
        if sprt and len(bots) != 2:
            raise OptionError(f"A sequential test compares two bots, not {len(bots)}.")
        if games is None:
            games = MAX_GAMES if sprt else DEFAULT_GAMES
        if not (isinstance(games, int) and 1 <= games <= MAX_GAMES):
            raise OptionError(f"A match has 1 to {MAX_GAMES:,} games, not {quoted(games)}.")
        ladder.create("random", seconds, nodes)  # checks the two
        names = tuple(map(_checked, bots))
        start = _start(find_game(game), len(names), options)
        for name in names:
            if ladder.label_of(name) or ladder.weights_named(name):
                cast(ladder.LadderBot, ladder.create(name)).check(start)
        chosen = options.get("edition") is not None
        return cls(start.setup, names, games, seed, seconds, nodes, chosen, sprt)

    @property
    def game(self) -> Game:
        return find_game(self.setup.game)

    @property
    def players(self) -> int:
        return int(self.setup.options["players"])

    @cached_property
    def cooperative(self) -> bool:
        return self.game.cooperative(self.game.begin(self.setup))

    @property
    def apart(self) -> bool:
        """Whether each bot plays each deal by itself, in every seat."""
        return self.cooperative or self.players == 1 or len(self.bots) == 1

    @cached_property
    def games_per_deal(self) -> int:
        return len(self.bots) if self.apart else len(self._tables) * self.players

    @property
    def games(self) -> int:
        """The games asked for, rounded up so that the last deal is played from every seat."""
        return math.ceil(self.asked / self.games_per_deal) * self.games_per_deal

    @cached_property
    def labels(self) -> tuple[str, ...]:
        """A distinct name for each bot that a record can hold, and that cannot run code."""
        labels: list[str] = []
        for name in self.bots:
            label = "engine" if name.startswith(outside.EXEC) else name.rpartition(":")[2]
            if named := ladder.weights_named(name):
                label = f"{named[0]}@{named[1].stem}"
            label = label[: MAX_NAME_CHARACTERS - 3]
            numbered = (f"{label} {number}" for number in range(2, MAX_BOTS + 1))
            labels.append(next(each for each in (label, *numbered) if each not in labels))
        return tuple(labels)

    def deal(self, number: int) -> int:
        return number // self.games_per_deal

    def secret(self, number: int) -> str:
        return f"arena/{self.seed}/{self.deal(number)}"

    def bot_seed(self, number: int, seat: int) -> int:
        return Random(f"bot/{self.seed}/{number}/{seat}").getrandbits(32)

    def seats(self, number: int) -> tuple[int, ...]:
        """For each seat, its bot's place in ``bots``."""
        deal, place = divmod(number, self.games_per_deal)
        if self.apart:
            return (place,) * self.players
        table, turn = divmod(place, self.players)
        # Rotation alone would have each bot always draft after the same rival.
        first, *others = self._tables[table]
        orders = list(permutations(others))
        circle = (first, *orders[deal % len(orders)])
        return circle[turn:] + circle[:turn]

    @cached_property
    def _tables(self) -> list[tuple[int, ...]]:
        """Every choice of bots for one table. If they are too few, the last takes several seats."""
        count = len(self.bots)
        entered = [*range(count), *[count - 1] * (self.players - count)]
        return list(combinations(entered, self.players))


def _checked(name: str) -> str:
    """Refuse a name that cannot be right. Code is loaded only where the games are played."""
    name = str(name).strip()
    if name.startswith(outside.EXEC):
        outside.read_command(name)
    elif name.startswith("__main__:"):
        raise OptionError("A bot plays in its own process, so name its module, not __main__.")
    elif not outside.runs_code(name) and not ladder.weights_named(name):
        ladder.create(name)
        return name.lower()
    return name


def _start(game: Game, bots: int, options: dict[str, object]) -> State:
    """Unless told otherwise, rivals get a seat each, and teams are of the usual size."""
    if options.get("players") is not None:
        return game.start(**options)
    with suppress(OptionError):
        usual = game.start(**options)
        if game.cooperative(usual):
            return usual
    with suppress(OptionError):
        return game.start(**options | {"players": bots})
    return game.start(**options)
