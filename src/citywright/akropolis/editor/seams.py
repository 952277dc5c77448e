"""Finds the pieces of a City of which only the visible hexes and their levels are known.

A cell on level n holds n hexes, and the pieces must fill each once. That is an exact cover.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import Final, NamedTuple

from citywright.akropolis.rules.city import City
from citywright.akropolis.rules.city_checks import could_be, is_among
from citywright.akropolis.rules.city_text import COVERED
from citywright.akropolis.rules.hexes import Cell, Spot, distance, spot_of, spots_at
from citywright.akropolis.rules.notation import Tile

MOST_STEPS: Final = 150_000
"""Hexes looked at in one search. A City from a real game needs far fewer."""
TILE, MINI, STARTING = "tile", "Mini-tile", "starting tile"

Kinds = tuple[str, ...]


class Stock(NamedTuple):
    """The pieces that a City may be built from."""

    starts: tuple[tuple[Spot, tuple[Kinds, ...]], ...]
    """Each starting piece's spot, and what it may show there."""
    tiles: frozenset[Tile]
    mini_tiles: frozenset[str] = frozenset()
    minis: int = 0
    """How many Mini-tiles the City has."""


class Laid(NamedTuple):
    spot: Spot
    level: int
    shown: Kinds
    starting: bool = False

    @property
    def mini(self) -> bool:
        return len(self.spot) == 1 and not self.starting

    @property
    def sort(self) -> str:
        return STARTING if self.starting else MINI if self.mini else TILE

    @property
    def whole(self) -> bool:
        return COVERED not in self.shown


class Frame(NamedTuple):
    """The turn and shift that bring a copied City's starting tile to where the rules have it."""

    sixths: int = 0
    origin: Cell = (0, 0)

    def ruled(self, cell: Cell) -> Cell:
        return _turned((cell[0] - self.origin[0], cell[1] - self.origin[1]), -self.sixths)

    def copied(self, cell: Cell) -> Cell:
        q, r = _turned(cell, self.sixths)
        return q + self.origin[0], r + self.origin[1]


class Reading(NamedTuple):
    """One way to make a City of pieces."""

    pieces: tuple[Laid, ...]
    frame: Frame

    def seams(self) -> frozenset[Spot]:
        """The pieces that show whole. Only they restrict what may be laid on top."""
        return frozenset(piece.spot for piece in self.pieces if piece.whole)

    def city(self, copied: City) -> City:
        """With its seams, and placed as the rules have it."""
        hexes = []
        for piece in self.pieces:
            spot = spot_of(map(self.frame.ruled, piece.spot))
            for cell in piece.spot:
                if (hex_ := copied.hexes[cell]).level == piece.level:
                    facing = None if hex_.facing is None else (hex_.facing - self.frame.sixths) % 6
                    place = self.frame.ruled(cell)
                    hexes.append(
                        hex_._replace(cell=place, tile=spot, facing=facing, mini=piece.mini)
                    )
        return City(hexes)


class Found(NamedTuple):
    readings: tuple[Reading, ...]
    strays: tuple[Cell, ...]
    """The cells on which some hex can be part of no piece."""
    has_start: bool


class _Choice(NamedTuple):
    """A piece, or all the starting pieces, with a bit for each hex that it fills."""

    bits: int
    pieces: tuple[Laid, ...]
    frame: Frame | None = None


_START: Final = 1
"""The bit that only the starting pieces fill."""


@lru_cache(64)  # One City changes at a time.
def find(city: City, stock: Stock) -> Found:
    """The readings that differ in what shows."""
    search = _Search(city, stock)
    readings = []
    for chosen in search.covers(sum(search.choices), (), stock.minis):
        frame = next(choice.frame for choice in chosen if choice.frame)
        readings.append(Reading(tuple(p for choice in chosen for p in choice.pieces), frame))
    readings.sort(key=lambda reading: reading.frame != Frame())
    strays = {cell for (cell, _), bit in search.bits.items() if not search.choices[bit]}
    return Found(tuple(readings), tuple(sorted(strays)), bool(search.choices[_START]))


