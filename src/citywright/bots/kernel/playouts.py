"""Games and parts of games played out by the network, given the steps of any game."""

from collections.abc import Callable
from typing import Any, Final, NamedTuple

import numpy as np

from citywright.bots.kernel.samples import SAMPLE
from citywright.jit.compiler import Struct, blank, helper, kernel, struct_type
from citywright.jit.rng import RNG

RANK, PLAY_OUT, PLAY_ITSELF, LIST_OPTIONS = range(4)
MAX_SEATS: Final = 4
MAX_SHEETS: Final = 64
MAX_FIGURES: Final = 18


@helper
def _no_options(_position: Struct, _work: Struct, _line: Struct) -> int:
    return 0


class Steps(NamedTuple):
    """A game's helpers. Each takes the position first, and then what its line names."""

    actor: Callable[[Struct], int]
    is_over: Callable[[Struct], bool]
    total: Callable[[Struct, int], int]
    """A seat. Its score."""
    result: Callable[[Struct, int], float]
    """A seat. What the network foretells for it, in a finished game."""
    remember: Callable[[Struct, Struct], None]
    """A moment, to keep the position in."""
    go_back: Callable[[Struct, Struct], None]
    """A moment, to return to."""
    shuffle: Callable[[Struct, Struct], None]
    """The work. It settles every deal to come, by the work's rng."""
    is_sure: Callable[[Struct, Struct], bool]
    """The work. Whether the next ``advance`` can be made once for every deal."""
    rank: Callable[[Struct, Struct, Struct], int]
    """The network and the work. It values moves in the work's ranker, and gives their number."""
    begin: Callable[[Struct, Struct, Struct], None]
    """The same. It plays the work's move."""
    advance: Callable[[Struct, Struct, Struct], None]
    """The same. It deals and plays on, and keeps the work's turns, nodes and value."""
    practise: Callable[[Struct, Struct, Struct, Struct], bool]
    """The same and a sample. It deals and plays a move, and says whether it wrote the sample."""
    write_sheet: Callable[[Struct, int, Struct], None]
    """A seat and a blank row, for its evaluator's ``figures`` in a finished game."""
    list_options: Callable[[Struct, Struct, Struct], int] = _no_options
    """The work and a line of moves, as for ``options.list_options``, in a game that has them."""


def work_type(moment: Any, most_samples: int, **own: Any) -> np.dtype[np.void]:
    """What a kernel is asked and answers, after a game's ``own`` fields."""
    return struct_type(
        **own,
        move=np.int64,  # the one that is played out
        seat=np.int64,  # its mover
        turns=np.int64,  # those that are still to be played
        rough=np.bool_,  # as ``Evaluator.play_out`` has it
        sure=np.bool_,  # whether the move to be chosen will stand for every deal
        nodes=np.int64,  # how many moves the network has chosen
        value=np.float32,  # of the last of those
        rng=RNG,
        root=moment,
        branch=moment,
        sides=np.int64,  # the seats that the network plays, or 1 for a team
        totals=(np.int64, MAX_SEATS),
        results=(np.float64, MAX_SEATS),
        sheet_count=np.int64,  # how many seats' sheets a playout writes
        sheets=(np.int32, (MAX_SHEETS, MAX_SEATS, MAX_FIGURES)),
        samples=(SAMPLE, most_samples + 1),
    )


def kernel_of(steps: Steps) -> Callable[..., int]:
    """One kernel for every job, so that the ranking of moves, most of its code, compiles once."""

    def run(
        job: int, position: Struct, network: Struct, work: Struct, seeds: Struct, values: Struct
    ) -> int:
        """It gives the number of moves ranked, of nodes spent, of options or of samples."""
        if job == RANK:
            return steps.rank(position, network, work)
        if job == PLAY_OUT:
            return _play_out(steps, position, network, work, seeds, values)
        if job == LIST_OPTIONS:
            return steps.list_options(position, work, seeds)
        return _play_itself(steps, position, network, work, seeds[0])

    # Machine code is found by its function's name, so two games' must differ.
    run.__qualname__ = f"{steps.rank.__module__}.run"
    return kernel(run)


@helper
def _play_out(
    steps: Steps, position: Struct, network: Struct, work: Struct, seeds: Struct, values: Struct
) -> int:
    """Value the work's move on the deal of each seed, and leave the position as it was."""
    work.seat, work.nodes, work.sure = steps.actor(position), 0, True
    steps.remember(position, work.root)
    steps.begin(position, network, work)
    while work.turns and not steps.is_over(position) and steps.is_sure(position, work):
        steps.advance(position, network, work)
    steps.remember(position, work.branch)
    turns, work.sure = work.turns, False
    for index in range(len(seeds)):
        work.rng.state, work.turns = seeds[index], turns
        steps.shuffle(position, work)
        while work.turns and not steps.is_over(position):
            steps.advance(position, network, work)
        values[index] = steps.result(position, work.seat) if steps.is_over(position) else work.value
        for seat in range(work.sheet_count):
            blank(work.sheets[index, seat], MAX_FIGURES)
            steps.write_sheet(position, seat, work.sheets[index, seat])
        steps.go_back(position, work.branch)
    steps.go_back(position, work.root)
    return int(work.nodes)


@helper
def _play_itself(steps: Steps, position: Struct, network: Struct, work: Struct, seed: int) -> int:
    work.rng.state, count = seed, 0
    steps.shuffle(position, work)
    while not steps.is_over(position):
        count += steps.practise(position, network, work, work.samples[count])
    for seat in range(work.sides):
        work.totals[seat] = steps.total(position, seat)
        work.results[seat] = steps.result(position, seat)
    return count


@helper
def best_index(values: Struct, count: int) -> int:
    best = 0
    for index in range(1, count):
        if values[index] > values[best]:
            best = index
    return best
