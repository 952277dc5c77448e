"""Rivermount's legal moves as the picks that a player makes, each with what it would change."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import reduce
from itertools import chain, product
from operator import getitem
from typing import Any

from msgspec.structs import replace

from citywright.core.errors import IllegalMove
from citywright.core.moves import Group, Moves, ready
from citywright.rivermount.rules import choices
from citywright.rivermount.rules.actions import ACTIONS_A_TURN
from citywright.rivermount.rules.choices import Offered
from citywright.rivermount.rules.city import City
from citywright.rivermount.rules.notation import (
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
from citywright.rivermount.rules.pieces import (
    BUILDINGS,
    LANDMARK,
    SIDES,
    SPACES,
    Piece,
    Space,
    Tile,
    distinct,
)
from citywright.rivermount.rules.state import Rivermount
from citywright.rivermount.view.messages import LegalMoves, half, tile_id

Path = tuple[str, ...]
Tree = dict[str, Any]
Leaf = Callable[[SeatMove], object]
"""What stands for a move in a tree."""
Part = Piece | Space | Offered
"""One of the two things that most moves name."""

_NOTHING_TO_DO = {
    "overhaul": "An Overhaul needs two Buildings whose swap would change something.",
    "backup": "A Backup Plan needs a Building of yours to swap for a different one.",
    "relocate": "A Relocation needs a Building of yours to move.",
}
_FREE = {space: f"free:{half(space)}" for space in SPACES}
_OWN = {(space, kind): f"own:{half(space)}:{kind}" for space in SPACES for kind in BUILDINGS}
_VERBS: dict[object, str] = {
    choices.take: "take",
    Overhaul.of: "overhaul",
    choices.backup: "backup",
    Relocate: "relocate",
}
"""By the function that makes its moves, each group that pairs two picks."""


def taking(tile: Tile | None) -> Path:
    return (f"tile:{tile_id(tile)}",) if tile else ()


def _leaving(city: City, *pieces: Piece) -> Path:
    """The tiles that leave with these, where their blocks offer a choice."""
    picks: Path = ()
    for space, _, tile in pieces:
        if tile and len(set(city.blocks[space.block].tiles)) > 1:
            picks += (f"{'bring' if picks else 'leave'}:{tile_id(tile)}",)
    return picks


def _landmarks_beside(city: City, piece: Piece) -> list[str]:
    """Landmark for Landmark moves only tiles, so any of a block's Landmarks picks that move."""
    block = piece.space.block
    sides = [side for side in SIDES if LANDMARK in city.blocks[block].by(side)]
    return [_OWN[Space(block, side), LANDMARK] for side in sides]


def _paths_to(state: Rivermount, move: SeatMove) -> list[Path]:
    """Every way to pick a move that is in none of the groups of ``_VERBS``."""
    city = state.city
    match move:
        case Overhaul(first, second):
            return [
                ("overhaul", *picks, *_leaving(city, one, other))
                for one, other in ((first, second), (second, first))
                for picks in product(_landmarks_beside(city, one), _landmarks_beside(city, other))
            ]
        case Backup(piece, building, tile):
            tiles = _leaving(city, piece) + taking(tile)
            owns = _landmarks_beside(city, piece)
            return [("backup", f"plan:{building}", own, *tiles) for own in owns]
        case Buy(service, keep):
            # To buy an extra whose twin is on offer is to buy the twin and keep the extra.
            replaced = state.supply.extras and service in state.supply.offer
            kept = [f"keep:{keep or service}"] if replaced else []
            return [("buy", f"service:{service}", *kept)]
    return [(str(move),)]


class _Picks(dict[Part, tuple[Part, str, Path]]):
    """Each part with its pick, and with its tile's if one is to be chosen. Moves share them."""

    def __init__(self, city: City, offers: str) -> None:
        self._city, self._offers = city, offers

    def __missing__(self, part: Part) -> tuple[Part, str, Path]:
        if isinstance(part, Piece):
            pick, tile = _OWN[part[:2]], _leaving(self._city, part) if part.tile else ()
        elif isinstance(part, Space):
            pick, tile = _FREE[part], ()
        else:
            pick, tile = f"{self._offers}:{part[0]}", taking(part[1])
        return self.setdefault(part, (part, pick, tile))


def _branches() -> Tree:
    return defaultdict(_branches)


def _tree(state: Rivermount, leaf: Leaf, only: Path = ()) -> Tree:
    """The picks of the legal moves. It may leave out those that do not begin with ``only``."""
    moves, tree = state.legal_moves(), _branches()
    in_row, in_plans = _Picks(state.city, "row"), _Picks(state.city, "plan")
    for group in moves.groups if isinstance(moves, Moves) else [ready(moves)]:
        make, ones, others = group
        if not (verb := _VERBS.get(make)):
            for move in ones:
                for *steps, last in _paths_to(state, move):
                    reduce(getitem, steps, tree)[last] = leaf(move)
        elif ones and others and only[:1] in ((), (verb,)):
            _add_group(tree[verb], group, in_row if verb == "take" else in_plans, leaf, only[1:2])
    return tree


def _add_group(node: Tree, group: Group[SeatMove], picks: _Picks, leaf: Leaf, only: Path) -> None:
    """Each move under the picks of its two parts, and then under its tile's if it has that."""
    make, ones, others = group
    # A Backup Plan is picked before the Building that it replaces, and an Overhaul in either order.
    plan_first, either_order = _VERBS[make] == "backup", _VERBS[make] == "overhaul"
    partners = [picks[other] for other in others]
    for one, its_pick, its_tile in map(picks.__getitem__, ones):
        for other, other_pick, other_tile in partners:
            if only and only[0] not in (its_pick, other_pick):
                continue
            first, second = (other_pick, its_pick) if plan_first else (its_pick, other_pick)
            if tile := its_tile or other_tile:
                node[first][second][tile[0]] = leaf(make(one, other))
            else:
                node[first][second] = leaf(make(one, other))
            if either_order:
                node[second][first] = node[first][second]


def _refusals(state: Rivermount, offered: Tree) -> dict[str, str]:
    """Why each thing that is not offered cannot be done, in the rules' own words."""
    trials: dict[str, SeatMove] = {
        "take": Take(Piece(SPACES[0], LANDMARK)),
        **dict.fromkeys([*_NOTHING_TO_DO, "demand"], Demand()),
        "buy": Buy(state.supply.offer[0]),
        "recover": Recover(),
        "end": End(),
    }
    refusals = {}
    for verb, trial in trials.items():
        if verb not in offered:
            try:
                state.play(trial)
                refusals[verb] = _NOTHING_TO_DO[verb]
            except IllegalMove as refusal:
                refusals[verb] = str(refusal)
    return refusals


def legal_moves(state: Rivermount) -> LegalMoves:
    tree = _tree(state, str)
    return LegalMoves(tree, _refusals(state, tree))


def picked(state: Rivermount, picks: Path) -> Sequence[SeatMove]:
    """The legal moves that begin with these picks, which must name a Building if one moves."""
    if len(picks) < 2 and (not picks or picks[0] in ("take", *_NOTHING_TO_DO)):
        return []
    if picks[0] not in (*_NOTHING_TO_DO, "demand"):
        state = replace(state, actions=ACTIONS_A_TURN)  # Actions are most of the moves to list.
    node: object = _tree(state, lambda move: move, picks)
    for pick in picks:
        node = node.get(pick, {}) if isinstance(node, dict) else {}
    return distinct(_leaves(node))


def _leaves(node: Any) -> list[SeatMove]:
    return [*chain(*map(_leaves, node.values()))] if isinstance(node, dict) else [node]
