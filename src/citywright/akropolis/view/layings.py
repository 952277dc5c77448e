"""The layings of one piece in a City, and which of them a rule cannot tell apart.

A set of layings is an integer with a bit for each: all the spots in the piece's first way, then all
in its second, and so on. A piece has hundreds, and this sorts them without looking at each.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cached_property, reduce
from itertools import chain, combinations, filterfalse, product
from operator import and_, or_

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
        districts, most = city.districts(district), sees.empty_sides
        lakes = city.lakes if sees.lakes else frozenset()
        splits = [self.covering(hex_.cell) for hex_ in districts + city.districts(own[1])]
        empty = [{*city.empty_sides(hex_)} for hex_ in districts if most]
        for cells in empty:
            splits += [*self._filling(cells - lakes, most), *self._filling(cells & lakes, most)]
        looking = [n for n, kind in enumerate(self._piece) if kind in own[: 1 + sees.plazas]]
        if looking:
            sights = [self.putting(0, cells) for cells in self._sights(district, sees)]
            splits += [self._turned(sight, index) for index in looking for sight in sights]
        if sees.lakes and (looking or empty):
            splits += self._enclosing(empty, looking, most)
        return self.parted(splits)

    def _filling(self, empty: set[Cell], most: int) -> Iterator[int]:
        """A piece fills two sides of a hex at most, and a rule counts only the last few."""
        for filled in (1, 2):
            if 0 <= len(empty) - filled < most:
                covers = combinations(map(self.covering, empty), filled)
                yield reduce(or_, [reduce(and_, together) for together in covers])

    def _sights(self, district: str, sees: Sees) -> Iterator[Iterable[Cell]]:
        """For each thing that a new hex could see beyond its own piece, the cells that see it."""
        city, built = self._city, self._city.hexes
        yield from self._by_level
        for kind in [district] * sees.districts + [PLAZA_OF[district]] * sees.plazas:
            yield from map(sides, city.districts(kind))
        if most := sees.empty_sides:
            at_lake = Counter(chain(*map(neighbours, city.lakes if sees.lakes else ())))
            # On the table, the rest of its piece fills as many sides.
            on_table, found = most + len(self._piece) - 1, defaultdict(list)
            for cell, filled in self._built_sides.items():
                limit, wet = most if cell in built else on_table, at_lake.get(cell, 0)
                if wet or 6 - filled < limit:
                    found[min(6 - filled - wet, limit), min(wet, limit)].append(cell)
            yield from found.values()

    def _enclosing(self, empty: list[set[Cell]], looking: list[int], most: int) -> Iterable[int]:
        """Those that make a lake beside a District, by what all the Districts then see."""
        city, found = self._city, defaultdict[Hashable, int](int)
        for index, lake in enumerate(map(city.enclosed_by, self._spots)):
            if not lake:
                continue
            spot, lakes = self._spots[index], city.lakes | lake
            old = not all(map(lake.isdisjoint, empty))
            for way, (shift, _) in enumerate(self._ways):
                new = [neighbours(spot[(n + shift) % len(spot)]) for n in looking]
                if old or not all(map(lake.isdisjoint, new)):
                    around = [{*filterfalse(city.level, cells)} for cells in new] + empty
                    seen = [_counted(cells.difference(spot), lakes, most) for cells in around]
                    found[tuple(seen)] |= 1 << way * len(self._spots) + index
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


def _counted(empty: set[Cell], lakes: frozenset[Cell], most: int) -> tuple[int, int]:
    """How many of these cells are outside and how many at a lake, counting no further."""
    wet = len(empty & lakes)
    return min(len(empty) - wet, most), min(wet, most)
