"""Which way of playing has which rating. ``benchmarks/ratings.py`` measures it for each mode."""

import re
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Final, Literal, NamedTuple

import msgspec

from citywright.core.mode import Mode

LOWEST: Final = 600
GREEDY: Final = 1200
"""The rating of ``greedy``, which fixes the scale. Up to here no kernel is needed."""

Method = Literal["formula", "network", "search"]

_NAME = re.compile(r"rated-([1-9][0-9]{0,5})")


class Level(NamedTuple):
    """A way to play. ``skill`` runs from 0 to 1, except in a search, where it has no limit."""

    method: Method
    skill: float


class Scale(msgspec.Struct, frozen=True):
    version: Literal[1]
    highest: int
    named: dict[str, int]
    """The ratings of the bots of the ladder."""
    measured: dict[Method, list[tuple[float, int]]]
    """Skills with their ratings, both rising."""

    def level(self, rating: int) -> Level:
        """For a rating from ``LOWEST`` to ``highest``, by the cheapest method that reaches it."""
        for method, points in self.measured.items():
            for (skill, low), (next_skill, high) in pairwise(points):
                if low <= rating <= high:
                    share = (rating - low) / (high - low)
                    return Level(method, skill + share * (next_skill - skill))
        raise ValueError(f"No level has the rating {rating}.")


def rating_named(name: str) -> int | None:
    """The number in a name like ``rated-1400``."""
    named = _NAME.fullmatch(name)
    return int(named[1]) if named else None


def scale_file(mode: Mode) -> Path:
    return Path(mode.load("ratings").__file__).with_name("ratings.json")


@cache
def scale_of(mode: Mode) -> Scale:
    return msgspec.json.decode(scale_file(mode).read_bytes(), type=Scale)
