"""Rivermount's engine, taught to play out any legal move for the coach."""

from citywright.bots.rivermount.kernel import codes
from citywright.bots.rivermount.kernel.codes import SERVICES, TILES
from citywright.bots.rivermount.kernel.engine import RivermountEngine
from citywright.rivermount import notation
from citywright.rivermount.game import Rivermount
from citywright.rivermount.pieces import BUILDINGS, SPACES, Piece, Space

_BARE: dict[notation.SeatMove, int] = {
    notation.Demand(): codes.DEMAND,
    notation.Decline(): codes.DECLINE,
    notation.Recover(): codes.RECOVER,
    notation.End(): codes.END,
}


class RivermountExaminer(RivermountEngine):
    def consider(self, state: Rivermount, move: notation.SeatMove) -> int:
        self._loaded(state)
        verb, first, second = _parts(move)
        self._moves = [verb | first << codes.FIRST_SHIFT | second << codes.SECOND_SHIFT]
        return 0


def _parts(move: notation.SeatMove) -> tuple[int, int, int]:
    match move:
        case notation.Take(piece):
            return codes.TAKE, _free(piece.space), _number(piece)
        case notation.Overhaul(first, second):
            return codes.OVERHAUL, _number(first), _number(second)
        case notation.Backup(piece, building, tile):
            return codes.BACKUP, _number(piece), _number(Piece(piece.space, building, tile))
        case notation.Relocate(piece, to):
            return codes.RELOCATE, _number(piece), _free(to)
        case notation.Buy(service, keep):
            if keep:
                return codes.BUY_AND_KEEP, SERVICES.index(service), SERVICES.index(keep)
            return codes.BUY, SERVICES.index(service), 0
    return _BARE[move], 0, 0


def _number(piece: Piece) -> int:
    building, tile = BUILDINGS.index(piece.building), TILES.index(piece.tile)
    return SPACES.index(piece.space) | building << codes.SPACE_BITS | tile << codes.TILE_SHIFT


def _free(space: Space) -> int:
    return SPACES.index(space) | codes.NOTHING << codes.SPACE_BITS
