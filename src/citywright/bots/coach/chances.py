"""From expected leads to chances. A final lead is taken to fall normally about its forecast."""

import math
from collections.abc import Collection, Sequence
from statistics import NormalDist

from citywright.bots.coach.results import Forecast

LEAST_SPREAD = 1.0
_NORMAL = NormalDist()
_STEPS = [_NORMAL.inv_cdf((step + 0.5) / 200) for step in range(200)]


def chances(
    leads: Sequence[float], spread: float, *, team: bool, out: Collection[int] = ()
) -> tuple[float, ...]:
    """Each seat's chance to win, or the team's to reach its target. One who is ``out`` has none."""
    spread = max(LEAST_SPREAD, spread)
    if team:
        return tuple(_NORMAL.cdf((lead + 0.5) / spread) for lead in leads)
    # The totals stray independently, each by less than a lead does.
    share = (len(leads) - 1) / len(leads)
    totals = {n: lead * math.sqrt(share) / spread for n, lead in enumerate(leads) if n not in out}
    odds = [_highest(seat, totals) if seat in totals else 0 for seat in range(len(leads))]
    return tuple(chance / (sum(odds) or 1) for chance in odds)


def final_chances(winners: Collection[int], seats: int, *, team: bool) -> tuple[float, ...]:
    """The chances that a game ends with. Rivals who tie share one win."""
    if team:
        return (float(bool(winners)),) * seats
    return tuple(round(1 / len(winners), 3) if seat in winners else 0.0 for seat in range(seats))


def shifted(leads: Sequence[float], seat: int, points: float, *, team: bool) -> list[float]:
    """The leads if one seat's were so many points greater."""
    others = points if team else -points / (len(leads) - 1)
    return [lead + (points if index == seat else others) for index, lead in enumerate(leads)]


def chance_lost(after: Forecast, seat: int, loss: float, *, team: bool) -> float:
    """By how much a seat's chance would be greater without a loss of points."""
    without = shifted(after.leads, seat, max(loss, 0), team=team)
    best, real = (chances(x, after.spread, team=team) for x in (without, after.leads))
    return round(best[seat] - real[seat], 3)


def _highest(seat: int, totals: dict[int, float]) -> float:
    total, rivals = totals[seat], [totals[other] for other in totals if other != seat]
    beats = (math.prod(_NORMAL.cdf(total + step - rival) for rival in rivals) for step in _STEPS)
    return sum(beats) / len(_STEPS)
