"""What a game, or one mode of it, gives to the coach."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Subject:
    states: type
    """The class of its states. The first subject that suits a state is used."""
    ends_turn: Callable[[str, Any], bool]
    """Whether a turn is over, given its latest move and the state after that."""
    target: Callable[[Any], int | None] = lambda _state: None
    """The total that a team must reach, if the seats are one."""
