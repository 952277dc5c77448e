"""A City that is built on and taken down again in place, keeping its spots and lakes current."""

import numpy as np

from citywright.akropolis.kernel import grid
from citywright.akropolis.kernel.grid import (
    ALL_SIDES,
    BESIDE,
    BESIDE_COUNT,
    BUILT,
    CORNER_COUNT,
    CORNERS,
    EMPTY,
    LAKES,
    NEAR,
    OVER,
    OVER_COUNT,
    QUARRY,
    RIM,
    RIM_COUNT,
    SHOWN,
    SINGLE,
    STEPS,
    STRIDE,
    first_cell,
    shape_of,
    spot_on,
)
from citywright.akropolis.rules.edition import MAX_TILES
from citywright.jit.compiler import Struct, helper, struct_type, trailing_zeros

MAX_HEXES = 3 * MAX_TILES + 64
"""With room for an edition's starting tiles and the Mini-tiles."""
MAX_SPOTS = 8 * MAX_HEXES
TILE_NUMBERS = 256
"""A cell's ``tile`` is below this."""

# A cell's flags.
LAKE, SEEN, COUNTS, CHEAP = 1, 2, 4, 8

CELL = struct_type(
    around=np.int64,
    face=np.uint8,
    level=np.uint8,
    tile=np.uint8,
    flags=np.uint8,
    listed=(np.int16, 2),  # for each shape of spot here, 1 + its index in ``spots``, or 0
)

PIECE = struct_type(
    spot=np.int32, lakes_before=np.int32, covered_faces=(np.uint8, 3), covered_tiles=(np.uint8, 3)
)

LOADED_HEX = struct_type(cell=np.int32, face=np.int32, level=np.int32, tile=np.int32)
"""One visible hex of a City that is to be loaded, or with face ``EMPTY`` one lake cell."""

CITY = struct_type(
    built_count=np.int64,
    spot_count=np.int64,
    lake_count=np.int64,
    piece_count=np.int64,
    loaded_tiles=np.int64,  # tile numbers up to this belong to hexes that are not in ``pieces``
    built=(np.int32, MAX_HEXES),
    spots=(np.int32, MAX_SPOTS),
    pieces=(PIECE, MAX_HEXES),
    queue=(np.int32, MAX_HEXES),
    lakes=(np.int32, grid.CELLS),
    cells=(CELL, grid.CELLS),
)


@helper
def cell_at(city: Struct, at: int) -> Struct:
    """An unsigned index spares Numba's test for a negative one."""
    return city.cells[np.uint64(at)]


@helper
def sides(cell: Struct, thing: int) -> int:
    """The directions in which a cell has a thing, such as ``BUILT``."""
    return int(cell.around >> thing & ALL_SIDES)


@helper
def empty_sides(cell: Struct) -> int:
    return ALL_SIDES & ~sides(cell, BUILT)


@helper
def corner(spot: int, index: int) -> int:
    return int(first_cell(spot) + CORNERS[shape_of(spot), index])


@helper
def show(city: Struct, at: int, face: int) -> None:
    """Give a cell another face, and tell its neighbours."""
    cell = cell_at(city, at)
    before, cell.face = cell.face, face
    for side in range(6):
        cell_at(city, at + STEPS[side]).around ^= SHOWN[before, side] ^ SHOWN[face, side]


@helper
def _fits(a: Struct, b: Struct, c: Struct) -> bool:
    """A tile lies on the table touching the City, or on one level across two tiles or more."""
    flat = (a.level == b.level) & (a.level == c.level)
    touching = (a.around | b.around | c.around) >> BUILT & ALL_SIDES != 0
    across = (a.tile != b.tile) | (a.tile != c.tile)
    return bool(flat & (across | touching & (a.level == 0)))


@helper
def quarries_on(city: Struct, spot: int) -> int:
    count = 0
    for index in range(CORNER_COUNT[shape_of(spot)]):
        count += cell_at(city, corner(spot, index)).face == QUARRY
    return count


