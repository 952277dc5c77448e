"""The bots that look no further than their own next move.

A turn goes: take the Building, buy Services, act while that gains more than it costs, and end.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from heapq import nlargest
from itertools import combinations
from random import Random
from statistics import fmean
from typing import Any

from citywright.bots.rated.attention import noticed
from citywright.core.moves import Moves
from citywright.rivermount.bots.heuristic import Heuristic
from citywright.rivermount.rules import choices
from citywright.rivermount.rules.actions import ACTIONS_A_TURN, rebuilt
from citywright.rivermount.rules.city import SERVICE_PRICE
from citywright.rivermount.rules.notation import (
    Backup,
    Decline,
    Demand,
    End,
    Overhaul,
    Recover,
    Relocate,
    SeatMove,
    Take,
)
from citywright.rivermount.rules.pieces import Space
from citywright.rivermount.rules.scoring import BOAT_POINTS
from citywright.rivermount.rules.state import Rivermount
from citywright.rivermount.rules.supply import EXTRAS

NOVICE_TAKES = 4
NOVICE_ACTIONS = 12
WIDEST_MISS = 4.0
SHORTLIST = 3
UNSPENT = SERVICE_PRICE * BOAT_POINTS
"""What the price of a Service scores if it is kept to the end."""

Glance = Callable[[Sequence[SeatMove]], Sequence[SeatMove]]
"""The moves that a bot looks at, in the order that breaks ties."""


def greedy(state: Rivermount, rng: Random) -> SeatMove:
    """The move with the best heuristic over all the rounds that are left."""
    return _choose(state, Heuristic(state, foresight=True), lambda moves: _all(state, moves, rng))


def novice(state: Rivermount, rng: Random) -> SeatMove:
    """The best of the few moves that it notices, with an eye only for this round's Goals."""
    sample = NOVICE_ACTIONS if state.taken else NOVICE_TAKES
    heuristic = Heuristic(state, foresight=False)
    return _choose(state, heuristic, lambda moves: rng.sample(moves, min(sample, len(moves))))


def casual(state: Rivermount, rng: Random, skill: float) -> SeatMove:
    """From ``novice`` to ``greedy``: it notices more, and more often minds the later Goals."""
    fewest = NOVICE_ACTIONS if state.taken else NOVICE_TAKES
    heuristic = Heuristic(state, foresight=rng.random() < skill)
    return _choose(state, heuristic, lambda moves: noticed(moves, fewest, skill, rng))


def place(move: SeatMove) -> Space | None:
    match move:
        case Take(piece) | Overhaul(piece) | Backup(piece) | Relocate(piece):
            return piece.space
    return None


def _all(state: Rivermount, moves: Sequence[SeatMove], rng: Random) -> Sequence[SeatMove]:
    """Actions are too many to be worth shuffling."""
    return moves if state.taken else rng.sample(moves, len(moves))


def _choose(state: Rivermount, heuristic: Heuristic, glance: Glance) -> SeatMove:
    if state.supply.extras:
        return _purchase(state, heuristic) or Decline()
    if not state.taken:
        takes = Moves([choices.takes(state.city, state.supply)])
        return _best(state, heuristic, glance(takes))[1]
    if _worth_demanding(state, heuristic):
        return Demand()
    return _purchase(state, heuristic) or _action(state, heuristic, glance) or End()


def _purchase(state: Rivermount, heuristic: Heuristic) -> SeatMove | None:
    buys = choices.purchases(state.city, state.supply)
    best = max(buys, key=lambda buy: heuristic.service(buy.service), default=None)
    return best if best and heuristic.service(best.service) > UNSPENT else None


def _worth_demanding(state: Rivermount, heuristic: Heuristic) -> bool:
    """Whether two more cards to choose from beat the offer by more than a token, on average."""
    city, deck = state.city, state.supply.deck
    if not state.actions_left or len(city.boats) < SERVICE_PRICE:
        return False
    worth = {s: 0 if s in city.services else heuristic.service(s) for s in state.box.services}
    best = max(UNSPENT, *(worth[service] for service in state.supply.offer))
    cards = deck.unseen if len(deck.unseen) >= EXTRAS else deck.unseen + deck.discards
    draws = combinations([worth[service] for service in cards], EXTRAS)
    return fmean(max(best, *extras) for extras in draws) - best > heuristic.token


def _action(state: Rivermount, heuristic: Heuristic, glance: Glance) -> SeatMove | None:
    """An action that is worth its token, or the recovery that would pay for one."""
    city = state.city
    if state.actions == ACTIONS_A_TURN or not (city.tokens or city.boats):
        return None
    funded = state if city.tokens else state.play(Recover())
    moves = Moves(choices.rebuilds(city, state.supply))
    if not moves:
        return None
    gain, move = _best(funded, heuristic, glance(moves))
    if city.tokens:
        return move if gain > heuristic.token else None
    # Two tokens score as much as a Boat, so all that is lost is the Boat's share of a Service.
    return Recover() if gain > heuristic.token + heuristic.boat - BOAT_POINTS else None


def _best(
    state: Rivermount, heuristic: Heuristic, moves: Iterable[SeatMove]
) -> tuple[float, SeatMove]:
    """Shortlist block by block, which is quick, then judge the whole city that each leaves."""
    city, changed, exchanged = state.city, cache(heuristic.rebuilt), cache(heuristic.exchanged)

    def estimate(move: Any) -> float:
        after = city.place(move.piece) if isinstance(move, Take) else rebuilt(city, move)
        blocks = enumerate(after.blocks)
        gain = sum([changed(i, block) for i, block in blocks if block is not city.blocks[i]])
        match move:
            case Take(piece):
                return gain + exchanged(None, piece.building)
            case Backup(piece, building):
                return gain + exchanged(piece.building, building)
        return gain

    before, shortlist = heuristic.worth(city), nlargest(SHORTLIST, moves, key=estimate)
    gains = [(heuristic.worth(state.play(move).city) - before, move) for move in shortlist]
    return max(gains, key=lambda pair: pair[0])
