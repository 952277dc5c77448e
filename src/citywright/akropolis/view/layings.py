"""The layings of one piece in a City, and which of them a rule cannot tell apart.

A set of layings is an integer with a bit for each: all the spots in the piece's first way, then all
in its second, and so on. A piece has hundreds, and this sorts them without looking at each.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cache, cached_property, reduce
from itertools import chain, combinations, filterfalse, product
from operator import and_, or_
from typing import NamedTuple

from citywright.akropolis.athena.rules.minis import facings
from citywright.akropolis.rules.city import City
from citywright.akropolis.rules.hexes import PLAZA_OF, Cell, Hex, Spot, neighbours, sides
from citywright.akropolis.rules.scoring import Sees

SHARED_LAYINGS = 256
"""So many are kept for the next rule that asks about them. Each holds a City."""


class Laying:
    def __init__(self, before: City, spot: Spot, kinds: tuple[str, ...], facing: int | None):
        """``kinds`` are in the order of the spot's cells."""
        self.spot = spot
        level, hexes = before.level(spot[0]) + 1, zip(kinds, spot, strict=True)
        self.city = before.with_piece([Hex(k, cell, level, spot, facing) for k, cell in hexes])


class Count(NamedTuple):
    """How a rule counts a District's empty sides."""

    most: int
    minds_lakes: bool
    at_lakes: bool

    def among(self, empty: set[Cell], lakes: frozenset[Cell]) -> set[Cell]:
        return empty & lakes if self.at_lakes else empty - lakes

    def of(self, empty: set[Cell], lakes: frozenset[Cell]) -> int:
        return min(len(self.among(empty, lakes)), self.most)


