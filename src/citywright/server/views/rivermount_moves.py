"""Rivermount's legal moves as the picks that a player makes, each with what it would change."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from operator import sub
from typing import Any

from citywright.core.errors import IllegalMove
from citywright.rivermount.city import Block, City
from citywright.rivermount.game import Rivermount
from citywright.rivermount.goals import best_sets
from citywright.rivermount.notation import (
    Backup,
    Buy,
    Demand,
    End,
    Overhaul,
    Recover,
    Relocate,
    SeatMove,
    Take,
)
from citywright.rivermount.pieces import LANDMARK, SIDES, SPACES, Piece, Space, Tile
from citywright.rivermount.scoring import PAIR_POINTS, landmark_scores

Picks = tuple[str, ...]

_FIGURES = ("landmarks", "services", "boats", "tokens")
_NOTHING_TO_DO = {
    "overhaul": "An Overhaul needs two Buildings whose swap would change something.",
    "backup": "A Backup Plan needs a Building of yours to swap for a different one.",
    "relocate": "A Relocation needs a Building of yours to move.",
}


def half(space: Space) -> int:
    return len(SIDES) * space.block + SIDES.index(space.side)


def tile_id(tile: Tile) -> str:
    return " ".join((tile.prefers, *tile.types))


class _Gauge:
    """Measures cities that differ in a block or two, so each block is worked out only once."""

    def __init__(self, state: Rivermount) -> None:
        self._goals = state.goals
        self._block = cache(self._measure_block)
        self._goal_points = cache(self._measure_goals)

    def figures(self, city: City) -> tuple[int, ...]:
        """The points of each Goal, and then ``_FIGURES``."""
        met, landmarks, buildings = zip(*map(self._block, city.blocks), strict=True)
        built: tuple[str, ...] = sum(buildings, ())
        pairs = sum(min(map(built.count, service)) for service in city.services)
        rest = (sum(landmarks), PAIR_POINTS * pairs, len(city.boats), city.tokens)
        return self._goal_points(met) + rest

    def _measure_block(self, block: Block) -> tuple[tuple[bool, ...], int, tuple[str, ...]]:
        met = tuple(goal.met_by(block) for goal in self._goals)
        return met, sum(score.points for score in landmark_scores(block, 0)), block.buildings

    def _measure_goals(self, met: tuple[tuple[bool, ...], ...]) -> tuple[int, ...]:
        by_goal = zip(self._goals, zip(*met, strict=True), strict=True)
        return tuple(goal.points * len(best_sets(goal.scope, blocks)) for goal, blocks in by_goal)


def _own(city: City, piece: Piece, *, any_landmark: bool = False) -> list[str]:
    """Landmark for Landmark moves only tiles, so any of a block's Landmarks picks that move."""
    block = piece.space.block
    sides = [side for side in SIDES if any_landmark and LANDMARK in city.blocks[block].by(side)]
    return [f"own:{half(Space(block, s))}:{piece.building}" for s in sides or [piece.space.side]]


def _leaving(city: City, *pieces: Piece) -> Picks:
    """The tiles that leave with these, where their blocks offer a choice."""
    tiles = [p.tile for p in pieces if p.tile and len(set(city.blocks[p.space.block].tiles)) > 1]
    return tuple(f"{s}:{tile_id(tile)}" for s, tile in zip(("leave", "bring"), tiles, strict=False))


def _taking(tile: Tile | None) -> Picks:
    return (f"tile:{tile_id(tile)}",) if tile else ()


def _paths(state: Rivermount, move: SeatMove) -> Iterator[Picks]:
    """Every way to pick a move."""
    city = state.city
    match move:
        case Take(Piece(space, building, tile)):
            yield ("take", f"row:{building}", f"free:{half(space)}", *_taking(tile))
        case Overhaul(first, second):
            both = first.building == second.building
            for one, other in ((first, second), (second, first)):
                spots = (_own(city, piece, any_landmark=both) for piece in (one, other))
                for picks in product(*spots):
                    yield ("overhaul", *picks, *_leaving(city, one, other))
        case Backup(piece, building, tile):
            for own in _own(city, piece, any_landmark=piece.building == building):
                yield ("backup", f"plan:{building}", own, *_leaving(city, piece), *_taking(tile))
        case Relocate(piece, to):
            yield ("relocate", *_own(city, piece), f"free:{half(to)}", *_leaving(city, piece))
        case Buy(service, keep):
            # To buy an extra whose twin is on offer is to buy the twin and keep the extra.
            replaced = state.supply.extras and service in state.supply.offer
            yield ("buy", f"service:{service}", *([f"keep:{keep or service}"] if replaced else []))
        case _:
            yield (str(move),)


def _refusals(state: Rivermount, offered: dict[str, Any]) -> dict[str, str]:
    """Why each thing that is not offered cannot be done, in the rules' own words."""
    trials: dict[str, SeatMove] = {
        "take": Take(Piece(SPACES[0], LANDMARK)),
        **dict.fromkeys([*_NOTHING_TO_DO, "demand"], Demand()),
        "buy": Buy(state.supply.offer[0]),
        "recover": Recover(),
        "end": End(),
    }
    refusals = {}
    for deed, trial in trials.items():
        if deed not in offered:
            try:
                state.play(trial)
                refusals[deed] = _NOTHING_TO_DO[deed]
            except IllegalMove as refusal:
                refusals[deed] = str(refusal)
    return refusals


def legal_moves(state: Rivermount) -> dict[str, Any]:
    """Moves are many and their effects few, so each names its effect by an index."""
    gauge = _Gauge(state)
    before = gauge.figures(state.city)
    choices: dict[str, Any] = {}
    effects: dict[tuple[int, ...], int] = {}
    for move in state.legal_moves():
        city = state.city if isinstance(move, End) else state.play(move).city
        effect = tuple(map(sub, gauge.figures(city), before))
        leaf = [str(move), effects.setdefault(effect, len(effects))]
        for *steps, last in _paths(state, move):
            node = choices
            for step in steps:
                node = node.setdefault(step, {})
            node[last] = leaf
    goals = len(state.goals)
    return {
        "choices": choices,
        "effects": [
            {"goals": list(effect[:goals]), **dict(zip(_FIGURES, effect[goals:], strict=True))}
            for effect in effects
        ],
        "refusals": _refusals(state, choices),
    }
