"""A City board and the pieces in SVG, with the signs of the page."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from citywright.core.figures import ACCENT, INK, SOFT, Figure, centred, group, noted, row, tag
from citywright.rivermount.rules.city import City
from citywright.rivermount.rules.pieces import (
    BANK,
    LANDMARK,
    PREFERENCES,
    RIVER,
    SIDES,
    SPACES_A_SIDE,
    Piece,
    Space,
    Tile,
)

_ART = json.loads(Path(__file__).with_name("art.json").read_bytes())
"""The page draws with these too. A sign has a filled glyph or a line, from -9 to 9."""
_SCENERY = {name: colours["day"] for name, colours in _ART["scenery"].items()}
_ROUNDING = {"green": 16, "grey": 2}
"""Green blocks are round and grey ones square, so that colour is not the only sign."""

_LOT, _BLOCK, _GAP, _PEAKS, _RIVER = 36, 92, 6, 44, 34
_WIDTH = BANK * (_BLOCK + _GAP) + _GAP
_HEIGHT = 2 * (_PEAKS + _BLOCK + _GAP) + _RIVER


def sign(name: str, size: float = 22) -> Figure:
    """A Building, or in a circle the place that a Requirement tile prefers."""
    paint, place = _ART["signs"][name], name in PREFERENCES
    ink = paint["ink"]
    edge = {"rx": 11 if place else 4.5, "stroke": ink if place else "#fff", "stroke_width": 0.8}
    lot = tag("rect", width=22, height=22, fill=paint["fill"], **edge)
    if "line" in paint:
        glyph = tag("path", d=paint["line"], fill="none", stroke=ink, stroke_width=2)
    else:
        glyph = tag("path", d=paint["glyph"], fill=ink)
    return Figure(22, 22, lot + group(glyph, 11, 11)).scaled(size / 22)


def signs(names: Iterable[str], size: float = 22) -> Figure:
    return row((sign(name, size) for name in names), gap=2)


def requirement(tile: Tile) -> Figure:
    inner = signs([tile.prefers, *tile.types])
    plate = tag(
        "rect", width=inner.width + 6, height=28, rx=7, fill=_ART["signs"][LANDMARK]["fill"]
    )
    return Figure(inner.width + 6, 28, plate + inner.at(3, 3))


def board(city: City, before: City | None = None, marks: Sequence[str] = ()) -> Figure:
    """Two banks between the mountains. What differs from the city ``before`` is marked."""
    before = before or city
    now, was = Counter(city.pieces()), Counter(before.pieces())
    # A Landmark that is swapped for another shows only in its block's tiles.
    retiled = [i for i, block in enumerate(city.blocks) if block.tiles != before.blocks[i].tiles]
    swapped = [p for p in now if p.building == LANDMARK and p.space.block in retiled]
    new = now - was or Counter(swapped)
    gone = {piece.space for piece in was - now} - {piece.space for piece in new}
    markup = _valley()
    for index in range(len(city.blocks)):
        bank, place = divmod(index, BANK)
        x, y = _GAP + place * (_BLOCK + _GAP), _PEAKS + bank * (_BLOCK + 2 * _GAP + _RIVER)
        markup += group(_block(city, index, new, gone), x, y)
        if f"block {index + 1}" in marks:
            markup += noted("rect", 2.5, x=x, y=y, width=_BLOCK, height=_BLOCK, rx=8)
    return Figure(_WIDTH, _HEIGHT, markup)


def _valley() -> str:
    def band(y: float, height: float, scenery: str) -> str:
        return tag("rect", y=y, width=_WIDTH, height=height, fill=_SCENERY[scenery])

    step = _WIDTH / 14
    ridge = "M0 36" + f"l{step:.1f}-28 {step:.1f} 28" * 7 + "Z"
    snow = "".join(f"M{step * (2 * i + 1):.1f} 8l9 9-5-1-4 4-4-4-5 1Z" for i in range(7))
    peaks = tag("path", d=ridge, fill=_SCENERY["rock"]) + tag("path", d=snow, fill="#fff")
    water = _PEAKS + _BLOCK + _GAP
    land = band(0, _HEIGHT, "meadow") + band(0, 36, "sky") + band(water, _RIVER, "water")
    return land + peaks + group(peaks, 0, _HEIGHT - 36)


def _block(city: City, index: int, new: Counter[Piece], gone: set[Space]) -> str:
    block, north = city.blocks[index], index < BANK
    ground, edge = _SCENERY[block.colour], _SCENERY[f"{block.colour}-edge"]
    look = {"rx": _ROUNDING[block.colour], "fill": ground, "stroke": edge, "stroke_width": 2}
    markup = tag("rect", width=_BLOCK, height=_BLOCK, **look)
    for side in SIDES:
        held, space, y = block.by(side), Space(index, side), 50 if (side == RIVER) == north else 6
        for lot in range(SPACES_A_SIDE):
            if lot < len(held):
                marked = held[:lot].count(held[lot]) < new[Piece(space, held[lot])]
                drawn = sign(held[lot], _LOT).markup + _mark() * marked
            else:
                drawn = _lot(fill="#fff", fill_opacity=0.4, stroke=edge, stroke_dasharray="3 3")
                drawn += _mark("5 7") * (space in gone and lot == len(held))
            markup += group(drawn, 6 + 44 * lot, y)
    markup += tag("circle", cx=46, cy=46, r=8, fill="#fffcf5", stroke=SOFT)
    markup += centred(index + 1, 46, 46, 11, INK)
    if block.tiles:
        tiles = [requirement(tile) for tile in block.tiles]
        scale = 0.9 if len(tiles) == 1 else 0.58
        for n, tile in enumerate(tiles):
            x, y = (11, 0) if len(tiles) == 1 else (n % 2 * 47, n // 2 * 18)
            top = -3 - y - 28 * scale if north else _BLOCK + 3 + y
            markup += tile.scaled(scale).at(x, top)
    if city.gave_boat(index):
        x, y = (24, _BLOCK + _GAP + 24) if north else (68, -_GAP - 10)
        markup += group(_boat(sailing=index in city.boats), x, y, 0.72)
    return markup


def _lot(**look: object) -> str:
    return tag("rect", width=_LOT, height=_LOT, rx=7, **look)


def _mark(dashes: str = "none") -> str:
    halo = _lot(fill="none", stroke="#fff", stroke_width=9)
    return halo + _lot(fill="none", stroke=ACCENT, stroke_width=4.5, stroke_dasharray=dashes)


def _boat(*, sailing: bool) -> str:
    """A spent Boat is turned over."""
    if not sailing:
        hull = tag("path", d="M-22 6Q-16-5-9-5l3-4H9l5-3 2 9q2 3 3 9Z", fill="#6b4429")
        return hull + tag("path", d="M-19 4H18", stroke="#d9c49c", stroke_width=2.6)
    return "".join(tag("path", **part) for part in _ART["boat"].values())
