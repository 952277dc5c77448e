"""A learned guess at the best ways to lay a tile, which spares the network all the others.

A laying's guess is a sum over its three corners. Each corner adds up a few of the policy's rows,
chosen by what is on and around its cell. A row has a number for each role that a hex can have in a
tile, so one pass over the spots serves every tile on offer. Changing this needs new weights.
"""

import math

import numpy as np

from citywright.akropolis.kernel.city import COUNTS, cell_at, corner, empty_sides, sides
from citywright.akropolis.kernel.grid import (
    BARRACKS,
    FIRST_DISTRICT,
    FIRST_PLAZA,
    FIRST_SPLIT,
    GARDEN,
    HOUSE,
    HOUSES,
    LAKES,
    MARKET,
    MARKET_PLAZAS,
    MARKETS,
    QUARRY,
    SHAPES,
    SIDE_COUNT,
    STEPS,
    TEMPLE,
    shape_of,
)
from citywright.akropolis.kernel.patterns import LOOK, ring_of
from citywright.akropolis.rules.hexes import DIRECTIONS
from citywright.bots.kernel.network import POLICY_WIDTH
from citywright.jit.compiler import Struct, helper, sparse_rows, struct_type

TEMPERATURE = 1.5
"""In points. The policy learns to give a laying that is this much better e times the odds."""

# Where each family of rows starts, in one stage of the game.
COVERED = 0  # by level, face and whether it scores
LOST = COVERED + 4 * 13 * 2  # by the same but level, and sides in which it touches its like
EARNED = LOST + 13 * 2 * 3  # by the Stones in hand
JOINS = EARNED + 6  # by whether a House joins the group, others beside it, and one under it
STRAYS = JOINS + 2 * 4 * 2
CUTS = STRAYS + 2  # by the runs of Houses around a covered one
MARKET_ROWS = CUTS + 4  # by the Markets beside it, and its variant
SPOILS = MARKET_ROWS + 3 * 2
BARRACKS_ROWS = SPOILS + 1  # by sides to the outside, and its variant
TEMPLE_ROWS = BARRACKS_ROWS + 7 * 2  # by gaps, and its variant
GARDEN_ROWS = TEMPLE_ROWS + 8 * 2
CLOSES = GARDEN_ROWS + 2  # for a neighbour on the table: by colour, and its sides to the outside
CLOSES_TWO = CLOSES + 7 * 4  # the same, for one beside two hexes of the tile
MATES = CLOSES_TWO + 7 * 4  # by which of the three corners join the group
ARCS = MATES + 8  # by level, and the four neighbours that are not the tile's
ROWS = ARCS + 3 * 256
STAGE = np.array([0, 1, 1, 2, 2, 2, 2, 2, 3], np.int64)
"""By the turns that the mover has left after this one."""
POLICY_ROWS = ROWS * 4

_MOST_TERMS, _CACHED = 20, 512
_SCALE = 0.1


def _arc_start(shape: int, index: int) -> int:
    """The direction of the first of a corner's four neighbours that are not the tile's."""
    q, r = SHAPES[shape][index]
    mates = [(q + dq, r + dr) in SHAPES[shape] for dq, dr in DIRECTIONS]
    return next(side for side in range(6) if mates[side - 1] and not mates[side])


ARC_START = np.array([[_arc_start(shape, index) for index in range(3)] for shape in (0, 1)])
_RUNS = np.array([(ring & ~(ring << 1 | ring >> 5)).bit_count() for ring in range(64)], np.int8)
_NOTHING = np.zeros(POLICY_WIDTH, np.float32)

TERMS = struct_type(
    factors=(np.float32, _MOST_TERMS), rows=(np.uint32, _MOST_TERMS), count=np.int64
)

# What a corner's guess takes from its cell alone.
CELL_GUESS = struct_type(
    by_role=(np.float32, POLICY_WIDTH), key=np.int64, ring=np.int32, joins=np.int32
)

GUESSER = struct_type(
    by_corner=(np.float32, (3, POLICY_WIDTH)),
    worth=(np.float32, FIRST_SPLIT),
    first_row=np.int64,
    stones=np.int64,
    variants=np.int64,
    group=np.int64,  # the value of the largest group
    generation=np.int64,  # it tells this City's cells in the cache from earlier ones'
    joins=np.int64,  # a bit for each corner of the spot
    rings=(np.int64, 3),
    terms=TERMS,
    cells=(CELL_GUESS, _CACHED),
)

