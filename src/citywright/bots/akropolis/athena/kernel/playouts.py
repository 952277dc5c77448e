"""Games of Athena and parts of games played out by the network. Python calls these."""

import numpy as np

from citywright.bots.akropolis.athena.kernel.game import (
    MOMENT,
    NOBODY,
    actor,
    completable,
    go_back,
    is_over,
    margin,
    play,
    remember,
    statue_points,
)
from citywright.bots.akropolis.athena.kernel.judge import JUDGE, describe, judge_moves
from citywright.bots.akropolis.kernel.game import (
    architects_move,
    deal,
    is_architect,
    score,
    slot_of,
)
from citywright.bots.akropolis.kernel.judge import best_index
from citywright.bots.kernels.dice import DICE, shuffle
from citywright.bots.kernels.jit import Record, helper, kernel, record_type
from citywright.bots.kernels.lessons import look_back

WORK = record_type(
    root=MOMENT,
    branch=MOMENT,
    dice=DICE,
    value=np.float32,  # of the move that ``_play_best`` played
    judge=JUDGE,
)


@kernel
def rank(game: Record, network: Record, work: Record) -> int:
    work.judge.thorough = True
    return judge_moves(game, network, work.judge)


@helper
def _play_best(game: Record, network: Record, work: Record) -> None:
    if is_architect(game.position, actor(game)):
        move = slot_of(architects_move(game.position))
    else:
        work.judge.thorough = False
        best = best_index(work.judge.values, judge_moves(game, network, work.judge))
        move, work.value = work.judge.moves[best], work.judge.values[best]
    play(game, move)


@kernel
def play_out(
    game: Record,
    network: Record,
    work: Record,
    move: int,
    seeds: Record,
    turns: int,
    values: Record,
) -> int:
    """Value a move on the deal of each seed, by playing on for some of the mover's own turns.

    It gives the number of moves that the network chose.
    """
    table, progress, seat, chosen = game.position.table, game.progress, actor(game), 0
    remember(game, work.root)
    play(game, move)
    # Until the next deal, play is the same for every seed.
    while progress.completing != NOBODY or (turns and table.site_count > 1):
        turns -= progress.completing == NOBODY and actor(game) == seat
        _play_best(game, network, work)
        chosen += 1
    remember(game, work.branch)
    for index in range(len(seeds)):
        work.dice.state = seeds[index]
        shuffle(work.dice, table.unseen, table.unseen_count)
        left = turns
        while progress.completing != NOBODY or (left and not is_over(game)):
            if progress.completing == NOBODY:
                deal(game.position)
                left -= actor(game) == seat
            _play_best(game, network, work)
            chosen += 1
        values[index] = margin(game, seat) if is_over(game) else work.value
        go_back(game, work.branch)
    go_back(game, work.root)
    return chosen


@kernel
def play_itself(
    game: Record, network: Record, work: Record, seed: int, features: Record, notes: Record
) -> int:
    """Play one game to its end, with a row of ``features`` and ``notes`` for each move chosen."""
    position, count = game.position, 0
    work.dice.state = seed
    shuffle(work.dice, position.table.unseen, position.table.unseen_count)
    while not is_over(game):
        if game.progress.completing == NOBODY:
            deal(position)
        seat = actor(game)
        _play_best(game, network, work)
        if not is_architect(position, seat) and not is_over(game):
            note = notes[count]
            note.seat, note.estimate = seat, work.value
            note.banked = describe(game, seat, work.judge)
            for index in range(features.shape[1]):
                features[count, index] = work.judge.features[index]
            count += 1
    for seat in range(position.rules.seats):
        look_back(notes, 0, count, seat, margin(game, seat))
    return count


@kernel
def play_move(game: Record, move: int) -> None:
    play(game, move)


@kernel
def standing(game: Record, seat: int) -> tuple[int, int]:
    """A seat's total, and a bit for each card that it could complete."""
    return score(game.position, seat) + statue_points(game, seat), completable(game, seat)
