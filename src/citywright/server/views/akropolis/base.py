"""The base game and solo."""

from collections.abc import Mapping

from citywright.akropolis.game import Akropolis
from citywright.akropolis.hexes import KINDS
from citywright.akropolis.solo import ARCHITECT, Solo
from citywright.core.errors import IllegalMove
from citywright.core.state import CHANCE
from citywright.server.views.akropolis.cities import (
    Json,
    figures,
    hexes,
    plaza_stars,
    scoring_notes,
)
from citywright.server.views.akropolis.forecast import (
    Piece,
    Question,
    forecast,
    line_questions,
    turns,
)


def view(state: Akropolis, *, moves: bool) -> Json:
    seat = builder_on_turn(state) if moves else None
    return table(state) | {"moves": None if seat is None else takes(state, seat, cards={})}


def builder_on_turn(state: Akropolis) -> int | None:
    """The actor, if it has a City."""
    return state.actor if state.actor in range(len(state.cities)) else None


def table(state: Akropolis) -> Json:
    seat = None if state.actor == CHANCE else state.actor
    return {
        "builders": [_builder(state, seat) for seat in range(state.seats)],
        "site": [_offer(state, seat, index) for index in range(len(state.site.tiles))],
        "siteSize": len(state.site.prices),
        "stacks": state.site.stacks,
        "stars": plaza_stars(state.edition.stars),
        "chief": state.chief,
        "unseen": [list(tile) for tile in state.site.unseen],
    }


def takes(state: Akropolis, seat: int, cards: Mapping[str, Question]) -> Json:
    city, stones, sheet = state.cities[seat], state.stones[seat], state.sheet(seat)
    affordable = len(state.site.affordable(stones))
    pieces = [
        Piece(turns(tile) if index < affordable else (), stones - state.site.prices[index])
        for index, tile in enumerate(state.site.tiles)
    ]
    return forecast(
        city,
        city.spots(),
        pieces,
        sheet=sheet,
        lines=line_questions(state.edition.stars, state.variants),
        stone_points=sheet[-1].factor,
        cards=cards,
    )


def _builder(state: Akropolis, seat: int) -> Json:
    shown = {
        "stones": state.stones[seat],
        "sheet": {line.name: figures(line) for line in state.sheet(seat)},
    }
    if isinstance(state, Solo) and seat == ARCHITECT:
        return shown | {"hexes": [], "heap": [[kind, state.heap.count(kind)] for kind in KINDS]}
    city = state.cities[seat]
    notes = scoring_notes(city, state.edition.stars, state.variants)
    return shown | {"hexes": hexes(city, notes), "heap": None}


def _offer(state: Akropolis, seat: int | None, index: int) -> Json:
    refusal = None
    if seat is not None:
        try:
            state.site.take(index + 1, state.stones[seat])
        except IllegalMove as problem:
            refusal = str(problem)
    tile, price = state.site.tiles[index], state.site.prices[index]
    return {"tile": list(tile), "price": price, "refusal": refusal}
