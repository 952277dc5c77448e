"""Pantheon's table."""

from collections.abc import Sequence

from msgspec import UNSET, structs

from citywright.akropolis.pantheon.rules.challenges import TWO_STEPS_AWAY, Challenge
from citywright.akropolis.pantheon.rules.edition import Prices
from citywright.akropolis.pantheon.rules.notation import Altar, Ask, Lay, Replace, SeatMove, Word
from citywright.akropolis.pantheon.rules.state import Pantheon
from citywright.akropolis.rules.hexes import PLAZA_OF, Cell
from citywright.akropolis.rules.options import SCENARIO
from citywright.akropolis.rules.scoring import CONDITIONS, Sees
from citywright.akropolis.view.cities import (
    DrawnHex,
    Goal,
    Kind,
    Moves,
    Note,
    Pair,
    Sheet,
    district_notes,
    drawn,
    places,
    plaza_stars,
    sheet_of,
)
from citywright.akropolis.view.effects import Effects, Ground, Question
from citywright.akropolis.view.layings import Laying, Layings
from citywright.core.errors import IllegalMove
from citywright.tables.messages import Message


class Scenario(Message, frozen=True):
    title: str
    rule: str


class Target(Message, frozen=True):
    medal: str
    points: int


class Capital(Message, frozen=True):
    hexes: list[DrawnHex]
    sheet: Sheet


class Player(Message, frozen=True):
    hexes: list[DrawnHex]
    stones: int
    hand: Sequence[Sequence[Kind]]


class FreePlaza(Message, frozen=True):
    """A Plaza of the Capital that can take a Challenge's Altar."""

    cell: Pair
    counts: bool
    """Whether the Altar would count there at once."""
    sheet: Sheet
    """The lines that it would change."""


class ChallengeCard(Goal, frozen=True):
    colour: Kind
    met: Sequence[Pair]
    """The Districts with which the builder's City meets it now, if it does."""
    plazas: list[FreePlaza]


class Refusals(Message, frozen=True):
    capital: str | None
    replace: str | None
    open: str | None


class Choices(Message, frozen=True):
    city: Moves | None
    """For the tiles in hand, until one is laid. Effects leave out Challenges already met."""
    capital: Moves | None
    """Also null while the builder cannot pay."""
    refusals: Refusals
    askable: list[int]
    """The teammates who can be asked for a Stone."""
    declined: Sequence[int]


class PantheonView(Message, frozen=True):
    scenario: Scenario
    targets: list[Target]
    """From bronze to gold."""
    capital: Capital
    players: list[Player]
    builder: int
    """The seat whose turn it is, even while a teammate answers."""
    asked: int | None
    """The teammate who is being asked for a Stone."""
    laid: bool
    """Whether this turn's tile is laid."""
    challenges: list[ChallengeCard]
    deck: int
    """How many Challenges are still to be turned up."""
    prices: Prices
    stars: dict[str, int]
    unseen: Sequence[Sequence[Kind]]
    choices: Choices | None


def table(state: Pantheon) -> PantheonView:
    scenario = next(choice for choice in SCENARIO.choices if choice.value == state.scenario)
    return PantheonView(
        scenario=Scenario(scenario.label, scenario.help),
        targets=[Target(*target) for target in state.targets.items()],
        capital=Capital(_capital_hexes(state), sheet_of(state.sheet())),
        players=[
            Player([*map(drawn, city.hexes.values())], stones, hand)
            for city, stones, hand in zip(state.cities, state.stones, state.hands, strict=True)
        ],
        builder=state.builder,
        asked=state.asked,
        laid=state.laid is not None,
        challenges=[challenge_card(state, challenge) for challenge in state.face_up()],
        deck=len(state.deck),
        prices=state.box.prices,
        stars=plaza_stars(state.edition.stars),
        unseen=state.unseen,
        choices=None,
    )


def with_moves(state: Pantheon, shown: PantheonView) -> PantheonView:
    return (
        structs.replace(shown, choices=_choices(state)) if state.actor == state.builder else shown
    )


