"""Turning a game of self-play into what the network should have said, by TD(λ)."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from citywright.bots.kernels.jit import Record, helper, record_type

TRUST_IN_OUTCOME = 0.6
"""λ: how much of a position's target comes from the rest of the game, beyond the next estimate."""

NOTE = record_type(seat=np.int32, banked=np.float32, estimate=np.float32, target=np.float32)
"""One move: the points that the seat had after it, expected in the end, and went on to gain."""


class Lessons(NamedTuple):
    """Rows of features with the points that were still to come, and each game's mean score."""

    features: NDArray[np.float32]
    targets: NDArray[np.float32]
    scores: NDArray[np.float32]


@helper
def look_back(notes: Record, first: int, end: int, seat: int, result: float) -> None:
    """Set the targets of one seat's moves among the ``notes`` of a game that it ended so."""
    for index in range(end - 1, first - 1, -1):
        note = notes[index]
        if note.seat == seat:
            note.target = result - note.banked
            result = TRUST_IN_OUTCOME * result + (1 - TRUST_IN_OUTCOME) * note.estimate
