"""The fields of a position in the base game and solo.

The unseen tiles are the rest of the box, and the turn follows from them.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from citywright.akropolis.rules import city_checks
from citywright.akropolis.rules.city import City
from citywright.akropolis.rules.city_checks import Piece, hexes_covered, hexes_laid, whole_tiles
from citywright.akropolis.rules.notation import Tile, read_kind, read_tile
from citywright.akropolis.rules.site import Site, without
from citywright.akropolis.rules.solo import ARCHITECT, Solo
from citywright.akropolis.rules.state import Akropolis
from citywright.core.errors import counted
from citywright.core.positions import Fields, Items, left_in_box, read_count, require

A = TypeVar("A", bound=Akropolis)


def write(state: Akropolis) -> Items:
    cities = {f"city{n}": city_checks.city_items(c) for n, c in enumerate(state.cities, 1)}
    return {
        "site": state.site.tiles,
        "stones": state.stones,
        **cities,
        "heap": state.heap if isinstance(state, Solo) else (),
        "covered": covered(state),
    }


def read(start: Akropolis, fields: Fields) -> Akropolis:
    state = placed(start, fields)
    fields.refuse_others()
    check(start, state, [0] * state.seats, [])
    return state


def placed(start: A, fields: Fields) -> A:
    """The position that the fields give. It has the box's tiles, and is not checked further."""
    site = fields.items("site", read_tile)
    stones = fields.items("stones", read_count) or start.stones
    require(len(stones) == start.seats, f"The field stones needs {start.seats} numbers.")
    cities = tuple(
        fields.whole(f"city{n}", City.parse) or first for n, first in enumerate(start.cities, 1)
    )
    state = replace(start, stones=stones, cities=cities)
    if isinstance(state, Solo):
        state = replace(state, heap=tuple(sorted(fields.items("heap", read_kind))) or state.heap)
    taken = [*whole_tiles(laid_tiles(state)), *fields.items("covered", read_tile)]
    unseen = left_in_box(start.site.unseen, [*site, *taken], "tile")
    return replace(state, site=Site(site, unseen, start.site.prices), turn=len(taken))


def check(start: Akropolis, state: Akropolis, minis: Sequence[int], boxed: Sequence[str]) -> None:
    """Each seat has been given so many Mini-tiles, out of those that are ``boxed``."""
    site, starting = state.site, start.cities[0]
    due = len(site.prices) - state.turn % site.stack_size
    require(
        len(site.tiles) == due or (due == len(site.prices) and len(site.tiles) == bool(state.turn)),
        f"With {counted(state.turn, 'tile')} taken, the Site has {due}, not {len(site.tiles)}.",
    )
    for seat, city in enumerate(state.cities):
        name = f"city{seat + 1}"
        turns = len(range(seat, state.turn, state.seats))
        hexes = hexes_laid(starting) + 3 * turns + minis[seat]
        city_checks.check_built(city, {h.tile for h in starting.hexes.values()}, minis[seat], name)
        require(
            all(city.hexes[c] == h or city.level(c) > 1 for c, h in starting.hexes.items()),
            f"The starting tile of {name} is not the edition's.",
        )
        require(
            hexes_laid(city) == hexes,
            f"After {counted(turns, 'turn')} {name} has {hexes} hexes with those that are covered, "
            f"not {hexes_laid(city)}. The field covered lists each taken tile that is not whole.",
        )
        require(turns or not minis[seat], f"No card is completed before {name} has a tile.")
        _check_stones(seat, state.stones[seat], start.stones[seat] + hexes_covered(city))
    city_checks.check_covered(laid_tiles(state), covered(state))
    if isinstance(state, Solo):
        _check_heap(state, start, minis[ARCHITECT], boxed)


def _check_stones(seat: int, stones: int, most: int) -> None:
    allowed = counted(most, "Stone")
    require(stones <= most, f"Player {seat + 1} can have {allowed} at most, not {stones}.")


def _check_heap(state: Solo, start: Akropolis, gifts: int, boxed: Sequence[str]) -> None:
    """He has his starting tile, the tiles that he took, and a hex or two for each gift."""
    starting = [hex_.kind for hex_ in start.cities[0].hexes.values()]
    least = len(starting) + 3 * (state.turn // state.seats) + gifts
    require(
        least <= len(state.heap) <= least + gifts,
        f"By now the Architect's heap has {least} hexes, not {len(state.heap)}.",
    )
    sources = Counter([*starting, *(kind for tile in covered(state) for kind in tile)])
    sources.update(half for mini in boxed if gifts for half in mini.split("/"))
    require(
        Counter(starting) <= Counter(state.heap) <= sources,
        "The Architect's heap is not his starting tile and tiles from the field covered.",
    )
    paid = start.stones[0] + hexes_covered(state.cities[0]) - state.stones[0]
    _check_stones(ARCHITECT, state.stones[ARCHITECT], start.stones[ARCHITECT] + paid)


def laid_tiles(state: Akropolis) -> list[Piece]:
    start = {hex_.tile for hex_ in state.edition.starting_hexes()}
    return [tile for city in state.cities for tile in city_checks.laid_tiles(city, start)]


def covered(state: Akropolis) -> tuple[Tile, ...]:
    """The tiles that were taken and do not show whole: the Architect's too."""
    box = Akropolis.begin(state.setup, state.seats).site.unseen
    return without(box, (*state.site.tiles, *state.site.unseen, *whole_tiles(laid_tiles(state))))
