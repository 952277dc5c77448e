"""A city as a bag of patterns: its unmet sets, blocks and Services, and the kinds that it wants.

The sums in ``features`` cannot tell whether one Building would serve several ends at once, or how
each end stands against the clock. Changing any of this needs new weights.
"""

import numpy as np

from citywright.bots.kernel.network import add_pattern
from citywright.jit.compiler import Struct, helper, struct_type
from citywright.rivermount.kernel.city import built, owns, pairs
from citywright.rivermount.kernel.codes import (
    KINDS,
    LANDMARK,
    SERVICE_COUNT,
    SERVICE_TYPES,
    TILE_TYPES,
)
from citywright.rivermount.rules.pieces import BLOCKS, SPACES_A_BLOCK
from citywright.rivermount.rules.supply import ROUNDS

# Points that hang on the next Building. A number has a field of ``_BITS`` for each kind.
WANTS = struct_type(
    by_kind=(np.int64, BLOCKS),
    points=(np.int64, BLOCKS),  # on any kind
)

_BITS, _FIELD = 10, 1023
_SPREAD = np.array(
    [
        sum((kinds >> kind & 1) << _BITS * kind for kind in range(KINDS))
        for kinds in range(1 << KINDS)
    ]
)
"""A 1 in the field of each kind whose bit is set."""
_MOST_WEIGHT = 18
"""Of one set or tile, in half points, so that no field overflows within a block."""
FAINT = 0.02
"""A set of less ease is left out."""


def _classes(*firsts: int) -> np.ndarray:
    """For the numbers below 64, how many of ``firsts`` each has reached."""
    return np.searchsorted(firsts, np.arange(64), side="right").astype(np.int8)


_PICKS, _PRIZE = _classes(2, 3, 5, 8, 12, 19), _classes(4, 5, 6, 8, 11)
_BEST, _REST, _LATER = _classes(2, 4, 7, 11, 17), _classes(2, 5, 10), _classes(1, 3)

# Where each family of patterns starts. A stage is half a round.
STAGES = 2 * ROUNDS
SETS = 1  # by prize, picks left, Buildings to add and to replace, and where those can be had
ROOMS = SETS + 6 * 7 * 4 * 3 * 4  # by stage, free spaces, what one kind would serve, and the rest
TILES = ROOMS + STAGES * 5 * 6 * 4  # by round, free spaces, points lacking, and one tile or more
SERVICES = TILES + ROUNDS * 5 * 5 * 2  # by stage, how near it is to being owned, pairs and spares
PURSES = SERVICES + STAGES * 5 * 9 * 4  # by Buildings, Boats, tokens and used tokens
PARTNERS = PURSES + 15 * 4 * 4 * 3  # by round, pairs that a type would make, ties, and its supply
RACES = PARTNERS + ROUNDS * 4 * 3 * 4 * 3  # by our want of a kind, the rival's, and its supply
PATTERNS = RACES + 6 * 4 * 4 * 2 * 2


@helper
def add_set(
    goal: Struct, gap: tuple[int, int, int], picks: int, city: Struct, market: Struct, bag: Struct
) -> None:
    """An unmet set, whose ``gap`` has the Buildings to add, those to replace, and their kinds."""
    adds, swaps, wants = gap
    if swaps:
        source = 2 * (wants & market.backup_kinds != 0) + (city.tokens > 0)
    else:
        source = 2 * (wants & market.row_kinds != 0) + (wants & market.later_kinds != 0)
    timed = _PRIZE[min(goal.points, 63)] * 7 + _PICKS[picks]
    add_pattern(bag, SETS + ((timed * 4 + min(adds, 3)) * 3 + min(swaps, 2)) * 4 + source, True)


@helper
def want(wants: Struct, block: int, kinds: int, points: float) -> None:
    weight = min(int(2 * points + 0.5), _MOST_WEIGHT)
    wants.by_kind[block] += _SPREAD[kinds] * weight
    wants.points[block] += weight


