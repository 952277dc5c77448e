"""Akropolis as lines of text. A line is spans, and a span is text with the name of its look."""

import re
import textwrap
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from math import ceil
from typing import NamedTuple

from citywright.akropolis.city import City
from citywright.akropolis.game import Akropolis
from citywright.akropolis.hexes import (
    DISTRICTS,
    KIND_NAMES,
    PLAZA_OF,
    QUARRY,
    Cell,
    neighbours,
    rim,
)
from citywright.akropolis.notation import MAX_MOVE_CHARACTERS, Take, Tile, cell_text, split_words
from citywright.akropolis.scoring import CONDITIONS, verdicts
from citywright.akropolis.solo import ARCHITECT, Solo
from citywright.core.errors import IllegalMove, UnreadableMove, counted

Span = tuple[str, str]
Line = list[Span]

COLOURS = {"H": "blue", "M": "yellow", "B": "red", "T": "purple", "G": "green", "Q": "grey"}

# A hex, with the direction that each side faces. Neighbours share the characters of a side.
#      _4__
#     3    5       row 1: the level
#    3      5      row 2: the kind
#    2      0      row 3: the cell
#     2_1__0
# Each stroke is a row, a column, its look at the edge of a tile, and its look inside one.
_SIDES = (
    ((3, 7, "/", "."), (4, 6, "/", ".")),
    ((4, 2, "____", " .. "),),
    ((3, 0, "\\", "."), (4, 1, "\\", ".")),
    ((1, 1, "/", "."), (2, 0, "/", ".")),
    ((0, 2, "____", " .. "),),
    ((1, 6, "\\", "."), (2, 7, "\\", ".")),
)
_INSIDE = ((1, 2, 4), (2, 1, 6), (3, 1, 6), (4, 2, 4))
_COLUMN_STEP, _HEX_WIDTH = 6, 8
_SITE_STEP = 13
_NAME_COLUMN = 14


class Face(NamedTuple):
    """What is drawn on a cell. Only dots part the faces of one ``piece``."""

    top: str
    middle: str
    look: str
    piece: object = None
    """``None`` for an empty cell."""


class _Canvas:
    """Characters at any row and column."""

    def __init__(self) -> None:
        self._rows: dict[int, dict[int, Span]] = {}

    def write(self, row: int, column: int, text: str, look: str | None = None) -> None:
        """With no ``look``, the text keeps that of what it is written over."""
        cells = self._rows.setdefault(row, {})
        for at, character in enumerate(text, column):
            cells[at] = (character, cells.get(at, ("", ""))[1] if look is None else look)

    def lines(self) -> list[Line]:
        left = min(column for cells in self._rows.values() for column in cells)
        lines = []
        for row in range(min(self._rows), max(self._rows) + 1):
            cells, line = self._rows.get(row, {}), Line()
            for column in range(left, max(cells, default=left - 1) + 1):
                character, look = cells.get(column, (" ", ""))
                if line and line[-1][1] == look:
                    character = line.pop()[0] + character
                line.append((character, look))
            lines.append(line)
        return lines


