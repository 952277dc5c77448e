"""How the network plays on in Rivermount. A playout finishes the mover's turn, and then counts
that seat's own."""

import numpy as np

from citywright.bots.kernel.playouts import Steps, best_index, kernel_of, work_type
from citywright.bots.kernel.samples import store_bags, store_features
from citywright.jit.compiler import Struct, helper
from citywright.jit.rng import RNG, roll
from citywright.rivermount.kernel.codes import END, VERBS, verb_of
from citywright.rivermount.kernel.position import (
    LINE_COUNT,
    NO_DEAL,
    TABLE,
    actor,
    deal,
    go_back,
    is_over,
    play,
    remember,
    scored_lead,
    scored_total,
    seed_piles,
)
from citywright.rivermount.kernel.ranking import RANKER, prepare, rank_moves
from citywright.rivermount.rules.scoring import LINES
from citywright.rivermount.rules.supply import BUILT_BY, GOAL_COUNT

FIGURES = (*LINES, *(f"goal {place}" for place in range(GOAL_COUNT)))
"""The points of each line, and of each of the game's Goals in order."""
JITTER = 1.5
"""The most points by which a rough playout misjudges a take. So little is dealt within a round
that every playout would otherwise follow one line, and a search would trust its accidents."""

WORK = work_type(
    TABLE,
    max(seats * built[-1] for seats, built in BUILT_BY.items()),
    ranker=RANKER,
    jitter=RNG,
    prepared=np.bool_,  # whether the ranker knows this turn
    verbs=(np.int64, VERBS),  # how often practice has played each
)


@helper
def _shuffle(position: Struct, work: Struct) -> None:
    seed_piles(position.table, work.rng.state)
    work.prepared = False


@helper
def _varies(position: Struct, work: Struct) -> bool:
    return bool(work.rough and not position.table.taken)


@helper
def _is_sure(position: Struct, work: Struct) -> bool:
    return bool(position.table.due == NO_DEAL and not _varies(position, work))


@helper
def _rank(position: Struct, network: Struct, work: Struct) -> int:
    prepare(position, network, work.ranker)
    return rank_moves(position, network, work.ranker)


@helper
def _begin(position: Struct, _network: Struct, work: Struct) -> None:
    play(position, work.move)
    work.turns += work.move != END
    work.prepared = False


@helper
def _play_best(position: Struct, network: Struct, work: Struct) -> int:
    deal(position)
    if not work.prepared:
        prepare(position, network, work.ranker)
    count, values = rank_moves(position, network, work.ranker), work.ranker.values
    work.value = values[best_index(values, count)]
    for index in range(count * _varies(position, work)):
        # By the deal and the move alone, so that two playouts of one deal stay alike.
        work.jitter.state = work.rng.state + np.uint64(work.ranker.moves.items[index] * 977)
        values[index] += JITTER * roll(work.jitter, 1024) / 1024
    move: int = work.ranker.moves.items[best_index(values, count)]
    work.prepared = move != END
    play(position, move)
    work.nodes += 1
    return move


@helper
def _advance(position: Struct, network: Struct, work: Struct) -> None:
    own = actor(position) == work.seat
    work.turns -= (_play_best(position, network, work) == END) & own


@helper
def _practise(position: Struct, network: Struct, work: Struct, sample: Struct) -> bool:
    """Each turn's end is a sample. That move is valued last, so the ranker still describes it."""
    seat = actor(position)
    move = _play_best(position, network, work)
    work.verbs[verb_of(move)] += 1
    if move != END:
        return False
    sample.seat, sample.estimate, sample.banked = seat, work.value, work.ranker.banked
    store_features(sample, work.ranker.features)
    store_bags(sample, work.ranker.bags, position.rules.seats)
    return True


@helper
def _write_sheet(position: Struct, seat: int, sheet: Struct) -> None:
    for line in range(LINE_COUNT):
        sheet[line] = position.table.lines[seat, line]
    for goal in range(GOAL_COUNT):
        sheet[LINE_COUNT + goal] = position.table.goal_points[seat, goal]


run = kernel_of(
    Steps(
        actor=actor,
        is_over=is_over,
        total=scored_total,
        result=scored_lead,
        remember=remember,
        go_back=go_back,
        shuffle=_shuffle,
        is_sure=_is_sure,
        rank=_rank,
        begin=_begin,
        advance=_advance,
        practise=_practise,
        write_sheet=_write_sheet,
    )
)
