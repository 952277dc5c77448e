"""Akropolis as the page draws it. ``web/akropolis/view.ts`` describes the fields."""

from typing import Any

from citywright.akropolis.city import City
from citywright.akropolis.game import Akropolis
from citywright.akropolis.hexes import KIND_NAMES, KINDS, PLAZA_OF, QUARRY, Cell, Spot
from citywright.akropolis.notation import cell_text
from citywright.akropolis.scoring import CONDITIONS, Line, verdicts
from citywright.akropolis.solo import ARCHITECT, Solo
from citywright.core.errors import IllegalMove
from citywright.core.state import CHANCE

Json = dict[str, Any]
Kinds = tuple[str, ...]

_DISTRICT_LINES = {condition.line for condition in CONDITIONS}


def view(state: Akropolis, *, moves: bool) -> Json:
    seat = None if state.actor == CHANCE else state.actor
    laying = moves and seat is not None and seat < len(state.cities)
    return {
        "builders": [_builder(state, seat) for seat in range(state.seats)],
        "site": [_offer(state, seat, index) for index in range(len(state.site.tiles))],
        "siteSize": len(state.site.prices),
        "stacks": state.site.stacks,
        "stars": {PLAZA_OF[c.district]: state.edition.stars.of(c.line) for c in CONDITIONS},
        "chief": state.chief,
        "unseen": [list(tile) for tile in state.site.unseen],
        "moves": _moves(state, seat) if laying and seat is not None else None,
    }


def _figures(line: Line) -> list[int]:
    return [line.points, line.value, line.factor] if line.name in _DISTRICT_LINES else [line.points]


def _builder(state: Akropolis, seat: int) -> Json:
    heap = state.heap if isinstance(state, Solo) and seat == ARCHITECT else None
    return {
        "stones": state.stones[seat],
        "sheet": {line.name: _figures(line) for line in state.sheet(seat)},
        "hexes": _hexes(state, state.cities[seat]) if heap is None else [],
        "heap": None if heap is None else [[kind, heap.count(kind)] for kind in KINDS],
    }


def _hexes(state: Akropolis, city: City) -> list[Json]:
    notes: dict[Cell, Json] = {}
    for line, district, worth, reason in verdicts(city, state.variants):
        sentence = f"{reason[0].upper()}{reason[1:]}."
        notes[district.cell] = {"line": line, "worth": worth, "reason": sentence}
    for condition in CONDITIONS:
        plaza = PLAZA_OF[condition.district]
        for hex_ in city.districts(plaza):
            notes[hex_.cell] = {
                "line": condition.line,
                "stars": state.edition.stars.of(condition.line),
                "reason": f"A {KIND_NAMES[plaza]} gives its stars.",
            }
    for hex_ in city.districts(QUARRY):
        notes[hex_.cell] = {"line": "stones", "stone": True, "reason": "Cover it to earn a Stone."}
    return [
        {
            "q": cell[0],
            "r": cell[1],
            "kind": hex_.kind,
            "level": hex_.level,
            "tile": " ".join(map(cell_text, hex_.tile)),
            **notes[cell],
        }
        for cell, hex_ in city.hexes.items()
    ]


def _offer(state: Akropolis, seat: int | None, index: int) -> Json:
    refusal = None
    if seat is not None:
        try:
            state.site.take(index + 1, state.stones[seat])
        except IllegalMove as problem:
            refusal = str(problem)
    tile, price = state.site.tiles[index], state.site.prices[index]
    return {"tile": list(tile), "price": price, "refusal": refusal}


def _sights(kinds: Kinds) -> tuple[Kinds, ...]:
    """A laid tile as each line sees it: its own colour, and the other hexes as merely built."""
    return tuple(
        (c.line, *[kind if kind in (c.district, PLAZA_OF[c.district]) else "" for kind in kinds])
        for c in CONDITIONS
    )


class _Forecast:
    """The District lines of a City after a tile is laid on one spot.

    Most ways of filling the spot look alike to a line, so it is worked out once for all of those.
    """

    def __init__(self, state: Akropolis, city: City, spot: Spot) -> None:
        self._city, self._spot = city, spot
        self._stars, self._variants = state.edition.stars, state.variants
        self._known: dict[Kinds, Line] = {}

    def lines(self, kinds: Kinds, sights: tuple[Kinds, ...]) -> list[Line]:
        after = None
        for condition, sight in zip(CONDITIONS, sights, strict=True):
            if sight not in self._known:
                after = after or self._city.lay(kinds, self._spot)
                self._known[sight] = Line(
                    condition.line,
                    condition.value(after, self._variants),
                    after.count(PLAZA_OF[condition.district]) * self._stars.of(condition.line),
                )
        return [self._known[sight] for sight in sights]


def _moves(state: Akropolis, seat: int) -> Json:
    """Every legal laying, as an index into the few distinct effects that they have."""
    city, stones = state.cities[seat], state.stones[seat]
    turned = [[tile[-i:] + tile[:-i] for i in range(3)] for tile in state.site.affordable(stones)]
    sights = {kinds: _sights(kinds) for turns in turned for kinds in turns}
    effects: dict[tuple[Line, ...], int] = {}
    layings: list[list[list[int]]] = [[] for _ in state.site.tiles]
    for spot in city.spots():
        forecast, earned = _Forecast(state, city, spot), city.quarries_on(spot)
        for turns, price, by_spot in zip(turned, state.site.prices, layings, strict=False):
            purse = Line("stones", stones - price + earned, 1)
            sheets = [(*forecast.lines(kinds, sights[kinds]), purse) for kinds in turns]
            by_spot.append([effects.setdefault(sheet, len(effects)) for sheet in sheets])
    before = state.sheet(seat)
    return {
        "spots": [
            {"cells": [list(cell) for cell in spot], "level": city.level(spot[0]) + 1}
            for spot in city.spots()
        ],
        "effects": [
            {
                "stones": sheet[-1].value,
                "sheet": {line.name: _figures(line) for line in sheet if line not in before},
            }
            for sheet in effects
        ],
        "layings": layings,
    }
