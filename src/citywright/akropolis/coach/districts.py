"""What a play does to the Districts of a City, and to the room that it leaves."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import product
from typing import NamedTuple

from citywright.akropolis.rules.city import City
from citywright.akropolis.rules.hexes import (
    BARRACKS,
    GARDEN,
    HOUSE,
    KIND_NAMES,
    MARKET,
    PLAZA_OF,
    PLAZAS,
    QUARRY,
    TEMPLE,
    Cell,
    Hex,
    Spot,
    neighbours,
)
from citywright.akropolis.rules.notation import cell_text
from citywright.akropolis.rules.scoring import CONDITIONS, Condition, Line, value_of
from citywright.bots.coach_profile import Fact
from citywright.core.errors import counted, listed

_STARTS = {
    HOUSE: "brings {} into the largest group",
    MARKET: "frees {} from touching another",
    BARRACKS: "opens {} to the outside",
    TEMPLE: "surrounds {}",
}
_STOPS = {
    HOUSE: "drops {} out of the largest group",
    MARKET: "spoils {} by laying another alongside",
    BARRACKS: "shuts {} off from the outside",
}
_SCORES = {
    HOUSE: " in the largest group",
    MARKET: " touching no other Market",
    BARRACKS: " on the edge",
    TEMPLE: " already surrounded",
    GARDEN: "",
}
_WASTED = {
    HOUSE: "without adding to the largest group",
    MARKET: "against another Market, for no value",
    BARRACKS: "away from the outside, for no value",
    TEMPLE: "with an empty side, for no value",
}
TEMPLE_ODDS = (1, 0.75, 0.55, 0.35, 0.2, 0.1, 0)
"""By its empty sides, roughly how likely a Temple is to be surrounded in time."""


class Colour(NamedTuple):
    """One line of a sheet, before and after a play."""

    before: Line
    after: Line
    stars_to_come: float
    value_to_come: float = 0
    star_changes: tuple[str, ...] = ()
    """What the play does to its stars, such as ``adds a Garden Plaza``."""
    bonus: float = 0
    """What those are worth beyond this line."""
    star_cause: str = "plazas"
    outlook: str = ""
    """What is still to come that the play's stars or value will multiply."""

    @property
    def final_stars(self) -> float:
        return self.after.factor + self.stars_to_come

    @property
    def weight(self) -> float:
        was, now = (
            (line.value + self.value_to_come) * (line.factor + self.stars_to_come)
            for line in (self.before, self.after)
        )
        return now - was + self.bonus


def some(count: int, kind: str) -> str:
    """``a Temple``, ``2 Quarries``."""
    return f"a {KIND_NAMES[kind]}" if count == 1 else f"{count} {plural(kind)}"


def plural(kind: str) -> str:
    return {QUARRY: "Quarries", BARRACKS: "Barracks"}.get(kind, f"{KIND_NAMES[kind]}s")


def is_new(hex_: Hex, before: City) -> bool:
    return hex_.level > before.level(hex_.cell)


def covered(kind: str, before: City, after: City) -> int:
    return sum(after.level(hex_.cell) > hex_.level for hex_ in before.districts(kind))


def still_to_come(count: int, kind: str) -> str:
    many = f"{count} {plural(kind)} are" if count > 1 else f"One {KIND_NAMES[kind]} is"
    return f"{many} still to come." if count else ""


def marks(cells: Iterable[Cell], place: str = "City") -> tuple[str, ...]:
    return tuple(f"{'Capital ' * (place == 'Capital')}{cell_text(cell)}" for cell in sorted(cells))


def total_fact(place: str, total: int) -> Fact:
    said = f"It leaves the {place} with {counted(total, 'point')}."
    return Fact("total", 0.01 * total, said, standing=True)