class _Search:
    def __init__(self, city: City, stock: Stock) -> None:
        self.city, self.stock, self.steps = city, stock, 0
        held = [(c, n + 1) for c, hex_ in sorted(city.hexes.items()) for n in range(hex_.level)]
        self.bits = {place: 2 << number for number, place in enumerate(held)}
        self.visible = sum(self.bits[cell, hex_.level] for cell, hex_ in city.hexes.items())
        self.levels = [
            sum(bit for (_, on), bit in self.bits.items() if on == level)
            for level in sorted({level for _, level in held})
        ]
        self.start_size = sum(len(spot) for spot, _ in stock.starts)
        every = [*self._starts(), *self._tiles(), *self._minis()]
        self.choices = {
            bit: [choice for choice in every if choice.bits & bit]
            for bit in (_START, *self.bits.values())
        }

    def covers(
        self, free: int, chosen: tuple[_Choice, ...], minis: int
    ) -> Iterator[tuple[_Choice, ...]]:
        """Every way to fill the visible hexes, each with one way to fill those below."""
        self.steps += free.bit_count()
        if not free and not minis:
            yield chosen
        if not free or self.steps > MOST_STEPS or self._left_over(free) > minis:
            return
        for choice in self._fewest_choices(free, minis):
            if not _stacked(choice, chosen):
                rest = minis - choice.pieces[0].mini
                for cover in self.covers(free & ~choice.bits, (*chosen, choice), rest):
                    yield cover
                    if not free & self.visible:
                        return

    def _left_over(self, free: int) -> int:
        """The hexes that whole tiles cannot fill, level by level."""
        counts = [(free & level).bit_count() for level in self.levels]
        counts[0] -= self.start_size * (free & _START)
        return sum(count % 3 for count in counts)

    def _fewest_choices(self, free: int, minis: int) -> list[_Choice]:
        wanted, fewest = free & self.visible or free, None
        for bit, choices in self.choices.items():
            if bit & free:
                open_ = [c for c in choices if c.bits & free == c.bits]
                open_ = open_ if minis else [c for c in open_ if not c.pieces[0].mini]
                if not open_:
                    return []
                if bit & wanted and (fewest is None or len(open_) < len(fewest)):
                    fewest = open_
        return fewest or []

    def _laid(self, spot: Spot, level: int, starting: bool = False) -> Laid:
        hexes = map(self.city.hexes.__getitem__, spot)
        return Laid(
            spot, level, tuple(h.kind if h.level == level else COVERED for h in hexes), starting
        )

    def _choice(self, *pieces: Laid, frame: Frame | None = None) -> _Choice:
        bits = sum(self.bits[cell, piece.level] for piece in pieces for cell in piece.spot)
        return _Choice(bits + _START * bool(frame), pieces, frame)

    def _tiles(self) -> Iterator[_Choice]:
        for spot in sorted({spot for cell in self.city.hexes for spot in spots_at(cell)}):
            for level in range(1, min(map(self.city.level, spot)) + 1):
                piece = self._laid(spot, level)
                if _in_stock(piece.shown, self.stock.tiles):
                    yield self._choice(piece)

    def _minis(self) -> Iterator[_Choice]:
        for cell, level in self.bits if self.stock.minis else ():
            piece = self._laid((cell,), level)
            if piece.shown[0] in (COVERED, *self.stock.mini_tiles):
                yield self._choice(piece)

    def _starts(self) -> Iterator[_Choice]:
        """Wherever they could lie, turned and moved as little as may be."""
        anchor, seen = self.stock.starts[0][0][0], set()
        cells = sorted(self.city.hexes, key=lambda cell: distance(cell, anchor))
        for sixths, cell in product((0, 1, 5, 2, 4, 3), cells):
            q, r = _turned(anchor, sixths)
            frame = Frame(sixths, (cell[0] - q, cell[1] - r))
            spots = [tuple(map(frame.copied, spot)) for spot, _ in self.stock.starts]
            if all(cell in self.city.hexes for spot in spots for cell in spot):
                shown = [self._laid(spot, 1).shown for spot in spots]
                pieces = [self._laid(spot_of(spot), 1, starting=True) for spot in spots]
                faces = (faces for _, faces in self.stock.starts)
                if all(map(is_among, shown, faces)) and frozenset(pieces) not in seen:
                    seen.add(frozenset(pieces))
                    yield self._choice(*pieces, frame=frame)


def _stacked(choice: _Choice, chosen: Sequence[_Choice]) -> bool:
    """No tile lies on just one other, and no Mini-tile on a Mini-tile."""
    return any(
        piece.spot == other.spot and abs(piece.level - other.level) == 1
        for piece in choice.pieces
        for each in chosen
        for other in each.pieces
    )


@lru_cache(1 << 12)
def _in_stock(shown: Kinds, tiles: frozenset[Tile]) -> bool:
    return any(could_be(shown, tile) for tile in tiles)


def _turned(cell: Cell, sixths: int) -> Cell:
    """Clockwise about 0,0."""
    q, r = cell
    for _ in range(sixths % 6):
        q, r = -r, q + r
    return q, r
