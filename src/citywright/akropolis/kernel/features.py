"""What the network sees after a move: the mover's City, the table, then each rival's City.

Counts are scaled to be near 1. Changing any of this needs new weights.
"""

import numpy as np

from citywright.akropolis.kernel.city import (
    COUNTS,
    MAX_SPOTS,
    corner,
    empty_sides,
    place,
    quarries_on,
    sides,
)
from citywright.akropolis.kernel.grid import (
    ALL_SIDES,
    BARRACKS,
    BUILT,
    COLOURS,
    DISTRICT_COUNT,
    DISTRICTS,
    FACES,
    FACING,
    FIRST_DISTRICT,
    FIRST_PLAZA,
    FIRST_SPLIT,
    HOUSE,
    HOUSES,
    LAKES,
    MARKETS,
    QUARRIES,
    QUARRY,
    SIDE_COUNT,
    TEMPLE,
    first_cell,
)
from citywright.akropolis.kernel.position import MAX_SITE, affordable
from citywright.jit.compiler import Struct, helper, struct_type

# The features of one seat, by where each run of them starts.
VALUE, STARS, POINTS, IDLE, VALUE_BY_COMING, STARS_BY_COMING = range(0, 30, COLOURS)
GROUP_SIZE, RUNNER_UP, GROUP_SHORE, LAST_EDGE, TEMPLE_GAIN, LAKE_CELLS = range(30, 36)
TEMPLE_GAPS = 36  # by 1, 2, 3 or more gaps
QUARRY_LEVELS = 39  # by level 1, 2, 3 or more, as are the next three
SHORE_LEVELS = 42
HEX_LEVELS = 45
ROOM = 48
QUARRY_PAIRS, QUARRY_SHORE, ROOM_QUARRIES, ROOM_FOR_HOUSES, ROOM_FOR_MARKETS = range(51, 56)
ROOM_FOR_TEMPLES, ROOM_FOR_BARRACKS, BEST_ROOM, BEST_HOUSE_ROOM, BEST_QUARRIES = range(56, 61)
ROOM_ALMOST, STONES = 61, 62
STONES_FROM = 63  # 1, 2, 3, 4, 5 or more
SEAT_FEATURES = 68

# The features of the table.
KINDS = FIRST_SPLIT - 1
TURNS_LEFT = 0
TURNS_FROM = 1  # 1 to 6 or more tiles still to be taken
SITE_SIZE = 7  # 1 to 5
SEATS = 12  # 2, 3 or 4
VARIANTS = 15
ARCHITECT_LEVEL, QUARRY_POINTS, BEST_APPEAL = 20, 21, 22
UNSEEN = 23
SITE = UNSEEN + KINDS  # for each slot: its kinds, its appeal to the next seat, and if affordable
SLOT_FEATURES = KINDS + 2
TABLE_FEATURES = SITE + (MAX_SITE - 1) * SLOT_FEATURES

EXPECTED = struct_type(
    value=(np.float32, COLOURS),  # a fair share of the Districts still to come
    stars=(np.float32, COLOURS),
)

SUMMARY = struct_type(
    worth=(np.float32, FACES),  # what a hex of each face adds, for a District on each level
    earned=np.int64,  # the Stones that the spot being tried gives
    room_count=np.int64,
    room=(np.int32, MAX_SPOTS),  # the raised spots
)

_DEAR = 12.0
"""A spot that would cover this many points is no room to build on."""
TEMPLE_ODDS = np.array([0.0, 0.7, 0.5, 0.35, 0.25, 0.15, 0.1], np.float32)


def feature_count(seats: int) -> int:
    return TABLE_FEATURES + seats * SEAT_FEATURES


