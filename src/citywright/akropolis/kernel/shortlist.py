"""The few moves that deserve the network's full attention, and a formula for guessing them.

The network values each spot once, with a tile of Quarries on it. What a real tile adds to that is
guessed from whether each of its Districts would score on its cell.
"""

import numpy as np

from citywright.akropolis.kernel.city import COUNTS, corner, empty_sides, sides
from citywright.akropolis.kernel.features import TEMPLE_ODDS
from citywright.akropolis.kernel.grid import (
    ALL_SIDES,
    COLOURS,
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

KEPT = 12
"""Moves kept for each tile."""

SHORTLIST = struct_type(count=np.int64, moves=(np.int64, KEPT), guesses=(np.float32, KEPT))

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
def propose(shortlist: Struct, move: int, guess: float) -> None:
    """Keep a move if it is among the most promising so far."""
    index = min(shortlist.count, KEPT - 1)
    if shortlist.count == KEPT and guess <= shortlist.guesses[index]:
        return
    shortlist.count = index + 1
    while index and shortlist.guesses[index - 1] < guess:
        shortlist.moves[index] = shortlist.moves[index - 1]
        shortlist.guesses[index] = shortlist.guesses[index - 1]
        index -= 1
    shortlist.moves[index], shortlist.guesses[index] = move, guess
