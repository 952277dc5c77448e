"""A City's shape as a bag of patterns: its hexes, its raised spots, and the tiles on offer.

The sums in ``features`` make different shapes look alike. Changing any of this needs new weights.
"""

from itertools import product

import numpy as np

from citywright.akropolis.kernel.city import CHEAP, COUNTS, cell_at, corner, empty_sides, sides
from citywright.akropolis.kernel.features import cover_cost
from citywright.akropolis.kernel.grid import (
    FACES,
    FIRST_DISTRICT,
    FIRST_PLAZA,
    FIRST_SPLIT,
    HOUSES,
    LAKES,
    MARKETS,
    QUARRY,
    SIDE_COUNT,
    STEPS,
    first_cell,
)
from citywright.akropolis.kernel.position import MAX_SITE
from citywright.bots.kernel.network import add_pattern
from citywright.jit.compiler import Struct, helper

CHEAP_BELOW = 7.0
"""A hex is cheap if covering it would lose fewer points."""

# What a neighbour is to a hex on some level, in two bits.
IN_THE_WAY, ONE_LOWER, LEVEL, LEVEL_QUARRY = range(4)


def _rings() -> tuple[np.ndarray, int]:
    """A number for each ring of six neighbours, the same however it is turned or mirrored."""
    least = [
        min(way[turn:] + way[:turn] for way in (ring, ring[::-1]) for turn in range(6))
        for ring in product(range(4), repeat=6)
    ]
    numbers = {ring: number for number, ring in enumerate(sorted(set(least)))}
    return np.array([numbers[ring] for ring in least], np.int16), len(numbers)


RING, RINGS = _rings()
LOOK = np.array(
    [
        face - FIRST_DISTRICT if face < FIRST_PLAZA else 5 if face < FIRST_SPLIT else 6
        for face in range(FACES)
    ],
    np.int8,
)
"""By face: a District's colour, 5 for any Plaza, 6 for a split hex, and -1 for a Quarry."""
_COSTS = np.searchsorted([1, 3, 6, 10, 16], np.arange(24), side="right").astype(np.int8)

# Where each family of patterns starts.
HEXES = 1  # by look, level, whether it scores, and sides to the outside
CHEAP_RINGS = HEXES + 7 * 4 * 2 * 7  # by level, Quarry or not, and ring
CHEAP_USES = CHEAP_RINGS + 3 * 2 * RINGS  # the same, and what would score on top of it
ROOMS = CHEAP_USES + 3 * 2 * 3 * 2 * 3  # by level, cost, Quarries, and what would score there
TILES = ROOMS + 3 * 6 * 4 * 2 * 4 * 4  # by slot, whether the seat may get it, and its appeal
PATTERNS = TILES + MAX_SITE * 4 * 16


@helper
def mark_cheap(city: Struct, summary: Struct) -> None:
    for index in range(city.built_count):
        cell = cell_at(city, city.built[index])
        cell.flags = cell.flags & ~CHEAP | CHEAP * (cover_cost(cell, summary) < CHEAP_BELOW)


@helper
def ring_of(city: Struct, at: int, level: int) -> int:
    """A cell's neighbours as they are to a hex on that level, the first in the lowest bits."""
    ring = 0
    for side in range(6):
        near = cell_at(city, at + STEPS[side])
        kind = (near.level == level) * (LEVEL + (near.face == QUARRY)) + (near.level == level - 1)
        ring |= kind * ((near.flags & CHEAP != 0) | (near.level == 0)) << 2 * side
    return ring


@helper
def touches_group(city: Struct, at: int) -> bool:
    """Whether a House on a cell would join the largest group."""
    houses, joins = sides(cell_at(city, at), HOUSES), False
    for side in range(6):
        joins |= houses >> side & (cell_at(city, at + STEPS[side]).flags & COUNTS != 0) != 0
    return joins


@helper
def add_city(city: Struct, summary: Struct, bag: Struct) -> int:
    """For a City that was tallied and summarized. It gives the level that it can cheaply reach."""
    mark_cheap(city, summary)
    cheap = 0
    for index in range(city.built_count):
        cell = cell_at(city, city.built[index])
        look = (LOOK[cell.face] * 4 + min(cell.level, 4) - 1) * 2 + (cell.flags & COUNTS != 0)
        outside = SIDE_COUNT[empty_sides(cell) & ~sides(cell, LAKES)]
        add_pattern(bag, HEXES + look * 7 + outside, cell.face != QUARRY)
        city.queue[cheap] = city.built[index]
        cheap += cell.flags & CHEAP != 0
    for index in range(cheap):
        at = city.queue[index]
        cell = cell_at(city, at)
        kind = (min(cell.level, 3) - 1) * 2 + (cell.face == QUARRY)
        add_pattern(bag, CHEAP_RINGS + kind * RINGS + RING[ring_of(city, at, cell.level)], True)
        houses = (sides(cell, HOUSES) != 0) + touches_group(city, at)
        use = (kind * 3 + houses) * 2 + (sides(cell, MARKETS) == 0)
        gaps = (min(SIDE_COUNT[empty_sides(cell)], 3) + 1) // 2
        add_pattern(bag, CHEAP_USES + use * 3 + gaps, True)
    reach = 1
    for index in range(summary.room_count):
        reach = max(reach, _add_room(city, summary.room[index], summary, bag))
    return reach


@helper
def add_site(
    rules: Struct, table: Struct, seat: int, reach: int, summary: Struct, bag: Struct
) -> None:
    """What each tile on offer would give a seat, on the level that it can reach."""
    before_deal = (seat - table.turn) % rules.seats < table.site_count - 1
    for slot in range(table.site_count):
        appeal = 0.0
        for face in rules.faces[table.site[slot]]:
            appeal += summary.worth[face] * (reach if face < FIRST_PLAZA else 1)
        kind = (slot * 2 + before_deal) * 2 + (rules.prices[slot] <= table.stones[seat])
        add_pattern(bag, TILES + kind * 16 + min(int(appeal * 0.25), 15), True)


@helper
def _add_room(city: Struct, spot: int, summary: Struct, bag: Struct) -> int:
    cost, quarries, inside, clear, houses = 0.0, 0, 0, 0, False
    for index in range(3):
        cell = cell_at(city, corner(spot, index))
        cost += cover_cost(cell, summary)
        quarries += cell.face == QUARRY
        inside += empty_sides(cell) == 0
        clear += sides(cell, MARKETS) == 0
        houses |= sides(cell, HOUSES) != 0
    level = min(cell_at(city, first_cell(spot)).level, 3) - 1
    kind = (level * 6 + _COSTS[min(int(cost), len(_COSTS) - 1)]) * 4 + quarries
    add_pattern(bag, ROOMS + ((kind * 2 + houses) * 4 + inside) * 4 + clear, cost < len(_COSTS))
    return int((level + 2) * (cost < 10))
