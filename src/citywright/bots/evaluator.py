"""What a game gives to the strong bots, the coach and training. Importing this loads no Numba."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from pkgutil import resolve_name
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Protocol, TypeVar, cast

from citywright.core.state import CHANCE, Move, State

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from citywright.bots.kernel.network import Weights
    from citywright.bots.kernel.samples import Samples

S = TypeVar("S", bound=State)

DEFAULT_SECONDS = 1.0
"""Thinking time for a move, where none is given."""
TO_THE_END = 10_000
"""More turns than any game has."""

Sheets = dict[str, "NDArray[np.int32]"]
"""Figures of finished games by name, each with a row for a deal and a column for a seat or team."""


class Evaluator(Protocol):
    """A kernel and a network. A value is the mover's expected result in points: its lead over the
    mean of its rivals, or its team's score."""

    patterns: ClassVar[int]
    """How many patterns it tells apart in a seat's bag, if it has bags."""
    policy_rows: ClassVar[int]
    """The size of its policy, if it has one."""

    def __init__(self, weights: "Weights") -> None: ...

    @staticmethod
    def feature_count(state: Any) -> int:
        """How many features the network needs for games like this one."""

    def rank(self, state: Any) -> "NDArray[np.float32]":
        """The network's value of each move that it considers. The others go by its indices."""

    def move(self, index: int) -> Move: ...

    def consider(self, state: Any, move: Any) -> int:
        """In place of ``rank``: an index for any legal move, even one that it would leave out."""

    def play_out(
        self, index: int, seeds: "NDArray[np.uint64]", turns: int, rough: bool = False
    ) -> "tuple[NDArray[np.float32], int]":
        """A move's value on each seed's deal, once the network has played on for ``turns`` more of
        the mover's turns, and the nodes spent: how many moves the network chose. A seed gives the
        same deal for every move. A ``rough`` playout follows ``rank``, and is for a search alone:
        it may save time by what the others since have found, or vary its moves with the seed."""

    def final_sheets(self, index: int, seeds: "NDArray[np.uint64]") -> tuple[Sheets, int]:
        """``play_out`` to the end, with each line's points and what made them, for the coach."""

    def finish(self, state: Any, seed: int) -> list[float]:
        """Each player's result, or the team's, once the network has played on to the end."""

    def final_totals(self, state: Any, seed: int) -> list[int]:
        """The same, as each seat's total."""

    def deals_matter(self) -> bool:
        """False when nothing is left to chance, so that one playout of a move says all."""

    def is_solvable(self) -> bool:
        """Whether ``bots.endgame`` can search the ranked state, by the next two methods."""

    def number(self, index: int) -> int:
        """A move as ``options`` has it."""

    def options(self, line: Sequence[int]) -> "NDArray[np.void] | None":
        """The moves after a line of moves, or ``None`` if they are too many."""

    def play_itself(self, state: Any, seed: int) -> "Samples":
        """Play a whole game from its first state, with the network in every seat."""

    def policy_gradient(self) -> "NDArray[np.float32]":
        """How the policy differed from the network in the games that it has played so."""


@dataclass(frozen=True)
class SearchConfig:
    """How ``master`` spends its budget with one network."""

    noise: float = 0.9
    """How much of a difference between two playouts of one turn is the luck of the deal, against
    what is the moves' own, as variances. With less, it looks further ahead."""
    turns_a_move: float = 10
    """The budget is spread over no more moves than it can give this many turns of playouts each."""
    rough: bool = False
    """Whether its playouts are, as ``Evaluator.play_out`` has it."""


@dataclass(frozen=True)
class FittingConfig:
    """How one network learns from its games."""

    games_per_round: int = 200
    rounds_remembered: int = 20
    passes: float = 6
    """How often each sample is learned from."""
    learning_rate: float = 2e-3
    final_learning_rate: float = 1e-4
    averaging: float = 0.98
    """The weights that play are a running average over the steps, which is steadier."""


@dataclass(frozen=True)
class TrainingConfig:
    """One file of weights: the games that it plays, and how it is trained."""

    name: str
    game: str
    practice: tuple[Mapping[str, object], ...]
    """The options of its training games, which are played in turn."""
    games: int
    """How many games made the shipped weights."""
    evaluator_name: str
    """Its ``Evaluator`` as ``module:Class``, imported when needed."""
    folder: Path
    search: SearchConfig = field(default_factory=SearchConfig)
    fitting: FittingConfig = field(default_factory=FittingConfig)
    suits: Callable[[Any], bool] = lambda _state: True
    """Whether it is the network for a state. The first of a mode's networks that suits is used."""

    @property
    def path(self) -> Path:
        return self.folder / f"{self.name}.npz"

    def evaluator_type(self) -> type[Evaluator]:
        evaluator: type[Evaluator] = resolve_name(self.evaluator_name)
        return evaluator


def dealt(state: S, rng: Random) -> S:
    """A state after the deals that are due."""
    while state.actor == CHANCE:
        state = cast(S, state.play(state.draw(rng)))
    return state
