"""What each seat gets at the end of a game. Before that, every reward is 0."""

from collections.abc import Callable
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from citywright.core.errors import OptionError, unknown

Reward = Callable[[NDArray[Any], NDArray[np.bool_], bool], NDArray[Any]]
"""Given each seat's total and whether it won, on the last axis, and whether they are one team."""


def _win(_totals: NDArray[Any], won: NDArray[np.bool_], team: bool) -> NDArray[Any]:
    """1 for a win and −1 for a loss. Rivals who share a win get 0."""
    outright = team | (won.sum(axis=-1, keepdims=True) == 1)
    return np.where(won, outright, -1)


REWARDS: Final[dict[str, Reward]] = {"win": _win, "score": lambda totals, _won, _team: totals}


def find_reward(name: str) -> Reward:
    reward = REWARDS.get(str(name).strip().lower())
    if reward is None:
        raise OptionError(unknown("reward", name, REWARDS))
    return reward
