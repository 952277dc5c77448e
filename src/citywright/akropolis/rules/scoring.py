"""When each District scores, when its variant doubles it, and the sheet that adds them up."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from operator import attrgetter
from typing import Final, NamedTuple

from citywright.akropolis.rules.city_map import CityMap
from citywright.akropolis.rules.edition import Stars
from citywright.akropolis.rules.hexes import BARRACKS, GARDEN, HOUSE, MARKET, PLAZA_OF, TEMPLE, Hex
from citywright.akropolis.rules.options import (
    BARRACKS_DOUBLE_FROM,
    HOUSES_DOUBLE_FROM,
    TEMPLES_DOUBLE_FROM,
)
from citywright.core.state import Score

_level = attrgetter("level")


def value_of(districts: Iterable[Hex]) -> int:
    """A District that meets its condition is worth its level."""
    return sum(map(_level, districts))


def scoring_houses(city: CityMap) -> list[Hex]:
    """Houses score in the largest group: the most hexes, and among equals the higher value."""
    groups = city.groups(HOUSE) or [[]]
    most = max(map(len, groups))
    largest = [group for group in groups if len(group) == most]
    # The last key only makes equal Cities pick the same one of two equal groups.
    return max(largest, key=lambda g: (value_of(g), min(g))) if largest[1:] else largest[0]


def scoring_markets(city: CityMap) -> list[Hex]:
    """A Market scores when it touches no other Market."""
    return [market for market in city.districts(MARKET) if not city.touching(market, MARKET)]


def scoring_barracks(city: CityMap) -> list[Hex]:
    """Barracks score when they touch the outside."""
    return [barracks for barracks in city.districts(BARRACKS) if city.outside_sides(barracks)]


def scoring_temples(city: CityMap) -> list[Hex]:
    """A Temple scores when all its neighbours are built."""
    return [temple for temple in city.districts(TEMPLE) if not city.empty_sides(temple)]


def scoring_gardens(city: CityMap) -> list[Hex]:
    """A Garden always scores."""
    return city.districts(GARDEN)


def doubled_houses(_city: CityMap, houses: list[Hex]) -> list[Hex]:
    return houses if value_of(houses) >= HOUSES_DOUBLE_FROM else []


def doubled_markets(city: CityMap, markets: list[Hex]) -> list[Hex]:
    return [market for market in markets if city.touching(market, PLAZA_OF[MARKET])]


def doubled_barracks(city: CityMap, barracks: list[Hex]) -> list[Hex]:
    return [one for one in barracks if len(city.outside_sides(one)) >= BARRACKS_DOUBLE_FROM]


def doubled_temples(_city: CityMap, temples: list[Hex]) -> list[Hex]:
    return [temple for temple in temples if temple.level >= TEMPLES_DOUBLE_FROM]


def doubled_gardens(city: CityMap, gardens: list[Hex]) -> list[Hex]:
    return [garden for garden in gardens if city.lake_sides(garden)]


class Sees(NamedTuple):
    """What a rule looks for beside a District."""

    districts: bool = False
    groups: bool = False
    """Which groups of its kind it touches, and not which of their Districts."""
    plazas: bool = False
    empty_sides: int = 0
    """It tells this many from fewer, and not from more. So with the next two."""
    outside_sides: int = 0
    lake_sides: int = 0


class Line(NamedTuple):
    """A line of the sheet. Its ``factor`` is the stars, or what one Stone or Quarry is worth."""

    name: str
    value: int
    factor: int

    @property
    def points(self) -> int:
        return self.value * self.factor


@dataclass(frozen=True, slots=True)
class Condition:
    """The rule of one line of the sheet, with the words that explain it."""

    line: str
    district: str
    scoring: Callable[[CityMap], list[Hex]]
    doubled: Callable[[CityMap, list[Hex]], list[Hex]]
    met: str
    missed: str
    bonus: str
    sees: Sees
    """All that a District's worth turns on beside its level, so that a view can ask less."""
    variant_sees: Sees | None = None
    """The same under its variant, if that looks further."""

    def value(self, city: CityMap, variants: Collection[str]) -> int:
        districts = self.scoring(city)
        doubled = self.doubled(city, districts) if self.line in variants else []
        return value_of(districts + doubled)

    def scored(self, city: CityMap, stars: Stars, variants: Collection[str]) -> Line:
        """A line is its Districts' value times the stars on its visible Plazas."""
        plazas = city.count(PLAZA_OF[self.district])
        return Line(self.line, self.value(city, variants), plazas * stars.of(self.line))


CONDITIONS: Final = (
    Condition(
        "houses",
        HOUSE,
        scoring_houses,
        doubled_houses,
        met="in the largest group",
        missed="not in the largest group",
        bonus=f"the group is worth {HOUSES_DOUBLE_FROM} or more",
        sees=Sees(groups=True),
    ),
    Condition(
        "markets",
        MARKET,
        scoring_markets,
        doubled_markets,
        met="touches no other Market",
        missed="touches another Market",
        bonus="it touches a Market Plaza",
        sees=Sees(groups=True),
        variant_sees=Sees(districts=True, plazas=True),
    ),
    Condition(
        "barracks",
        BARRACKS,
        scoring_barracks,
        doubled_barracks,
        met="touches the outside",
        missed="does not touch the outside",
        bonus=f"it touches {BARRACKS_DOUBLE_FROM} or more outside cells",
        sees=Sees(outside_sides=1),
        variant_sees=Sees(outside_sides=BARRACKS_DOUBLE_FROM),
    ),
    Condition(
        "temples",
        TEMPLE,
        scoring_temples,
        doubled_temples,
        met="surrounded",
        missed="not surrounded",
        bonus=f"it is on level {TEMPLES_DOUBLE_FROM} or higher",
        sees=Sees(empty_sides=1),
    ),
    Condition(
        "gardens",
        GARDEN,
        scoring_gardens,
        doubled_gardens,
        met="always scores",
        missed="",
        bonus="it touches a lake",
        sees=Sees(),
        variant_sees=Sees(lake_sides=1),
    ),
)


class Sheet(tuple[Line, ...]):
    """A seat's lines, in order."""

    __slots__ = ()

    def score(self) -> Score:
        return Score({line.name: line.points for line in self})


def district_lines(city: CityMap, stars: Stars, variants: Collection[str]) -> list[Line]:
    return [condition.scored(city, stars, variants) for condition in CONDITIONS]


class Verdict(NamedTuple):
    """What one District adds to its line's value, and why."""

    line: str
    district: Hex
    worth: int
    reason: str


def verdicts(city: CityMap, variants: Collection[str]) -> list[Verdict]:
    """A verdict for every visible District."""
    found = []
    for condition in CONDITIONS:
        scoring = condition.scoring(city)
        doubled = condition.doubled(city, scoring) if condition.line in variants else []
        for district in sorted(city.districts(condition.district)):
            if district in doubled:
                worth, reason = 2 * district.level, f"{condition.met}, doubled as {condition.bonus}"
            elif district in scoring:
                worth, reason = district.level, condition.met
            else:
                worth, reason = 0, condition.missed
            found.append(Verdict(condition.line, district, worth, reason))
    return found