_policy_rows = sparse_rows(POLICY_WIDTH)


@helper
def role_of(faces: Struct, index: int) -> int:
    """A hex's place in a row. That of a Quarry or a House tells which of the others are alike."""
    face = faces[index % 3]
    alike = (faces[(index + 1) % 3] == face) + 2 * (faces[(index + 2) % 3] == face)
    if face <= FIRST_DISTRICT + HOUSE:
        return int((face - QUARRY) * 4 + alike)
    return int(5 + face if face < FIRST_PLAZA else 12 + (face == FIRST_PLAZA + MARKET))


@helper
def begin(guesser: Struct, position: Struct, seat: int, summary: Struct, turns_after: int) -> None:
    """For a City that was just tallied and summarized, and whose cheap hexes were marked."""
    for face in range(FIRST_SPLIT):
        guesser.worth[face] = summary.worth[face] * _SCALE
    guesser.first_row = ROWS * STAGE[min(turns_after, len(STAGE) - 1)]
    guesser.stones = max(position.table.stones[seat], 0)
    guesser.variants = position.rules.variants
    guesser.group = position.tally.value[HOUSE]
    guesser.generation += 1


@helper
def _add(guesser: Struct, row: int, factor: float) -> None:
    terms = guesser.terms
    terms.rows[terms.count], terms.factors[terms.count] = guesser.first_row + row, factor
    terms.count += 1


@helper
def _worth(guesser: Struct, colour: int) -> float:
    return float(guesser.worth[FIRST_DISTRICT + colour])


@helper
def _closing(guesser: Struct, first: int, near: Struct) -> None:
    """What building on the table beside a hex does to it."""
    look = max(LOOK[near.face], 0)
    outside = SIDE_COUNT[empty_sides(near) & ~sides(near, LAKES)]
    _add(guesser, first + look * 4 + min(outside, 4) % 4, near.level * _worth(guesser, look))
    guesser.terms.count -= (look != BARRACKS) & (look != TEMPLE)


@helper
def _list_cell_terms(guesser: Struct, city: Struct, at: int) -> bool:
    """It gives whether a House there would join the largest group."""
    cell, variants = cell_at(city, at), guesser.variants
    level, face, scores = cell.level + 1, min(cell.face, FIRST_SPLIT), cell.flags & COUNTS != 0
    scores &= cell.level != 0
    guesser.terms.count = 0
    _add(guesser, COVERED + (min(cell.level, 3) * 13 + face) * 2 + scores, 1.0)
    houses, markets = sides(cell, HOUSES), sides(cell, MARKETS)
    joins, strays, spoilt = False, 0, 0
    for side in range(6):
        near = cell_at(city, at + STEPS[side])
        counts = near.flags & COUNTS != 0
        joins |= houses >> side & counts != 0
        strays += (houses >> side & 1 & (not counts)) * near.level
        spoilt += (markets >> side & counts) * near.level
        if cell.level == 0:
            _closing(guesser, CLOSES, near)
    house, in_group = _worth(guesser, HOUSE), scores & (face == FIRST_DISTRICT + HOUSE)
    if face == QUARRY:
        _add(guesser, EARNED + min(guesser.stones, 5), 1.0)
    elif cell.level:
        like = SIDE_COUNT[markets if face == FIRST_DISTRICT + MARKET else houses]
        lost = guesser.worth[face % FIRST_SPLIT] * (cell.level if face < FIRST_PLAZA else 1)
        _add(guesser, LOST + (face * 2 + scores) * 3 + min(like, 2), lost)
        _add(guesser, CUTS + _RUNS[houses], in_group * house * guesser.group * 0.2)
    _add(guesser, JOINS + (joins * 4 + min(strays, 3)) * 2 + in_group, house * level)
    _add(guesser, STRAYS + joins, house * strays)
    doubles = variants >> MARKET & (sides(cell, MARKET_PLAZAS) != 0)
    market = _worth(guesser, MARKET)
    _add(guesser, MARKET_ROWS + min(SIDE_COUNT[markets], 2) * 2 + doubles, market * level)
    _add(guesser, SPOILS, market * spoilt)
    lakes = empty_sides(cell) & sides(cell, LAKES)
    # On the table, two of the empty sides are the tile's own.
    outside = max(SIDE_COUNT[empty_sides(cell) & ~lakes] - 2 * (cell.level == 0), 0)
    row = BARRACKS_ROWS + outside * 2 + (variants >> BARRACKS & 1)
    _add(guesser, row, _worth(guesser, BARRACKS) * level)
    row = TEMPLE_ROWS + (7 if lakes else outside) * 2 + (variants >> TEMPLE & (level > 1))
    _add(guesser, row, _worth(guesser, TEMPLE) * level)
    row = GARDEN_ROWS + (variants >> GARDEN & (lakes != 0))
    _add(guesser, row, _worth(guesser, GARDEN) * level)
    return joins


