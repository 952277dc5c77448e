"""Finding lakes, by flooding the table from outside a City."""

from collections.abc import Collection, Iterable, Iterator, Set
from itertools import pairwise

from citywright.akropolis.rules.hexes import Cell, Spot, ring

MARGIN = 3
"""Room for a tile beside the City, and for the flood to pass behind it."""


class Footprint:
    """Built cells as the bits of an integer, row by row, so that a flood spreads by shifts."""

    def __init__(self, built: Collection[Cell]) -> None:
        qs, rs = [q for q, _ in built] or [0], [r for _, r in built] or [0]
        self._left, self._top = min(qs) - MARGIN, min(rs) - MARGIN
        self._width = max(qs) + MARGIN + 1 - self._left
        table = (1 << self._width * (max(rs) + MARGIN + 1 - self._top)) - 1
        self._first_column = table // ((1 << self._width) - 1)
        self._built = self._bits(built)
        self._empty = table - self._built

    def lakes(self, spot: Spot = ()) -> frozenset[Cell]:
        """The empty cells that are cut off from the open table, with a piece on that spot."""
        return frozenset(self._cells(self._cut_off(self._empty & ~self._bits(spot))))

    def enclosures(
        self, shapes: Iterable[Spot], wanted: Set[Cell] | None
    ) -> Iterator[tuple[Spot, frozenset[Cell]]]:
        """Each spot of these shapes that would cut cells off, and those cells."""
        outside = self._empty - self._cut_off(self._empty)
        watched = outside if wanted is None else self._bits(wanted)
        for shape in shapes:
            for q, r in self._cells(self._gaps(shape) & outside):
                spot = tuple([(q + dq, r + dr) for dq, dr in shape])
                if (lake := self._cut_off(outside & ~self._bits(spot))) & watched:
                    yield spot, frozenset(self._cells(lake))

    def _gaps(self, shape: Spot) -> int:
        """The first cells of the empty spots that touch the City in two separate places."""
        width, raised = self._width, self._built << MARGIN * self._width
        built = {(q, r): raised >> (r + MARGIN) * width + q for q, r in shape + ring(shape)}
        once = twice = 0
        for cell, following in pairwise(ring(shape)):
            begins = built[following] & ~built[cell]
            once, twice = once | begins, twice | once & begins
        for cell in shape:
            twice &= ~built[cell]
        return twice

    def _cut_off(self, empty: int) -> int:
        width, flood = self._width, self._first_column
        dry = empty & ~flood
        while flood:
            pairs = flood | flood >> 1  # A cell touches two in the next row, and two in the last.
            flood = (pairs | flood << 1 | pairs << width | pairs >> width - 1) & dry
            dry ^= flood
        return dry

    def _cells(self, bits: int) -> Iterator[Cell]:
        while bits:
            r, q = divmod(bit := bits.bit_length() - 1, self._width)
            yield self._left + q, self._top + r
            bits ^= 1 << bit

    def _bits(self, cells: Iterable[Cell]) -> int:
        width, corner = self._width, self._top * self._width + self._left
        return sum([1 << r * width + q - corner for q, r in cells])
