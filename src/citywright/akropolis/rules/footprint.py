"""Finding lakes, by flooding the table from outside a City."""

from collections.abc import Collection, Iterable

from citywright.akropolis.rules.hexes import Cell, Spot

MARGIN = 3
"""Room for a tile beside the City, and for the flood to pass behind it."""


class Footprint:
    """Built cells as the bits of an integer, row by row, so that a flood spreads by shifts."""

    def __init__(self, built: Collection[Cell]) -> None:
        qs, rs = zip(*built or [(0, 0)], strict=True)
        self._left, self._top = min(qs) - MARGIN, min(rs) - MARGIN
        self._width = max(qs) + MARGIN + 1 - self._left
        table = (1 << self._width * (max(rs) + MARGIN + 1 - self._top)) - 1
        self._first_column = table // ((1 << self._width) - 1)
        self._empty = table - self._bits(built)

    def lakes(self, spot: Spot = ()) -> frozenset[Cell]:
        """The empty cells that are cut off from the open table, with a piece on that spot."""
        width, flood = self._width, self._first_column
        dry = self._empty & ~self._bits(spot) & ~flood
        while flood:
            pairs = flood | flood >> 1  # A cell touches two in the next row, and two in the last.
            flood = (pairs | flood << 1 | pairs << width | pairs >> width - 1) & dry
            dry ^= flood
        cells = []
        while dry:
            r, q = divmod(bit := dry.bit_length() - 1, width)
            cells.append((self._left + q, self._top + r))
            dry ^= 1 << bit
        return frozenset(cells)

    def _bits(self, cells: Iterable[Cell]) -> int:
        width, corner = self._width, self._top * self._width + self._left
        return sum([1 << r * width + q - corner for q, r in cells])
