"""Between Pantheon's plain states and moves, and the kernel's."""

from functools import lru_cache
from itertools import chain
from random import Random

import numpy as np
from numpy.typing import NDArray

from citywright.akropolis.hexes import DISTRICTS
from citywright.akropolis.notation import Tile
from citywright.akropolis.pantheon.challenges import Challenge
from citywright.akropolis.pantheon.game import Pantheon
from citywright.akropolis.pantheon.notation import Altar, Ask, Lay, Replace, SeatMove, Word
from citywright.akropolis.scoring import CONDITIONS
from citywright.bots.akropolis.kernel import grid
from citywright.bots.akropolis.kernel.engine import loaded_hexes
from citywright.bots.akropolis.kernel.playouts import load_city
from citywright.bots.akropolis.kernel.shortlist import KEPT
from citywright.bots.akropolis.pantheon.kernel import game, playouts
from citywright.bots.akropolis.pantheon.kernel.challenges import TRAIT_BITS, WHERES
from citywright.bots.akropolis.pantheon.kernel.features import FEATURES
from citywright.bots.akropolis.pantheon.kernel.judge import judge_moves
from citywright.bots.akropolis.pantheon.prospects import tiles_per_district
from citywright.bots.kernels.jit import Record, new_record
from citywright.bots.kernels.lessons import NOTE, Lessons
from citywright.bots.kernels.network import Weights, new_network
from citywright.core.state import CHANCE, Setup

TRUST_IN_OUTCOME = 0.85
"""λ. The whole team's moves are one chain, several times as long as a seat's in the base game."""
CLOSE_CALL = 2.0
"""Once the tile is laid, a move that seems this many points worse than the best is not searched."""

_WORDS = {
    game.OPEN: Word.OPEN,
    game.END: Word.END,
    game.GIVE: Word.GIVE,
    game.DECLINE: Word.DECLINE,
}
_hexes = lru_cache(16)(loaded_hexes)  # most Cities are as they were a move ago


@lru_cache(1 << 10)
def tile_number(tile: Tile) -> int:
    return sum(grid.face_of(kind) << 4 * index for index, kind in enumerate(tile))


def _challenge_row(challenge: Challenge) -> tuple[float, ...]:
    new, each = (sum({TRAIT_BITS[t] for t in ts or ()}) for ts in (challenge.new, challenge.each))
    colour, where = DISTRICTS.index(challenge.colour), WHERES.index(challenge.where)
    needs_new = challenge.new is not None
    return colour, needs_new, new, challenge.count, where, each, tiles_per_district(challenge)


def load_rules(rules: Record, state: Pantheon) -> None:
    box, prices = state.box, state.box.prices
    rules["seats"], rules["hand"] = state.seats, box.hand
    rules["scenario"] = game.SCENARIOS.index(state.scenario)
    rules["capital_price"], rules["replace_price"] = prices.capital, prices.replace
    rules["open_price"], rules["give_price"] = prices.open, prices.give
    rules["stars"] = [state.edition.stars.of(condition.line) for condition in CONDITIONS]
    rules["challenge_count"] = len(box.challenges)
    rules["challenges"][: len(box.challenges)] = list(map(_challenge_row, box.challenges))


def load_position(position: Record, state: Pantheon) -> None:
    """All but the rules."""
    table, piles = position["table"], position["loaded_piles"]
    numbers = {challenge.name: number for number, challenge in enumerate(state.box.challenges)}
    shown = [numbers[name] for name in state.slots if name]
    left = [*map(tile_number, chain(state.unseen, *state.hands))]
    table["turn"], table["laid"], table["pieces"] = state.turn, state.laid is not None, 0
    table["new"] = grid.spot_number(state.new) if state.new else 0
    table["asked"] = game.NOBODY if state.asked is None else state.asked
    table["declined"] = sum(1 << seat for seat in state.declined)
    table["tiles_left"], table["unseen_count"] = len(left), len(state.unseen)
    table["deck_count"], table["vacant"] = len(state.deck), state.slots.count(None)
    table["shown_count"], table["shown"][: len(shown)] = len(shown), shown
    faces = np.array(left, int)[:, None] >> np.arange(0, 12, 4) & 15
    table["coming"] = np.bincount(faces.ravel(), minlength=grid.FIRST_SPLIT)
    table["stones"][: state.seats] = state.stones
    for seat, hand in enumerate(state.hands):
        table["hand_counts"][seat] = len(hand)
        table["hands"][seat, : len(hand)] = list(map(tile_number, hand))
    piles["unseen"][: len(left)] = left
    piles["deck"][: len(state.deck)] = [numbers[name] for name in state.deck]
    position["piles"], position["changed"] = piles, True
    for where, city in (*enumerate(state.cities), (game.CAPITAL, state.capital.city)):
        load_city(position["cities"][where], _hexes(city))
    altars = [grid.ORIGIN + grid.step(altar.cell) for altar in state.capital.altars]
    table["altar_count"], position["altars"][: len(altars)] = len(altars), altars
    position["cities"][game.CAPITAL]["cells"]["flags"][altars] |= game.ALTAR_FLAG


