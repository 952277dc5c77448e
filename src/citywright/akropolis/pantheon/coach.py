"""What a turn does in Pantheon: to the Capital, the Challenges and the Stones."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from citywright.akropolis.coach.causes import CAUSES, SOURCES, lines
from citywright.akropolis.coach.districts import (
    Colour,
    covered,
    district_facts,
    is_new,
    marks,
    plural,
    quarries_covered,
    room_facts,
    some,
    total_fact,
)
from citywright.akropolis.coach.what_ifs import with_their_stones
from citywright.akropolis.pantheon.rules.capital import COUNTS
from citywright.akropolis.pantheon.rules.challenges import Challenge
from citywright.akropolis.pantheon.rules.notation import Altar, Ask, Lay, Replace, Word
from citywright.akropolis.pantheon.rules.state import Pantheon
from citywright.akropolis.rules.city import City
from citywright.akropolis.rules.commentary import tile_name
from citywright.akropolis.rules.hexes import KIND_NAMES, PLAZA_OF, QUARRY, neighbours
from citywright.akropolis.rules.notation import Tile
from citywright.akropolis.rules.scoring import CONDITIONS
from citywright.bots.coach_profile import CoachProfile, Fact, LastMove, WhatIf
from citywright.core.errors import counted
from citywright.core.state import Move

ALTAR_WORTH = 8
STONE_WORTH = 2


def facts(
    before: Pantheon, moves: Sequence[Move], after: Pantheon, names: Sequence[str]
) -> Iterator[Fact]:
    seat, left = before.builder, len(after.unseen) + sum(map(len, after.hands))
    stone, old, new = STONE_WORTH * min(left, 4) / 4, before.capital.city, after.capital.city
    colours = _colours(before, moves, after, left)
    yield from district_facts(old, new, (), colours, left, "Capital")
    yield from _plazas(before, after, left)
    yield from _idle_altars(moves, after)
    own = covered(QUARRY, before.cities[seat], after.cities[seat])
    if earned := own + covered(QUARRY, old, new):
        yield Fact("earns", earned * stone, quarries_covered(earned))
    yield from _payments(before, moves, after, stone, names)
    for move in moves:
        if isinstance(move, Lay) and not move.capital:
            yield from _in_the_city(move, after, colours)
    if after.hands[seat]:
        yield from room_facts(after.cities[seat], after.cities[seat].spots(), "City")
    if left:
        yield from room_facts(new, after.capital.spots(), "Capital")
        yield from _free_plazas(after)
    yield from _challenges(before, moves, after)
    yield total_fact("Capital", after.sheet().score().total)


def _plazas(before: Pantheon, after: Pantheon, left: int) -> Iterator[Fact]:
    old, new, worth = before.capital.city, after.capital.city, 0.7 * ALTAR_WORTH * bool(left)
    for district, plaza in PLAZA_OF.items():
        free = after.capital.free_plazas(district)
        if laid := [cell for cell in free if is_new(new.hexes[cell], old)]:
            said = f"It gives the Capital {some(len(laid), plaza)}, free for an Altar."
            yield Fact(
                f"adds {plaza}", len(laid) * worth, said, "plazas", marks=marks(laid, "Capital")
            )
        if lost := covered(plaza, old, new):
            said = f"It covers {some(lost, plaza)} of the Capital."
            yield Fact(f"covers {plaza}", -lost * worth, said, "plazas")


def _free_plazas(state: Pantheon) -> Iterator[Fact]:
    """Free Plazas on which an Altar would count, where the Scenario is choosy."""
    capital, counts = state.capital, COUNTS[state.scenario]
    free = [cell for district in PLAZA_OF for cell in capital.free_plazas(district)]
    if good := [cell for cell in free if counts(capital, cell)]:
        plazas, where = counted(len(good), "free Plaza"), marks(good, "Capital")
        said = f"It leaves the Capital {plazas} on which an Altar would count at once."
        weight = 0.3 * ALTAR_WORTH * len(good)
        yield Fact("free Plazas", weight, said, "plazas", marks=where, standing=True)
    together = [cell for cell in free if not set(free).isdisjoint(neighbours(cell))]
    if together and state.scenario == "sparta":
        plazas, where = counted(len(together), "free Plaza"), marks(together, "Capital")
        said = f"It leaves the Capital {plazas} beside another, as Sparta’s Altars need."
        weight = 0.2 * ALTAR_WORTH * len(together)
        yield Fact("neighbours", weight, said, "plazas", marks=where, standing=True)


def _colours(
    before: Pantheon, moves: Sequence[Move], after: Pantheon, left: int
) -> dict[str, Colour]:
    """A line's stars change only with the Altars that count."""
    counted_before = before.capital.counting(before.scenario)
    fresh = set(after.capital.counting(after.scenario)).difference(counted_before)
    placed, colours = {m.cell: m.challenge for m in moves if isinstance(m, Altar)}, {}
    for condition, was, now in zip(CONDITIONS, before.sheet(), after.sheet(), strict=True):
        plazas = after.capital.city.districts(PLAZA_OF[condition.district])
        cells = sorted(plaza.cell for plaza in plazas if plaza.cell in fresh)
        changes = [
            f"completes {after.box.challenge(placed[c]).title}" for c in cells if c in placed
        ]
        if earlier := len(cells) - len(changes):
            changes.append(f"makes {counted(earlier, 'earlier Altar')} count")
        to_come = after.edition.stars.of(now.name) * left / 20
        colours[now.name] = Colour(
            was, now, to_come, 0, tuple(changes), ALTAR_WORTH * len(cells), "challenges"
        )
    return colours


