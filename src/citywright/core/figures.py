"""Pieces of SVG that know their size, and the ways to lay them out."""

import textwrap
from collections.abc import Iterable, Sequence
from html import escape
from math import cos, pi, sin
from typing import NamedTuple

from rich.cells import cell_len

from citywright.core.drawable import Svg

PAGE, PANEL, LINE = "#f5efe3", "#fffcf5", "#d9cdb5"
INK, SOFT, ACCENT = "#262019", "#625747", "#15607a"
NOTED = "#ffd23f"
PAGE_WIDTH = 900
PADDING = 12

_TEXT = "system-ui,'Segoe UI',Roboto,'Noto Sans',sans-serif"
_DISPLAY = "'Iowan Old Style','Palatino Linotype',Palatino,'Noto Serif',Georgia,serif"
_LETTER = 0.56
"""A letter's width as a share of its height. Only the viewer knows the font, so this is ample."""


class Figure(NamedTuple):
    """Markup that stays between 0,0 and its width and height."""

    width: float
    height: float
    markup: str

    def at(self, x: float, y: float) -> str:
        return group(self.markup, x, y)

    def scaled(self, scale: float) -> "Figure":
        return Figure(self.width * scale, self.height * scale, group(self.markup, scale=scale))


def tag(name: str, inner: str = "", /, **attributes: object) -> str:
    """An element around markup. ``stroke_width=2`` is written ``stroke-width="2"``."""
    written = "".join(
        f' {key.replace("_", "-")}="{number(v) if isinstance(v, float) else _plain(v)}"'
        for key, v in attributes.items()
    )
    return f"<{name}{written}>{inner}</{name}>" if inner else f"<{name}{written}/>"


def number(value: float) -> str:
    return f"{round(value, 1):g}"


def group(markup: str, x: float = 0, y: float = 0, scale: float = 1) -> str:
    steps = [f"translate({number(x)} {number(y)})"] * bool(x or y)
    steps += [f"scale({scale:.3g})"] * (scale != 1)
    return tag("g", markup, transform=" ".join(steps)) if steps and markup else markup


def line(points: Iterable[tuple[float, float]]) -> str:
    """Path data through some points."""
    return "M" + " ".join(f"{number(x)} {number(y)}" for x, y in points)


def noted(name: str, width: float, /, **shape: object) -> str:
    """A shape's dashed outline, for a place that the coach speaks of."""
    edge = tag(name, fill="none", stroke=INK, stroke_width=1.7 * width, **shape)
    dashes = f"{number(2 * width)} {number(width)}"
    look = {"fill": "none", "stroke": NOTED, "stroke_width": width, "stroke_dasharray": dashes}
    return edge + tag(name, "", **look, **shape)


def star(x: float, y: float, radius: float) -> str:
    reach = [(step * pi / 5, radius * (0.44 if step % 2 else 1)) for step in range(10)]
    return line((x + r * sin(angle), y - r * cos(angle)) for angle, r in reach) + "Z"


def centred(words: object, x: float, y: float, size: float, fill: str = INK) -> str:
    """Bold text with its middle on a point."""
    look = {"font_size": size, "font_weight": 700, "text_anchor": "middle", "fill": fill}
    return tag("text", _plain(words), x=x, y=y + 0.36 * size, **look)


def text(words: object, fill: str = INK, size: int = 13, weight: int = 400) -> Figure:
    markup = tag("text", _plain(words), y=size, font_size=size, font_weight=weight, fill=fill)
    return Figure(
        cell_len(str(words)) * size * _LETTER * (1 + (weight - 400) / 3000), size * 1.4, markup
    )


def heading(title: str, note: str) -> Figure:
    spans = tag("tspan", _plain(title), font_size=16, font_weight=700, font_family=_DISPLAY)
    spans += tag("tspan", _plain(note), dx=10, font_size=13, fill=SOFT)
    width = text(title, size=16, weight=700).width + 10 * bool(note) + text(note).width
    return Figure(width, 22, tag("text", spans, y=16, fill=INK))