def district_facts(
    before: City,
    after: City,
    variants: Collection[str],
    colours: Mapping[str, Colour],
    left: int,
    place: str = "City",
) -> Iterator[Fact]:
    """``left`` is how many more tiles the City may get.

    All that a play does to one line is one fact, so that its figure is the line's net change.
    """
    for condition in CONDITIONS:
        kind, line = condition.district, condition.line
        colour = colours[line]
        old, new = _scoring(condition, before, after)
        was, now = (_worths(condition, *each, variants) for each in ((before, old), (after, new)))
        if changes := [*colour.star_changes, *_changes(kind, was, now)]:
            said = f"It {listed(changes)}: {_net_change(colour, kind)}."
            changed = {hex_.cell for hex_ in was | now if was.get(hex_, 0) != now.get(hex_, 0)}
            plazas = ({*city.districts(PLAZA_OF[kind])} for city in (before, after))
            changed.update(hex_.cell for hex_ in set.symmetric_difference(*plazas))
            cause = colour.star_cause if colour.star_changes else line
            where = marks(changed, place)
            yield Fact(kind, colour.weight, said, cause, line, where, colour.outlook)
        wasted = [hex_.cell for hex_, worth in now.items() if hex_ not in was and not worth]
        if wasted and (kind != TEMPLE or not left):
            said = f"It lays {some(len(wasted), kind)} {_WASTED[kind]}."
            weight = -0.1 * len(wasted) * colour.final_stars
            yield Fact(f"wastes {kind}", weight, said, line, line, marks(wasted, place))
        if left and kind == HOUSE:
            yield from _open_houses(after, new, colour, place)
    if left:
        yield from _temples(before, after, colours["temples"], place)


def _scoring(condition: Condition, before: City, after: City) -> tuple[list[Hex], list[Hex]]:
    """The Districts that score, before and after. A group of Houses that only ties is no change."""
    if condition.district != HOUSE:
        return condition.scoring(before), condition.scoring(after)
    pairs = product(_largest_groups(condition, before), _largest_groups(condition, after))
    return max(pairs, key=lambda pair: len(set(pair[0]).intersection(pair[1])))


def _largest_groups(condition: Condition, city: City) -> list[list[Hex]]:
    best = condition.scoring(city)
    tied = (g for g in city.groups(HOUSE) if (len(g), value_of(g)) == (len(best), value_of(best)))
    return sorted(tied, key=min) or [best]


def _worths(
    condition: Condition, city: City, scoring: list[Hex], variants: Collection[str]
) -> dict[Hex, int]:
    doubled = condition.doubled(city, scoring) if condition.line in variants else ()
    districts = city.districts(condition.district)
    return {hex_: hex_.level * ((hex_ in scoring) + (hex_ in doubled)) for hex_ in districts}


def _changes(kind: str, was: Mapping[Hex, int], now: Mapping[Hex, int]) -> Iterator[str]:
    """Given what each District of one kind was worth, and is."""
    kept = [(was[hex_], now[hex_]) for hex_ in now if hex_ in was]
    stopped = sum(old > new == 0 for old, new in kept)
    if kind == HOUSE and stopped and not any(old and new for old, new in kept):
        yield "makes another group of Houses the one that scores"
    else:
        if laid := [hex_ for hex_ in now if hex_ not in was and now[hex_]]:
            levels = sorted({hex_.level for hex_ in laid})
            height = f" on level{'s' * (len(levels) > 1)} {listed(levels)}" * (levels != [1])
            doubled = "doubled " * all(now[hex_] > hex_.level for hex_ in laid)
            count, _, name = some(len(laid), kind).partition(" ")
            yield f"adds {count} {doubled}{name}{height}{_SCORES[kind]}"
        if started := sum(new > old == 0 for old, new in kept):
            yield _STARTS[kind].format(some(started, kind))
        if stopped:
            yield _STOPS[kind].format(some(stopped, kind))
    if more := sum(new > old > 0 for old, new in kept):
        yield f"doubles {some(more, kind)} by the variant"
    if less := sum(old > new > 0 for old, new in kept):
        yield f"ends the doubling of {some(less, kind)}"
    if lost := sum(worth > 0 and hex_ not in now for hex_, worth in was.items()):
        yield f"covers {some(lost, kind)} that scored"


def signed(count: int, noun: str) -> str:
    return f"{'+' if count > 0 else '−'}{counted(abs(count), noun)}"


def _net_change(colour: Colour, kind: str) -> str:
    was, now = colour.before, colour.after
    if now.points != was.points:
        return f"{signed(now.points - was.points, 'point')} for {plural(kind)}"
    if now.factor != was.factor:
        points = "and no change in points" if now.value else "though none scores yet"
        return f"{signed(now.factor - was.factor, 'star')} for {plural(kind)}, {points}"
    if now.value != was.value:
        value = f"{now.value - was.value:+}".replace("-", "−")
        return f"{value} in value, with no {KIND_NAMES[kind]} star yet"
    return f"no change in points for {plural(kind)}"


