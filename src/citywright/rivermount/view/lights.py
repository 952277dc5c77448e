"""The spaces that the page lights up, to show what scores for each Goal, tile and Service."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from citywright.rivermount.rules.city import Block, City
from citywright.rivermount.rules.goals import Goal
from citywright.rivermount.rules.pieces import (
    LANDMARK,
    SIDES,
    SPACES_A_SIDE,
    Piece,
    Service,
    Space,
    Tile,
)
from citywright.rivermount.rules.scoring import (
    GoalScore,
    Tally,
    goal_scores,
    goals_met,
    service_score,
)
from citywright.rivermount.view.messages import Light, half, tile_id

Spaces = dict[Piece, list[int]]
"""Where the page draws each Building. Two alike in one half have its two spaces."""


def lights(
    city: City,
    tally: Tally,
    goals: tuple[Goal, ...],
    for_sale: tuple[Service, ...],
    revealed: tuple[Tile, ...],
) -> dict[str, Light]:
    at = _spaces(city)
    scores = goal_scores(goals, [goals_met(goals, block) for block in city.blocks])
    held, by_goal = _held(at, tally), {score.goal: _goal(at, score, city) for score in scores}
    lit = {f"goal:{index}": light for index, light in enumerate(by_goal.values())}
    for service in {*city.services, *for_sale}:
        score = service_score(city, service)
        lit[f"service:{service}"] = Light(score.points, _find(at, sum(score.pairs, ())))
    for tile in revealed:
        wanted = [space for piece in at if piece.building in tile.types for space in at[piece]]
        lit[f"tile:{tile_id(tile)}"] = Light(None, wanted)
    lines = {
        "goals": _together(by_goal[score.goal] for score in tally.goals),
        "landmarks": _together(held.values()),
        "services": _together(lit[f"service:{service}"] for service in city.services),
        "boats": Light(tally.boats),
        "tokens": Light(tally.tokens),
    }
    return lit | held | lines


def _spaces(city: City) -> Spaces:
    at: Spaces = {}
    previous = None
    for piece in city.pieces():
        second = piece.space == previous
        at.setdefault(piece, []).append(SPACES_A_SIDE * half(piece.space) + second)
        previous = piece.space
    return at


def _find(at: Spaces, pieces: Iterable[Piece]) -> list[int]:
    found: set[int] = set()
    for piece in pieces:
        found.add(at[piece][at[piece][0] in found])
    return sorted(found)


def _together(several: Iterable[Light]) -> Light:
    """One light for several, with the points on the same blocks added up."""
    points = 0
    spaces: set[int] = set()
    sets: dict[tuple[int, ...], int] = defaultdict(int)
    for light in several:
        points += light.points or 0
        spaces.update(light.spaces)
        for blocks, worth in light.sets:
            sets[tuple(blocks)] += worth
    return Light(points, sorted(spaces), list(sets.items()))


def _goal(at: Spaces, score: GoalScore, city: City) -> Light:
    goal = score.goal
    pieces = (p for index in sum(score.sets, ()) for p in _meeting(goal, city.blocks[index], index))
    return Light(score.points, _find(at, pieces), [(blocks, goal.points) for blocks in score.sets])


@lru_cache(4096)
def _meeting(goal: Goal, block: Block, index: int) -> list[Piece]:
    """The Buildings that meet a Goal in a block: each is set aside if the rest do without it."""
    needed = []
    for side in SIDES:
        for building in block.by(side):
            if goal.met_by(fewer := block.minus(side, building)):
                block = fewer
            else:
                needed.append(Piece(Space(index, side), building))
    return needed


def _held(at: Spaces, tally: Tally) -> dict[str, Light]:
    lit = {}
    for index, score in enumerate(tally.landmarks):
        block, earlier = score.space.block, [other.space for other in tally.landmarks[:index]]
        own = at[Piece(score.space, LANDMARK)][earlier.count(score.space)]
        spaces = sorted(_find(at, score.pieces) + [own] * score.preferred)
        nth = sum(space.block == block for space in earlier)
        lit[f"held:{block}:{nth}"] = Light(score.points, spaces, [([block], score.points)])
    return lit
