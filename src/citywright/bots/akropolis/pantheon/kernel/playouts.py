"""Games and parts of games played out by the network. Python calls these."""

from citywright.bots.akropolis.kernel.judge import best_index
from citywright.bots.akropolis.pantheon.kernel.features import FEATURES, describe
from citywright.bots.akropolis.pantheon.kernel.game import (
    ASK,
    END,
    GIVE,
    NOBODY,
    TABLE,
    copy_table,
    deal,
    go_back,
    is_over,
    list_actions,
    list_layings,
    places,
    play,
    score,
    shuffle_piles,
)
from citywright.bots.akropolis.pantheon.kernel.judge import JUDGE, is_settled, judge_moves
from citywright.bots.kernels.dice import DICE, roll
from citywright.bots.kernels.integers import whole
from citywright.bots.kernels.jit import Record, helper, kernel, record_type
from citywright.bots.kernels.network import points_to_come

PLAYOUT_WIDTH = 2
PRACTICE_WIDTH = 5
WHIM = 40
"""In practice, one in this many choices after laying is random, so that each gets tried."""

WORK = record_type(judge=JUDGE, root=TABLE, branch=TABLE, dice=DICE)


@helper
def _play_chosen(position: Record, move: int) -> None:
    """The network asks only for a Stone that it would give."""
    play(position, move)
    if move & 7 == ASK:
        play(position, whole(GIVE))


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
    """Value a move on the deal of each seed, by playing on for some of the team's turns.

    It gives the number of moves that the network chose.
    """
    table, judge, chosen = position.table, work.judge, 0
    copy_table(table, work.root)
    play(position, move)
    copy_table(table, work.branch)
    for index in range(len(seeds)):
        work.dice.state = seeds[index]
        shuffle_piles(position, work.dice)
        while not is_over(table):
            deal(position)
            count = judge_moves(position, network, judge, whole(PLAYOUT_WIDTH))
            best = best_index(judge.values, count)
            values[index], chosen = judge.values[best], chosen + 1
            if table.turn >= work.root.turn + turns:
                break
            _play_chosen(position, judge.moves[best])
        if is_over(table):
            values[index] = score(position, judge.sight.capital.tally)
        go_back(position, work.branch)
    go_back(position, work.root)
    return chosen


@kernel
def play_itself(
    position: Record, network: Record, work: Record, seed: int, features: Record, notes: Record
) -> int:
    """Play a game to its end, with a row for each position that is chosen after a tile is laid."""
    table, judge, rows = position.table, work.judge, 0
    work.dice.state = seed
    shuffle_piles(position, work.dice)
    while not is_over(table):
        deal(position)
        count, laid = judge_moves(position, network, judge, whole(PRACTICE_WIDTH)), table.laid
        whim = laid and roll(work.dice, whole(WHIM)) == 0
        move = judge.moves[roll(work.dice, count) if whim else best_index(judge.values, count)]
        if move != END:
            _play_chosen(position, move)
        if laid and not is_settled(table):
            note, seen = notes[rows], judge.sight.features
            note.banked = describe(position, judge.sight)
            note.estimate = note.banked + points_to_come(
                network, network.first_bias, seen, FEATURES
            )
            for index in range(FEATURES):
                features[rows, index] = seen[index]
            rows += 1
        if move == END:
            play(position, move)
    return rows


@kernel
def legal_moves(position: Record, moves: Record) -> int:
    count, table = list_actions(position, moves), position.table
    for verb in range(places(position) * (not table.laid and table.asked == NOBODY)):
        count = list_layings(position, verb, moves, count)
    return count


@kernel
def play_move(position: Record, move: int) -> None:
    play(position, move)
    deal(position)


@kernel
def total(position: Record, work: Record) -> int:
    return score(position, work.judge.sight.capital.tally)
