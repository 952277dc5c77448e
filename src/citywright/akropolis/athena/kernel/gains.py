"""Quick guesses at what a face would add to a City, for the shortlists of moves.

The network values each spot once, with a tile of Quarries on it. What a real tile adds to that is
guessed from whether each of its Districts would score on its cell, and from the cards.
"""

import numpy as np

from citywright.akropolis.athena.kernel.cards import effort_with
from citywright.akropolis.athena.kernel.features import NEARNESS
from citywright.akropolis.athena.kernel.position import IN_PLAY, is_open
from citywright.akropolis.kernel.city import COUNTS, corner, empty_sides, sides
from citywright.akropolis.kernel.features import TEMPLE_ODDS
from citywright.akropolis.kernel.grid import (
    ALL_SIDES,
    COLOURS,
    DISTRICT_COUNT,
    DISTRICTS,
    FACING,
    FIRST_DISTRICT,
    FIRST_SPLIT,
    HOUSE,
    HOUSES,
    MARKET,
    QUARRIES,
    QUARRY,
    SIDE_COUNT,
    STEPS,
    TEMPLE,
)
from citywright.akropolis.kernel.scoring import times_counted
from citywright.jit.compiler import Struct, helper, struct_type

SECTION = 10.0
"""Roughly the points that a section of the Statue is worth."""
IDLE = 0.3
"""The part of its worth that a District keeps where it does not score yet."""


GAINS = struct_type(
    by_face=(np.float32, (3, FIRST_SPLIT)),  # what a face would add on each corner of the spot
    joins=(np.uint8, 3),  # whether a House there would join the largest group
    house=np.float32,  # what a House adds by joining it
)


@helper
def guess_gains(city: Struct, spot: int, variants: int, summary: Struct, gains: Struct) -> None:
    """For a spot that holds a tile of Quarries, in a City that was tallied and summarized so."""
    for index in range(3):
        at, by_face = corner(spot, index), gains.by_face[index]
        cell = city.cells[at]
        for colour in range(1, COLOURS):
            odds = float(times_counted(cell, ALL_SIDES, colour, variants >> colour & 1))
            if odds == 0 and colour == MARKET:
                odds = -0.7
            elif odds == 0 and colour == TEMPLE:
                odds = TEMPLE_ODDS[SIDE_COUNT[empty_sides(cell)]]
            face = FIRST_DISTRICT + colour
            by_face[face] = odds * cell.level * summary.worth[face]
        joins, strays = False, 0
        for side in range(6):
            if sides(cell, HOUSES) >> side & 1:
                house = city.cells[at + STEPS[side]]
                joins |= house.flags & COUNTS != 0
                strays += house.level * (house.flags & COUNTS == 0)
        worth = summary.worth[FIRST_DISTRICT + HOUSE]
        gains.joins[index], gains.house = joins, 0.7 * cell.level * worth
        by_face[FIRST_DISTRICT + HOUSE] = worth * (0.3 * cell.level + strays * (0.3 + 0.5 * joins))
        by_face[QUARRY] = 0.3 * SIDE_COUNT[sides(cell, QUARRIES)]


@helper
def tile_gain(gains: Struct, faces: Struct, turn: int) -> float:
    total, houses, joins = 0.0, 0, False
    for index in range(3):
        face = faces[(turn + index) % 3]
        total += gains.by_face[index, face]
        houses += face == FIRST_DISTRICT + HOUSE
        joins |= (face == FIRST_DISTRICT + HOUSE) & (gains.joins[index] != 0)
    return float(total + joins * houses * gains.house)


@helper
def card_gain(game: Struct, seat: int, race: Struct, at: int, face: int) -> float:
    city, gain = game.position.cities[seat], 0.0
    for card in range(IN_PLAY):
        if game.cards[card].wanted[face] and is_open(game, seat, card):
            before = race.efforts[card]
            after = min(before, effort_with(city, game.cards[card], at, face, before))
            gain += (NEARNESS[after] - NEARNESS[before]) * (race.prizes[card] + SECTION)
    return gain


@helper
def district_gain(city: Struct, variants: int, summary: Struct, at: int, face: int) -> float:
    """For a Mini-tile, each of whose halves looks through its own sides."""
    cell, gain = city.cells[at], 0.0
    for half in range(DISTRICT_COUNT[face]):
        colour = DISTRICTS[face, half]
        facing, times = FACING[face, colour], 0
        if colour != HOUSE:
            times = times_counted(cell, facing, colour, variants >> colour & 1)
        else:
            for side in range(6):
                if (facing & sides(cell, HOUSES)) >> side & 1:
                    times |= city.cells[at + STEPS[side]].flags & COUNTS != 0
        gain += max(times, IDLE) * cell.level * summary.worth[FIRST_DISTRICT + colour]
    return gain
