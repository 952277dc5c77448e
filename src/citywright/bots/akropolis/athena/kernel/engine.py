"""Between Athena's plain states and moves, and the kernel's."""

from dataclasses import replace
from random import Random

import numpy as np
from numpy.typing import NDArray

from citywright.akropolis.athena.game import Athena
from citywright.akropolis.athena.minis import facings
from citywright.akropolis.athena.notation import PASS, Complete, Pass
from citywright.akropolis.city import City
from citywright.akropolis.hexes import QUARRY
from citywright.akropolis.notation import Take
from citywright.akropolis.solo import Solo
from citywright.bots.akropolis.athena.kernel import game as kernel
from citywright.bots.akropolis.athena.kernel import playouts
from citywright.bots.akropolis.athena.kernel.deck import card_record, face_of
from citywright.bots.akropolis.athena.kernel.features import feature_count
from citywright.bots.akropolis.kernel import grid
from citywright.bots.akropolis.kernel.engine import load_position, loaded_hexes
from citywright.bots.akropolis.kernel.playouts import load_city
from citywright.bots.kernels.jit import Record, new_record
from citywright.bots.kernels.lessons import NOTE, Lessons
from citywright.bots.kernels.network import Weights, new_network


def load_game(game: Record, state: Athena) -> None:
    load_position(game["position"], replace(state, cities=()))
    for seat, city in enumerate(state.cities):
        _load_city(game, seat, city)
    progress = game["progress"]
    progress["completing"] = kernel.NOBODY if state.completing is None else state.completing
    progress["completed"], game["stone_with_statue"] = 0, state.box.stone_with_statue
    for index, (card, minis) in enumerate(state.displays):
        game["cards"][index] = card_record(card)
        game["minis"][index, : len(minis)] = list(map(face_of, minis))
        progress["left"][index] = (1 << len(minis)) - 1
        for seat, completed in enumerate(state.completed):
            progress["completed"][seat] |= (card in completed) << index


def _load_city(game: Record, seat: int, city: City) -> None:
    """The base game knows no split hex, so it lays out a City of Quarries for us to paint."""
    hexes = sorted(city.hexes.values(), key=lambda hex_: hex_.cell)
    rows = loaded_hexes(City(hex_._replace(kind=QUARRY, facing=None) for hex_ in hexes))
    built = rows[: len(hexes)]
    built["face"] = [face_of(hex_.kind, hex_.facing) for hex_ in hexes]
    game["is_mini"][seat, built["tile"]] = [hex_.mini for hex_ in hexes]
    load_city(game["position"]["cities"][seat], rows)


def plain_move(state: Athena, move: int) -> Take | Complete | Pass:
    if move == kernel.PASS:
        return PASS
    spot, way, choice = grid.spot_cells(move >> 11), move >> 8 & 7, move & 255
    if state.completing is None:
        return Take(choice + 1, state.site.tiles[choice].turns()[way], spot)
    card, minis = state.displays[choice >> 6]
    mini, gift = minis[choice & 7], minis[choice >> 3 & 7] if isinstance(state, Solo) else None
    return Complete(card, mini, spot[0], facings(mini)[way], gift)


class AthenaEngine:
    """The kernel of Athena, solo included, with one network."""

    def __init__(self, weights: Weights) -> None:
        self._game, self._features = new_record(kernel.GAME), len(weights["first"])
        self._work = new_record(playouts.WORK)
        self._records = self._game, new_network(weights), self._work

    @staticmethod
    def feature_count(state: Athena) -> int:
        return feature_count(state.seats)

    def rank(self, state: Athena) -> NDArray[np.float32]:
        load_game(self._game, state)
        count, judge = playouts.rank(*self._records), self._work["judge"]
        self._state, self._moves = state, judge["moves"][:count].tolist()
        return np.array(judge["values"][:count])

    def move(self, index: int) -> Take | Complete | Pass:
        return plain_move(self._state, self._moves[index])

    def play_out(
        self, index: int, seeds: NDArray[np.uint64], turns: int
    ) -> tuple[NDArray[np.float32], int]:
        move, values = self._moves[index], np.empty(len(seeds), np.float32)
        return values, playouts.play_out(*self._records, move, seeds, turns, values)

    def deals_matter(self) -> bool:
        return bool(self._state.site.unseen)

    def play_itself(self, state: Athena, seed: int) -> Lessons:
        rng = Random(seed)
        while state.setting_out:
            state = state.play(state.draw(rng))
        load_game(self._game, state)
        # Each turn has a tile and at most one pass, and each seat completes each card once.
        rows = 2 * len(state.site.unseen + state.site.tiles) + kernel.IN_PLAY * state.seats
        features, notes = np.empty((rows, self._features), np.float32), np.empty(rows, NOTE)
        count = playouts.play_itself(*self._records, seed, features, notes)
        totals = [playouts.standing(self._game, seat)[0] for seat in range(len(state.cities))]
        return Lessons(features[:count], notes["target"][:count], np.array(totals, np.float32))