@helper
def _stage(rules: Struct, city: Struct, round_: int) -> int:
    """After its last pick of a round, a city is in the next."""
    picks = rules.built_by[round_] - built(city)
    return int(2 * round_ + (picks <= rules.row_lengths[round_] // 2) + (picks == 0))


@helper
def add_holdings(rules: Struct, city: Struct, round_: int, wants: Struct, bag: Struct) -> None:
    """Blocks, Boats and tokens, once the sets have said what they want."""
    stage = _stage(rules, city, round_)
    for index in range(BLOCKS):
        block = city.blocks[index]
        lacking = min(block.tile_count * (SPACES_A_BLOCK - block.free) - block.points, 4)
        tiles = ((stage // 2 * 5 + block.free) * 5 + max(lacking, 0)) * 2 + (block.tile_count > 1)
        add_pattern(bag, TILES + tiles, block.tile_count > 0)
        if block.free == 0:
            wants.by_kind[index] = 0
            continue
        for tile in block.tiles[: block.tile_count]:
            kinds = 1 << TILE_TYPES[tile, 0] | 1 << TILE_TYPES[tile, 1]
            want(wants, index, kinds, ROUNDS - stage // 2)
        best = 0
        for kind in range(KINDS):
            best = max(best, wants.by_kind[index] >> _BITS * kind & _FIELD)
        room, rest = stage * 5 + block.free * (1 - block.gave_boat), wants.points[index] - best
        add_pattern(bag, ROOMS + (room * 6 + _BEST[min(best, 63)]) * 4 + _REST[min(rest, 63)], True)
    purse = (built(city) // 2 * 4 + min(city.boats, 3)) * 4 + min(city.tokens, 3)
    add_pattern(bag, PURSES + purse * 3 + min(city.used, 2), True)


@helper
def add_services(rules: Struct, city: Struct, round_: int, offered: int, bag: Struct) -> None:
    """``offered`` has a bit for each Service that the city could buy from the offer."""
    stage = _stage(rules, city, round_)
    for service in range(SERVICE_COUNT):
        near = 4 if owns(city, service) else (offered >> service & 1) * (1 + min(city.boats, 2))
        spares = abs(
            city.counts[SERVICE_TYPES[service, 0]] - city.counts[SERVICE_TYPES[service, 1]]
        )
        made = (stage * 5 + near) * 9 + min(pairs(city, service), 8)
        add_pattern(bag, SERVICES + made * 4 + min(spares, 3), True)


@helper
def add_kinds(city: Struct, round_: int, wants: Struct, market: Struct, bag: Struct) -> None:
    """What each kind that is left to draft means to the mover, after ``add_holdings``."""
    short = tied = 0
    for service in range(SERVICE_COUNT):
        one, other = SERVICE_TYPES[service, 0], SERVICE_TYPES[service, 1]
        ahead = (city.counts[one] - city.counts[other]) if owns(city, service) else 0
        short += ((ahead < 0) << _BITS * one) + ((ahead > 0) << _BITS * other)
        tied += _SPREAD[1 << one | 1 << other] * (ahead == 0 and owns(city, service))
    for kind in range(KINDS):
        made, row, best = short >> _BITS * kind & _FIELD, min(market.row[kind], 3), 0
        partner = (round_ * 4 + min(made, 3)) * 3 + min(tied >> _BITS * kind & _FIELD, 2)
        later = _LATER[min(market.later[kind], 63)]
        add_pattern(bag, PARTNERS + (partner * 4 + row) * 3 + later, kind != LANDMARK)
        for index in range(BLOCKS):
            best = max(best, wants.by_kind[index] >> _BITS * kind & _FIELD)
        own = _BEST[min(best + 2 * made * (ROUNDS - round_), 63)]
        need = market.next_need[kind]
        rivals = (need > -1.5) + (need > 0.5) + (need > 3)
        race = ((own * 4 + rivals) * 4 + row) * 2 + (later > 0)
        add_pattern(bag, RACES + race * 2 + (kind == LANDMARK), True)