def _idle_altars(moves: Sequence[Move], after: Pantheon) -> Iterator[Fact]:
    for move in moves:
        if isinstance(move, Altar) and move.cell not in after.capital.counting(after.scenario):
            title, place = after.box.challenge(move.challenge).title, after.scenario.title()
            said = f"It completes {title}, though its Altar does not count at {place}."
            yield Fact(f"challenge {move.challenge}", ALTAR_WORTH / 2, said, "challenges")


def _payments(
    before: Pantheon, moves: Sequence[Move], after: Pantheon, stone: float, names: Sequence[str]
) -> Iterator[Fact]:
    prices, seat, asked = before.box.prices, before.builder, before.asked
    for move in moves:
        if isinstance(move, Lay) and move.capital and prices.capital:
            said = f"It pays {counted(prices.capital, 'Stone')} to build in the Capital."
            yield Fact("pays", -prices.capital * stone, said)
        elif isinstance(move, Replace):
            challenge = before.box.challenge(move.challenge)
            plaza = KIND_NAMES[PLAZA_OF[challenge.colour]]
            why = "" if after.capital.free_plazas(challenge.colour) else f", with no {plaza} free"
            said = f"It replaces {challenge.title} for {counted(prices.replace, 'Stone')}{why}."
            yield Fact("replaces", 0.5, said, "challenges")
        elif move is Word.OPEN:
            yield Fact(
                "opens",
                0.5,
                "It turns up one more Challenge for the rest of the game.",
                "challenges",
            )
        elif isinstance(move, Ask):
            asked = move.seat
        elif move is Word.GIVE and asked is not None:
            cost = counted(prices.give, "Stone")
            yield Fact(
                "gift", 0.5, f"It gets {names[seat]} a Stone for {cost} of {names[asked]}’s."
            )


