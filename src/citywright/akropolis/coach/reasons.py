"""What a turn does in the base game and solo: to the City, the Stones and the rivals."""

from collections.abc import Iterator, Sequence

from citywright.akropolis.coach.causes import CAUSES, SOURCES, lines
from citywright.akropolis.coach.districts import (
    Colour,
    covered,
    district_facts,
    is_new,
    quarries_covered,
    room_facts,
    signed,
    some,
    still_to_come,
    total_fact,
)
from citywright.akropolis.coach.what_ifs import (
    WHAT_IFS,
    architects_reply,
    richest_rival,
    to_come,
    turns_left,
)
from citywright.akropolis.rules.hexes import KIND_NAMES, PLAZA_OF, QUARRY
from citywright.akropolis.rules.notation import Take, Tile
from citywright.akropolis.rules.scoring import CONDITIONS
from citywright.akropolis.rules.solo import ARCHITECT, Solo
from citywright.akropolis.rules.state import Akropolis
from citywright.bots.coach_profile import CoachProfile, Fact
from citywright.core.errors import counted
from citywright.core.state import Move

SHARE_LAID_WELL = 1.2
"""The value that a District still to come adds on average, with its height and its waste."""


def facts(
    before: Akropolis, moves: Sequence[Move], after: Akropolis, names: Sequence[str]
) -> Iterator[Fact]:
    seat = before.builder
    old, new, left = before.cities[seat], after.cities[seat], turns_left(after, seat)
    stone = after.sheet(seat)[-1].factor + min(left, 6) / 6
    yield from district_facts(old, new, after.variants, _colours(before, after, seat), left)
    yield from _stones(before, moves, after, stone, names)
    if left:
        rival = richest_rival(after, seat)
        held = f"{names[seat]} has {after.stones[seat]} to {names[rival]}’s {after.stones[rival]}"
        yield from room_facts(new, new.spots(), "City", f", and {held}")
    if isinstance(moves[0], Take):
        yield from _rivals(before, moves[0], after, names)
    yield total_fact("City", after.sheet(seat).score().total)


def _share(state: Akropolis, seat: int, kind: str) -> float:
    """How many of the hexes of a kind that are still to come a seat may expect."""
    tiles = len(state.site.tiles) + len(state.site.unseen)
    return to_come(state, kind) * turns_left(state, seat) / tiles


def _colours(before: Akropolis, after: Akropolis, seat: int) -> dict[str, Colour]:
    old, new, colours = before.cities[seat], after.cities[seat], {}
    for condition, was, now in zip(CONDITIONS, before.sheet(seat), after.sheet(seat), strict=False):
        plaza = PLAZA_OF[condition.district]
        laid = sum(is_new(hex_, old) for hex_ in new.districts(plaza))
        counts = {"adds": laid, "covers": covered(plaza, old, new)}
        multiplied = condition.district if any(counts.values()) else plaza
        coming = to_come(after, multiplied) if turns_left(after, seat) else 0
        colours[condition.line] = Colour(
            was,
            now,
            _share(after, seat, plaza) * after.edition.stars.of(condition.line),
            _share(after, seat, condition.district) * SHARE_LAID_WELL,
            tuple(f"{verb} {some(count, plaza)}" for verb, count in counts.items() if count),
            outlook=still_to_come(coming, multiplied),
        )
    return colours


def _stones(
    before: Akropolis, moves: Sequence[Move], after: Akropolis, worth: float, names: Sequence[str]
) -> Iterator[Fact]:
    seat, solo = before.builder, isinstance(before, Solo)
    price = sum(before.site.prices[move.position - 1] for move in moves if isinstance(move, Take))
    net = after.stones[seat] - before.stones[seat]
    pays = f"pays {counted(price, 'Stone')}{f' to {names[ARCHITECT]}' if solo else ''}"
    said, weight = f"It {pays}.", net * worth - price * solo
    if earned := net + price:
        change = signed(net, "Stone") if net else "no change in Stones"
        both = f"It covers {some(earned, QUARRY)} and {pays}: {change}."
        said = both if price else quarries_covered(earned)
    if earned or price:
        yield Fact("stones", weight, said)


def _rivals(
    before: Akropolis, move: Take, after: Akropolis, names: Sequence[str]
) -> Iterator[Fact]:
    """What the next player loses with the tile taken."""
    rival, tile = after.turn % after.seats, before.site.tiles[move.position - 1]
    if not turns_left(after, rival):
        return
    name, share = names[rival], 1 / (after.seats - 1)
    if isinstance(after, Solo) and after.actor == ARCHITECT:
        yield architects_reply(after, name)
        return
    within_reach = after.site.affordable(after.stones[rival])
    # Had a cheaper tile been taken, this one would have moved down a place.
    denied = tile if after.site.prices[max(move.position - 2, 0)] <= after.stones[rival] else ()
    for condition, line in zip(CONDITIONS, after.sheet(rival), strict=False):
        district, plaza = condition.district, PLAZA_OF[condition.district]
        worth = after.edition.stars.of(condition.line) * line.value
        if isinstance(after, Solo):  # A Market Plaza can double the Architect's Markets too.
            worth = after.heaped([plaza]).scores()[rival].total - after.scores()[rival].total
        points, weight = counted(worth, "point"), share * worth
        if line.value and plaza in denied and not _holds(within_reach, plaza):
            last = f"the tiles’ last {KIND_NAMES[plaza]}"
            which = some(1, plaza) if to_come(after, plaza) else last
            said = f"It keeps {which} from {name}, to whom it was worth {points} at once."
            yield Fact(f"keeps {plaza}", 0.5 * weight, said)
        if line.factor and (count := denied.count(district)) and not _holds(within_reach, district):
            held = counted(line.factor, f"{KIND_NAMES[district]} star")
            said = f"It keeps {some(count, district)} from {name}, who has {held}."
            yield Fact(f"keeps {district}", 0.5 * share * count * line.factor, said)


def _holds(tiles: Sequence[Tile], kind: str) -> bool:
    return any(kind in tile for tile in tiles)


PROFILE = CoachProfile(
    ends_turn=lambda _move, _after: True,
    facts=facts,
    causes=CAUSES,
    what_ifs=WHAT_IFS,
    lines=lines,
    horizons=(1, 2, 3),
    nodes=6000,
    sources=SOURCES,
)
