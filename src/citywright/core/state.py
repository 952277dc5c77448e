"""The contract between games, bots and everything that drives them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Final, Protocol

from citywright.core.drawable import Svg
from citywright.core.editions import Edition
from citywright.core.options import Options

CHANCE: Final = -1
"""The actor when the next move is a draw."""


class Move(Protocol):
    """A hashable value whose ``str`` is the game's notation, which ``play`` reads back."""

    def __str__(self) -> str: ...


@dataclass(frozen=True, slots=True)
class Score:
    """One seat's score sheet: the points on each line, in the sheet's order."""

    lines: Mapping[str, int]

    @property
    def total(self) -> int:
        return sum(self.lines.values())

    def __hash__(self) -> int:
        return hash(frozenset(self.lines.items()))


@dataclass(frozen=True, slots=True)
class Setup:
    """What is settled before the first move."""

    game: str
    options: Options
    edition: Edition[Any]


class State(Protocol):
    """A position, as an immutable value that compares, hashes and pickles."""

    def __hash__(self) -> int: ...

    @property
    def setup(self) -> Setup:
        """The game, its options and its edition."""

    @property
    def actor(self) -> int | None:
        """The seat to move, ``CHANCE``, or ``None`` when the game is over."""

    @property
    def pile(self) -> str:
        """The name of the pile that the next chance move draws from."""

    def legal_moves(self) -> Sequence[Move]:
        """The acting seat's distinct moves in a stable order; empty if no seat is to move."""

    def play(self, move: Move | str) -> "State":
        """The state after a move or its text. Raises ``IllegalMove`` with the rule broken."""

    def draw(self, rng: Random) -> Move:
        """A chance move, at its true odds."""

    def scores(self) -> Sequence[Score]:
        """One score for each seat, as things stand."""

    def gain(self, move: Move | str) -> int:
        """The points that a seat's move adds to its own at once."""

    def tie_breaks(self) -> Sequence[int]:
        """One number for each seat. Of seats with equal totals, the higher number is ahead."""

    def winners(self) -> Sequence[int]:
        """The winning seats in ascending order; before the end, the seats that lead."""

    def text(self) -> str:
        """The position as one line, with its options and edition, for ``parse_state``."""

    def svg(
        self, move: Move | str | None = None, names: Sequence[str] = (), marks: Sequence[str] = ()
    ) -> Svg:
        """A picture of the table or, given a seat's move, of its City with that move marked."""


class Bot(Protocol):
    """Anything that picks a move for the seat that is to act."""

    def choose(self, state: State) -> Move | str: ...


def seat_name(names: Sequence[str], seat: int) -> str:
    return names[seat] if seat < len(names) else f"Player {seat + 1}"


def summary(state: State, progress: str) -> str:
    """A state's ``repr``: one line, where its fields would fill a screen."""
    options = ", ".join(f"{name}={value!r}" for name, value in state.setup.options.chosen().items())
    actor = {None: "over", CHANCE: "chance to move"}.get(state.actor, f"seat {state.actor} to move")
    totals = [score.total for score in state.scores()]
    return f"<{state.setup.game}({options}): {progress}, {actor}, scores {totals}>"


def leaders(ranks: Iterable[tuple[int, ...]]) -> tuple[int, ...]:
    """The seats that share the highest rank, given each seat's total and then its tie-breaks."""
    ranked = list(ranks)
    best = max(ranked)
    return tuple(seat for seat, rank in enumerate(ranked) if rank == best)
