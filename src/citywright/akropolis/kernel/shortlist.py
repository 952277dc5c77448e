"""The few moves that deserve the network's full attention, the likeliest first."""

import numpy as np

from citywright.jit.compiler import Struct, helper, struct_type

KEPT = 12
"""Moves kept for each tile."""

SHORTLIST = struct_type(count=np.int64, moves=(np.int64, KEPT), guesses=(np.float32, KEPT))


@helper
def propose(shortlist: Struct, move: int, guess: float) -> None:
    """Keep a move if it is among the most promising so far."""
    index = min(shortlist.count, KEPT - 1)
    if shortlist.count == KEPT and guess <= shortlist.guesses[index]:
        return
    shortlist.count = index + 1
    while index and shortlist.guesses[index - 1] < guess:
        shortlist.moves[index] = shortlist.moves[index - 1]
        shortlist.guesses[index] = shortlist.guesses[index - 1]
        index -= 1
    shortlist.moves[index], shortlist.guesses[index] = move, guess
