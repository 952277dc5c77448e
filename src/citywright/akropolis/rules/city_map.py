"""What stands where in a City, what touches what, and where a tile may be laid."""

from collections.abc import Iterable, Iterator, Mapping, Set
from functools import cached_property
from itertools import filterfalse
from types import MappingProxyType
from typing import Self

from citywright.akropolis.rules.footprint import Footprint
from citywright.akropolis.rules.hexes import (
    QUARRY,
    SHAPES,
    Cell,
    Hex,
    Spot,
    rim,
    ring,
    sides,
    spots_beside,
    spots_over,
)
from citywright.akropolis.rules.notation import cell_text
from citywright.core.errors import IllegalMove, listed


class CityMap:
    """The visible hexes of a City. Covered hexes count for nothing."""

    _grown: tuple[tuple[Spot, ...], list[Spot]] | None = None
    """The spots of the City that this one grew from, and where it grew: only there they differ."""
    _laid: "tuple[CityMap, list[Hex]] | None" = None
    """The City that this one grew from and the piece, since most kinds are the same in both."""

    def __init__(self, hexes: Iterable[Hex] = ()) -> None:
        self._hexes = {hex_.cell: hex_ for hex_ in hexes}

    @property
    def hexes(self) -> Mapping[Cell, Hex]:
        return MappingProxyType(self._hexes)

    def level(self, cell: Cell) -> int:
        """A cell's level: 0 is the bare table."""
        hex_ = self._hexes.get(cell)
        return hex_.level if hex_ else 0

    def districts(self, kind: str) -> list[Hex]:
        """The visible hexes of one kind. A split hex gives the half of that kind."""
        return list(self._by_kind.get(kind, {}).values())

    def district(self, cell: Cell, kind: str) -> Hex | None:
        """The hex or half of one kind on a cell, if there is one."""
        return self._by_kind.get(kind, {}).get(cell)

    def count(self, kind: str) -> int:
        return len(self._by_kind.get(kind, ()))

    def touching(self, hex_: Hex, kind: str) -> list[Hex]:
        """The hexes of a kind that touch one: each looks at the other. Touching ignores levels."""
        near = filter(None, map(self._by_kind.get(kind, {}).get, sides(hex_)))
        return [other for other in near if other.facing is None or hex_.cell in sides(other)]

    def empty_sides(self, hex_: Hex) -> list[Cell]:
        return [*filterfalse(self._hexes.__contains__, sides(hex_))]

    def outside_sides(self, hex_: Hex) -> list[Cell]:
        """The empty cells beside a hex that connect to the open table."""
        return [*filterfalse(self.lakes.__contains__, self.empty_sides(hex_))]

    def lake_sides(self, hex_: Hex) -> list[Cell]:
        return [cell for cell in self.empty_sides(hex_) if cell in self.lakes]

    def groups(self, kind: str) -> list[list[Hex]]:
        """The connected groups of one kind."""
        groups, left = [], dict(self._by_kind.get(kind, {}))
        while left:
            group = [left.pop(next(iter(left)))]
            for member in group:
                for other in filter(None, map(left.get, sides(member))):
                    if other.facing is None or member.cell in sides(other):
                        group.append(left.pop(other.cell))
            groups.append(group)
        return groups

    @cached_property
    def lakes(self) -> frozenset[Cell]:
        """The empty cells that the City encloses."""
        if (laid := self._laid) and "lakes" in vars(laid[0]):
            before, spot = laid[0], laid[1][0].tile
            return before.lakes.difference(spot) | before.enclosed_by(spot)
        return self._footprint.lakes()

    def enclosed_by(self, spot: Spot) -> frozenset[Cell]:
        """The cells that a piece would make a lake. It must cut the empty cells around it apart."""
        built = self._hexes
        if spot[0] in built or bytes(map(built.__contains__, ring(spot))).count(b"\0\1") < 2:
            return frozenset()
        return self._footprint.lakes(spot) - self.lakes

    def enclosures(
        self, size: int, wanted: Set[Cell] | None = None
    ) -> Iterator[tuple[Spot, frozenset[Cell]]]:
        """Where a piece of that many hexes makes a lake, with a wanted cell if any are named."""
        return self._footprint.enclosures(SHAPES[size], wanted)

    @cached_property
    def _footprint(self) -> Footprint:
        return Footprint(self._hexes)

    @cached_property
    def _by_kind(self) -> dict[str, dict[Cell, Hex]]:
        by_kind: dict[str, dict[Cell, Hex]] = {}
        if not (laid := self._laid):
            for hex_ in self._hexes.values():
                for half in hex_.halves():
                    by_kind.setdefault(half.kind, {})[half.cell] = half
            return by_kind
        before, piece = laid
        by_kind |= before._by_kind
        for hex_ in piece:
            for half in covered.halves() if (covered := before._hexes.get(hex_.cell)) else ():
                by_kind[half.kind] = by_kind[half.kind].copy()
                del by_kind[half.kind][half.cell]
            for half in hex_.halves():
                by_kind[half.kind] = by_kind.get(half.kind, {}) | {half.cell: half}
        return by_kind

    # Laying tiles

    def fits(self, spot: Spot) -> bool:
        """A tile lies on the table touching the City, or on one level across two tiles or more."""
        get = self._hexes.get
        a, b, c = get(spot[0]), get(spot[1]), get(spot[2])
        if a and b and c:
            return a.level == b.level == c.level and not a.tile == b.tile == c.tile
        return not (a or b or c) and not self._hexes.keys().isdisjoint(rim(spot))

    def spots(self) -> tuple[Spot, ...]:
        """Every place where a tile fits, in a stable order."""
        return self._spots

    @cached_property
    def _spots(self) -> tuple[Spot, ...]:
        before, pieces = self._grown or ((), [(cell,) for cell in self._hexes])
        spots = dict.fromkeys(before)  # a set that stays nearly sorted
        for piece in pieces:
            for spot in spots_over(piece):
                if self.fits(spot):
                    spots[spot] = None
                else:
                    spots.pop(spot, None)
            empty = filter(self._hexes.keys().isdisjoint, spots_beside(piece))
            spots.update(dict.fromkeys(empty))
        return tuple(sorted(spots))

    def quarries_on(self, spot: Spot) -> int:
        """The Quarries that a piece on a spot would cover. Each earns a Stone."""
        return sum(cell in self._hexes and self._hexes[cell].kind == QUARRY for cell in spot)

    def lay(self, kinds: tuple[str, ...], spot: Spot) -> Self:
        """The City with a tile laid, or ``IllegalMove`` if it does not fit there."""
        if not self.fits(spot):
            raise IllegalMove(self._why_not(spot))
        level = self.level(spot[0]) + 1
        return self.with_piece([Hex(k, c, level, spot) for k, c in zip(kinds, spot, strict=True)])

    def with_piece(self, piece: list[Hex]) -> Self:
        """The City with the hexes of one piece on top, whether or not it fits."""
        city = object.__new__(type(self))
        city._hexes = self._hexes.copy()
        for hex_ in piece:
            city._hexes[hex_.cell] = hex_
        city._laid, self._laid = (self, piece), None  # No City keeps a chain of earlier ones alive.
        if "_spots" in self.__dict__:
            city._grown = (self._spots, [piece[0].tile])
        return city

    def laid_since(self, before: "CityMap") -> list[Cell]:
        """The cells that have been built on since the City was ``before``."""
        return [cell for cell, hex_ in self._hexes.items() if before._hexes.get(cell) != hex_]

    def _why_not(self, spot: Spot) -> str:
        levels = [self.level(cell) for cell in spot]
        cells = listed(map(cell_text, spot))
        if not any(levels):
            return f"A tile on the table must touch your City along an edge, and {cells} do not."
        if len(set(levels)) > 1:
            found = listed(
                f"{cell_text(cell)} is {f'on level {level}' if level else 'empty'}"
                for cell, level in zip(spot, levels, strict=True)
            )
            return f"A tile must lie flat, on the table or on three hexes of one level: {found}."
        tile = "".join(self._hexes[cell].kind for cell in spot)
        return (
            "A raised tile must rest on at least two different tiles, "
            f"and this would cover only the one tile {tile} at {cells}."
        )
