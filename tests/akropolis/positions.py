"""Positions for tests, set up from their notation."""

from dataclasses import replace

from citywright import new_game
from citywright.akropolis import City

AROUND_THE_ORIGIN = ("1,0", "0,1", "-1,1", "-1,0", "0,-1", "1,-1")


def ring(kinds="Q Q Q Q Q Q"):
    """Hexes on the cells around 0,0, from direction 0 on."""
    return " ".join(
        f"{k}@{cell}" for k, cell in zip(kinds.split(), AROUND_THE_ORIGIN, strict=False)
    )


def game(*moves, **options):
    state = new_game("akropolis", **options)
    for move in moves:
        state = state.play(move)
    return state


def with_cities(state, *cities, **changes):
    return replace(state, cities=tuple(map(City.parse, cities)), **changes)