class Layings:
    def __init__(self, city: City, spots: Sequence[Spot], piece: Sequence[str]) -> None:
        self._city, self._spots, self._piece = city, spots, piece
        self._ways = [*product(range(len(piece)), facings(piece[0]))]
        self.ways, self._count = len(self._ways), len(self._ways) * len(spots)
        self._all = (1 << self._count) - 1
        firsts = [spot[shift] for shift, _ in self._ways for spot in spots]
        self._first_on: dict[Cell, int] = defaultdict(int)
        for number, cell in enumerate(firsts):
            self._first_on[cell] += 1 << number
        self._laid: dict[int, Laying] = {}

    def first(self, layings: int) -> Laying:
        number = (layings & -layings).bit_length() - 1
        if not (laid := self._laid.get(number)):
            way, index = divmod(number, len(self._spots))
            piece, (shift, facing) = self._piece, self._ways[way]
            kinds = (*piece[-shift:], *piece[:-shift])
            laid = Laying(self._city, self._spots[index], kinds, facing)
            if len(self._laid) < SHARED_LAYINGS:
                self._laid[number] = laid
        return laid

    def putting(self, index: int, cells: Iterable[Cell]) -> int:
        """Those that put that hex of the piece on one of these cells."""
        return self._turned(reduce(or_, filter(None, map(self._first_on.get, cells)), 0), index)

    def covering(self, *cells: Cell) -> int:
        """Those that cover any of these cells."""
        first = self.putting(0, cells)
        return first and first | self._turned(first, 1) | self._turned(first, 2)

    def by_covered(self, cells: Iterable[Cell]) -> list[int]:
        """Those that cover none of these cells, then one, two and three."""
        first = self.putting(0, cells)
        a, b, c = (self._turned(first, n) if n < len(self._piece) else 0 for n in range(3))
        odd, several = a ^ b ^ c, a & b | b & c | c & a
        return [self._all & ~(odd | several), odd & ~several, several & ~odd, odd & several]

    def _turned(self, layings: int, index: int) -> int:
        """Where one way has a tile's first hex, the way before it has the second."""
        step = index * len(self._spots)
        if not step or len(self._piece) == 1:
            return layings
        return (layings >> step | layings << self._count - step) & self._all

    def parted(self, splits: Iterable[int]) -> list[int]:
        """All the layings, in the largest parts that lie wholly inside or outside each split."""
        parts = [self._all] if self._all else []
        for split in filter(None, splits):
            for index, part in enumerate(parts):
                if (inside := part & split) and inside != part:
                    parts[index] = inside
                    parts.append(part ^ inside)
        return parts

    def has(self, kinds: Iterable[str]) -> bool:
        return not set(kinds).isdisjoint("/".join(self._piece).split("/"))

    def each(self) -> list[int]:
        return [1 << number for number in range(self._count)]

    def by_spot(self, layings: int = -1) -> list[int]:
        """For each spot that one of these layings is on, all its ways."""
        spots = len(self._spots)
        ways = sum(1 << way * spots for way in range(self.ways))
        return [ways << index for index in range(spots) if layings >> index & ways]

    def alike(self, district: str, sees: Sees) -> list[int]:
        """Layings are alike to a rule if its Districts see the same after each."""
        city, own = self._city, (district, PLAZA_OF[district])
        if self._ways[0][1] is not None and self.has(own):
            return self.each()
        districts = city.districts(district)
        splits = [self.covering(hex_.cell) for hex_ in districts + city.districts(own[1])]
        looking = [n for n, kind in enumerate(self._piece) if kind in own[: 1 + sees.plazas]]
        if looking:
            # Covering a District may break its group, and then it matters which of them is touched.
            among = self._all if sees.districts else reduce(or_, splits[: len(districts)], 0)
            touched = districts * (sees.districts or sees.groups)
            touched += city.districts(own[1]) * sees.plazas
            splits += self._seeing(looking, self._by_level)
            splits += [split & among for split in self._seeing(looking, map(sides, touched))]
            for group in city.groups(district) if sees.groups else ():
                splits.append(reduce(or_, self._seeing(looking, [chain(*map(sides, group))])))
        for count in _side_counts(sees) if districts or looking else ():
            splits += self._by_sides(districts, looking, count)
        return self.parted(splits)

    def _seeing(self, looking: list[int], sights: Iterable[Iterable[Cell]]) -> list[int]:
        """For each of these hexes of the piece and each set of cells, those that put it there."""
        firsts = [self.putting(0, cells) for cells in sights]
        return [self._turned(first, index) for index in looking for first in firsts]

    def _by_sides(self, districts: list[Hex], looking: list[int], count: Count) -> Iterator[int]:
        """Splits by how many sides of some sort each District has afterwards, old or new."""
        city = self._city
        lakes = city.lakes if count.minds_lakes else frozenset()
        empty = [{*city.empty_sides(hex_)} for hex_ in districts]
        for cells in empty:
            yield from self._filling(count.among(cells, lakes), count.most)
        if looking:
            yield from self._seeing(looking, self._cells_by_sides(lakes, count))
        if count.minds_lakes:
            yield from self._enclosing(empty, looking, count)

    def _filling(self, empty: set[Cell], most: int) -> Iterator[int]:
        """A piece fills two sides of a hex at most, and a rule counts only the last few."""
        for filled in (1, 2):
            if 0 <= len(empty) - filled < most:
                covers = combinations(map(self.covering, empty), filled)
                yield reduce(or_, [reduce(and_, together) for together in covers])

    def _cells_by_sides(self, lakes: frozenset[Cell], count: Count) -> Iterable[list[Cell]]:
        """The cells where a new hex would have fewer such sides than the rule counts, by number."""
        built, found = self._city.hexes, defaultdict(list)
        filled, wet = self._built_sides, Counter(chain(*map(neighbours, lakes)))
        # On the table, the rest of its piece fills as many sides.
        on_table = count.most + len(self._piece) - 1
        for cell in self._first_on:
            at_lake = wet.get(cell, 0)
            number = at_lake if count.at_lakes else 6 - filled.get(cell, 0) - at_lake
            if number < (count.most if cell in built else on_table):
                found[number].append(cell)
        return found.values()

    def _enclosing(self, empty: list[set[Cell]], looking: list[int], count: Count) -> Iterable[int]:
        """Those that make a lake that changes a District's count, by its new count."""
        city, found = self._city, defaultdict[Hashable, int](int)
        wanted = None if looking else set[Cell]().union(*empty)
        for spot, lake in city.enclosures(len(self._piece), wanted):
            there, lakes = reduce(and_, map(self.covering, spot)), city.lakes | lake
            for old, cells in enumerate(empty):
                if not lake.isdisjoint(cells):
                    left = cells.difference(spot)
                    if (now := count.of(left, lakes)) != count.of(left, city.lakes):
                        found[old, now] |= there
            for cell in spot if looking else ():
                if not lake.isdisjoint(neighbours(cell)):
                    left = {*filterfalse(city.level, neighbours(cell))}.difference(spot)
                    if (now := count.of(left, lakes)) != count.of(left, city.lakes):
                        for index in looking:
                            found["new", index, now] |= there & self.putting(index, [cell])
        return found.values()

    @cached_property
    def _by_level(self) -> list[list[Cell]]:
        found = defaultdict(list)
        for hex_ in self._city.hexes.values():
            found[hex_.level].append(hex_.cell)
        return [*found.values()]

    @cached_property
    def _built_sides(self) -> Counter[Cell]:
        return Counter(chain(*map(neighbours, self._city.hexes)))


@cache
def _side_counts(sees: Sees) -> list[Count]:
    counts = (
        Count(sees.empty_sides, minds_lakes=False, at_lakes=False),
        Count(sees.outside_sides, minds_lakes=True, at_lakes=False),
        Count(sees.lake_sides, minds_lakes=True, at_lakes=True),
    )
    return [count for count in counts if count.most]
