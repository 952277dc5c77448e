"""A turn as a teammate plays it: Altars first, then a tile, then what Stones can buy."""

from collections.abc import Callable, Sequence
from operator import itemgetter
from random import Random

from citywright.akropolis.pantheon.bots.challenges import Prospect
from citywright.akropolis.pantheon.bots.heuristic import Heuristic
from citywright.akropolis.pantheon.bots.layings import OwnCity, TheCapital
from citywright.akropolis.pantheon.rules.challenges import Challenge
from citywright.akropolis.pantheon.rules.notation import Altar, Ask, Lay, Replace, SeatMove, Word
from citywright.akropolis.pantheon.rules.state import Pantheon
from citywright.akropolis.rules.hexes import PLAZAS, Spot, neighbours
from citywright.bots.rated.attention import noticed

NOVICE_GLANCES = 10
"""The spots that ``novice`` notices in each place."""
FEWEST_GLANCES = 2
WIDEST_MISS = 26.0
FRESH_CHANCE = 0.5
"""What a Challenge from the deck is expected to give, in Altars, once it frees a stuck slot."""
HOPELESS = 0.2
"""A Challenge is replaced only if no City has a better chance of a counting Altar from it."""
TURNS_FOR_A_SLOT = 12
"""A slot is opened only with this many tiles still to be laid."""
WORTH_ASKING = 1.5
"""A Stone is asked for when it gains this many times what it costs, so as not to pester."""
WORTH_GIVING = 0.5
"""One who asks may see more than a bot, so a Stone is given for less than it costs."""

Glance = Callable[[Sequence[Spot]], Sequence[Spot]]
"""The spots that a bot looks at, in the order that breaks ties."""


def greedy(state: Pantheon, rng: Random) -> SeatMove:
    """The move with the best heuristic for the team."""
    return _choose(state, lambda spots: rng.sample(spots, len(spots)))


def novice(state: Pantheon, rng: Random) -> SeatMove:
    """The same, among the few spots that it notices."""
    return _choose(state, lambda spots: rng.sample(spots, min(len(spots), NOVICE_GLANCES)))


def casual(state: Pantheon, rng: Random, skill: float) -> SeatMove:
    """The same, among as many spots as its skill lets it notice."""
    return _choose(state, lambda spots: noticed(spots, FEWEST_GLANCES, skill, rng))


def place(move: SeatMove) -> tuple[bool, Spot] | None:
    return (move.capital, move.spot) if isinstance(move, Lay) else None


def _choose(state: Pantheon, glance: Glance) -> SeatMove:
    heuristic = Heuristic(state)
    if state.asked is not None:
        cost = -heuristic.stone_gain(state.asked, -state.box.prices.give)
        return Word.GIVE if _use_of_a_stone(heuristic) >= WORTH_GIVING * cost else Word.DECLINE
    if altar := _altar(heuristic):
        return altar
    if state.laid:
        return _spending(heuristic)
    return _request(heuristic) or _laying(heuristic, state.stones[state.builder], glance)[1]


def _laying(heuristic: Heuristic, stones: int, glance: Glance) -> tuple[float, Lay]:
    state = heuristic.state
    best = [OwnCity(heuristic).best(glance(state.cities[state.builder].spots()), stones)]
    if stones >= state.box.prices.capital:
        best.append(TheCapital(heuristic).best(glance(state.capital.spots()), stones))
    return max(best, key=itemgetter(0))


def _altar(heuristic: Heuristic) -> Altar | None:
    """The best Altar that it can place, unless none has a chance to count."""
    state, capital = heuristic.state, heuristic.state.capital.city

    def merit(altar: Altar) -> tuple[float, int]:
        after = state.play(altar).sheet().score().total
        around = [capital.hexes.get(cell) for cell in neighbours(altar.cell)]
        return after, sum(near.kind in PLAZAS for near in around if near)

    altars = [
        Altar(challenge.name, cell)
        for challenge in state.face_up()
        if (best := heuristic.best_odds[challenge.colour]) and state.meets(challenge)
        for cell in state.capital.free_plazas(challenge.colour)
        if heuristic.altar_odds(capital, cell, capital.level(cell)) == best
    ]
    return max(altars, key=merit, default=None)


def _spending(heuristic: Heuristic) -> SeatMove:
    """Open a slot with Stones to spare, or replace a Challenge that is going nowhere."""
    state, seat = heuristic.state, heuristic.state.builder
    stones, prices = state.stones[seat], state.box.prices
    if not state.deck or not heuristic.turns_left:
        return Word.END
    if stones > prices.open + prices.capital and heuristic.turns_left >= TURNS_FOR_A_SLOT:
        return Word.OPEN
    if stones < prices.replace:
        return Word.END
    deck = [heuristic.later_prize(state.box.challenge(name)) for name in state.deck]
    fresh = FRESH_CHANCE * sum(deck) / len(deck)
    cost = -heuristic.stone_gain(seat, -prices.replace)
    if fresh > cost:
        chance, worst = min((_chance(heuristic, c), c.name) for c in state.face_up())
        lost = chance * heuristic.later_prize(state.box.challenge(worst))
        if chance < HOPELESS and fresh - lost > cost:
            return Replace(worst)
    return Word.END


def _chance(heuristic: Heuristic, challenge: Challenge) -> float:
    best = max(Prospect(city, challenge).chance() for city in heuristic.state.cities)
    return best if heuristic.best_odds[challenge.colour] else best / 2


def _request(heuristic: Heuristic) -> Ask | None:
    """Ask for the one Stone that the Capital lacks. One refusal settles it for the turn."""
    state, prices = heuristic.state, heuristic.state.box.prices
    if state.declined or state.stones[state.builder] + 1 != prices.capital:
        return None
    costs = [
        (-heuristic.stone_gain(seat, -prices.give), seat)
        for seat, stones in enumerate(state.stones)
        if seat != state.builder and stones >= prices.give
    ]
    if not costs:
        return None
    cost, seat = min(costs)
    kept = heuristic.stone_gain(state.builder, 1)
    return Ask(seat) if _use_of_a_stone(heuristic) > WORTH_ASKING * max(cost, kept) else None


def _use_of_a_stone(heuristic: Heuristic) -> float:
    """What one more Stone would gain the builder. The asker and the asked reckon it alike."""
    seat = heuristic.state.builder
    stones = heuristic.state.stones[seat]
    if heuristic.state.laid:
        return heuristic.stone_gain(seat, 1)
    return _laying(heuristic, stones + 1, tuple)[0] - _laying(heuristic, stones, tuple)[0]
