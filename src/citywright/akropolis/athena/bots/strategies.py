"""The bots that look no further than their own move, with Athena."""

from functools import cache, partial
from random import Random

from citywright.akropolis.athena.bots.heuristic import Prospects
from citywright.akropolis.athena.bots.shortlist import Laying, shortlist
from citywright.akropolis.athena.rules.minis import lay_mini
from citywright.akropolis.athena.rules.notation import PASS, Pass
from citywright.akropolis.athena.rules.state import Athena
from citywright.akropolis.bots import strategies
from citywright.akropolis.bots.heuristic import Heuristic
from citywright.akropolis.rules.notation import Take

NOVICE_GLANCES = 12
"""At the ways to complete a card."""
WIDEST_MISS = 36.0


def novice(state: Athena, rng: Random) -> Laying:
    """It lays tiles with no thought for the cards, and completes those that it happens to meet."""
    if state.completing is None:
        return strategies.novice(state, rng)
    noticed = layings(state, rng)[:NOVICE_GLANCES]
    return max(noticed, key=partial(city_worth, state, heuristic_of(state)))


def greedy(state: Athena, rng: Random) -> Laying | Pass:
    """The move with the best heuristic, the cards and the Statue included."""
    return _best(state, layings(state, rng), heuristic_of(state))


def casual(state: Athena, rng: Random, skill: float) -> Laying | Pass:
    """The same in the places that it notices, by a heuristic that it misjudges."""
    heuristic, moves = heuristic_of(state), layings(state, rng)
    heuristic.misjudge(rng, 1 - skill)
    places = dict.fromkeys(map(_cells, moves))
    noticed = strategies.noticed_places(state.cities[state.builder], places, skill, rng)
    return _best(state, [move for move in moves if _cells(move) in noticed], heuristic)


def place(move: Laying | Pass) -> strategies.Place | None:
    return None if isinstance(move, Pass) else _cells(move)


def _cells(move: Laying) -> strategies.Place:
    return move.spot if isinstance(move, Take) else (move.cell,)


def _best(state: Athena, noticed: list[Laying], heuristic: Heuristic) -> Laying | Pass:
    prospects = Prospects(state, state.builder, heuristic)
    built = cache(partial(city_worth, state, heuristic))

    def worth(move: Laying | Pass) -> float:
        after = state.play(move)
        # What the Architect is paid and given counts against the player. He has no City.
        his = sum(after.sheet(seat).score().total for seat in range(len(state.cities), state.seats))
        return built(move) + prospects.worth(after) - his

    moves: list[Laying | Pass] = [*shortlist(state, noticed, prospects, built)]
    return max(moves if state.completing is None else [*moves, PASS], key=worth)


def layings(state: Athena, rng: Random) -> list[Laying]:
    """The moves that lay something, shuffled."""
    moves = [move for move in state.legal_moves() if not isinstance(move, Pass)]
    rng.shuffle(moves)
    return moves


def heuristic_of(state: Athena) -> Heuristic:
    return Heuristic(state, taken=state.completing is not None)


def city_worth(state: Athena, heuristic: Heuristic, move: Laying | Pass) -> float:
    """The heuristic of the City and the Stones after a move, as if there were no cards."""
    if isinstance(move, Take):
        return strategies.take_worth(state, move, heuristic)
    city, stones = state.cities[state.builder], state.stones[state.builder]
    if isinstance(move, Pass):
        return heuristic.worth(city, stones)
    built = lay_mini(city, move.mini, move.cell, move.facing)
    return heuristic.worth(built, stones + city.quarries_on((move.cell,)))