@helper
def place(city: Struct, spot: int) -> None:
    """Lay a piece of Quarries, for ``show`` to give its faces. ``lift`` takes it off again."""
    piece = city.pieces[city.piece_count]
    city.piece_count += 1
    piece.spot, piece.lakes_before = spot, city.lake_count
    for index in range(CORNER_COUNT[shape_of(spot)]):
        at = corner(spot, index)
        cell = cell_at(city, at)
        piece.covered_faces[index], piece.covered_tiles[index] = cell.face, cell.tile
        city.built[city.built_count] = at
        city.built_count += cell.level == 0
        cell.level += 1
        cell.tile = city.loaded_tiles + city.piece_count
        show(city, at, QUARRY)
    first = cell_at(city, first_cell(spot))
    beside = _gains_beside(city, spot) if first.level == 1 else 0
    _relist(city, spot, _changes_over(city, spot) | beside)
    if first.level == 1 and not first.flags & LAKE:
        _find_lakes(city, spot)


@helper
def lift(city: Struct) -> None:
    """Take off the last piece that was placed."""
    city.piece_count -= 1
    piece = city.pieces[city.piece_count]
    _drain(city, piece.lakes_before)
    for index in range(CORNER_COUNT[shape_of(piece.spot)]):
        at = corner(piece.spot, index)
        cell = cell_at(city, at)
        cell.level -= 1
        cell.tile = piece.covered_tiles[index]
        city.built_count -= cell.level == 0
        show(city, at, piece.covered_faces[index])
    first = cell_at(city, first_cell(piece.spot))
    beside = _losses_beside(city, piece.spot) if first.level == 0 else 0
    _relist(city, piece.spot, _changes_over(city, piece.spot) | beside)


@helper
def clear(city: Struct) -> None:
    """Back to the bare table."""
    _drain(city, 0)
    for index in range(city.spot_count):
        spot = city.spots[index]
        cell_at(city, first_cell(spot)).listed[shape_of(spot)] = 0
    for index in range(city.built_count):
        at = city.built[index]
        cell = cell_at(city, at)
        cell.face, cell.level, cell.tile, cell.flags = EMPTY, 0, 0, 0
        for side in range(6):
            cell_at(city, at + STEPS[side]).around = 0
    city.built_count = city.spot_count = city.piece_count = city.loaded_tiles = 0


@helper
def load(city: Struct, hexes: Struct) -> None:
    clear(city)
    for hex_ in hexes:
        _load_hex(city, hex_.cell, hex_.face, hex_.level, hex_.tile)


@helper
def _load_hex(city: Struct, at: int, face: int, level: int, tile: int) -> None:
    if face == EMPTY:
        city.lakes[city.lake_count] = at
        city.lake_count += 1
        _toggle_lake(city, at)
        return
    city.built[city.built_count] = at
    city.built_count += 1
    cell_at(city, at).level, cell_at(city, at).tile = level, tile
    city.loaded_tiles = max(city.loaded_tiles, tile)
    show(city, at, face)
    piece = spot_on(at, SINGLE)
    _relist(city, piece, _changes_over(city, piece) | _gains_beside(city, piece))


# Which spots change is hard to predict, so they are found and listed without a branch. The next
# three functions give a bit for each spot of ``NEAR`` that must come on or off the list.


@helper
def _changes_over(city: Struct, piece: int) -> int:
    at, changes = first_cell(piece), 0
    for index in range(OVER_COUNT[shape_of(piece)]):
        probe = OVER[shape_of(piece), index]
        first = cell_at(city, at + probe.first)
        fits = _fits(first, cell_at(city, at + probe.second), cell_at(city, at + probe.third))
        changes |= probe.bit * (fits != (first.listed[probe.shape] != 0))
    return changes


@helper
def _gains_beside(city: Struct, piece: int) -> int:
    """The bare spots that touch the City only now that a piece lies on the table."""
    changes = 0
    for index in range(BESIDE_COUNT[shape_of(piece)]):
        probe = BESIDE[shape_of(piece), index]
        first = cell_at(city, first_cell(piece) + probe.first)
        taken = first.level | first.around & probe.others | first.listed[probe.shape]
        changes |= probe.bit * (taken == 0)
    return changes


