"""A player's City board, with their Boats, Services and Action tokens."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from citywright.core.drawable import Drawable
from citywright.core.errors import IllegalMove
from citywright.rivermount.rules.pieces import (
    BUILDINGS,
    RIVER,
    SPACES,
    SPACES_A_BLOCK,
    SPACES_A_SIDE,
    Piece,
    Service,
    Space,
    Tile,
    added,
    removed,
)

TOKENS_A_ROUND = 2
TOKENS_A_BOAT = 2
SERVICE_PRICE = 2

_PIECES = [{building: Piece(space, building) for building in BUILDINGS} for space in SPACES]


class Block(Struct, frozen=True, cache_hash=True, gc=False):
    """The Buildings on each side of a block, and one tile for each Landmark. All are sorted."""

    colour: str
    river: tuple[str, ...] = ()
    mountains: tuple[str, ...] = ()
    tiles: tuple[Tile, ...] = ()

    @property
    def buildings(self) -> tuple[str, ...]:
        return self.river + self.mountains

    @property
    def free(self) -> int:
        return SPACES_A_BLOCK - len(self.river) - len(self.mountains)

    def by(self, side: str) -> tuple[str, ...]:
        return self.river if side == RIVER else self.mountains

    def plus(self, side: str, building: str, tile: Tile | None = None) -> "Block":
        return _changed(self, added, side, building, tile)

    def minus(self, side: str, building: str, tile: Tile | None = None) -> "Block":
        return _changed(self, removed, side, building, tile)


@lru_cache(1 << 12)  # A turn's hundreds of moves make the same few changes to each block.
def _changed(
    block: Block, change: Callable[[Any, Any], Any], side: str, building: str, tile: Tile | None
) -> Block:
    tiles = change(block.tiles, tile) if tile else block.tiles
    if side == RIVER:
        return Block(block.colour, change(block.river, building), block.mountains, tiles)
    return Block(block.colour, block.river, change(block.mountains, building), tiles)


class City(Struct, Drawable, frozen=True):
    blocks: tuple[Block, ...]
    boats: tuple[int, ...] = ()
    """The blocks whose Boats are earned and unused."""
    spent: tuple[int, ...] = ()
    """The blocks whose Boats are turned over."""
    services: tuple[Service, ...] = ()
    tokens: int = TOKENS_A_ROUND
    """Unused Action tokens."""
    used: int = 0
    """Used Action tokens, which a Boat can recover."""

    @classmethod
    def empty(cls, colours: Sequence[str]) -> "City":
        return cls(tuple(map(Block, colours)))

    def pieces(self) -> list[Piece]:
        """Every Building, block by block. Tiles belong to blocks, so none is named."""
        return [
            pieces[building]
            for pieces, side in zip(_PIECES, self._sides(), strict=True)
            for building in side
        ]

    def count(self, building: str) -> int:
        return sum(block.buildings.count(building) for block in self.blocks)

    def free_spaces(self) -> list[Space]:
        sides = zip(SPACES, self._sides(), strict=True)
        return [space for space, side in sides if len(side) < SPACES_A_SIDE]

    def gave_boat(self, block: int) -> bool:
        return block in self.boats or block in self.spent

    def place(self, piece: Piece) -> "City":
        """Filling a block's last space earns its Boat, once in the game."""
        index, side = piece.space
        if len(self.blocks[index].by(side)) == SPACES_A_SIDE:
            raise IllegalMove(f"Both spaces {piece.space.words()} are taken.")
        block = self.blocks[index].plus(side, piece.building, piece.tile)
        earned = not block.free and not self.gave_boat(index)
        boats = added(self.boats, index) if earned else self.boats
        return replace(self, blocks=self._with(index, block), boats=boats)

    def lift(self, piece: Piece) -> "City":
        """The piece must stand there."""
        index, side = piece.space
        block = self.blocks[index].minus(side, piece.building, piece.tile)
        return replace(self, blocks=self._with(index, block))

    def spend_boats(self, count: int) -> "City":
        """Boats are alike, so those of the first blocks are turned over."""
        return replace(self, boats=self.boats[count:], spent=added(self.spent, *self.boats[:count]))

    def buy(self, service: Service) -> "City":
        if len(self.boats) < SERVICE_PRICE:
            raise IllegalMove(
                f"A Service costs {SERVICE_PRICE} Boats and you have {len(self.boats)}."
            )
        if service in self.services:
            raise IllegalMove(f"You cannot own two of the same Service, and you have {service}.")
        return replace(self.spend_boats(SERVICE_PRICE), services=added(self.services, service))

    def recover(self) -> "City":
        """A Boat recovers two used Action tokens, or the only one."""
        if not self.boats:
            raise IllegalMove("Recovering Action tokens costs a Boat and you have none.")
        if not self.used:
            raise IllegalMove("You have no used Action token to recover.")
        count = min(self.used, TOKENS_A_BOAT)
        return replace(self.spend_boats(1), tokens=self.tokens + count, used=self.used - count)

    def __repr__(self) -> str:
        return f"<City: {' '.join(map(str, self.pieces())) or 'empty'}>"

    def _sides(self) -> list[tuple[str, ...]]:
        """The Buildings on each of ``SPACES``."""
        return [side for block in self.blocks for side in (block.river, block.mountains)]

    def _with(self, index: int, block: Block) -> tuple[Block, ...]:
        return (*self.blocks[:index], block, *self.blocks[index + 1 :])
