"""How the network plays on in Pantheon. A playout counts the whole team's turns."""

import numpy as np

from citywright.akropolis.kernel.sheets import write_districts, write_heights
from citywright.akropolis.kernel.shortlist import KEPT
from citywright.akropolis.pantheon.kernel import position as rules
from citywright.akropolis.pantheon.kernel.features import FEATURES, describe
from citywright.akropolis.pantheon.kernel.ranking import (
    RANKER,
    is_settled,
    play_granted,
    rank_moves,
)
from citywright.akropolis.rules.edition import MAX_TILES
from citywright.bots.kernel.network import points_to_come
from citywright.bots.kernel.playouts import Steps, best_index, kernel_of, work_type
from citywright.bots.kernel.samples import store_features
from citywright.jit.compiler import Struct, copy, helper
from citywright.jit.rng import roll, shuffle

PRACTICE_WIDTH = 5
EXPLORE_ONE_IN = 40
"""In practice, one in this many choices after laying is random, so that each gets tried."""

# A sample for each turn, and one each time that a Challenge is turned up or taken down.
WORK = work_type(rules.TABLE, MAX_TILES + 2 * rules.MAX_CHALLENGES, ranker=RANKER, width=np.int64)


@helper
def _shuffle(position: Struct, work: Struct) -> None:
    table, piles = position.table, position.piles
    copy(position.loaded_piles, piles)
    shuffle(work.rng, piles.unseen, table.unseen_count)
    shuffle(work.rng, piles.deck, table.deck_count)


@helper
def _is_sure(_position: Struct, _work: Struct) -> bool:
    """A tile is drawn after nearly every turn."""
    return False


@helper
def _rank(position: Struct, network: Struct, work: Struct) -> int:
    return rank_moves(position, network, work.ranker, KEPT)


@helper
def _begin(position: Struct, _network: Struct, work: Struct) -> None:
    rules.play(position, work.move)


@helper
def _advance(position: Struct, network: Struct, work: Struct) -> None:
    """The first move after the work's turns is valued, and not played."""
    rules.deal(position)
    ranker = work.ranker
    best = best_index(ranker.values, rank_moves(position, network, ranker, work.width))
    work.value = ranker.values[best]
    work.nodes += 1
    if position.table.turn < work.root.turn + work.turns:
        play_granted(position, ranker.moves[best])
    else:
        work.turns = 0


@helper
def _practise(position: Struct, network: Struct, work: Struct, sample: Struct) -> bool:
    """Each position that is chosen after a tile is laid makes a sample."""
    rules.deal(position)
    table, ranker, seen = position.table, work.ranker, work.ranker.inputs.features
    count, laid = rank_moves(position, network, ranker, PRACTICE_WIDTH), table.laid
    explores = laid and roll(work.rng, EXPLORE_ONE_IN) == 0
    move = ranker.moves[roll(work.rng, count) if explores else best_index(ranker.values, count)]
    if move != rules.END:
        play_granted(position, move)
    stored = laid != 0 and not is_settled(table)
    if stored:
        sample.seat, sample.banked = 0, describe(position, ranker.inputs)
        to_come = points_to_come(network, network.first_bias, seen, FEATURES)
        sample.estimate = sample.banked + to_come
        store_features(sample, seen)
    if move == rules.END:
        rules.play(position, move)
    return bool(stored)


@helper
def _write_sheet(position: Struct, seat: int, sheet: Struct) -> None:
    rules.total(position, seat)
    write_districts(position.tally, position.rules.stars, sheet)
    write_heights(position.cities[rules.CAPITAL], sheet)


run = kernel_of(
    Steps(
        actor=rules.actor,
        is_over=rules.is_over,
        total=rules.total,
        result=rules.total,
        remember=rules.remember,
        go_back=rules.go_back,
        shuffle=_shuffle,
        is_sure=_is_sure,
        rank=_rank,
        begin=_begin,
        advance=_advance,
        practise=_practise,
        write_sheet=_write_sheet,
    )
)