@helper
def _losses_beside(city: Struct, piece: int) -> int:
    """The spots that touch nothing now that a piece is off the table."""
    at, changes = first_cell(piece), 0
    for index in range(BESIDE_COUNT[shape_of(piece)]):
        probe = BESIDE[shape_of(piece), index]
        around = cell_at(city, at + probe.first).around | cell_at(city, at + probe.second).around
        around |= cell_at(city, at + probe.third).around
        changes |= probe.bit * (around >> BUILT & ALL_SIDES == 0)
    return changes


@helper
def _relist(city: Struct, piece: int, changes: int) -> None:
    """A new spot goes to the end of the list, and the last one fills the place of a lost one."""
    count, origin = city.spot_count, spot_on(first_cell(piece), 0)
    while changes:
        spot = origin + NEAR[shape_of(piece), np.uint64(trailing_zeros(changes))]
        changes &= changes - 1
        listed = cell_at(city, first_cell(spot)).listed[shape_of(spot)]
        new = listed == 0
        city.spots[np.uint64(count)] = spot
        moved, number = city.spots[np.uint64(count - 1 + new)], listed + new * (count + 1)
        city.spots[np.uint64(number - 1)] = moved
        cell_at(city, first_cell(moved)).listed[shape_of(moved)] = number
        cell_at(city, first_cell(spot)).listed[shape_of(spot)] = new * number
        count += 2 * new - 1
    city.spot_count = count


@helper
def _find_lakes(city: Struct, spot: int) -> None:
    """A piece can close off water only if the empty cells around it come in separate runs."""
    count, built = RIM_COUNT[shape_of(spot)], 0
    for index in range(count):
        built |= (cell_at(city, first_cell(spot) + RIM[shape_of(spot), index]).level != 0) << index
    run_starts = (built << 1 | built >> count - 1) & ~built & (1 << count) - 1
    if run_starts & run_starts - 1:
        for index in range(count):
            if run_starts >> index & 1:
                _flood(city, first_cell(spot) + RIM[shape_of(spot), index])


@helper
def _row_and_column(at: int) -> tuple[int, int]:
    row = np.int64(np.uint32(at) // np.uint32(STRIDE))
    return int(row), int(at - row * STRIDE)


@helper
def _flood(city: Struct, start: int) -> None:
    """Make a lake of the empty cells joined to one, unless they reach past the City's bounds."""
    if cell_at(city, start).flags & LAKE:
        return
    top, bottom, left, right = STRIDE, 0, STRIDE, 0
    for index in range(city.built_count):
        r, q = _row_and_column(city.built[index])
        top, bottom, left, right = min(top, r), max(bottom, r), min(left, q), max(right, q)
    done = end = city.lake_count
    city.lakes[end] = start
    cell_at(city, start).flags |= SEEN
    end += 1
    while done < end:
        r, q = _row_and_column(city.lakes[done])
        if not (top < r < bottom and left < q < right):
            break
        for side in range(6):
            at = city.lakes[done] + STEPS[side]
            if cell_at(city, at).level == 0 and not cell_at(city, at).flags & SEEN:
                cell_at(city, at).flags |= SEEN
                city.lakes[end] = at
                end += 1
        done += 1
    for index in range(city.lake_count, end):
        cell_at(city, city.lakes[index]).flags &= ~SEEN
        if done == end:
            _toggle_lake(city, city.lakes[index])
    if done == end:
        city.lake_count = end


@helper
def _drain(city: Struct, keep: int) -> None:
    for index in range(keep, city.lake_count):
        _toggle_lake(city, city.lakes[index])
    city.lake_count = keep


@helper
def _toggle_lake(city: Struct, at: int) -> None:
    """A lake cell that is built on keeps its mark, so readers ask first whether it is empty."""
    cell_at(city, at).flags ^= LAKE
    for side in range(6):
        cell_at(city, at + STEPS[side]).around ^= 1 << LAKES + (side + 3) % 6
