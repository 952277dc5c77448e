"""A guess at what a City will score in the end, from the tiles that are still to come."""

from collections import Counter
from random import Random

from citywright.akropolis.rules.city import City
from citywright.akropolis.rules.hexes import PLAZA_OF, QUARRY, TEMPLE
from citywright.akropolis.rules.scoring import CONDITIONS
from citywright.akropolis.rules.state import Akropolis

# Those marked "fades" shrink to nothing over the last turns.
FADING_TURNS = 6.0
PLAZAS_KEPT = 0.9
"""The part of its fair share of the coming Plazas that a seat expects to keep."""
FIRST_STONE = 4.5
"""What a first Stone is worth beyond its point, for the choice that it buys. Fades."""
NEXT_STONE = 0.7
"""What each further Stone is worth beside the one before."""
VISIBLE_QUARRY = 0.5
"""A visible Quarry is a Stone to come, and a cheap place to build on. Fades."""
TEMPLE_SIDE = 0.75
"""The chance of filling each empty side of a Temple. Fades."""
SPRAWL = 0.6
"""The cost of each built cell, as a compact City stacks better. Fades."""


class Heuristic:
    """What the seat on turn may still expect for each line. It may have ``taken`` its tile."""

    def __init__(self, state: Akropolis, taken: bool = False) -> None:
        tiles = state.site.tiles + state.site.unseen
        turns_left = (len(tiles) + taken - 2) // state.seats
        share = turns_left / len(tiles)
        coming = Counter(kind for tile in tiles for kind in tile)
        self.variants = state.variants
        self.stars_per_plaza = [state.edition.stars.of(c.line) for c in CONDITIONS]
        self.coming_value = [coming[c.district] * share for c in CONDITIONS]
        self.coming_stars = [
            coming[PLAZA_OF[c.district]] * share * PLAZAS_KEPT * per_plaza
            for c, per_plaza in zip(CONDITIONS, self.stars_per_plaza, strict=True)
        ]
        self.time_left = min(1.0, turns_left / FADING_TURNS)
        """1 while there is time to build, and 0 on the last turn."""

    def misjudge(self, rng: Random, error: float) -> None:
        """Expect too little of what is to come: by up to that share, and afresh for each line."""
        for line in range(len(CONDITIONS)):
            self.coming_value[line] *= 1 - error * rng.random()
            self.coming_stars[line] *= 1 - error * rng.random()

    def worth(self, city: City, stones: int) -> float:
        """The expected final score, up to a constant. On the last turn it is the score itself."""
        total = float(stones)
        for line, condition in enumerate(CONDITIONS):
            value = condition.value(city, self.variants) + self.coming_value[line]
            if condition.district == TEMPLE:
                value += self.time_left * self._unfinished_temples(city)
            stars = city.count(PLAZA_OF[condition.district]) * self.stars_per_plaza[line]
            total += value * (stars + self.coming_stars[line])
        choice = FIRST_STONE * (1 - NEXT_STONE**stones) / (1 - NEXT_STONE)
        ground = VISIBLE_QUARRY * city.count(QUARRY) - SPRAWL * len(city.hexes)
        return total + self.time_left * (choice + ground)

    def _unfinished_temples(self, city: City) -> float:
        value = 0.0
        for temple in city.districts(TEMPLE):
            gaps = len(city.empty_sides(temple))
            if gaps and not city.lake_sides(temple):
                value += temple.level * TEMPLE_SIDE**gaps
        return value
