"""The bots that look no further than their own move."""

from collections.abc import Iterable, Sequence
from itertools import islice
from random import Random

from citywright.akropolis.bots.heuristic import Heuristic
from citywright.akropolis.rules.city import City
from citywright.akropolis.rules.hexes import Cell, distance
from citywright.akropolis.rules.notation import Take
from citywright.akropolis.rules.state import Akropolis
from citywright.bots.rated.attention import how_many

Place = tuple[Cell, ...]

NOVICE_GLANCES = 4
FEWEST_PLACES = 1.5
WIDEST_MISS = 23.0
REACH_COST = 0.1
"""The cost of each step from the middle, which keeps a City round and easy to read."""


def greedy(state: Akropolis, rng: Random) -> Take:
    """The move with the best heuristic."""
    moves = list(state.legal_moves())
    rng.shuffle(moves)
    return _best(state, moves, Heuristic(state))


def novice(state: Akropolis, rng: Random) -> Take:
    """The best of the first few harmless moves that it notices, mostly near the middle."""
    moves = sorted(state.legal_moves(), key=lambda m: rng.random() * (1 + _reach(m.spot)) ** 4)
    noticed = list(islice((move for move in moves if _harmless(state, move)), NOVICE_GLANCES))
    return _best(state, noticed or moves, Heuristic(state))


def casual(state: Akropolis, rng: Random, skill: float) -> Take:
    """The best move on the spots that it notices, by a heuristic that it misjudges."""
    heuristic, city = Heuristic(state), state.cities[state.builder]
    heuristic.misjudge(rng, 1 - skill)
    spots = noticed_places(city, city.spots(), skill, rng)
    moves = [move for move in state.legal_moves() if move.spot in spots]
    rng.shuffle(moves)
    return _best(state, moves, heuristic)


def place(move: Take) -> Place:
    return move.spot


def noticed_places(city: City, places: Iterable[Place], skill: float, rng: Random) -> set[Place]:
    """Mostly those near the middle. One is on the ground, so that nothing has to be covered."""
    order = sorted(places, key=lambda cells: rng.random() * (1 + _reach(cells)) ** 2)
    ground = next((cells for cells in order if not city.level(cells[0])), order[0])
    order.remove(ground)
    return {ground, *order[: how_many(len(order) + 1, FEWEST_PLACES, skill, rng) - 1]}


def _best(state: Akropolis, moves: Sequence[Take], heuristic: Heuristic) -> Take:
    return max(moves, key=lambda move: take_worth(state, move, heuristic))


def take_worth(state: Akropolis, move: Take, heuristic: Heuristic) -> float:
    city, stones = state.cities[state.builder], state.stones[state.builder]
    change = city.quarries_on(move.spot) - state.site.prices[move.position - 1]
    worth = heuristic.worth(city.lay(move.kinds, move.spot), stones + change)
    return worth - REACH_COST * heuristic.time_left * _reach(move.spot)


def _harmless(state: Akropolis, move: Take) -> bool:
    """The move takes no value and no stars from any line of Districts."""
    lines = zip(state.sheet(state.builder), state.play(move).sheet(state.builder), strict=True)
    return all(
        after.value >= before.value and after.factor >= before.factor
        for before, after in lines
        if before.name != "stones"
    )


def _reach(cells: Place) -> int:
    return max(distance(cell, (0, 0)) for cell in cells)
