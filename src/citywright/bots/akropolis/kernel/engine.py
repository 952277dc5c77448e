"""Between the plain rules' states and moves, and the kernel's."""

import numpy as np
from numpy.typing import NDArray

from citywright.akropolis.city import City
from citywright.akropolis.game import Akropolis
from citywright.akropolis.hexes import KINDS
from citywright.akropolis.notation import Take
from citywright.akropolis.scoring import CONDITIONS
from citywright.akropolis.solo import Solo
from citywright.bots.akropolis.kernel import grid, playouts
from citywright.bots.akropolis.kernel.features import feature_count
from citywright.bots.akropolis.kernel.game import POSITION
from citywright.bots.kernels.jit import Record, new_record
from citywright.bots.kernels.lessons import NOTE, Lessons
from citywright.bots.kernels.network import Weights, new_network


def loaded_hexes(city: City) -> NDArray[np.void]:
    """A City's hexes and lakes as ``playouts.load_city`` takes them, in an order of their own."""
    hexes = sorted(city.hexes.values(), key=lambda hex_: hex_.cell)
    tiles = {tile: number for number, tile in enumerate(dict.fromkeys(h.tile for h in hexes), 1)}
    rows = [
        (grid.ORIGIN + grid.step(hex_.cell), grid.face_of(hex_.kind), hex_.level, tiles[hex_.tile])
        for hex_ in hexes
    ]
    rows += [(grid.ORIGIN + grid.step(cell), grid.EMPTY, 0, 0) for cell in sorted(city.lakes)]
    return np.array(rows, playouts.LOADED_HEX)


def load_position(position: Record, state: Akropolis) -> None:
    rules, table, site = position["rules"], position["table"], state.site
    tiles = site.tiles + site.unseen
    rules["seats"] = state.seats
    rules["variants"] = sum(1 << i for i, c in enumerate(CONDITIONS) if c.line in state.variants)
    rules["stars"] = [state.edition.stars.of(condition.line) for condition in CONDITIONS]
    rules["prices"] = state.edition.prices
    rules["faces"][: len(tiles)] = [[grid.face_of(kind) for kind in tile] for tile in tiles]
    rules["turns"][: len(tiles)] = [len(tile.turns()) for tile in tiles]
    rules["architect_level"] = rules["quarry_points"] = 0
    if isinstance(state, Solo):
        rules["architect_level"] = state.architect.level
        rules["quarry_points"] = state.architect.quarry_points
        table["heap"] = [0, *map(state.heap.count, KINDS)]
    table["turn"], table["pieces"] = state.turn, 0
    table["site_count"], table["unseen_count"] = len(site.tiles), len(site.unseen)
    table["site"][: len(site.tiles)] = range(len(site.tiles))
    table["unseen"][: len(site.unseen)] = range(len(site.tiles), len(tiles))
    table["stones"][: state.seats] = state.stones
    for seat, city in enumerate(state.cities):
        playouts.load_city(position["cities"][seat], loaded_hexes(city))


def plain_move(state: Akropolis, move: int) -> Take:
    (spot, slot), turn = divmod(move // 4, 8), move % 4
    return Take(slot + 1, state.site.tiles[slot].turns()[turn], grid.spot_cells(spot))


class AkropolisEngine:
    """The kernel of the base game and solo, with one network."""

    def __init__(self, weights: Weights) -> None:
        self._network, self._features = new_network(weights), len(weights["first"])
        self._position, self._work = new_record(POSITION), new_record(playouts.WORK)

    @staticmethod
    def feature_count(state: Akropolis) -> int:
        return feature_count(state.seats)

    def rank(self, state: Akropolis) -> NDArray[np.float32]:
        load_position(self._position, state)
        count = playouts.rank(self._position, self._network, self._work)
        self._state, self._moves = state, self._work["judge"]["moves"][:count].tolist()
        return np.array(self._work["judge"]["values"][:count])

    def move(self, index: int) -> Take:
        return plain_move(self._state, self._moves[index])

    def play_out(
        self, index: int, seeds: NDArray[np.uint64], turns: int
    ) -> tuple[NDArray[np.float32], int]:
        values = np.empty(len(seeds), np.float32)
        kernel = self._position, self._network, self._work
        return values, playouts.play_out(*kernel, self._moves[index], seeds, turns, values)

    def deals_matter(self) -> bool:
        return bool(self._state.site.unseen)

    def play_itself(self, state: Akropolis, seed: int) -> Lessons:
        load_position(self._position, state)
        rows = len(state.site.unseen) + len(state.site.tiles)
        features, notes = np.empty((rows, self._features), np.float32), np.empty(rows, NOTE)
        kernel = self._position, self._network, self._work
        count = playouts.play_itself(*kernel, seed, features, notes)
        totals = [playouts.total(self._position, seat) for seat in range(len(state.cities))]
        return Lessons(features[:count], notes["target"][:count], np.array(totals, np.float32))


def random_totals(state: Akropolis, games: int, seed: int) -> NDArray[np.int32]:
    """Each seat's total in games played at random from a first state."""
    position, totals = new_record(POSITION), np.empty((games, state.seats), np.int32)
    load_position(position, state)
    starting_tile = loaded_hexes(state.cities[0])
    playouts.play_at_random(position, new_record(playouts.WORK), starting_tile, seed, totals)
    return totals