@helper
def _sum_terms(out: Struct, start: Struct, network: Struct, terms: Struct) -> None:
    _policy_rows(out, start, network.policy, terms.rows, terms.factors, terms.count)


@helper
def _cell_guess(guesser: Struct, network: Struct, city: Struct, at: int) -> Struct:
    guess, key = guesser.cells[at & _CACHED - 1], guesser.generation << 24 | at
    if guess.key != key:
        guess.key, guess.joins = key, _list_cell_terms(guesser, city, at)
        ring = ring_of(city, at, cell_at(city, at).level + 1)
        guess.ring = ring | ring << 12
        _sum_terms(guess.by_role, _NOTHING, network, guesser.terms)
    return guess


@helper
def _add_corner_terms(guesser: Struct, city: Struct, spot: int, index: int) -> None:
    at, start = corner(spot, index), ARC_START[shape_of(spot), index]
    level = cell_at(city, at).level
    _add(guesser, ARCS + min(level, 2) * 256 + (guesser.rings[index] >> 2 * start & 255), 1.0)
    joins = (guesser.joins | guesser.joins << 3) >> index & 7
    _add(guesser, MATES + joins, _worth(guesser, HOUSE) * (level + 1))
    if level == 0:
        _closing(guesser, CLOSES_TWO, cell_at(city, at + STEPS[start]))


@helper
def look_at(guesser: Struct, network: Struct, city: Struct, spot: int) -> None:
    """Work out a spot's ``by_corner``, for ``guess_of``."""
    guesser.joins, terms = 0, guesser.terms
    for index in range(3):
        guess = _cell_guess(guesser, network, city, corner(spot, index))
        guesser.joins |= guess.joins << index
        guesser.rings[index] = guess.ring
    for index in range(3):
        start = _cell_guess(guesser, network, city, corner(spot, index)).by_role
        terms.count = 0
        _add_corner_terms(guesser, city, spot, index)
        _sum_terms(guesser.by_corner[index], start, network, terms)


@helper
def guess_of(guesser: Struct, roles: Struct, turn: int) -> float:
    """In points, but for a sum that is the same for each laying. ``roles`` goes round twice."""
    by_corner = guesser.by_corner
    first, second, third = roles[turn], roles[turn + 1], roles[turn + 2]
    return float(by_corner[0, first] + by_corner[1, second] + by_corner[2, third])


@helper
def to_odds(points: Struct, count: int) -> None:
    most, total = points[0], 0.0
    for index in range(count):
        most = max(most, points[index])
    for index in range(count):
        points[index] = math.exp((points[index] - most) / TEMPERATURE)
        total += points[index]
    for index in range(count):
        points[index] /= total


@helper
def add_gradient(
    guesser: Struct, city: Struct, spot: int, roles: Struct, errors: Struct, gradient: Struct
) -> None:
    """For the spot last looked at, given how far the odds of each turn of a tile were too high."""
    terms = guesser.terms
    for index in range(3):
        _list_cell_terms(guesser, city, corner(spot, index))
        _add_corner_terms(guesser, city, spot, index)
        for term in range(terms.count):
            row, factor = gradient[terms.rows[term]], terms.factors[term]
            for turn in range(len(errors)):
                row[roles[turn + index]] += errors[turn] * factor
