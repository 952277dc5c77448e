"""The hex grid, and the kinds of hex that stand on it."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations
from typing import Final, NamedTuple

Cell = tuple[int, int]
"""Axial ``q, r``."""

Spot = tuple[Cell, ...]
"""The cells of one piece. A City tile's three run clockwise from the lowest."""

DIRECTIONS: Final = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))

SHAPES: Final[dict[int, list[Spot]]] = {
    1: [((0, 0),)],
    3: [((0, 0), (1, 0), (0, 1)), ((0, 0), (1, -1), (1, 0))],
}
"""By a piece's hexes, the spots that start on 0,0. Every other spot is one of these, moved."""

QUARRY: Final = "Q"
HOUSE: Final = "H"
MARKET: Final = "M"
BARRACKS: Final = "B"
TEMPLE: Final = "T"
GARDEN: Final = "G"
DISTRICTS: Final = (HOUSE, MARKET, BARRACKS, TEMPLE, GARDEN)
PLAZA_OF: Final = {district: f"{district}*" for district in DISTRICTS}
PLAZAS: Final = tuple(PLAZA_OF.values())
KINDS: Final = (QUARRY, *DISTRICTS, *PLAZAS)
SPLITS: Final = tuple(map("/".join, combinations(DISTRICTS, 2)))
"""The hexes that are two Districts, each looking through three sides."""

_NAMES = dict(zip(DISTRICTS, ("House", "Market", "Barracks", "Temple", "Garden"), strict=True))
KIND_NAMES: Final = {
    QUARRY: "Quarry",
    **_NAMES,
    **{PLAZA_OF[district]: f"{name} Plaza" for district, name in _NAMES.items()},
}

_GRID_CACHE = 1 << 14


class Hex(NamedTuple):
    """The visible hex of a cell. ``tile`` is the spot that its piece was laid on."""

    kind: str
    cell: Cell
    level: int
    tile: Spot
    facing: int | None = None
    """The first of the three directions that a half faces. A split hex has its first half's."""
    mini: bool = False
    """Whether its piece is a Mini-tile."""

    def halves(self) -> tuple["Hex", ...]:
        """The two Districts of a split hex. Any other hex is one whole."""
        if self.facing is None:
            return (self,)
        first, second = self.kind.split("/")
        return self._replace(kind=first), self._replace(kind=second, facing=(self.facing + 3) % 6)


def distance(a: Cell, b: Cell) -> int:
    """The steps from one cell to another."""
    q, r = a[0] - b[0], a[1] - b[1]
    return max(abs(q), abs(r), abs(q + r))


@lru_cache(_GRID_CACHE)
def neighbours(cell: Cell) -> tuple[Cell, ...]:
    """The six cells around one, by direction."""
    q, r = cell
    return tuple((q + dq, r + dr) for dq, dr in DIRECTIONS)


def sides(hex_: Hex) -> tuple[Cell, ...]:
    """The cells that a District looks at: all six, or the three that a half faces."""
    around = neighbours(hex_.cell)
    return around if hex_.facing is None else (around * 2)[hex_.facing : hex_.facing + 3]


@lru_cache(_GRID_CACHE)
def spots_at(cell: Cell) -> tuple[Spot, ...]:
    """The six places where a City tile would cover a cell."""
    around = neighbours(cell)
    triangles = [(cell, around[side - 1], around[side]) for side in range(6)]
    return tuple(min(cells[i:] + cells[:i] for i in range(3)) for cells in triangles)


def spot_of(cells: Iterable[Cell]) -> Spot:
    """The spot of a piece on these cells. Any but a City tile's is sorted."""
    ordered = sorted(cells)
    tiles = (spot for cell in ordered[:1] for spot in spots_at(cell) if sorted(spot) == ordered)
    return next(tiles, tuple(ordered))


@lru_cache(_GRID_CACHE)
def rim(spot: Spot) -> frozenset[Cell]:
    """The cells that touch a spot along an edge."""
    return frozenset(near for cell in spot for near in neighbours(cell)).difference(spot)


@lru_cache(_GRID_CACHE)
def ring(spot: Spot) -> tuple[Cell, ...]:
    """A spot's rim in order, ending with the cell that it starts from."""
    first, *left = rim(spot)
    cells = [first]
    while left:
        cells.append(next(cell for cell in left if cell in neighbours(cells[-1])))
        left.remove(cells[-1])
    return (*cells, first)


@lru_cache(_GRID_CACHE)
def spots_over(spot: Spot) -> tuple[Spot, ...]:
    """The places for a City tile that share a cell with a spot."""
    return tuple({over for cell in spot for over in spots_at(cell)})


@lru_cache(_GRID_CACHE)
def spots_beside(spot: Spot) -> tuple[Spot, ...]:
    """The places for a City tile that touch a spot and share no cell with it."""
    near = {near for cell in rim(spot) for near in spots_at(cell)}
    return tuple(near.difference(spots_over(spot)))


def connected(cells: Iterable[Cell]) -> list[list[Cell]]:
    """The groups that some cells make among themselves."""
    left, groups = set(cells), []
    while left:
        group = [min(left)]
        left.remove(group[0])
        for cell in group:
            group += [near for near in neighbours(cell) if near in left]
            left.difference_update(neighbours(cell))
        groups.append(group)
    return groups