@helper
def turns_left(position: Struct, seat: int) -> int:
    table, seats = position.table, position.rules.seats
    takes = table.site_count + table.unseen_count - 1
    return int((takes - (seat - table.turn) % seats + seats - 1) // seats)


@helper
def count_expected(position: Struct, expected: Struct) -> None:
    rules, table = position.rules, position.table
    for colour in range(COLOURS):
        expected.value[colour] = expected.stars[colour] = 0
    for index in range(table.site_count + table.unseen_count):
        unseen = index - table.site_count
        tile = table.site[index] if unseen < 0 else table.unseen[unseen]
        for face in rules.faces[tile]:
            if face >= FIRST_PLAZA:
                expected.stars[face - FIRST_PLAZA] += rules.stars[face - FIRST_PLAZA]
            elif face >= FIRST_DISTRICT:
                expected.value[face - FIRST_DISTRICT] += 1
    for colour in range(COLOURS):
        expected.value[colour] /= rules.seats
        expected.stars[colour] /= rules.seats


@helper
def find_room(city: Struct, summary: Struct) -> None:
    count = 0
    for index in range(city.spot_count):
        summary.room[count] = city.spots[index]
        count += city.cells[first_cell(city.spots[index])].level != 0
    summary.room_count = count


@helper
def try_spot(city: Struct, spot: int, summary: Struct) -> None:
    """Lay a piece of Quarries, until ``lift``."""
    summary.earned = quarries_on(city, spot)
    place(city, spot)
    find_room(city, summary)


@helper
def line_features(
    tally: Struct, stars_per_plaza: Struct, expected: Struct, summary: Struct, out: Struct
) -> None:
    """The lines of the sheet, and what more they would give. It sets ``summary.worth``."""
    for colour in range(COLOURS):
        value, stars = tally.value[colour], tally.plazas[colour] * stars_per_plaza[colour]
        out[VALUE + colour] = value * 0.1
        out[STARS + colour] = stars * 0.2
        out[POINTS + colour] = value * stars * 0.025
        out[IDLE + colour] = tally.idle[colour] * 0.3
        out[VALUE_BY_COMING + colour] = value * expected.stars[colour] * 0.1
        out[STARS_BY_COMING + colour] = stars * expected.value[colour] * 0.1
        summary.worth[FIRST_DISTRICT + colour] = stars + expected.stars[colour]
        final_value = value + expected.value[colour]
        summary.worth[FIRST_PLAZA + colour] = stars_per_plaza[colour] * final_value
    out[GROUP_SIZE] = tally.houses * 0.15
    out[RUNNER_UP] = tally.runner_up * 0.3


@helper
def stone_features(stones: int, out: Struct) -> None:
    out[STONES] = min(stones, 15) * 0.2
    for count in range(min(stones, 5)):
        out[STONES_FROM + count] = 1


@helper
def terrain_features(city: Struct, summary: Struct, out: Struct) -> None:
    """The shape of a tallied City, and its Districts that nearly score or nearly do not."""
    out[LAKE_CELLS] = min(city.lake_count, 4) * 0.5
    for index in range(city.built_count):
        cell = city.cells[city.built[index]]
        height = min(cell.level, 3) - 1
        empty = empty_sides(cell)
        out[HEX_LEVELS + height] += 0.07
        out[SHORE_LEVELS + height] += SIDE_COUNT[empty] * 0.03
        if cell.face == QUARRY:
            out[QUARRY_LEVELS + height] += 0.25
            out[QUARRY_PAIRS] += SIDE_COUNT[sides(cell, QUARRIES)] * 0.12
            out[QUARRY_SHORE] += SIDE_COUNT[empty] * 0.08
        for half in range(DISTRICT_COUNT[cell.face]):
            colour = DISTRICTS[cell.face, half]
            gaps = empty & FACING[cell.face, colour]
            outside = SIDE_COUNT[gaps & ~sides(cell, LAKES)]
            if colour == HOUSE and cell.flags & COUNTS:
                out[GROUP_SHORE] += outside * 0.15
            elif colour == BARRACKS and outside == 1:
                out[LAST_EDGE] += cell.level * 0.5
            elif colour == TEMPLE and gaps and outside == SIDE_COUNT[gaps]:
                out[TEMPLE_GAPS + min(outside, 3) - 1] += cell.level * 0.5
                gain = TEMPLE_ODDS[outside] * summary.worth[FIRST_DISTRICT + TEMPLE]
                out[TEMPLE_GAIN] += cell.level * gain * 0.15


@helper
def room_features(city: Struct, summary: Struct, out: Struct) -> None:
    """The raised spots that would cover little, and what each would suit."""
    cells = city.cells
    for index in range(summary.room_count):
        spot = summary.room[index]
        a, b, c = cells[first_cell(spot)], cells[corner(spot, 1)], cells[corner(spot, 2)]
        cost = cover_cost(a, summary) + cover_cost(b, summary) + cover_cost(c, summary)
        if cost >= _DEAR:
            out[ROOM_ALMOST] += (cost < 2 * _DEAR) * a.level * 0.1
            continue
        room = 1 - cost * (1 / _DEAR)
        raised = room * a.level
        quarries = room * ((a.face == QUARRY) + (b.face == QUARRY) + (c.face == QUARRY))
        by_houses = raised * (sides(a, HOUSES) | sides(b, HOUSES) | sides(c, HOUSES) != 0)
        inner = sides(a, BUILT) == ALL_SIDES, sides(b, BUILT) == ALL_SIDES
        inside = inner[0] + inner[1] + (sides(c, BUILT) == ALL_SIDES)
        clear = (sides(a, MARKETS) == 0) | (sides(b, MARKETS) == 0) | (sides(c, MARKETS) == 0)
        out[ROOM + min(a.level, 3) - 1] += room * 0.4
        out[ROOM_QUARRIES] += quarries * 0.2
        out[ROOM_FOR_HOUSES] += by_houses * 0.3
        out[ROOM_FOR_MARKETS] += raised * clear * 0.3
        out[ROOM_FOR_TEMPLES] += raised * (inside > 0) * 0.3
        out[ROOM_FOR_BARRACKS] += raised * (inside < 3) * 0.3
        out[BEST_ROOM] = max(out[BEST_ROOM], raised * 0.7)
        out[BEST_HOUSE_ROOM] = max(out[BEST_HOUSE_ROOM], by_houses * 0.7)
        out[BEST_QUARRIES] = max(out[BEST_QUARRIES], quarries * 0.5)


@helper
def cover_cost(cell: Struct, summary: Struct) -> float:
    """Roughly the points that covering a hex would lose in the end."""
    if DISTRICT_COUNT[cell.face] == 0:
        return float(summary.worth[cell.face])
    worth = summary.worth[FIRST_DISTRICT + DISTRICTS[cell.face, 0]] * cell.level
    return float(worth if cell.flags & COUNTS else 0.3 * worth)


@helper
def table_features(position: Struct, summary: Struct, out: Struct) -> None:
    """The clock, the rules and the tiles. ``summary`` is of the seat that takes the next tile."""
    rules, table = position.rules, position.table
    takes = table.site_count + table.unseen_count - 1
    out[TURNS_LEFT] = takes * 0.1 / rules.seats
    for count in range(min(takes, 6)):
        out[TURNS_FROM + count] = 1
    out[SITE_SIZE + table.site_count - 1] = 1
    out[SEATS + rules.seats - 2] = 1
    for colour in range(COLOURS):
        out[VARIANTS + colour] = rules.variants >> colour & 1
    out[ARCHITECT_LEVEL], out[QUARRY_POINTS] = rules.architect_level / 2, rules.quarry_points / 2
    for index in range(table.unseen_count):
        for face in rules.faces[table.unseen[index]]:
            out[UNSEEN + face - 1] += 0.4 if face >= FIRST_PLAZA else 0.1
    within_reach = affordable(position, table.turn % rules.seats)
    for slot in range(table.site_count):
        first, appeal = SITE + slot * SLOT_FEATURES, 0.0
        for face in rules.faces[table.site[slot]]:
            out[first + face - 1] += 1
            appeal += summary.worth[face] * 0.06
        out[first + KINDS], out[first + KINDS + 1] = appeal, slot < within_reach
        out[BEST_APPEAL] = max(out[BEST_APPEAL], appeal * (slot < within_reach))