def effects(state: Pantheon, piece: str) -> Effects | None:
    if state.actor != state.builder or state.laid:
        return None
    city, capital, stones = state.cities[state.builder], state.capital, state.stones[state.builder]
    if tile := _hand(state, "city").get(piece):
        ahead = Ground(city, city.spots())
        cards = {c.title: question(c) for c in state.face_up() if not state.meets(c)}
        return ahead.effects(tile, stones, cards)
    if not (tile := _hand(state, "capital").get(piece)) or _too_dear(state):
        return None
    # A tile neither covers an Altar nor moves one, so it changes values and never stars.
    ahead = Ground(capital.city, capital.spots(), state.sheet())
    return ahead.effects(tile, stones - state.box.prices.capital, cards={})


def question(challenge: Challenge) -> Question:
    """Whether a laying meets a Challenge."""

    def ask(laid: Laying) -> bool:
        return bool(challenge.cells(laid.city, laid.spot))

    def alike(layings: Layings) -> list[int]:
        if challenge.where in TWO_STEPS_AWAY:
            return layings.each() if layings.has([challenge.colour]) else layings.by_spot()
        return layings.alike(challenge.colour, Sees(districts=True, outside_sides=1, lake_sides=1))

    return Question(ask, alike)


def _capital_hexes(state: Pantheon) -> list[DrawnHex]:
    city, altars = state.capital.city, state.capital.altar_cells
    counting, notes = state.capital.counting(state.scenario), district_notes(city)
    for condition in CONDITIONS:
        for plaza in city.districts(PLAZA_OF[condition.district]):
            stars, reason = 0, "A Plaza with no Altar gives no stars."
            if plaza.cell in counting:
                stars = state.edition.stars.of(condition.line)
                reason = "Its Altar counts, so it gives its stars."
            elif plaza.cell in altars:
                reason = "Its Altar does not count in this Scenario."
            notes[plaza.cell] = [Note(condition.line, reason, stars=stars)]
    return [
        drawn(hex_, notes.get(cell, ()), altar=cell in counting if cell in altars else UNSET)
        for cell, hex_ in city.hexes.items()
    ]


def challenge_card(state: Pantheon, challenge: Challenge) -> ChallengeCard:
    (sample, new), free = challenge.picture(), state.capital.free_plazas(challenge.colour)
    return ChallengeCard(
        name=challenge.name,
        title=challenge.title,
        colour=challenge.colour,
        sentence=challenge.sentence,
        sample=[drawn(hex_, fresh=hex_.cell in new or UNSET) for hex_ in sample],
        sample_stones=0,
        met=state.meets(challenge),
        plazas=[_plaza(state, challenge, cell) for cell in free],
    )


def _plaza(state: Pantheon, challenge: Challenge, cell: Cell) -> FreePlaza:
    after = state.capital.with_altar(Altar(challenge.name, cell), challenge.colour)
    before, sheet = state.sheet(), after.sheet(state.scenario, state.edition.stars)
    changes = sheet_of(line for line in sheet if line not in before)
    return FreePlaza(cell, cell in after.counting(state.scenario), changes)


def _refusal(state: Pantheon, move: SeatMove) -> str | None:
    try:
        state.play(move)
    except IllegalMove as refusal:
        return str(refusal)
    return None


def _too_dear(state: Pantheon) -> str | None:
    tile = state.hands[state.builder][0]
    return _refusal(state, Lay(capital=True, kinds=tile, spot=state.capital.spots()[0]))


def _hand(state: Pantheon, place: str) -> dict[str, Sequence[str]]:
    return {f"{place} {n}": tile for n, tile in enumerate(state.hands[state.builder], 1)}


def _choices(state: Pantheon) -> Choices:
    own, shared = state.cities[state.builder], state.capital
    city = capital = dear = None
    if not state.laid:
        city = Moves(places(own, own.spots()), [*_hand(state, "city")])
        if not (dear := _too_dear(state)):
            capital = Moves(places(shared.city, shared.spots()), [*_hand(state, "capital")])
    replace = next((_refusal(state, Replace(c.name)) for c in state.face_up()), None)
    askable = [move.seat for move in state.actions() if isinstance(move, Ask)]
    refusals = Refusals(dear, replace, _refusal(state, Word.OPEN))
    return Choices(city, capital, refusals, askable, state.declined)
