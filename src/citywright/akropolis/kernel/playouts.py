"""How the network plays on in the base game and solo. A playout counts the mover's own turns."""

import numpy as np

from citywright.akropolis.kernel import position as rules
from citywright.akropolis.kernel.endgame import options_after
from citywright.akropolis.kernel.ranking import (
    RANKER,
    describe,
    rank_likely_moves,
    rank_moves,
    teach_policy,
)
from citywright.akropolis.kernel.sheets import write_sheet
from citywright.akropolis.rules.edition import MAX_TILES
from citywright.bots.kernel.network import MAX_POLICY, POLICY_WIDTH
from citywright.bots.kernel.options import OPTIONS
from citywright.bots.kernel.playouts import Steps, best_index, kernel_of, work_type
from citywright.bots.kernel.samples import store_bags, store_features
from citywright.jit.compiler import Struct, helper
from citywright.jit.rng import roll

WIDTH = 8
"""The moves that the network values at each node of a playout, and in practice."""
SURE_WIDTH = 24
"""Before the first deal, where no averaging makes up for a good move that is overlooked."""
TEACH_ONE_IN = 80
"""In practice, the policy learns from one in this many turns. Each costs as much as ten others."""

WORK = work_type(
    rules.TABLE,
    MAX_TILES,
    ranker=RANKER,
    policy_gradient=(np.float32, (MAX_POLICY, POLICY_WIDTH)),
    options=OPTIONS,
)


@helper
def _shuffle(position: Struct, work: Struct) -> None:
    rules.shuffle_tiles(position, work.rng)


@helper
def _is_sure(position: Struct, work: Struct) -> bool:
    is_last = work.turns <= 1 and rules.actor(position) == work.seat
    return bool(position.table.site_count > 1 and not is_last)


@helper
def _rank(position: Struct, network: Struct, work: Struct) -> int:
    return rank_moves(position, network, work.ranker)


@helper
def _begin(position: Struct, _network: Struct, work: Struct) -> None:
    rules.play(position, work.move)


@helper
def _play_best(position: Struct, network: Struct, work: Struct) -> None:
    rules.deal(position)
    if rules.is_architect(position, rules.actor(position)):
        move = rules.architects_move(position)
    else:
        count = rank_likely_moves(
            position, network, work.ranker, SURE_WIDTH if work.sure else WIDTH
        )
        best = best_index(work.ranker.values, count)
        move, work.value = work.ranker.moves[best], work.ranker.values[best]
    rules.play(position, move)
    work.nodes += 1


@helper
def _advance(position: Struct, network: Struct, work: Struct) -> None:
    work.turns -= rules.actor(position) == work.seat
    _play_best(position, network, work)


@helper
def _practise(position: Struct, network: Struct, work: Struct, sample: Struct) -> bool:
    rules.deal(position)
    seat = rules.actor(position)
    if not rules.is_architect(position, seat) and roll(work.rng, TEACH_ONE_IN) == 0:
        slot = roll(work.rng, rules.affordable(position, seat))
        teach_policy(position, network, work.ranker, slot, work.policy_gradient)
    _play_best(position, network, work)
    if rules.is_architect(position, seat) or rules.is_over(position):
        return False
    sample.seat, sample.estimate = seat, work.value
    sample.banked = describe(position, seat, work.ranker)
    store_features(sample, work.ranker.features)
    store_bags(sample, work.ranker.bags, position.rules.seats)
    return True


run = kernel_of(
    Steps(
        actor=rules.actor,
        is_over=rules.is_over,
        total=rules.score,
        result=rules.margin,
        remember=rules.remember,
        go_back=rules.go_back,
        shuffle=_shuffle,
        is_sure=_is_sure,
        rank=_rank,
        begin=_begin,
        advance=_advance,
        practise=_practise,
        write_sheet=write_sheet,
        list_options=options_after,
    )
)
