"""Whether the Cities of a position's text could have been built, as far as what shows can tell."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

from citywright.akropolis.rules.city import City
from citywright.akropolis.rules.city_text import (
    COVERED,
    is_tile,
    pieces,
    short_piece_text,
    shown_kinds,
)
from citywright.akropolis.rules.hexes import Cell, Hex, Spot, connected, rim
from citywright.akropolis.rules.notation import Tile, cell_text
from citywright.core.errors import PositionError, quoted
from citywright.core.positions import require

Piece = list[Hex]


def city_items(city: City) -> list[str]:
    return list(map(short_piece_text, pieces(city.hexes.values())))


def hexes_laid(city: City) -> int:
    """Covered ones too: a cell on level n holds n."""
    return sum(hex_.level for hex_ in city.hexes.values())


def hexes_covered(city: City) -> int:
    """Each may have been a Quarry, and have earned a Stone."""
    return hexes_laid(city) - len(city.hexes)


def whole_tiles(tiles: Iterable[Piece]) -> list[Tile]:
    """Those that show all their hexes."""
    return [Tile.of(kinds) for kinds in map(shown_kinds, tiles) if COVERED not in kinds]


def is_starting(piece: Piece, start: Collection[Spot]) -> bool:
    return piece[0].level == 1 and piece[0].tile in start


def laid_tiles(city: City, start: Collection[Spot] = ()) -> list[Piece]:
    """The City tiles that show, but for any on the spots of the starting tiles."""
    shown = pieces(city.hexes.values())
    return [piece for piece in shown if is_tile(piece) and not is_starting(piece, start)]


def starting_tiles(city: City, start: Collection[Spot]) -> list[Piece]:
    return pieces(hex_ for hex_ in city.hexes.values() if is_starting([hex_], start))


def check_built(city: City, start: Collection[Spot], minis: int, name: str) -> None:
    """``start`` has the spots of its starting tiles, and it has been given so many Mini-tiles."""
    shown = pieces(city.hexes.values())
    roots = {cell for spot in start for cell in spot}
    taken: set[tuple[Cell, int]] = {(cell, 1) for cell in roots}
    require(roots <= city.hexes.keys(), f"{name} lacks its starting tile.")
    for piece in shown:
        if fault := _fault(city, piece, start, minis, taken):
            raise PositionError(f"In {name}, {quoted(short_piece_text(piece))} {fault}.")
        taken.update((cell, piece[0].level) for cell in piece[0].tile)
    for group in connected(city.hexes):
        require(not roots.isdisjoint(group), f"In {name}, {cell_text(group[0])} is not joined on.")
    laid = sum(piece[0].mini for piece in shown)
    require(laid <= minis, f"{name} has more Mini-tiles than completed cards.")
    layers = Counter(level for hex_ in city.hexes.values() for level in range(1, hex_.level + 1))
    layers[1] -= len(roots)
    require(
        sum(count % 3 for count in layers.values()) <= minis,
        f"In {name}, a piece floats: whole tiles do not fill the levels below it.",
    )


def _fault(
    city: City, piece: Piece, start: Collection[Spot], minis: int, taken: set[tuple[Cell, int]]
) -> str | None:
    _, _, level, spot, _, mini = piece[0]
    if len(piece) < len(spot) and len(piece) + sum(city.level(c) > level for c in spot) < len(spot):
        return "has a covered hex with nothing on it"
    if is_starting(piece, start):
        return None
    if not (mini or is_tile(piece)):
        return "is no tile. Write a tile like 'GQQ@1,1:0', and a Mini-tile like 'G@1,1!'"
    if not taken.isdisjoint((cell, level) for cell in spot):
        return "overlaps another piece"
    # Of two pieces under a tile one sticks out, unless it rests on three Mini-tiles.
    if level > 1 and not mini and minis < len(spot) and max(map(city.level, rim(spot))) < level - 1:
        return "does not rest on two tiles"
    return None


def fits(piece: Piece, tile: Tile) -> bool:
    return could_be(shown_kinds(piece), tile)


@lru_cache(1 << 12)
def could_be(shown: tuple[str, ...], tile: Tile) -> bool:
    return is_among(shown, tile.turns())


def is_among(shown: tuple[str, ...], faces: Iterable[Sequence[str]]) -> bool:
    """Whether one of these has the hexes that show, in their places."""
    return any(all(s in (COVERED, k) for s, k in zip(shown, f, strict=True)) for f in faces)


def check_covered(tiles: Iterable[Piece], covered: Sequence[Tile]) -> None:
    """Each tile that shows in part must be a different one of those that are said to be covered."""
    parts = [piece for piece in tiles if COVERED in shown_kinds(piece)]
    matches = [[n for n, tile in enumerate(covered) if fits(part, tile)] for part in parts]
    holders: dict[int, int] = {}
    for part, piece in enumerate(parts):
        if not match(part, matches, holders):
            raise PositionError(f"The field covered has no tile for {short_piece_text(piece)}.")


def match(one: int, suited: Sequence[Sequence[int]], holders: dict[int, int]) -> bool:
    """Kuhn's algorithm: take a free thing that suits, or one whose holder can take another."""
    tried: set[int] = set()

    def take(taker: int) -> bool:
        for thing in suited[taker]:
            if thing not in tried:
                tried.add(thing)
                if thing not in holders or take(holders[thing]):
                    holders[thing] = taker
                    return True
        return False

    return take(one)
