"""What a game, or one mode of it, gives to the coach. Importing this loads no Numba."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple


class Cause(NamedTuple):
    """Why a turn lost points. Its id is stored with habits and puzzles, so is never renamed."""

    title: str
    habit: str
    """What a player does who loses points by it again and again."""
    advice: str


class Fact(NamedTuple):
    """Something that a play does, read from the positions by the plain rules."""

    topic: str
    """Two plays are compared topic by topic. One with no fact on a topic weighs 0 there."""
    weight: float
    """Roughly the points that it brings, or costs if below 0. It only orders the reasons."""
    sentence: str
    """It starts with ``It``, if it has a ``cause``."""
    cause: str = ""
    """Of a fault that it explains. A fact with none only speaks for a play by itself."""
    line: str = ""
    """The line of the final sheet that it bears on, if one."""
    marks: tuple[str, ...] = ()
    """The places that it speaks of, as in ``Play.marks``."""
    outlook: str = ""
    """Sentences on what is still to come, which tell why it costs as much as it does."""
    standing: bool = False
    """It tells how things stand and not what changed, so it matters only beside another play."""


class LastMove(NamedTuple):
    """A play's last move, between its positions."""

    before: Any
    move: Any
    after: Any


class WhatIf(NamedTuple):
    """Something that a turn leaves behind, and that can be exchanged for a better turn's."""

    title: str
    swap: Callable[[LastMove, LastMove], Any]
    """The first play's ``before``, changed so that its move leaves what the second does."""
    tell: Callable[[int, LastMove, LastMove, Sequence[str]], Fact | None]
    """Given the mover, the two plays and the seats' names: how the first differs, if it does.

    The weight is below 0 if that can only be worse, and above if only better. The line is the
    next player's."""


@dataclass(frozen=True)
class CoachProfile:
    ends_turn: Callable[[str, Any], bool]
    """Whether a turn is over, given its latest move and the state after that."""
    facts: Callable[[Any, Sequence[Any], Any, Sequence[str]], Iterable[Fact]]
    """Given a state, a player's moves from it, the state after them and the seats' names."""
    causes: Mapping[str, Cause]
    what_ifs: Sequence[WhatIf]
    lines: Callable[[Any], Mapping[str, str]]
    """The title of each of the evaluator's ``final_sheets`` that add up to a total."""
    horizons: tuple[int, ...]
    """For how many turns a move is played out. Each has an equal share of the deals."""
    nodes: int
    """What judging one turn may spend, at an effort of 1."""
    playouts: int = 32
    """How many games a forecast plays to the end, at an effort of 1."""
    target: Callable[[Any], int | None] = lambda _state: None
    """The total that a team must reach, if the seats are one."""
    sources: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    """What makes a line's points, by the word after its name in ``final_sheets``: how to say that
    there is less of it, and more."""
