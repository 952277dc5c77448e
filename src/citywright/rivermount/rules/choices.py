"""A seat's legal moves. No two of them lead to the same position."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, groupby, product
from operator import attrgetter

from citywright.core.moves import Group, ready
from citywright.rivermount.rules.city import SERVICE_PRICE, City
from citywright.rivermount.rules.notation import Backup, Buy, Overhaul, Relocate, SeatMove, Take
from citywright.rivermount.rules.pieces import LANDMARK, Piece, Space, Tile, distinct, removed
from citywright.rivermount.rules.supply import Supply

Offered = tuple[str, Tile | None]

_building = attrgetter("building")


def offered(buildings: Iterable[str], revealed: Iterable[Tile]) -> list[Offered]:
    """Each different Building, and a Landmark once with each different tile."""
    return [
        (building, tile)
        for building in distinct(buildings)
        for tile in (distinct(revealed) if building == LANDMARK else (None,))
    ]


def takes(city: City, supply: Supply) -> Group[SeatMove]:
    return take, offered(supply.open_row, supply.revealed), city.free_spaces()


def purchases(city: City, supply: Supply) -> list[Buy]:
    if len(city.boats) < SERVICE_PRICE:
        return []
    buys = [Buy(service) for service in distinct(supply.extras or supply.offer)]
    # To buy a card and keep its twin in its place is to buy the twin.
    pairs = product(distinct(supply.offer), distinct(supply.extras))
    buys += [Buy(service, keep) for service, keep in pairs if service != keep]
    return [buy for buy in buys if buy.service not in city.services]


def rebuilds(city: City, supply: Supply) -> Iterator[Group[SeatMove]]:
    """Every Overhaul, Backup Plan and Relocation."""
    pieces = distinct(city.pieces())
    ordinary = [piece for piece in pieces if piece.building != LANDMARK]
    landmarks = [piece for piece in pieces if piece.building == LANDMARK]
    plans, free = offered(supply.backup, supply.revealed), tuple(city.free_spaces())

    for index, one in enumerate(ordinary, 1):
        later = [p for p in ordinary[index:] if p.building != one.building and p.space != one.space]
        yield Overhaul.of, [one], later
    for kind, alike in groupby(sorted(ordinary, key=_building), _building):
        yield backup, list(alike), [plan for plan in plans if plan[0] != kind]
    for space, here in groupby(ordinary, attrgetter("space")):
        yield Relocate, list(here), removed(free, space) if space in free else free
    for landmark in landmarks:
        yield from _landmark_moves(city, landmark, ordinary, plans, free)
    yield ready(_tile_exchanges(city, landmarks, plans))


def _landmark_moves(
    city: City, landmark: Piece, ordinary: list[Piece], plans: list[Offered], free: Sequence[Space]
) -> Iterator[Group[SeatMove]]:
    """A Landmark leaves its block with any of the block's tiles, and crosses it with none."""
    space, block = landmark.space, landmark.space.block
    leaving = _with_each_tile(city, landmark)
    yield Overhaul.of, leaving, [piece for piece in ordinary if piece.space.block != block]
    across = [piece for piece in ordinary if piece.space.block == block and piece.space != space]
    yield Overhaul.of, [landmark], across
    yield backup, leaving, [plan for plan in plans if plan[0] != LANDMARK]
    yield Relocate, leaving, [other for other in free if other.block != block]
    yield Relocate, [landmark], [other for other in free if other.block == block and other != space]


def _tile_exchanges(city: City, landmarks: list[Piece], plans: list[Offered]) -> list[SeatMove]:
    """Swapping a Landmark for a Landmark moves only tiles, so one stands for all in its block."""
    firsts = {landmark.space.block: landmark for landmark in reversed(landmarks)}
    leaving = [piece for _, one in sorted(firsts.items()) for piece in _with_each_tile(city, one)]
    moves: list[SeatMove] = [
        Overhaul.of(one, other)
        for one, other in combinations(leaving, 2)
        if one.space != other.space and one.tile != other.tile
    ]
    return moves + [
        Backup(piece, building, tile)
        for piece, (building, tile) in product(leaving, plans)
        if building == LANDMARK and tile != piece.tile
    ]


def _with_each_tile(city: City, landmark: Piece) -> list[Piece]:
    tiles = distinct(city.blocks[landmark.space.block].tiles)
    return [Piece(landmark.space, LANDMARK, tile) for tile in tiles]


def take(offer: Offered, space: Space) -> Take:
    return Take(Piece(space, *offer))


def backup(piece: Piece, plan: Offered) -> Backup:
    return Backup(piece, *plan)