def _temples(before: City, after: City, colour: Colour, place: str) -> Iterator[Fact]:
    """Temples that are not surrounded yet."""

    def fact(verb: str, value: float, said: str, cells: Iterable[Cell]) -> Fact:
        weight, where = value * colour.final_stars, marks(cells, place)
        return Fact(f"{verb} {TEMPLE}", weight, said, "temples", "temples", where)

    laid, nearer, gain = [], [], 0.0
    for temple in after.districts(TEMPLE):
        empty = len(after.empty_sides(temple))
        if empty and is_new(temple, before):
            laid.append((empty, temple.level, temple.cell))
        elif empty and empty < (was := len(before.empty_sides(temple))):
            nearer.append((empty, temple.cell))
            gain += (TEMPLE_ODDS[empty] - TEMPLE_ODDS[was]) * temple.level
    if laid:
        empty, level, cell = min(laid)
        height = f" on level {level}" if level > 1 else ""
        said = f"It lays a Temple{height} with {counted(empty, 'side')} still to be built."
        yield fact("adds open", sum(TEMPLE_ODDS[e] * level for e, level, _ in laid), said, [cell])
    if nearer:
        empty, cell = min(nearer)
        said = f"It closes in on a Temple, leaving {counted(empty, 'empty side')}."
        yield fact("nears", gain, said, [cell])
    lost = [t for t in before.districts(TEMPLE) if after.level(t.cell) > t.level]
    if odds := {
        t.cell: TEMPLE_ODDS[len(e)] * t.level for t in lost if (e := before.empty_sides(t))
    }:
        said = f"It covers {some(len(odds), TEMPLE)} that had yet to be surrounded."
        yield fact("buries", -sum(odds.values()), said, odds)


def _open_houses(city: City, group: Iterable[Hex], colour: Colour, place: str) -> Iterator[Fact]:
    if free := {cell for house in group for cell in city.outside_sides(house)}:
        cells = counted(len(free), "open cell")
        said = f"It leaves the largest group of Houses {cells} to grow into."
        weight, where = 0.25 * colour.final_stars * min(len(free), 6), marks(free, place)
        yield Fact("house room", weight, said, "houses", "houses", where, standing=True)


def room_facts(city: City, spots: Collection[Spot], place: str, stones: str = "") -> Iterator[Fact]:
    """Where the next tile could be raised, and Quarries that a later one could cover together.

    ``stones`` tells how many the players hold.
    """
    hexes = city.hexes
    raised = [
        (city.quarries_on(spot), city.level(spot[0]) + 1, spot)
        for spot in spots
        if spot[0] in hexes and not any(hexes[cell].kind in PLAZAS for cell in spot)
    ]
    if raised:
        quarries, level, spot = max(raised)
        over = f"over {some(quarries, QUARRY)}" if quarries else "over Districts alone"
        said = f"It leaves the {place} a place to build on level {level}, {over}."
        weight, where = (0.2, 1, 3, 6)[quarries] * level / 2, marks(spot, place)
        earns = f"A tile there would earn {counted(quarries, 'Stone')}{stones}." * bool(quarries)
        yield Fact(f"room in the {place}", weight, said, "height", "", where, earns, standing=True)
        # A tile with no Quarry under it still lifts its Districts.
        top = max(level for _, level, _ in raised)
        highest = [spot for _, level, spot in raised if level == top]
        said = f"It leaves the {place} {counted(len(highest), 'place')} to build on level {top}."
        weight, where = (
            0.3 * top * (top + min(len(highest), 5)),
            marks(set().union(*highest), place),
        )
        yield Fact(f"top of the {place}", weight, said, "height", marks=where, standing=True)
    else:
        over = ", or over a Plaza" * any(spot[0] in hexes for spot in spots)
        said = f"It leaves the {place} room to build only on level 1{over}."
        yield Fact(f"top of the {place}", -0.1, said, "height", standing=True)
    beside = [cell for each in city.districts(QUARRY) for cell in _level_quarries(city, each.cell)]
    if pairs := len(beside) // 2:
        together, where = counted(pairs, "pair"), marks({*beside}, place)
        said = f"It leaves the {place} {together} of Quarries side by side on one level."
        topic = f"quarries in the {place}"
        yield Fact(topic, 0.5 * pairs, said, "height", marks=where, standing=True)


def _level_quarries(city: City, cell: Cell) -> list[Cell]:
    near = (other for other in neighbours(cell) if city.district(other, QUARRY))
    return [other for other in near if city.level(other) == city.level(cell)]


def quarries_covered(count: int) -> str:
    return f"It covers {some(count, QUARRY)} and earns {counted(count, 'Stone')}."
