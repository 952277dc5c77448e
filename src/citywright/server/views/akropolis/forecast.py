"""Every way to lay some pieces in a City, as indices into the few distinct effects they have."""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from citywright.akropolis.city import City
from citywright.akropolis.edition import Stars
from citywright.akropolis.hexes import PLAZA_OF, Hex, Spot
from citywright.akropolis.scoring import CONDITIONS, Condition, Line
from citywright.server.views.akropolis.cities import Json, figures


class Way(NamedTuple):
    """One way to turn a piece: its kinds in the order of a spot's cells, and a split's facing."""

    kinds: tuple[str, ...]
    facing: int | None = None

    def hexes(self, spot: Spot, level: int) -> list[Hex]:
        pairs = zip(self.kinds, spot, strict=True)
        return [Hex(kind, cell, level, spot, self.facing, len(spot) == 1) for kind, cell in pairs]


class Piece(NamedTuple):
    ways: Sequence[Way]
    stones: int
    """Those left once it is paid for."""


class Laying(NamedTuple):
    """A City that has just had a piece laid on a spot, and its builder's Stones."""

    city: City
    spot: Spot
    stones: int


class Question(NamedTuple):
    """Something asked of a laying. It tells only its ``kinds`` apart: other hexes are just built.

    Most ways of filling a spot therefore look alike to it, and it is asked once for all of those.
    """

    kinds: Collection[str]
    ask: Callable[[Laying], Any]
    counts_stones: bool = False

    def sight(self, way: Way, stones: int) -> Hashable:
        # A half is seen with the sides that it faces.
        seen = tuple(
            (index, half.kind, half.facing)
            for index, kind in enumerate(way.kinds)
            for half in Hex(kind, (0, 0), 1, (), way.facing).halves()
            if half.kind in self.kinds
        )
        return seen, self.counts_stones and stones


def turns(tile: Sequence[str]) -> list[Way]:
    """A tile with its first hex on each cell of a spot in turn."""
    return [Way((*tile[-shift:], *tile[:-shift])) for shift in range(len(tile))]


def line_questions(stars: Stars, variants: Collection[str]) -> list[Question]:
    def line(condition: Condition, laying: Laying) -> Line:
        plazas = laying.city.count(PLAZA_OF[condition.district])
        value = condition.value(laying.city, variants)
        return Line(condition.line, value, plazas * stars.of(condition.line))

    return [Question((c.district, PLAZA_OF[c.district]), partial(line, c)) for c in CONDITIONS]


def forecast(
    city: City,
    spots: Sequence[Spot],
    pieces: Sequence[Piece],
    *,
    sheet: Sequence[Line] = (),
    lines: Sequence[Question] = (),
    stone_points: int | None = None,
    cards: Mapping[str, Question],
) -> Json:
    """The ``Moves`` of the page.

    An effect tells the ``lines`` that differ from ``sheet``, the Stones' line unless they score
    nothing, and the titles of the ``cards`` that are met.
    """
    questions = [*lines, *cards.values()]
    sights: dict[Hashable, int] = {}

    def numbered(way: Way, stones: int) -> list[tuple[int, Question]]:
        return [
            (sights.setdefault((index, question.sight(way, stones)), len(sights)), question)
            for index, question in enumerate(questions)
        ]

    asked = [[(way, numbered(way, stones)) for way in ways] for ways, stones in pieces]
    effects: dict[tuple[Any, ...], int] = {}
    layings: list[list[list[int]]] = [[] for _ in pieces]
    for spot in spots:
        level, earned = city.level(spot[0]) + 1, city.quarries_on(spot)
        answers: dict[int, Any] = {}
        for piece, ways, by_spot in zip(pieces, asked, layings, strict=True):
            stones, by_way = piece.stones + earned, []
            for way, its_questions in ways:
                laying = None
                for sight, question in its_questions:
                    if sight not in answers:
                        laying = laying or Laying(
                            city.with_piece(way.hexes(spot, level)), spot, stones
                        )
                        answers[sight] = question.ask(laying)
                effect = (stones, *[answers[sight] for sight, _ in its_questions])
                by_way.append(effects.setdefault(effect, len(effects)))
            if by_way:
                by_spot.append(by_way)

    def told(stones: int, *answers: Any) -> Json:
        purse = [] if stone_points is None else [Line("stones", stones, stone_points)]
        changed = [line for line in (*answers[: len(lines)], *purse) if line not in sheet]
        meets = [title for title, met in zip(cards, answers[len(lines) :], strict=True) if met]
        effect = {"stones": stones, "sheet": {line.name: figures(line) for line in changed}}
        return effect | {"meets": meets} if meets else effect

    return {
        "spots": [
            {"cells": [list(cell) for cell in spot], "level": city.level(spot[0]) + 1}
            for spot in spots
        ],
        "effects": [told(*effect) for effect in effects],
        "layings": layings,
    }
