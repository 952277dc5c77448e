"""Hexes in SVG, as slabs of stone with the emblems of the page's flat view."""

import json
from collections.abc import Collection, Iterable, Mapping
from math import cos, pi, sin, sqrt
from pathlib import Path
from typing import NamedTuple

from citywright.akropolis.rules.edition import Stars
from citywright.akropolis.rules.hexes import PLAZAS, QUARRY, Cell, Hex, neighbours, spots_at
from citywright.akropolis.rules.notation import cell_text
from citywright.akropolis.rules.scoring import CONDITIONS
from citywright.core.figures import ACCENT, Figure, centred, group, line, noted, star, tag

RADIUS = 50
HALF_WIDTH = RADIUS * sqrt(3) / 2
LIFT = 16
"""How far up the page one level lifts a hex."""

_ART = json.loads(Path(__file__).with_name("art.json").read_bytes())
"""The page draws with these too."""
SEAM, _CHALK = _ART["seam"], _ART["chalk"]


class Paint(NamedTuple):
    ground: str
    dark: str
    light: str
    ink: str
    emblem: str
    """A path from -11 to 11."""


PAINTS = {kind: Paint(**paint) for kind, paint in _ART["kinds"].items()}
_DIMMING = {1: ".17", 2: ".07"}
"""The lowest levels lie in the shade of any higher ones."""
_LINES = {condition.district: condition.line for condition in CONDITIONS}
_FLAME = "M0-4C-10-5-10-14-6-20-5-17-4-17-3-16-4-22-1-27 2-30 2-23 9-20 8-12 8-7 5-4 0-4Z"


def terrain(
    hexes: Mapping[Cell, Hex],
    stars: Stars,
    marked: Collection[Cell] = (),
    altars: Mapping[Cell, bool] | None = None,
    *,
    labelled: bool = True,
    marks: Collection[str] = (),
) -> Figure:
    """A City from the back row to the front. An Altar burns if it counts."""
    if not hexes:
        return Figure(0, 0, "")
    tops = {cell: _centre(cell, hex_.level) for cell, hex_ in hexes.items()}
    slabs, highest = "", max(hex_.level for hex_ in hexes.values())
    for cell in sorted(hexes, key=lambda cell: cell[::-1]):
        hex_, near = hexes[cell], [hexes.get(other) for other in neighbours(cell)]
        kin = [bool(n and (n.tile, n.level) == (hex_.tile, hex_.level)) for n in near]
        top = face(hex_.kind, stars, hex_.facing)
        if hex_.level < highest and hex_.level in _DIMMING and cell not in marked:
            top += tag("path", d=_hexagon(RADIUS), fill=_ART["shade"], opacity=_DIMMING[hex_.level])
        top += _edges(kin, SEAM, 4)
        if altars and cell in altars:
            top += _altar(PAINTS[hex_.kind[0]], altars[cell])
        if labelled:
            top += _labels(hex_, near)
        slabs += group(_walls(hex_, near) + top, *tops[cell])
    for colour, width in (("#fff", 13), (ACCENT, 7)):
        for cell in marked:
            joined = [other in marked for other in neighbours(cell)]
            slabs += group(_edges(joined, colour, width), *tops[cell])
    for cell in sorted({near for each in hexes for near in (each, *neighbours(each))}):
        if cell_text(cell) in marks:
            centre = tops.setdefault(cell, _centre(cell, 0))
            slabs += group(noted("path", 4.5, d=_hexagon(RADIUS - 11)), *centre)
    xs, ys = zip(*tops.values(), *(_centre(cell, 0) for cell in hexes), strict=True)
    left, top_ = min(xs) - HALF_WIDTH - 7, min(ys) - RADIUS - 7
    width_, height = max(xs) + HALF_WIDTH + 7 - left, max(ys) + RADIUS + 7 - top_
    return Figure(width_, height, group(slabs, -left, -top_))


def tile(kinds: Iterable[str], stars: Stars) -> Figure:
    """A City tile that is not yet laid, clockwise from the top."""
    spot = spots_at((0, 0))[2]
    first = spot.index((0, 0))
    cells = spot[first:] + spot[:first]
    hexes = {cell: Hex(kind, cell, 1, spot) for kind, cell in zip(kinds, cells, strict=True)}
    return terrain(hexes, stars, labelled=False).scaled(0.42)


def icon(kind: str, stars: Stars, size: float = 24) -> Figure:
    """One hex, seen from above."""
    markup = face(kind, stars, 2 if "/" in kind else None) + _edges([False] * 6, SEAM, 3)
    whole = Figure(2 * HALF_WIDTH, 2 * RADIUS, group(markup, HALF_WIDTH, RADIUS))
    return whole.scaled(size / whole.height)


