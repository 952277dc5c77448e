"""Games and parts of games played out by the network. Python calls these."""

import numpy as np

from citywright.bots.kernels.copying import copy
from citywright.bots.kernels.jit import Record, helper, kernel, record_type
from citywright.bots.kernels.lessons import look_back
from citywright.bots.rivermount.kernel.codes import END, VERBS, verb_of
from citywright.bots.rivermount.kernel.features import FEATURE_COUNT
from citywright.bots.rivermount.kernel.game import (
    NO_DEAL,
    TABLE,
    deal,
    play,
    scored_lead,
    seed_piles,
)
from citywright.bots.rivermount.kernel.judge import JUDGE, judge_moves, prepare
from citywright.bots.rivermount.kernel.moves import list_moves
from citywright.rivermount.supply import ROUNDS

WORK = record_type(
    judge=JUDGE,
    root=TABLE,
    branch=TABLE,
    prepared=np.bool_,  # whether the judge knows this turn
    value=np.float32,  # of the move that ``_play_best`` played
    verbs=(np.int64, VERBS),  # how often ``play_itself`` played each
)


@kernel
def rank(position: Record, network: Record, work: Record) -> int:
    prepare(position, network, work.judge)
    return judge_moves(position, network, work.judge)


@helper
def _play_best(position: Record, network: Record, work: Record) -> int:
    if not work.prepared:
        prepare(position, network, work.judge)
    best = judge_moves(position, network, work.judge)
    move: int = work.judge.moves.items[best]
    work.value, work.prepared = work.judge.values[best], move != END
    play(position, move)
    return move


@kernel
def play_out(
    position: Record,
    network: Record,
    work: Record,
    move: int,
    seeds: Record,
    turns: int,
    values: Record,
) -> int:
    """Value a move on the deal of each seed, by finishing the mover's turn and some more of them.

    It gives the number of moves that the network chose.
    """
    table, seat, chosen = position.table, position.table.seat, 0
    copy(table, work.root)
    play(position, move)
    turns += move != END
    work.prepared = False
    # Until the next deal, play is the same for every seed.
    while turns and table.round < ROUNDS and table.due == NO_DEAL:
        own = table.seat == seat
        turns -= (_play_best(position, network, work) == END) & own
        chosen += 1
    copy(table, work.branch)
    for index in range(len(seeds)):
        copy(work.branch, table)
        seed_piles(table, np.int64(seeds[index]))  # type: ignore[arg-type]
        left, work.prepared = turns, False
        while left and table.round < ROUNDS:
            deal(position)
            own = table.seat == seat
            left -= (_play_best(position, network, work) == END) & own
            chosen += 1
        values[index] = work.value if table.round < ROUNDS else scored_lead(position, seat)
    copy(work.root, table)
    return chosen


@kernel
def play_itself(
    position: Record, network: Record, work: Record, seed: int, features: Record, notes: Record
) -> int:
    """Play a dealt game to its end, with a row of ``features`` and ``notes`` for each turn."""
    table, count = position.table, 0
    seed_piles(table, seed)
    work.prepared = False
    while table.round < ROUNDS:
        deal(position)
        seat = table.seat
        move = _play_best(position, network, work)
        work.verbs[verb_of(move)] += 1
        if move == END:  # which is judged last, so the judge still describes it
            note = notes[count]
            note.seat, note.estimate, note.banked = seat, work.value, work.judge.banked
            for index in range(FEATURE_COUNT):
                features[count, index] = work.judge.features[index]
            count += 1
    for seat in range(position.rules.seats):
        look_back(notes, 0, count, seat, scored_lead(position, seat))
    return count


@kernel
def legal_moves(position: Record, moves: Record) -> None:
    list_moves(position.table, moves)


@kernel
def play_and_deal(position: Record, move: int, seed: int) -> None:
    seed_piles(position.table, seed)
    play(position, move)
    deal(position)
