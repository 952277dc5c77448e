"""The engines of Akropolis, taught to play out any legal move for the coach."""

from citywright.akropolis.athena.game import Athena
from citywright.akropolis.athena.minis import facings
from citywright.akropolis.athena.notation import Complete, Pass
from citywright.akropolis.game import Akropolis
from citywright.akropolis.notation import Take, Tile
from citywright.akropolis.pantheon.game import Pantheon
from citywright.akropolis.pantheon.notation import Altar, Ask, Lay, Replace, SeatMove, Word
from citywright.bots.akropolis.athena.kernel import game as athena
from citywright.bots.akropolis.athena.kernel.engine import AthenaEngine, load_game
from citywright.bots.akropolis.kernel import grid
from citywright.bots.akropolis.kernel.engine import AkropolisEngine, load_position
from citywright.bots.akropolis.pantheon.kernel import game as pantheon
from citywright.bots.akropolis.pantheon.kernel.engine import PantheonEngine

_WORDS = {
    Word.OPEN: pantheon.OPEN,
    Word.END: pantheon.END,
    Word.GIVE: pantheon.GIVE,
    Word.DECLINE: pantheon.DECLINE,
}


class AkropolisExaminer(AkropolisEngine):
    def consider(self, state: Akropolis, move: Take) -> int:
        load_position(self._position, state)
        number = grid.spot_number(move.spot) * 32 + (move.position - 1) * 4 + _way(state, move)
        self._state, self._moves = state, [number]
        return 0


class AthenaExaminer(AthenaEngine):
    def consider(self, state: Athena, move: Take | Complete | Pass) -> int:
        load_game(self._game, state)
        self._state, self._moves = state, [_athena_number(state, move)]
        return 0


class PantheonExaminer(PantheonEngine):
    def consider(self, state: Pantheon, move: SeatMove) -> int:
        self._load(state)
        self._moves = [_pantheon_number(state, move)]
        return 0


def _way(state: Akropolis, move: Take) -> int:
    return state.site.tiles[move.position - 1].turns().index(move.kinds)


def _athena_number(state: Athena, move: Take | Complete | Pass) -> int:
    if isinstance(move, Pass):
        return athena.PASS
    if isinstance(move, Take):
        return grid.spot_number(move.spot) << 11 | _way(state, move) << 8 | move.position - 1
    card = [display.card for display in state.displays].index(move.card)
    minis: list[str | None] = list(state.displays[card].minis)
    gift = minis.index(move.give) if move.give else 0
    if move.give:
        minis[gift] = None
    choice = card << 6 | gift << 3 | minis.index(move.mini)
    way = facings(move.mini).index(move.facing)
    return grid.spot_number((move.cell,)) << 11 | way << 8 | choice


def _pantheon_number(state: Pantheon, move: SeatMove) -> int:
    names = [challenge.name for challenge in state.box.challenges]
    match move:
        case Lay(capital, kinds, spot):
            tile = Tile.of(kinds)
            detail = state.hands[state.builder].index(tile) * 4 + tile.turns().index(kinds)
            verb = pantheon.IN_CAPITAL if capital else pantheon.IN_CITY
            return grid.spot_number(spot) << 9 | detail << 3 | verb
        case Altar(name, cell):
            return grid.ORIGIN + grid.step(cell) << 9 | names.index(name) << 3 | pantheon.ALTAR
        case Replace(name):
            return names.index(name) << 3 | pantheon.REPLACE
        case Ask(seat):
            return seat << 3 | pantheon.ASK
    return _WORDS[move]
