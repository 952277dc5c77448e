"""What a person's results say of their strength, and which opponent suits it."""

import math
from functools import cache
from typing import TYPE_CHECKING, Final, NamedTuple

from citywright.bots.rated.scale import LOWEST

if TYPE_CHECKING:
    from openskill.models import ThurstoneMostellerFull

SETTLED: Final = 100
"""With a greater deviation than this, the opponent is weaker than the estimate."""
DRIFT_A_GAME: Final = 18
DRIFT_A_DAY: Final = 5
"""People learn and forget, so old results count for less."""
OPPONENT_STEP: Final = 10


class Estimate(NamedTuple):
    mean: float
    deviation: float

    def drifted(self, days: float) -> "Estimate":
        """At the start of a game, that long after the last."""
        variance = self.deviation**2 + DRIFT_A_GAME**2 + DRIFT_A_DAY**2 * days
        return Estimate(self.mean, min(NEWCOMER.deviation, math.sqrt(variance)))

    def after(self, bot: int, *, won: bool, lost: bool) -> "Estimate":
        """After a game against a bot of that rating, about which there is no doubt."""
        model = _model()
        teams = [[model.rating(*self)], [model.rating(bot, 1e-3)]]
        [own], _ = model.rate(teams, ranks=[1 + lost, 1 + won])
        return Estimate(own.mu, own.sigma)

    def opponent(self, highest: int) -> int:
        """A newcomer meets the weakest bot, and a known player their equal."""
        doubt = max(0, self.deviation - SETTLED) / (NEWCOMER.deviation - SETTLED)
        rating = self.mean - doubt**2 * (NEWCOMER.mean - LOWEST)
        return max(LOWEST, min(highest, round(rating / OPPONENT_STEP) * OPPONENT_STEP))


NEWCOMER: Final = Estimate(1000, 400)


@cache
def _model() -> "ThurstoneMostellerFull":
    """Normal performances, as the bots were measured: a lead of `beta` wins 76%."""
    from openskill.models import ThurstoneMostellerFull  # The app starts sooner without it.

    # The default gamma slows the learning for games of many players, and these are pairs.
    return ThurstoneMostellerFull(beta=200, tau=0, gamma=lambda *_: 1.0)