def face(kind: str, stars: Stars, facing: int | None = None) -> str:
    paint = PAINTS[kind[0]]
    if facing is not None:
        halves = zip(kind.split("/"), (facing, facing + 3), strict=True)
        return "".join(_half(half, side) for half, side in halves)
    if kind not in PLAZAS:
        ground = tag("path", d=_hexagon(RADIUS), fill=paint.ground, stroke=paint.light)
        return ground + _emblem(kind, paint.ink, 0, 2, 1.5 if kind == QUARRY else 1.9)
    count = stars.of(_LINES[kind[0]])
    pavement = tag("path", d=_hexagon(46), fill=paint.light, stroke=paint.ground, stroke_width=7)
    row = [star(21 * (i - (count - 1) / 2), -11, 11.5) for i in range(count)]
    many = centred(f"{count}★", 0, -11, 22, paint.dark)
    worth = tag("path", d="".join(row), fill=paint.dark) if 0 < count <= 3 else many
    return pavement + worth + _emblem(kind[0], paint.dark, 0, 14, 1.15)


def _half(kind: str, side: int) -> str:
    paint, outline = PAINTS[kind], line(_corner(side + step) for step in range(4)) + "Z"
    ground = tag("path", d=outline, fill=paint.ground, stroke=_CHALK, stroke_width=3)
    return ground + _emblem(kind, paint.ink, *_corner(side + 1.5, 21), 1.2)


def _emblem(kind: str, fill: str, x: float, y: float, scale: float) -> str:
    return group(tag("path", d=PAINTS[kind].emblem, fill=fill, fill_rule="evenodd"), x, y, scale)


def _walls(hex_: Hex, near: list[Hex | None]) -> str:
    """A course of stone for each level that the hex in front does not hide."""
    walls = ""
    for wall in _ART["walls"]:
        side, stone = wall["side"], wall["stone"]
        (ax, ay), (bx, by), front = _corner(side), _corner(side + 1), near[side]
        for course in range(hex_.level - (front.level if front else 0)):
            up, down = course * LIFT, (course + 1) * LIFT
            edge = line([(ax, ay + up), (bx, by + up), (bx, by + down), (ax, ay + down)]) + "Z"
            walls += tag("path", d=edge, fill=stone[(hex_.level - course) % 2], stroke=SEAM)
    return walls


def _edges(joined: list[bool], colour: str, width: float) -> str:
    sides = [line([_corner(side), _corner(side + 1)]) for side in range(6) if not joined[side]]
    return tag("path", d="".join(sides), stroke=colour, stroke_width=width) if sides else ""


def _labels(hex_: Hex, near: list[Hex | None]) -> str:
    """The cell, and a level above the first. That steps aside where a higher hex would hide it."""
    ink = "#fff" if hex_.kind in ("B", "T") else SEAM
    labels = centred(cell_text(hex_.cell), 0, -31, 14, ink)
    if hex_.level > 1:
        hidden = any(front and front.level > hex_.level for front in near[1:3])
        x, y = (-30, -13) if hidden else (0, 36)
        labels += tag("circle", cx=x, cy=y, r=11.5, fill=SEAM, stroke="#fff", stroke_width=2)
        labels += centred(hex_.level, x, y, 17, "#fff")
    return labels


def _altar(paint: Paint, burning: bool) -> str:
    block = "M-15-5h30v6h-4v15h4v6h-30v-6h4v-15h-4Z"
    markup = tag("circle", r=27, cy=2, fill=paint.dark)
    markup += tag("path", d=block, fill="#fffaf0", stroke=SEAM, stroke_width=2)
    flame = tag("path", d=_FLAME, fill=_ART["fire"], stroke=_CHALK, stroke_width=1.5)
    return markup + group(flame, 0, -2, 0.72) * burning


def _centre(cell: Cell, level: int) -> tuple[float, float]:
    return HALF_WIDTH * (2 * cell[0] + cell[1]), 1.5 * RADIUS * cell[1] - level * LIFT


def _corner(index: float, radius: float = RADIUS) -> tuple[float, float]:
    """The side that faces direction d runs from corner d to corner d + 1."""
    angle = (index - 0.5) * pi / 3
    return radius * cos(angle), radius * sin(angle)


def _hexagon(radius: float) -> str:
    return line(_corner(index, radius) for index in range(6)) + "Z"