def _in_the_city(move: Lay, after: Pantheon, colours: dict[str, Colour]) -> Iterator[Fact]:
    """Only the Capital scores, so what goes into a City is lost to it."""
    wanted = {challenge.colour: challenge for challenge in after.face_up()}
    for condition in CONDITIONS:
        district, colour = condition.district, colours[condition.line]
        plaza = PLAZA_OF[district]
        if plaza in move.kinds:
            said = f"It lays {some(1, plaza)} in the City, where it can take no Altar."
            yield Fact(f"wastes {plaza}", -ALTAR_WORTH / 2, said, "plazas")
        if (count := move.kinds.count(district)) and district in wanted:
            title = wanted[district].title
            said = f"It adds {some(count, district)} to the City, the colour that {title} asks for."
            yield Fact(f"spends {district}", count, said, "challenges")
        elif count and colour.after.factor:
            stars = f"{plural(district)} have {counted(colour.after.factor, 'star')}"
            said = f"It lays {some(count, district)} in the City, though the Capital’s {stars}."
            yield Fact(
                f"spends {district}",
                -0.5 * count * colour.after.factor,
                said,
                condition.line,
                condition.line,
            )


def _challenges(before: Pantheon, moves: Sequence[Move], after: Pantheon) -> Iterator[Fact]:
    seat = before.builder
    city, laid = after.cities[seat], [m for m in moves if isinstance(m, Lay) and not m.capital]
    for challenge in after.face_up():
        topic, title = f"challenge {challenge.name}", challenge.title
        free = after.capital.free_plazas(challenge.colour)
        if challenge.cells(city, laid[0].spot if laid else before.new):
            if not free:
                plaza = KIND_NAMES[PLAZA_OF[challenge.colour]]
                said = f"It meets {title}, but the Capital has no {plaza} free for the Altar."
                yield Fact(topic, 1, said, "challenges", standing=True)
            elif Word.END in moves:
                yield Fact(
                    topic, -1, f"It ends the turn with {title} met and not completed.", "challenges"
                )
        elif _within_reach(challenge, city, after.hands[seat]):
            said = f"It leaves a tile in hand with which the City could meet {title}."
            yield Fact(
                topic, ALTAR_WORTH * (0.6 if free else 0.2), said, "challenges", standing=True
            )


def _within_reach(challenge: Challenge, city: City, hand: Sequence[Tile]) -> bool:
    ways = list(chain.from_iterable(tile.turns() for tile in dict.fromkeys(hand)))
    return any(challenge.completed_by(city, way, spot) for way in ways for spot in city.spots())


def _stones(seat: int, own: LastMove, other: LastMove, names: Sequence[str]) -> Fact | None:
    mine, theirs = own.after.stones, other.after.stones
    if mine[seat] == theirs[seat]:
        return None
    held = counted(mine[seat], "Stone")
    said = f"It leaves {names[seat]} {held}, where the better turn leaves {theirs[seat]}."
    price = own.after.box.prices.capital
    outlook = f"Each tile in the Capital costs {counted(price, 'Stone')}."
    return Fact("stones", sum(mine) - sum(theirs), said, "stones", outlook=outlook * bool(price))


def _with_their_hand(own: LastMove, other: LastMove) -> Pantheon:
    state: Pantheon = own.before
    return replace(state, hands=other.after.hands)


def _kept(seat: int, own: LastMove, other: LastMove, _names: Sequence[str]) -> Fact | None:
    mine, theirs = own.after.hands[seat], other.after.hands[seat]
    if len(mine) != len(theirs) or sorted(mine) == sorted(theirs):
        return None
    kept, spent = (
        tile_name(next(tile for tile in one if one.count(tile) > two.count(tile)))
        for one, two in ((mine, theirs), (theirs, mine))
    )
    return Fact("hand", 0, f"It keeps {kept}, where the better turn keeps {spent}.", "hand")


PROFILE = CoachProfile(
    ends_turn=lambda move, _after: move == "end",
    facts=facts,
    causes=CAUSES,
    what_ifs=(
        WhatIf("Stones", with_their_stones, _stones),
        WhatIf("The hand", _with_their_hand, _kept),
    ),
    lines=lines,
    horizons=(2, 5, 9),
    nodes=2500,
    playouts=12,
    target=lambda state: min(state.targets.values()),
    sources=SOURCES,
)
