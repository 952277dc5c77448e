"""What a player of less than full skill notices."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


def how_many(things: int, fewest: float, skill: float, rng: Random) -> int:
    """From ``fewest`` at a skill of 0 to all at 1, by equal factors, since the best of a sample
    improves with the logarithm of its size. It rounds by chance, so that every skill differs."""
    if things <= fewest:
        return things
    return min(things, int(fewest * (things / fewest) ** skill + rng.random()))


def noticed(things: Sequence[T], fewest: float, skill: float, rng: Random) -> list[T]:
    return rng.sample(things, how_many(len(things), fewest, skill, rng))
