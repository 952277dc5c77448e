"""95% intervals from games that come in groups.

The games of one deal share its luck, so the deal is the unit: the variance of a mean is taken from
the deals' sums, as for any cluster sample.
"""

import math
from collections import defaultdict
from dataclasses import dataclass
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)
_STUDENT = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}


@dataclass(frozen=True, slots=True)
class Estimate:
    """A figure and its interval. ``None`` is a figure or an end that has no bound."""

    value: float | None
    low: float | None
    high: float | None


class Sample:
    def __init__(self) -> None:
        self._deals: defaultdict[int, list[float]] = defaultdict(list)

    def add(self, deal: int, value: float) -> None:
        self._deals[deal].append(value)

    def __len__(self) -> int:
        return sum(map(len, self._deals.values()))

    def total(self) -> float:
        return math.fsum(value for values in self._deals.values() for value in values)

    def mean(self) -> Estimate | None:
        """Student's interval."""
        if not self._deals:
            return None
        mean, deals = self.total() / len(self), len(self._deals)
        if deals == 1:
            return Estimate(mean, None, None)
        reach = _student(deals - 1) * math.sqrt(self._variance_of(mean))
        return Estimate(mean, mean - reach, mean + reach)

    def rate(self) -> Estimate | None:
        """For values from 0 to 1: Wilson's interval, on the number of independent games that
        would give the same variance. If all deals went alike, each counts as one game."""
        if not self._deals:
            return None
        rate, deals = self.total() / len(self), len(self._deals)
        variance = self._variance_of(rate) if deals > 1 else 0
        if variance > 1e-18:
            pull = _student(deals - 1) ** 2 * variance / (rate * (1 - rate))
        else:
            pull = _Z**2 / deals
        middle = (rate + pull / 2) / (1 + pull)
        reach = math.sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
        return Estimate(rate, middle - reach if rate > 0 else 0, middle + reach if rate < 1 else 1)

    def _variance_of(self, mean: float) -> float:
        squares = math.fsum((math.fsum(v) - mean * len(v)) ** 2 for v in self._deals.values())
        return squares * len(self._deals) / (len(self._deals) - 1) / len(self) ** 2


def elo(rate: Estimate) -> Estimate:
    """The difference of ratings at which one side is expected to come out ahead that often."""

    def difference(share: float | None) -> float | None:
        return 400 * math.log10(share / (1 - share)) if share and share < 1 else None

    return Estimate(difference(rate.value), difference(rate.low), difference(rate.high))


def _student(freedom: int) -> float:
    """The 97.5th percentile of Student's t. From 5 up, its series is within 0.2%."""
    z = _Z
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    return _STUDENT.get(freedom) or math.fsum(t / freedom**n for n, t in enumerate(terms))
