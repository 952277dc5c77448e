"""What Athena adds to the table."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache

from msgspec import structs

from citywright.akropolis.athena.rules.cards import CARDS, Card
from citywright.akropolis.athena.rules.edition import SECTIONS
from citywright.akropolis.athena.rules.minis import mini_cells
from citywright.akropolis.athena.rules.notation import Display
from citywright.akropolis.athena.rules.state import Athena
from citywright.akropolis.rules.city import City
from citywright.akropolis.rules.hexes import QUARRY, Spot, neighbours
from citywright.akropolis.view import table as base
from citywright.akropolis.view.cities import AnyKind, DrawnHex, Goal, Moves, Pair, drawn, places
from citywright.akropolis.view.effects import Effects, Ground, Question
from citywright.akropolis.view.layings import Laying, Layings
from citywright.tables.messages import Message


class Lack(Message, frozen=True):
    cell: Pair | None
    """Null where any would do."""
    what: str


class Fit(Message, frozen=True):
    """Where a City meets a card, or else its nearest miss."""

    cells: Sequence[Pair]
    lacks: list[Lack]


class ConstructionCard(Goal, frozen=True):
    minis: Sequence[AnyKind]
    completed: list[bool]
    """By seat."""
    fits: list[Fit]
    """By seat, for those that have a City."""


class Reward(Message, frozen=True):
    """A card that the seat on turn may complete now, and its Mini-tiles as pieces."""

    card: int
    """An index into ``cards``."""
    gifts: list[AnyKind]
    """In solo, the Mini-tiles of which one must go to the Architect."""
    moves: Moves


class AthenaView(base.View, frozen=True):
    cards: list[ConstructionCard]
    """Those that give the head, torso, legs and pedestal."""
    stone_with_statue: int
    rewards: list[Reward]


def table(state: Athena) -> AthenaView:
    return AthenaView(
        **structs.asdict(base.table(state)),
        cards=[construction_card(state, display) for display in state.displays],
        stone_with_statue=state.box.stone_with_statue,
        rewards=[],
    )


def with_moves(state: Athena, shown: AthenaView) -> base.View:
    if (seat := state.completing) is None:
        return base.with_moves(state, shown)
    spots = places(state.cities[seat], _mini_spots(state, seat))
    rewards = [
        Reward(
            state.displays.index(display),
            sorted({give for _, give in state.choices(display) if give}),
            Moves(spots, [f"complete {display.card} {mini}" for mini in display.minis]),
        )
        for display in state.completable(seat)
    ]
    return structs.replace(shown, rewards=rewards)


def effects(state: Athena, piece: str) -> Effects | None:
    if (seat := base.builder_to_move(state)) is None:
        return None
    city, stones, done = state.cities[seat], state.stones[seat], state.completed[seat]
    minis = {f"complete {card} {m}": (card, m) for card, ms in state.completable(seat) for m in ms}
    if state.completing is None and (taken := base.offers(state, seat).get(piece)):
        ahead, (kinds, stones) = base.ground(state, seat, city.spots()), taken
    elif state.completing is not None and piece in minis:
        ahead, (card, *kinds) = base.ground(state, seat, _mini_spots(state, seat)), minis[piece]
        # Laying a Mini-tile also wins its card's section.
        if len(done := (*done, card)) == len(SECTIONS):
            ahead = replace(ahead, stone_points=state.box.stone_with_statue)
    else:
        return None
    cards = [CARDS[name] for name, _ in state.displays if name not in done]
    return ahead.effects(kinds, stones, questions(cards, ahead, kinds, stones))


def questions(
    cards: list[Card], ground: Ground, piece: Sequence[str], stones: int
) -> dict[str, Question]:
    """By title, whether a laying meets each card that the piece has a chance of meeting."""
    return {
        c.title: _question(c, ground, stones) for c in cards if _has_enough(c, ground.city, piece)
    }


def _has_enough(card: Card, city: City, piece: Sequence[str]) -> bool:
    new = [half for kind in piece for half in kind.split("/")]
    needs = card.rule.needs.items()
    return all(sum(city.count(k) + new.count(k) for k in kinds) >= n for kinds, n in needs)


def _question(card: Card, ground: Ground, stones: int) -> Question:
    city = ground.city
    kinds = {kind for kinds in card.rule.needs for kind in kinds}
    near = {hex_.cell for kind in kinds for hex_ in city.districts(kind)}
    for _ in range(card.rule.reach):
        near.update(*map(neighbours, list(near)))

    def ask(laid: Laying) -> bool:
        return card.met(laid.city, stones + city.quarries_on(laid.spot))

    def alike(layings: Layings) -> list[int]:
        if layings.has(kinds):
            return layings.each()
        earnings = layings.by_covered(hex_.cell for hex_ in city.districts(QUARRY))
        return layings.parted([*earnings, *layings.by_spot(layings.covering(*near))])

    return Question(ask, alike)


def _mini_spots(state: Athena, seat: int) -> list[Spot]:
    return [(cell,) for cell in mini_cells(state.cities[seat])]


def construction_card(state: Athena, display: Display) -> ConstructionCard:
    card = CARDS[display.card]
    return ConstructionCard(
        name=card.name,
        title=card.title,
        colour=card.colour,
        sentence=card.sentence,
        sample=_sample(card.name),
        sample_stones=card.sample_stones,
        minis=display.minis,
        completed=[card.name in completed for completed in state.completed],
        fits=[_fit(card.name, *seat) for seat in zip(state.cities, state.stones, strict=False)],
    )


@cache
def _sample(name: str) -> list[DrawnHex]:
    return [drawn(hex_) for hex_ in City.parse(CARDS[name].sample).hexes.values()]


# Only one City changes with a move, so most of a view's fits were in the last one.
@lru_cache(4096)
def _fit(name: str, city: City, stones: int) -> Fit:
    cells, lacks = CARDS[name].fit(city, stones)
    return Fit(cells, [Lack(*lack) for lack in lacks])
