"""Buildings, spaces, Requirement tiles and Services. Each one's ``str`` is its notation.

The blocks, as the notation numbers them. Code counts them from 0.

    mountains
    1  2  3  4
    ~~ river ~~
    5  6  7  8
    mountains
"""

from collections.abc import Iterable
from functools import cache
from itertools import combinations
from typing import NamedTuple, TypeVar

TYPES = ("home", "park", "school", "shop", "workshop")
LANDMARK = "landmark"
BUILDINGS = (*TYPES, LANDMARK)

RIVER, MOUNTAINS = SIDES = ("river", "mountains")
COLOURS = ("green", "grey")
PREFERENCES = (*SIDES, *COLOURS)

BANK = 4
BLOCKS = 2 * BANK
SPACES_A_SIDE = 2
SPACES_A_BLOCK = 2 * SPACES_A_SIDE

T = TypeVar("T")


class Space(NamedTuple):
    """One side of a block. Its two spaces are alike, so nothing tells them apart."""

    block: int
    side: str

    @cache  # noqa: B019 (as for a Piece)
    def __str__(self) -> str:
        return f"{self.block + 1}{self.side[0]}"

    def words(self) -> str:
        return f"by the {self.side} in block {self.block + 1}"


SPACES = tuple(Space(block, side) for block in range(BLOCKS) for side in SIDES)


class Tile(NamedTuple):
    """A Requirement tile: where its Landmark prefers to stand, and two types, sorted."""

    prefers: str
    types: tuple[str, str]

    def __str__(self) -> str:
        return f"{self.prefers}:{'+'.join(self.types)}"

    def words(self) -> str:
        place = self.prefers if self.prefers in SIDES else f"{self.prefers} block"
        return f"{place}, {self.types[0]}s and {self.types[1]}s"


class Service(NamedTuple):
    """A Service card: two types, sorted. The edition gives it a name."""

    first: str
    second: str

    def __str__(self) -> str:
        return f"{self.first}+{self.second}"


SERVICES = tuple(Service(*pair) for pair in combinations(TYPES, 2))
TILES = tuple(Tile(place, pair) for place in PREFERENCES for pair in combinations(TYPES, 2))
"""All that an edition could have. Actions, observations and the kernel number them in order."""


class Piece(NamedTuple):
    """A Building on a space. In a move, a Landmark has the tile that comes or goes with it."""

    space: Space
    building: str
    tile: Tile | None = None

    @cache  # noqa: B019 (there are few pieces, and a turn's moves name them hundreds of times)
    def __str__(self) -> str:
        return f"{self.building}@{self.space}" + (f" {self.tile}" if self.tile else "")


def noun(building: str) -> str:
    """A Building as a sentence names it."""
    return "Landmark" if building == LANDMARK else building


def added(pieces: tuple[T, ...], *more: T) -> tuple[T, ...]:
    """Collections of pieces stay sorted, so that equal positions compare equal."""
    return tuple(sorted((*pieces, *more)))  # type: ignore[type-var]


def removed(pieces: tuple[T, ...], piece: T) -> tuple[T, ...]:
    index = pieces.index(piece)
    return pieces[:index] + pieces[index + 1 :]


def distinct(pieces: Iterable[T]) -> tuple[T, ...]:
    return tuple(dict.fromkeys(pieces))
