"""Where points go: how the final sheets differ after two lines, played out on the same deals."""

import math
from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from citywright.bots.coach.lines import Line
from citywright.bots.coach.playouts import new_deals
from citywright.bots.coach.profiles import is_team, profile_for
from citywright.bots.evaluator import Sheets
from citywright.bots.learned import ready_evaluator
from citywright.core.errors import listed
from citywright.core.state import State

FIRST_DEALS, LEAST_DEALS, MOST_DEALS = 4, 12, 128
SURE, SURE_IF_FORESEEN = 3.0, 2.0
"""A shift is told from so many standard errors. A dozen lines are tried, so one that the position
gave no cause to look at needs more."""
MOST_LOSSES, MOST_GAINS = 3, 2


class Shift(NamedTuple):
    """One seat's line of the final sheet after the turn played, less that after the better."""

    seat: int
    line: str
    points: float
    """Drawn towards 0 by its noise, since the largest of several means is flattered."""
    certainty: float
    """The mean's size in standard errors."""
    cost: float
    """What that takes from the mover's lead."""
    sources: tuple[str, ...]


def shifts(better: Line, played: Line, loss: float, nodes: float, rng: Random) -> list[Shift]:
    """Where the nodes find too little of the loss, as many again are spent."""
    gaps, spent = _gaps(better, played, FIRST_DEALS, rng)
    deals = min(MOST_DEALS, max(LEAST_DEALS, int(FIRST_DEALS * nodes / max(spent, 1))))
    for count in (deals - FIRST_DEALS, deals):
        more, _ = _gaps(better, played, count, rng)
        gaps = {name: np.concatenate([gaps[name], more[name]]) for name in gaps}
        found = _measured(gaps, played.states[0])
        if sum(each.cost for each in found if each.cost > 0 and each.certainty >= SURE) >= loss:
            break
    return found


def _measured(gaps: Sheets, start: State) -> list[Shift]:
    profile, found = profile_for(start), []
    for line in profile.lines(start):
        seats = gaps[line].shape[1]
        for seat in range(seats):
            points, certainty = _estimate(gaps[line][:, seat])
            sources = []
            for source, words in profile.sources.items():
                if (figure := gaps.get(f"{line} {source}")) is not None:
                    change, sure = _estimate(figure[:, seat])
                    sources += [words[change > 0]] * (change * points > 0 and sure >= SURE)
            cost = -points if is_team(start) or seat == start.actor else points / (seats - 1)
            found.append(Shift(seat, line, points, certainty, cost, tuple(sources)))
    return found


def told(
    found: Sequence[Shift],
    foreseen: Collection[tuple[int, str]],
    least: float,
    line: Line,
    names: Sequence[str],
) -> str:
    """The largest shifts that are sure. ``foreseen`` has the seats and lines of expected losses."""
    start, sure = line.states[0], list[Shift]()
    for each in sorted(found, key=lambda each: -abs(each.cost)):
        needed = SURE_IF_FORESEEN if each.cost > 0 and each[:2] in foreseen else SURE
        sure += [each] * (each.certainty >= needed and abs(each.points) >= least)

    def clause(shift: Shift) -> str:
        whose = "" if is_team(start) else f"{names[shift.seat]}’s "
        points = f"{shift.points:+.0f}".replace("-", "−")
        through = f" ({', '.join(shift.sources)})" if shift.sources else ""
        return f"{whose}{profile_for(start).lines(start)[shift.line]} {points}{through}"

    losses = [clause(each) for each in sure if each.cost > 0][:MOST_LOSSES]
    gains = [clause(each) for each in sure if each.cost < 0][:MOST_GAINS]
    back = f" In return, {listed(gains)}." if gains else ""
    return f"Where the points go. At the end, on average: {listed(losses)}.{back}" if losses else ""


def _estimate(gaps: NDArray[np.int32]) -> tuple[float, float]:
    mean, error = float(gaps.mean()), float(gaps.std(ddof=1)) / math.sqrt(len(gaps))
    if abs(mean) <= error:
        return 0, 0
    return mean - error**2 / mean, abs(mean) / error if error else math.inf


def _gaps(better: Line, played: Line, count: int, rng: Random) -> tuple[Sheets, int]:
    evaluator = ready_evaluator(played.states[0])
    seeds = new_deals(count, rng)
    (good, some), (bad, more) = (
        evaluator.final_sheets(evaluator.consider(line.states[-2], line.moves[-1]), seeds)
        for line in (better, played)
    )
    return {name: bad[name] - good[name] for name in bad}, some + more
