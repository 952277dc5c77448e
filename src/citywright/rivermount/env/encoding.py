"""Rivermount's actions and fields.

An action names what comes into a city as an *offer*: one of the five types, or a Landmark with one
of the 40 Requirement tiles. It names what leaves a space by its *pick*: the space's ordinary
Buildings come first, and then its Landmark with each of the block's tiles: at most four.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from citywright.core.state import Move
from citywright.envs.draws import Draw
from citywright.envs.encoding import Encoding, fill, from_seat
from citywright.envs.layout import Parts
from citywright.rivermount.rules.city import Block, City
from citywright.rivermount.rules.notation import Backup, Buy, Overhaul, Relocate, Take, read_move
from citywright.rivermount.rules.pieces import (
    BLOCKS,
    BUILDINGS,
    LANDMARK,
    SERVICES,
    SIDES,
    SPACES,
    SPACES_A_BLOCK,
    TILES,
    TYPES,
    Piece,
    Space,
    Tile,
)
from citywright.rivermount.rules.state import Rivermount
from citywright.rivermount.rules.supply import ROUNDS

OFFERS: Final = (*((kind, None) for kind in TYPES), *((LANDMARK, tile) for tile in TILES))
PAIRS: Final = tuple(combinations(SPACES, 2))
PICKS: Final = SPACES_A_BLOCK


def _numbered(things: Iterable[Any]) -> dict[Any, int]:
    return {thing: number for number, thing in enumerate(things)}


_BUILDING, _SERVICE, _TILE = _numbered(BUILDINGS), _numbered(SERVICES), _numbered(TILES)
_OFFER, _SPACE, _PAIR = _numbered(OFFERS), _numbered(SPACES), _numbered(PAIRS)


class RivermountEncoding(Encoding[Rivermount]):
    version = 1

    def __init__(self, start: Rivermount) -> None:
        self._goals = _numbered(start.box.goals)
        self._scored: tuple[object, Sequence[int]] = None, ()
        super().__init__(start)

    def openings(self) -> NDArray[np.bool_]:
        mask: NDArray[np.bool_] = np.arange(self.actions.size) == self.actions.number("demand")
        return mask

    def due(self, state: Rivermount) -> Draw:
        what, supply = state.deals[0], state.supply
        if what == "goals":
            return Draw("deal goals", [(state.due, state.box.goals)])
        bag = what in ("row", "backup")
        stack = supply.bag if bag else supply.stack if what == "tiles" else supply.deck
        first = min(state.due, len(stack.unseen))
        return Draw(f"deal {what}", [(first, stack.unseen), (state.due - first, stack.discards)])

    def pieces(self) -> Iterable[object]:
        box = self.start.box
        return [*box.goals, *box.bag, *box.tiles, *box.services]

    def _action_shapes(self) -> dict[str, tuple[int, ...]]:
        return {
            "take": (len(OFFERS), len(SPACES)),
            "overhaul": (len(PAIRS), PICKS, PICKS),
            "backup": (len(SPACES), PICKS, len(OFFERS)),
            "relocate": (len(SPACES), PICKS, len(SPACES)),
            "demand": (),
            "buy": (len(SERVICES),),
            "buy_and_keep": (len(SERVICES), len(SERVICES)),
            "decline": (),
            "recover": (),
            "end": (),
        }

    def _field_shapes(self) -> dict[str, tuple[int, ...]]:
        return {
            **dict.fromkeys(("round", "row", "taken", "actions"), ()),
            **dict.fromkeys(("first", "boats", "tokens", "used"), (self.seats,)),
            "buildings": (self.seats, len(SPACES), len(BUILDINGS)),
            "tiles": (self.seats, BLOCKS, SPACES_A_BLOCK),
            "gave_boat": (self.seats, BLOCKS),
            "services": (self.seats, len(SERVICES)),
            "goals": (ROUNDS, len(self._goals)),
            "rows": (self.seats, len(BUILDINGS)),
            **dict.fromkeys(("backup", "bag"), (len(BUILDINGS),)),
            **dict.fromkeys(("revealed", "stack", "stack_discards"), (len(TILES),)),
            **dict.fromkeys(("offer", "extras", "deck", "deck_discards"), (len(SERVICES),)),
        }

    def _mark(self, state: Rivermount, seat: int, mask: NDArray[np.bool_]) -> None:
        mask[[self._encode(state, move) for move in state.legal_moves()]] = True

    def _encode(self, state: Rivermount, move: Any) -> int:
        number, city = self.actions.number, state.city
        match move:
            case Take(piece):
                return number("take", _OFFER[piece[1:]], _SPACE[piece.space])
            case Overhaul(one, other):
                if (one.space, other.space) not in _PAIR:
                    one, other = other, one
                pair = _PAIR[one.space, other.space]
                return number("overhaul", pair, _pick(city, one), _pick(city, other))
            case Backup(piece, building, tile):
                offer = _OFFER[building, tile]
                return number("backup", _SPACE[piece.space], _pick(city, piece), offer)
            case Relocate(piece, to):
                return number("relocate", _SPACE[piece.space], _pick(city, piece), _SPACE[to])
            case Buy(service, None):
                return number("buy", _SERVICE[service])
            case Buy(service, keep):
                return number("buy_and_keep", _SERVICE[service], _SERVICE[keep])
        return number(str(move))

    def _decode(self, state: Rivermount, name: str, index: tuple[int, ...]) -> Move:
        city = state.city
        match name:
            case "take":
                return Take(Piece(SPACES[index[1]], *OFFERS[index[0]]))
            case "overhaul":
                one, other = PAIRS[index[0]]
                leaves = one.block != other.block
                first = _picked(city, one, index[1], leaves)
                return Overhaul.of(first, _picked(city, other, index[2], leaves))
            case "backup":
                return Backup(_picked(city, SPACES[index[0]], index[1], True), *OFFERS[index[2]])
            case "relocate":
                space, to = SPACES[index[0]], SPACES[index[2]]
                return Relocate(_picked(city, space, index[1], space.block != to.block), to)
            case "buy" | "buy_and_keep":
                return Buy(*(SERVICES[service] for service in index))
        return read_move(name)

    def _totals(self, state: Rivermount) -> Sequence[int]:
        """They change only when a round is scored."""
        scored = self._scored
        if scored[0] != (known := (state.goals, state.scored, state.noted)):
            self._scored = scored = known, super()._totals(state)
        return scored[1]

    def _describe(self, state: Rivermount, seat: int, fields: Parts) -> None:
        supply = state.supply
        fields["round"][...], fields["row"][...] = len(state.scored), supply.row
        fields["taken"][...], fields["actions"][...] = state.taken, state.actions
        fields["first"][(state.first - seat) % self.seats] = 1
        for place, city in enumerate(from_seat(state.cities, seat)):
            fields["boats"][place], fields["used"][place] = len(city.boats), city.used
            fields["tokens"][place] = city.tokens
            fields["buildings"][place], fields["tiles"][place] = _board(city.blocks)
            fields["gave_boat"][place, [*city.boats, *city.spent]] = 1
            fields["services"][place] = _counts(city.services, _SERVICE)
        for round_, field in enumerate(fields["goals"]):
            field[[self._goals[goal.id] for goal in state.round_goals(round_)]] = 1
        fill(fields["rows"], [_counts(row, _BUILDING) for row in supply.rows])
        for name, pieces, numbers in (
            ("backup", supply.backup, _BUILDING),
            ("bag", supply.bag.unseen, _BUILDING),
            ("revealed", supply.revealed, _TILE),
            ("stack", supply.stack.unseen, _TILE),
            ("stack_discards", supply.stack.discards, _TILE),
            ("offer", supply.offer, _SERVICE),
            ("extras", supply.extras, _SERVICE),
            ("deck", supply.deck.unseen, _SERVICE),
            ("deck_discards", supply.deck.discards, _SERVICE),
        ):
            fields[name][:] = _counts(pieces, numbers)


def _counts(pieces: Iterable[Any], numbers: Mapping[Any, int]) -> list[int]:
    counts = [0] * len(numbers)
    for piece in pieces:
        counts[numbers[piece]] += 1
    return counts


@lru_cache(64)
def _board(blocks: tuple[Block, ...]) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """A city's rows of the fields ``buildings`` and ``tiles``."""
    buildings = [_counts(block.by(side), _BUILDING) for block in blocks for side in SIDES]
    tiles = np.zeros((BLOCKS, SPACES_A_BLOCK), np.float32)
    for row, block in zip(tiles, blocks, strict=True):
        fill(row, sorted(1 + _TILE[tile] for tile in block.tiles))
    return np.array(buildings, np.float32), tiles


@lru_cache(512)
def _picks(block: Block, side: str) -> list[tuple[str, Tile | None]]:
    ordinary = [(building, None) for building in block.by(side) if building != LANDMARK]
    return [*ordinary, *((LANDMARK, tile) for tile in sorted(block.tiles, key=_TILE.__getitem__))]


def _pick(city: City, piece: Piece) -> int:
    """Twins have the pick of the first, and so has a Landmark that takes no tile along."""
    block = city.blocks[piece.space.block]
    picks = _picks(block, piece.space.side)
    if piece.building == LANDMARK and not piece.tile:
        return len(picks) - len(block.tiles)
    return picks.index(piece[1:])


def _picked(city: City, space: Space, pick: int, leaves: bool) -> Piece:
    building, tile = _picks(city.blocks[space.block], space.side)[pick]
    return Piece(space, building, tile if leaves else None)