def draw_faces(faces: Mapping[Cell, Face], width: int) -> list[Line]:
    """Hexes with their cells' coordinates. What is wider than ``width`` continues below."""
    columns = sorted({q for q, _ in faces})
    most = max(1, (width - _HEX_WIDTH) // _COLUMN_STEP + 1)
    fit = ceil(len(columns) / ceil(len(columns) / most))  # Even bands, with no sliver at the end.
    lines: list[Line] = []
    while columns:
        band = range(columns[0], columns[0] + fit)
        if lines:
            lines += [[], [("continued to the right:", "faint")]]
        lines += _draw_band(faces, [cell for cell in faces if cell[0] in band])
        columns = [q for q in columns if q not in band]
    return lines


def _draw_band(faces: Mapping[Cell, Face], cells: Sequence[Cell]) -> list[Line]:
    canvas = _Canvas()
    corners = {(q, r): (4 * r + 2 * q, _COLUMN_STEP * q) for q, r in cells}
    built = {cell: faces[cell] for cell in cells if faces[cell].piece is not None}
    for cell, face in built.items():
        y, x = corners[cell]
        for row, column, room in _INSIDE:
            canvas.write(y + row, x + column, " " * room, face.look)
    for cell, face in built.items():
        y, x = corners[cell]
        for side, near in zip(_SIDES, neighbours(cell), strict=True):
            joined = near in faces and faces[near].piece == face.piece
            for row, column, edge, seam in side:
                canvas.write(y + row, x + column, seam if joined else edge)
    # Words go on last, so that a long coordinate takes a stroke's place and loses no digit.
    for cell, (y, x) in corners.items():
        face = faces[cell]
        for row, text in enumerate((face.top, face.middle, cell_text(cell)), 1):
            if text:
                canvas.write(y + row, x + (_HEX_WIDTH - len(text)) // 2, text, face.look)
    return canvas.lines()


def draw_city(city: City, width: int, marked: Collection[Cell] = ()) -> list[Line]:
    """A City and the empty cells around it. Districts that do not score are in brackets."""
    idle = {verdict.district.cell for verdict in verdicts(city, ()) if not verdict.worth}
    faces = {
        near: Face("", "~lake~" if near in city.lakes else "", "faint")
        for cell in city.hexes
        for near in neighbours(cell)
    }
    for cell, hex_ in city.hexes.items():
        kind = f"({hex_.kind})" if cell in idle else hex_.kind
        faces[cell] = Face(
            f"^{hex_.level}" if hex_.level > 1 else "",
            f">{kind}<" if cell in marked else kind,
            COLOURS[hex_.kind[0]],
            (hex_.tile, hex_.level),
        )
    return draw_faces(faces, width)


def board(state: Akropolis, seat: int, name: str, width: int) -> list[Line]:
    if isinstance(state, Solo) and seat == ARCHITECT:
        return _heap(state, name)
    return [[(f"{name}’s City", "strong")], *draw_city(state.cities[seat], width)]


def preview(state: Akropolis, move: Take, name: str, width: int) -> list[Line]:
    city = state.play(move).cities[state.turn % state.seats]
    return [[(f"{name}’s City would be", "strong")], *draw_city(city, width, move.spot)]


def _heap(state: Solo, name: str) -> list[Line]:
    lines: list[Line] = [[(f"{name}’s heap", "strong")]]
    for label, kinds in (("Districts", (*DISTRICTS, QUARRY)), ("Plazas", PLAZA_OF.values())):
        line = [(f"{label:10}", "")]
        for kind in kinds:
            line += [(f" {kind:2} ", COLOURS[kind[0]]), (f" {state.heap.count(kind):<4}", "")]
        lines.append(line)
    return lines


def supply(state: Akropolis, names: Sequence[str], width: int) -> list[Line]:
    """The Construction Site with its prices, the stacks, the Chief Architect and the Stones."""
    site, seat = state.site, state.actor
    stones = state.stones[seat] if seat is not None and seat >= 0 else None
    stacks = f"{counted(site.stacks, 'stack')} left" if site.stacks else "no stack left"
    lines: list[Line] = [
        [("Construction Site", "strong"), (f"  {stacks}, Chief Architect {names[state.chief]}", "")]
    ]
    fit = max(1, width // _SITE_STEP)
    for first in range(0, len(site.tiles), fit):
        canvas = _Canvas()
        for index, tile in enumerate(site.tiles[first : first + fit], first):
            price, x = site.prices[index], (index - first) * _SITE_STEP
            dear = stones is not None and price > stones
            _draw_tile(canvas, x, tile)
            canvas.write(5, x, f"{index + 1}: {tile}", "faint" if dear else "strong")
            cost = counted(price, "Stone") if price else "free"
            canvas.write(6, x, f"({cost})" if dear else cost, "faint" if dear else "")
        lines += canvas.lines()
    if seat is not None and stones is not None:
        lines.append([(f"{names[seat]} is to move, with {counted(stones, 'Stone')}.", "")])
    return lines


def _draw_tile(canvas: _Canvas, x: int, tile: Tile) -> None:
    """The tile's hexes run clockwise from the left one."""
    for row, outline in enumerate(("    __", " __/  \\", "/  \\__/", "\\__/  \\", "   \\__/")):
        canvas.write(row, x, outline)
    for kind, (row, column) in zip(tile, ((2, 1), (1, 4), (3, 4)), strict=True):
        canvas.write(row, x + column, f"{kind:2}", COLOURS[kind[0]])
        canvas.write(row + 1, x + column, "__", COLOURS[kind[0]])


def sheet(state: Akropolis, names: Sequence[str]) -> list[Line]:
    """A column for each seat, each line as value × stars = points."""
    sheets = [{line.name: line for line in state.sheet(seat)} for seat in range(state.seats)]
    colours = {condition.line: COLOURS[condition.district] for condition in CONDITIONS}
    heads = [n if len(n) <= _NAME_COLUMN else n[: _NAME_COLUMN - 3] + "..." for n in names]
    lines = [[("value × stars ", "faint"), (_columns(heads), "strong")]]
    for name in dict.fromkeys(name for each in sheets for name in each):
        sums = [
            f"{line.value} × {line.factor:2} = {line.points:3}" if (line := each.get(name)) else ""
            for each in sheets
        ]
        lines.append([(f" {name.title():9}", colours.get(name, "")), (f"    {_columns(sums)}", "")])
    totals = [str(score.total) for score in state.scores()]
    return [*lines, [(f" {'Total':13}{_columns(totals)}", "strong")]]


def _columns(texts: Sequence[str]) -> str:
    return "".join(f"  {text:>{_NAME_COLUMN}}" for text in texts)


def reasons(state: Akropolis, seat: int) -> list[Line]:
    if isinstance(state, Solo) and seat == ARCHITECT:
        level = state.architect.level
        return [[(f"Every District in the Architect’s heap counts, as level {level}.", "")]]
    found = verdicts(state.cities[seat], state.variants)
    lines: list[Line] = []
    for condition, line in zip(CONDITIONS, state.sheet(seat), strict=False):
        plaza = KIND_NAMES[PLAZA_OF[condition.district]]
        lack = f", for want of a {plaza}" if line.value and not line.factor else ""
        sum_ = f" value {line.value} × {counted(line.factor, 'star')} = {line.points}{lack}"
        lines.append([(f" {line.name.title():9}", COLOURS[condition.district]), (sum_, "strong")])
        for verdict in found:
            if verdict.line == line.name:
                where = cell_text(verdict.district.cell)
                told = f"  {where:>7}  counts {verdict.worth}: {verdict.reason}"
                lines.append([(told, "" if verdict.worth else "faint")])
    return lines


def unseen(state: Akropolis, width: int) -> list[Line]:
    """The tiles in the stacks, by their Plazas. Their order is not known."""
    tiles = Counter(state.site.unseen)
    lines: list[Line] = [[(f"{counted(tiles.total(), 'tile')} unseen", "strong")]]
    for plaza in (*PLAZA_OF.values(), None):
        words = [
            f"{tile}×{copies}" if copies > 1 else str(tile)
            for tile, copies in tiles.items()
            if plaza in tile or not (plaza or "*" in str(tile))
        ]
        label = (f" {KIND_NAMES[plaza]:15}", COLOURS[plaza[0]]) if plaza else (" No Plaza", "")
        for row in textwrap.wrap("  ".join(words), max(10, width - 17)):
            lines.append([label, (" " * (17 - len(label[0])) + row, "")])
            label = ("", "")
    return lines


def expand(state: Akropolis, typed: str) -> str:
    """``2 1,1 2,1`` lays tile 2 with its first two hexes there. ``take`` may be left out."""
    words = split_words(typed) if len(typed) <= MAX_MOVE_CHARACTERS else []
    position, *places = (words[1:] if words and words[0].lower() == "take" else words) or [""]
    if not re.fullmatch(r"[0-9]{1,9}", position):
        return typed
    if "@" in typed:
        return " ".join(["take", position, *places])
    _, tile, _ = state.site.take(int(position), state.stones[state.turn % state.seats])
    found = [re.fullmatch(r"([-+]?[0-9]{1,9}),([-+]?[0-9]{1,9}),?", place) for place in places]
    cells = [(int(cell[1]), int(cell[2])) for cell in found if cell]
    if len(cells) != len(places) or len(cells) not in (2, 3):
        raise UnreadableMove(
            f"Tile {position} is {tile}. Give the cells for its {tile[0]} and its {tile[1]}, "
            f"as in '{position} 1,1 2,1', or list its places with 'moves {position}'."
        )
    if len(cells) == 2:
        around = neighbours(cells[0])
        if cells[1] not in around:
            first, second = map(cell_text, cells)
            raise IllegalMove(f"A tile's hexes touch one another, and {first} and {second} do not.")
        cells.append(around[(around.index(cells[1]) + 1) % 6])
    return str(Take(int(position), tuple(tile), tuple(cells)))


def promise(state: Akropolis, move: Take) -> int:
    """Among moves that score alike, a higher one comes first, and then a snugger one."""
    city = state.cities[state.turn % state.seats]
    touched = sum(cell in city.hexes for cell in rim(move.spot))
    return city.level(move.spot[0]) * (len(rim(move.spot)) + 1) + touched


def guide() -> list[tuple[str, str]]:
    return [
        ("2 1,1 2,1", "take tile 2, and lay its first two hexes on these cells"),
        ("", "(the third follows clockwise)"),
        ("take 2 ...", "the full notation, such as take 2 G@1,1 Q@2,1 Q@1,2"),
        ("H M B T G Q", "House, Market, Barracks, Temple, Garden, Quarry"),
        ("H*", "a Plaza"),
        ("(M)", "a District that does not meet its condition"),
        ("^2", "the level, where it is above the first"),
        ("-1,2", "a cell"),
        ("/ and .", "the edge of a tile, and a seam between the hexes of one"),
        ("(2 Stones)", "a price that you cannot pay"),
    ]
