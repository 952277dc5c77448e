"""The puzzles that ship with each game. Solving one needs only the plain rules."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Literal

import msgspec

from citywright.bots.coach.results import Play
from citywright.core.files import replacing
from citywright.core.history import History
from citywright.core.state import State

LEVELS = 5

Match = Literal["solved", "unfinished", "missed"]


class Puzzle(msgspec.Struct, frozen=True, array_like=True):
    position: str
    theme: str
    """The coach's cause of what the tempting move loses."""
    difficulty: int
    """From 1 to ``LEVELS``."""
    stage: int
    """The third of the game that it is from: 0, 1 or 2."""
    lead: float
    """Of the worst answer over the best other move, in points."""
    answers: tuple[tuple[str, ...], ...]
    """Each is a move, or several of one turn."""
    best: Play
    """The first answer, as a whole turn."""
    tempting: Play
    """The best of the moves that score most now, likewise."""

    @property
    def id(self) -> str:
        return position_id(self.position)

    def match(self, tried: History) -> Match:
        """Positions are compared, so it does not matter how a move is written."""
        count = len(tried.moves)
        for answer in self.answers:
            if len(answer) >= count and after(tried.states[0], answer[:count]) == tried.state:
                return "solved" if len(answer) == count else "unfinished"
        return "missed"


def position_id(text: str) -> str:
    """Players' progress is stored under it, so it must never change."""
    return sha256(text.encode()).hexdigest()[:12]


def puzzle_names(state: State) -> tuple[str, ...]:
    """The commentary speaks of each seat in the third person, so the solver is not "You"."""
    return ("Rival", "Solver") if state.actor else ("Solver", "Rival")


def after(state: State, moves: Sequence[str]) -> State:
    for move in moves:
        state = state.play(move)
    return state


def path_of(game: str) -> Path:
    return Path(__file__).parents[2] / game / "puzzles.jsonl"


@cache
def puzzles_of(game: str) -> Mapping[str, Puzzle]:
    """By id, in its order, which mixes them. A game may have none."""
    data = path_of(game).read_bytes() if path_of(game).exists() else b""
    return {puzzle.id: puzzle for puzzle in msgspec.json.Decoder(Puzzle).decode_lines(data)}


def write_puzzles(path: Path, puzzles: Iterable[Puzzle]) -> None:
    with replacing(path) as file:
        file.write(msgspec.json.Encoder().encode_lines(sorted(puzzles, key=lambda p: p.id)))