def paragraph(words: str, letters: int, fill: str = SOFT) -> Figure:
    return column([text(row, fill, 12) for row in textwrap.wrap(words, letters)], gap=0)


def row(figures: Iterable[Figure], gap: float = 8, align: float = 0.5) -> Figure:
    """Side by side. ``align`` is 0 for their tops and 0.5 for their middles."""
    parts = [figure for figure in figures if figure.markup]
    height, x, markup = max((part.height for part in parts), default=0), 0.0, ""
    for part in parts:
        markup += part.at(x, (height - part.height) * align)
        x += part.width + gap
    return Figure(max(0, x - gap), height, markup)


def column(figures: Iterable[Figure], gap: float = 6, align: float = 0) -> Figure:
    parts = [figure for figure in figures if figure.markup]
    width, y, markup = max((part.width for part in parts), default=0), 0.0, ""
    for part in parts:
        markup += part.at((width - part.width) * align, y)
        y += part.height + gap
    return Figure(width, max(0, y - gap), markup)


def wrapped(figures: Iterable[Figure], width: float, gap: float = 8) -> Figure:
    """Rows, each as full as the width allows."""
    return column([row(each, gap, align=0) for each in _rows(figures, width, gap)], gap)


def _rows(figures: Iterable[Figure], width: float, gap: float) -> list[list[Figure]]:
    rows: list[list[Figure]] = []
    for figure in figures:
        if not rows or sum(part.width + gap for part in rows[-1]) + figure.width > width:
            rows.append([])
        rows[-1].append(figure)
    return rows


class Panel(NamedTuple):
    """A card on the table. That of the seat to move is ``lit``."""

    title: str
    parts: Sequence[Figure]
    note: str = ""
    lit: bool = False

    def content(self) -> Figure:
        return column([heading(self.title, self.note), *self.parts], gap=8)

    def frame(self, width: float, height: float) -> str:
        edge = {"stroke": ACCENT if self.lit else LINE, "stroke_width": 2.5 if self.lit else 1}
        return tag("rect", width=width, height=height, rx=10, fill=PANEL, **edge)


def page(title: str, *bands: Sequence[Panel]) -> Svg:
    """Each band of panels starts a new row, and every row is stretched to one width."""
    rows: list[list[tuple[Panel, Figure]]] = []
    for band in bands:
        panels = iter(band)
        for contents in _rows([panel.content() for panel in band], PAGE_WIDTH, 3 * PADDING):
            rows.append([(next(panels), content) for content in contents])
    needs = [sum(content.width + 3 * PADDING for _, content in each) for each in rows]
    markup, y = "", float(PADDING)
    for each, need in zip(rows, needs, strict=True):
        x, height = float(PADDING), max(content.height for _, content in each) + 2 * PADDING
        for panel, content in each:
            width = content.width + 2 * PADDING + (max(needs) - need) / len(each)
            markup += group(panel.frame(width, height) + content.at(PADDING, PADDING), x, y)
            x += width + PADDING
        y += height + PADDING
    return document(title, Figure(max(needs) + PADDING, y, markup), margin=0)


def document(title: str, figure: Figure, margin: float = PADDING) -> Svg:
    """A figure on paper of its own, so that it reads on a dark page too."""
    width, height = round(figure.width + 2 * margin), round(figure.height + 2 * margin)
    paper = tag("rect", width=width, height=height, rx=14, fill=PAGE)
    return Svg(
        tag(
            "svg",
            tag("title", _plain(title)) + paper + figure.at(margin, margin),
            xmlns="http://www.w3.org/2000/svg",
            width=width,
            height=height,
            viewBox=f"0 0 {width} {height}",
            role="img",
            font_family=_TEXT,
            stroke_linejoin="round",
            stroke_linecap="round",
        )
    )


def _plain(value: object) -> str:
    """Names and editions are a user's text, and XML has no place for control characters."""
    printable = "".join(letter if letter.isprintable() else " " for letter in str(value))
    return escape(printable, quote=False).replace('"', "&quot;")
