"""A game as its list of moves, with deals that taking a move back cannot change."""

from dataclasses import dataclass
from random import Random

from citywright.core.state import CHANCE, Move, State


@dataclass(frozen=True, slots=True)
class History:
    """Moves in the notation, and the state before and after each: ``states[0]`` is the start."""

    states: tuple[State, ...]
    moves: tuple[str, ...] = ()

    @property
    def state(self) -> State:
        return self.states[-1]

    def play(self, move: Move | str) -> "History":
        return History((*self.states, self.state.play(move)), (*self.moves, str(move)))

    def until(self, ply: int) -> "History":
        """The game as it stood after that many moves."""
        return History(self.states[: ply + 1], self.moves[:ply])

    def draw(self, secret: str) -> Move:
        """The next chance move: the n-th draw from a pile depends on its name, n and the secret."""
        pile = self.state.pile
        drawn = sum(state.actor == CHANCE and state.pile == pile for state in self.states[:-1])
        return self.state.draw(Random(f"{pile}/{drawn}/{secret}"))

    def dealt(self, secret: str) -> "History":
        """The game after every chance move that is due."""
        history = self
        while history.state.actor == CHANCE:
            history = history.play(history.draw(secret))
        return history
