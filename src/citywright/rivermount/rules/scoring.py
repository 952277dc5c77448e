"""What a city scores in a round, and which blocks and Buildings earn each point."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import permutations
from operator import attrgetter, itemgetter
from typing import NamedTuple

from citywright.core.state import Score
from citywright.rivermount.rules.city import Block, City
from citywright.rivermount.rules.goals import Goal, best_sets
from citywright.rivermount.rules.pieces import LANDMARK, SIDES, Piece, Service, Space, Tile

LINES = ("goals", "landmarks", "services", "boats", "tokens")
PAIR_POINTS = 2
BOAT_POINTS = 2
TOKEN_POINTS = 1

_points = attrgetter("points")


class GoalScore(NamedTuple):
    goal: Goal
    sets: tuple[tuple[int, ...], ...]

    @property
    def points(self) -> int:
        return self.goal.points * len(self.sets)


class LandmarkScore(NamedTuple):
    space: Space
    tile: Tile
    preferred: bool
    """The Landmark stands where its tile prefers."""
    pieces: tuple[Piece, ...]
    """The Buildings of the tile's types in its block."""

    @property
    def points(self) -> int:
        return self.preferred + len(self.pieces)


class ServiceScore(NamedTuple):
    service: Service
    pairs: tuple[tuple[Piece, Piece], ...]

    @property
    def points(self) -> int:
        return PAIR_POINTS * len(self.pairs)


class Tally(NamedTuple):
    """One city's scoring in one round."""

    goals: tuple[GoalScore, ...]
    landmarks: tuple[LandmarkScore, ...]
    services: tuple[ServiceScore, ...]
    boats: int
    """Points, like ``tokens``, and only in the last round."""
    tokens: int
    noted: int = 0
    """The points of a round whose cities are not known. The sheet has them under the Goals."""

    def lines(self) -> dict[str, int]:
        itemised = (self.goals, self.landmarks, self.services)
        points = [sum(map(_points, line)) for line in itemised]
        points[0] += self.noted
        return dict(zip(LINES, (*points, self.boats, self.tokens), strict=True))

    @property
    def total(self) -> int:
        return sum(self.lines().values())


def goal_score(city: City, goal: Goal) -> GoalScore:
    return GoalScore(goal, goal.sets(city.blocks))


@lru_cache(1 << 14)  # A move changes two blocks at most.
def goals_met(goals: tuple[Goal, ...], block: Block) -> tuple[bool, ...]:
    return tuple([goal.met_by(block) for goal in goals])


def goal_scores(goals: tuple[Goal, ...], met: Iterable[tuple[bool, ...]]) -> tuple[GoalScore, ...]:
    """``met`` has what ``goals_met`` says of each of a city's blocks."""
    by_goal = zip(goals, zip(*met, strict=True), strict=True)
    return tuple([GoalScore(goal, best_sets(goal.scope, blocks)) for goal, blocks in by_goal])


def stands_as_preferred(block: Block, side: str, tile: Tile) -> bool:
    return tile.prefers in (side, block.colour)


def pairing(block: Block) -> list[tuple[str, Tile]]:
    """The side of each Landmark in a block and its tile, paired in the way that scores most."""
    sides = [side for side in SIDES for building in block.by(side) if building == LANDMARK]
    return max(
        (list(zip(sides, tiles, strict=True)) for tiles in permutations(block.tiles)),
        key=lambda pairs: sum(stands_as_preferred(block, side, tile) for side, tile in pairs),
    )


def landmark_scores(block: Block, index: int) -> tuple[LandmarkScore, ...]:
    """A tile gives 1 point for its preference and 1 for each Building of its types in the block."""
    if not block.tiles:
        return ()
    pieces = [Piece(Space(index, side), building) for side in SIDES for building in block.by(side)]
    return tuple(
        LandmarkScore(
            Space(index, side),
            tile,
            stands_as_preferred(block, side, tile),
            tuple(piece for piece in pieces if piece.building in tile.types),
        )
        for side, tile in pairing(block)
    )


@lru_cache(1 << 14)
def landmark_points(block: Block) -> int:
    return sum(score.points for score in landmark_scores(block, 0))


def service_score(city: City, service: Service) -> ServiceScore:
    """A Service scores every pair of its two types, anywhere in the city."""
    pieces = city.pieces()
    firsts, seconds = ([piece for piece in pieces if piece.building == kind] for kind in service)
    return ServiceScore(service, tuple(zip(firsts, seconds, strict=False)))


# A table shows up to three rounds for each seat, and a server has hundreds of tables.
@lru_cache(8192)
def tally(city: City, goals: tuple[Goal, ...], last: bool) -> Tally:
    """A round's scoring. Unused Boats and Action tokens count only in the ``last``."""
    blocks = enumerate(city.blocks)
    return Tally(
        tuple(goal_score(city, goal) for goal in goals),
        tuple(score for index, block in blocks for score in landmark_scores(block, index)),
        tuple(service_score(city, service) for service in city.services),
        BOAT_POINTS * len(city.boats) if last else 0,
        TOKEN_POINTS * city.tokens if last else 0,
    )


def summed(tallies: Iterable[Tally]) -> Score:
    rounds = [each.lines() for each in tallies]
    return Score({line: sum(map(itemgetter(line), rounds)) for line in LINES})
