"""The registry of how ``novice`` and ``greedy`` play each game."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any

from citywright.bots import akropolis, rivermount
from citywright.core.state import Move

Strategy = Callable[[Any, Random], Move]
"""Picks one of several legal moves in a state of its game."""

STRATEGIES: Mapping[str, Mapping[str, Strategy]] = {
    "akropolis": akropolis.STRATEGIES,
    "rivermount": rivermount.STRATEGIES,
}
