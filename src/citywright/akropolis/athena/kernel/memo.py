"""What one search has learnt of its Cities, so that its playouts do not work it out again.

Playouts differ in their deals, and meet the same Cities over and over. The best way to lay a tile
hardly depends on the rest of the table, and a spot's worth hardly on hexes that do not touch it.
Both tables are indexed by a hash, and a new entry replaces the one in its place.
"""

import numpy as np

from citywright.akropolis.athena.kernel.gains import GAINS
from citywright.akropolis.kernel.city import cell_at, corner
from citywright.akropolis.kernel.grid import CORNER_COUNT, RIM, RIM_COUNT, first_cell, shape_of
from citywright.akropolis.kernel.shortlist import propose
from citywright.jit.compiler import Struct, blank, helper, struct_type

LAYINGS, SPOTS = 8192, 4096
BEST = 2
"""Layings kept of a piece in a City. A playout values them again, on its own table."""

MEMO = struct_type(
    laying_keys=(np.int64, LAYINGS),
    layings=(np.int64, (LAYINGS, BEST)),  # moves, less their choice of piece
    spot_keys=(np.int64, SPOTS),
    spot_values=(np.float32, SPOTS),  # what a tile of Quarries there adds to its City's value
    spot_gains=(GAINS, SPOTS),
)


@helper
def forget(memo: Struct) -> None:
    blank(memo.laying_keys, LAYINGS)
    blank(memo.spot_keys, SPOTS)


@helper
def mixed(key: int, more: int) -> int:
    """A hash of both. It is never 0, the key of an empty entry."""
    key = (key + more) * 0x2545F4914F6CDD1D
    return key ^ key >> 29 | 1 << 62


@helper
def _with_hex(key: int, city: Struct, at: int) -> int:
    return mixed(key, cell_at(city, at).face << 8 | cell_at(city, at).level)


@helper
def city_key(city: Struct, seat: int) -> int:
    """Of the pieces laid since the search began, in any order."""
    key = mixed(0, seat + 1)
    for number in range(city.piece_count):
        spot = city.pieces[number].spot
        piece = mixed(0, spot)
        for index in range(CORNER_COUNT[shape_of(spot)]):
            piece = _with_hex(piece, city, corner(spot, index))
        key += piece
    return key


@helper
def tile_key(key: int, faces: Struct) -> int:
    return mixed(key, faces[0] << 16 | faces[1] << 8 | faces[2])


@helper
def spot_key(city: Struct, spot: int, context: int) -> int:
    """Of the hexes under a spot and around it, in a context such as the turn."""
    key = mixed(mixed(0, context), spot)
    for index in range(CORNER_COUNT[shape_of(spot)]):
        key = _with_hex(key, city, corner(spot, index))
    for index in range(RIM_COUNT[shape_of(spot)]):
        key = _with_hex(key, city, first_cell(spot) + RIM[shape_of(spot), index])
    return key


@helper
def recall(memo: Struct, key: int, choice: int, shortlist: Struct) -> bool:
    """Make a shortlist of the layings that were best before, or an empty one if there are none."""
    known = memo.laying_keys[key & LAYINGS - 1] == key
    shortlist.count = known * BEST
    for index in range(shortlist.count):
        shortlist.moves[index] = memo.layings[key & LAYINGS - 1, index] + choice
    return bool(known)


@helper
def memorise(
    memo: Struct, key: int, choice: int, shortlist: Struct, ranker: Struct, start: int
) -> None:
    """Keep the best of the moves that the ranker has valued from ``start`` on."""
    shortlist.count = 0
    for index in range(start, ranker.count):
        propose(shortlist, ranker.moves[index], ranker.values[index])
    memo.laying_keys[key & LAYINGS - 1] = key
    for index in range(BEST):
        move = shortlist.moves[min(index, shortlist.count - 1)]
        memo.layings[key & LAYINGS - 1, index] = move - choice
