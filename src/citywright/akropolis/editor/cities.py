"""Cities that are copied hex by hex, and the pieces of the box that they must be made of."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Final
from zlib import crc32

from citywright.akropolis.editor import seams
from citywright.akropolis.editor.seams import Laid, Reading, Stock
from citywright.akropolis.editor.supply import Spare, Supply
from citywright.akropolis.pad.cities import city_text, read_city
from citywright.akropolis.pantheon.rules.capital import Capital
from citywright.akropolis.rules.city import City
from citywright.akropolis.rules.city_checks import hexes_laid
from citywright.akropolis.rules.city_text import COVERED, pieces, shown_kinds
from citywright.akropolis.rules.hexes import KIND_NAMES, Cell, Spot, connected
from citywright.akropolis.rules.notation import Tile, cell_text
from citywright.core.errors import counted
from citywright.tables.editor.form import Part
from citywright.tables.editor.messages import PaintedCity

MOST_HEXES: Final = 400
"""With those that are covered. No edition has so many."""


@dataclass
class Copy:
    """One City on the form."""

    part: Part
    name: str
    text: str
    built: Capital
    tiles: int | None = None
    """How many it has been given, unless its hexes make no whole number."""
    readings: Sequence[Reading] = ()

    @property
    def city(self) -> City:
        return self.built.city

    def show(self, reading: Reading | None = None, faults: Sequence[Cell] = ()) -> None:
        """The page draws the seams between pieces, and rings the hexes that are at fault."""
        shown = {
            cell_text(cell): number
            for number, piece in enumerate(reading.pieces if reading else ())
            for cell, kind in zip(piece.spot, piece.shown, strict=True)
            if kind != COVERED
        }
        progress = (
            f"{counted(self.tiles, 'tile')} laid" if self.tiles and reading and not faults else ""
        )
        marks = {
            "pieces": shown,
            "faults": [*map(cell_text, faults)],
            "altars": self.part.seat is None,
        }
        self.part.city = PaintedCity(self.name, self.text, progress, marks)


def copied(part: Part, name: str, first: City, stock: Stock) -> Copy:
    """Read what was painted over a ``first`` City, and say why it is no City yet, if it is not."""
    text = part.form.draft.cities.get(name, city_text(Capital(first)))
    copy = Copy(part, name, text, read_city(text))
    city, faults = copy.city, list[Cell]()
    laid = hexes_laid(city) - sum(len(spot) for spot, _ in stock.starts) - stock.minis
    if laid >= 0 and laid % 3 == 0:
        copy.tiles = laid // 3
    if not city.hexes:
        part.lacks("Paint the hexes that show, with the starting tile.")
    elif laid > MOST_HEXES:
        part.refuse("This City has more hexes than the box, with those that its levels cover.")
    elif len(groups := sorted(connected(city.hexes), key=len)) > 1:
        faults = [cell for group in groups[:-1] for cell in group]
        part.lacks("The marked hexes do not touch the rest of the City.")
    elif copy.tiles is None:
        part.lacks(_unfinished(city, stock))
    else:
        copy.readings, strays, has_start = seams.find(city, stock)
        faults = list(strays)
        if not copy.readings:
            part.refuse(_misfit(city, stock, strays, has_start))
    copy.show(next(iter(copy.readings), None), faults)
    return copy


def settled(
    copies: Sequence[Copy], spare: Spare, known: Sequence[Tile]
) -> tuple[list[Reading], list[Tile]] | None:
    """A reading of each City that the box can supply, and the tiles that do not show whole."""
    if not all(copy.readings for copy in copies):
        return None
    supply, choices = Supply(spare, known), [_chosen(copy) for copy in copies]
    if readings := supply.agreeing(choices, known=True) or supply.agreeing(choices, known=False):
        for copy, reading in zip(copies, readings, strict=True):
            _offer_readings(copy, reading)
        return readings, supply.covered(readings)
    firsts = [each[0] for each in choices]
    for count, copy in enumerate(copies, 1):
        if piece := supply.lacking(firsts[:count]):
            _refuse_piece(copy, firsts[count - 1], piece)
            break
    return None


def reading_key(whole: Iterable[Spot]) -> str:
    """Names a reading by the pieces that show whole."""
    return str(crc32(repr(sorted(whole)).encode()))


def drafts(cities: Mapping[str, Capital]) -> tuple[dict[str, str], dict[str, Sequence[object]]]:
    """The painted text of each City, and the picks that choose its true seams."""
    picks: dict[str, Sequence[object]] = {}
    for name, built in cities.items():
        whole = (p for p in pieces(built.city.hexes.values()) if COVERED not in shown_kinds(p))
        picks[f"{name}.reading"] = [reading_key(piece[0].tile for piece in whole)]
    return {name: city_text(built) for name, built in cities.items()}, picks


def _chosen(copy: Copy) -> Sequence[Reading]:
    keys = copy.part.form.draft.picks.get(f"{copy.name}.reading", ())
    return [each for each in copy.readings if reading_key(each.seams()) in keys] or copy.readings


def _offer_readings(copy: Copy, reading: Reading) -> None:
    keys = dict.fromkeys(reading_key(each.seams()) for each in copy.readings)
    labels = {key: f"Way {number}" for number, key in enumerate(keys, 1)}
    key = reading_key(reading.seams())
    help_ = "These hexes make pieces in more than one way. Choose the seams that your City has."
    copy.part.one_of(f"{copy.name}.reading", "Seams", {key: labels[key], **labels}, help_)
    if len(keys) > 1:
        copy.part.note("Check the seams between the pieces: they can run in more than one way.")
    copy.show(reading)


def _refuse_piece(copy: Copy, reading: Reading, piece: Laid) -> None:
    shown = [kind for kind in piece.shown if kind != COVERED]
    names = "–".join("/".join(KIND_NAMES[half] for half in kind.split("/")) for kind in shown)
    copy.part.refuse(
        f"The box has no {piece.sort} left for the marked {names or 'place'}. Every one that "
        "would fit is already elsewhere in this position."
    )
    _offer_readings(copy, reading)
    copy.show(reading, piece.spot)


def _levels(city: City, stock: Stock) -> Iterator[tuple[int, int]]:
    """The hexes of each level that whole tiles do not fill, from the top."""
    counts = Counter(level for hex_ in city.hexes.values() for level in range(1, hex_.level + 1))
    counts[1] -= sum(len(spot) for spot, _ in stock.starts)
    return (
        (level, count) for level, count in sorted(counts.items())[::-1] if count % 3 or count < 0
    )


def _unfinished(city: City, stock: Stock) -> str:
    if stock.mini_tiles:
        return (
            f"These hexes do not make whole tiles and {counted(stock.minis, 'Mini-tile')}, one "
            "for each completed card. Check them and their levels. If a card is completed, choose "
            "the cards under Table and mark it here."
        )
    level, count = next(_levels(city, stock))
    if count < 0:
        return "The City is smaller than what it starts with."
    which = f"on level {level} or higher" if level > 1 else "besides the starting ones"
    hexes = "1 hex" if count == 1 else f"{count} hexes"
    return f"The City has {hexes} {which}, and tiles come in threes."


def _misfit(city: City, stock: Stock, strays: Sequence[Cell], has_start: bool) -> str:
    if not has_start:
        return "The City lacks its starting tile. Paint what shows of it, on level 1."
    if strays:
        return (
            "No tile in the box fits the marked hexes. Check them, their neighbours and their "
            "levels: a tile is three hexes on one level, and never flips."
        )
    if not stock.minis and any(_levels(city, stock)):
        return "Whole tiles do not fill every level, so a piece floats. Check the levels."
    return (
        "These hexes cannot be divided into the box’s tiles, with each raised tile resting on two "
        "or more. Check the hexes and their levels."
    )
