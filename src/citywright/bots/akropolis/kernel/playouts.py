"""Games and parts of games played out by the network or at random. Python calls these."""

import numpy as np

from citywright.bots.akropolis.kernel.city import clear, load_hex
from citywright.bots.akropolis.kernel.game import (
    TABLE,
    actor,
    affordable,
    architects_move,
    copy_table,
    deal,
    go_back,
    is_architect,
    is_over,
    margin,
    move_of,
    play,
    score,
)
from citywright.bots.akropolis.kernel.judge import (
    JUDGE,
    best_index,
    describe,
    judge_likely_moves,
    judge_moves,
)
from citywright.bots.kernels.dice import DICE, roll, shuffle
from citywright.bots.kernels.jit import Record, helper, kernel, record_type
from citywright.bots.kernels.lessons import look_back

LOADED_HEX = record_type(cell=np.int32, face=np.int32, level=np.int32, tile=np.int32)

WORK = record_type(
    judge=JUDGE,
    root=TABLE,
    branch=TABLE,
    dice=DICE,
    value=np.float32,  # of the move that ``_choose`` chose
)


@kernel
def load_city(city: Record, hexes: Record) -> None:
    clear(city)
    for hex_ in hexes:
        load_hex(city, hex_.cell, hex_.face, hex_.level, hex_.tile)


@kernel
def rank(position: Record, network: Record, work: Record) -> int:
    return judge_moves(position, network, work.judge)


@helper
def _choose(position: Record, network: Record, work: Record) -> int:
    if is_architect(position, actor(position)):
        return architects_move(position)
    best = best_index(work.judge.values, judge_likely_moves(position, network, work.judge))
    work.value = work.judge.values[best]
    return int(work.judge.moves[best])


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
    """Value a move on the deal of each seed, by playing on for some of the mover's own turns.

    It gives the number of moves that the network chose.
    """
    table, seat, chosen = position.table, actor(position), 0
    copy_table(table, work.root)
    play(position, move)
    # Until the next deal, play is the same for every seed.
    while table.site_count > 1 and (turns > 1 or actor(position) != seat):
        turns -= actor(position) == seat
        play(position, _choose(position, network, work))
        chosen += 1
    copy_table(table, work.branch)
    for index in range(len(seeds)):
        work.dice.state = seeds[index]
        shuffle(work.dice, table.unseen, table.unseen_count)
        left = turns
        while left and not is_over(table):
            deal(position)
            left -= actor(position) == seat
            play(position, _choose(position, network, work))
            chosen += 1
        values[index] = margin(position, seat) if is_over(table) else work.value
        go_back(position, work.branch)
    go_back(position, work.root)
    return chosen


@kernel
def play_itself(
    position: Record, network: Record, work: Record, seed: int, features: Record, notes: Record
) -> int:
    """Play one game to its end, with a row of ``features`` and ``notes`` for each move chosen."""
    table, count = position.table, 0
    work.dice.state = seed
    shuffle(work.dice, table.unseen, table.unseen_count)
    while not is_over(table):
        deal(position)
        seat = actor(position)
        play(position, _choose(position, network, work))
        if not is_architect(position, seat) and not is_over(table):
            note = notes[count]
            note.seat, note.estimate = seat, work.value
            note.banked = describe(position, seat, work.judge)
            for index in range(features.shape[1]):
                features[count, index] = work.judge.features[index]
            count += 1
    for seat in range(position.rules.seats):
        look_back(notes, 0, count, seat, margin(position, seat))
    return count


@helper
def _random_move(position: Record, dice: Record) -> int:
    seat = actor(position)
    if is_architect(position, seat):
        return architects_move(position)
    city, slot = position.cities[seat], roll(dice, affordable(position, seat))
    turn = roll(dice, position.rules.turns[position.table.site[slot]])
    return move_of(city.spots[roll(dice, city.spot_count)], slot, turn)


@kernel
def play_at_random(
    position: Record, work: Record, starting_tile: Record, seed: int, totals: Record
) -> None:
    """Play a game from the start for each row of ``totals``, and write its scores there."""
    table = position.table
    work.dice.state = seed
    copy_table(table, work.root)
    for game in range(len(totals)):
        copy_table(work.root, table)
        for seat in range(position.rules.seats):
            load_city(position.cities[seat], starting_tile)
        shuffle(work.dice, table.unseen, table.unseen_count)
        while not is_over(table):
            deal(position)
            play(position, _random_move(position, work.dice))
        for seat in range(position.rules.seats):
            totals[game, seat] = score(position, seat)


@kernel
def play_move(position: Record, move: int) -> None:
    play(position, move)


@kernel
def total(position: Record, seat: int) -> int:
    return score(position, seat)