def plain_move(state: Pantheon, move: int) -> SeatMove:
    verb, detail, target = move & 7, move >> 3 & 63, move >> 9
    if verb <= game.IN_CAPITAL:
        kinds = state.hands[state.builder][detail >> 2].turns()[detail & 3]
        return Lay(verb == game.IN_CAPITAL, kinds, grid.spot_cells(target))
    if verb == game.ALTAR:
        return Altar(state.box.challenges[detail].name, grid.spot_cells(4 * target)[0])
    if verb == game.REPLACE:
        return Replace(state.box.challenges[detail].name)
    return Ask(detail) if verb == game.ASK else _WORDS[move]


class PantheonEngine:
    """Pantheon's kernel, with one network."""

    def __init__(self, weights: Weights, width: int = KEPT) -> None:
        self._network, self._width = new_network(weights), width
        self._position, self._work = new_record(game.POSITION), new_record(playouts.WORK)
        self._setup: Setup | None = None

    @staticmethod
    def feature_count(_state: Pantheon) -> int:
        return FEATURES

    def _load(self, state: Pantheon) -> None:
        if state.setup is not self._setup:
            load_rules(self._position["rules"], state)
        load_position(self._position, state)
        self._state, self._setup = state, state.setup

    def rank(self, state: Pantheon) -> NDArray[np.float32]:
        self._load(state)
        judge = self._work["judge"]
        count = judge_moves(self._position, self._network, judge, self._width)
        values: NDArray[np.float32] = judge["values"][:count]
        kept = np.flatnonzero(values >= (values.max() - CLOSE_CALL if state.laid else -np.inf))
        self._moves = judge["moves"][kept].tolist()
        return values[kept]

    def move(self, index: int) -> SeatMove:
        return plain_move(self._state, self._moves[index])

    def play_out(
        self, index: int, seeds: NDArray[np.uint64], turns: int
    ) -> tuple[NDArray[np.float32], int]:
        values = np.empty(len(seeds), np.float32)
        kernel = self._position, self._network, self._work
        return values, playouts.play_out(*kernel, self._moves[index], seeds, turns, values)

    def deals_matter(self) -> bool:
        return bool(self._state.unseen or self._state.deck)

    def play_itself(self, state: Pantheon, seed: int) -> Lessons:
        rng = Random(seed)
        while state.actor == CHANCE:
            state = state.play(state.draw(rng))
        self._load(state)
        # A row for each turn, and one each time that a Challenge is turned up or taken down.
        rows = self._position["table"]["tiles_left"] + 2 * len(state.box.challenges)
        features, notes = np.empty((rows, FEATURES), np.float32), np.empty(rows, NOTE)
        kernel = self._position, self._network, self._work
        rows = playouts.play_itself(*kernel, seed, features, notes)
        total = playouts.total(self._position, self._work)
        return Lessons(
            features[:rows], _targets(notes[:rows], total), np.array([total], np.float32)
        )


def _targets(notes: NDArray[np.void], result: float) -> NDArray[np.float32]:
    """What the network should have added to each forecast, by TD(λ)."""
    targets = []
    for banked, estimate in reversed(notes[["banked", "estimate"]].tolist()):
        targets.append(result - banked)
        result = TRUST_IN_OUTCOME * result + (1 - TRUST_IN_OUTCOME) * estimate
    return np.array(targets[::-1], np.float32)
