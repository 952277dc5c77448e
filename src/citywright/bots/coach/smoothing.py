"""A game's forecasts, made steady and brought into line with the verdicts between them.

A forecast is several points out, and a turn's loss is measured far more closely. So each lead is
carried on by the deals and the loss, and then moved towards the next forecast: a Kalman filter.
"""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from citywright.bots.coach.chances import chances, shifted
from citywright.bots.coach.results import Forecast, Judgement, tenths
from citywright.core.history import OUT, History

SURPRISE = 1.0
"""How far a lead strays in a turn, in points, for reasons that are neither a loss nor a deal."""


def opening_leads(first: Judgement) -> list[float]:
    """What each seat could expect before anything was dealt."""
    return [lead - luck for lead, luck in zip(first.before.leads, first.luck, strict=True)]


def smoothed(history: History, turns: Sequence[Judgement], *, team: bool) -> Iterator[Judgement]:
    """From ``before`` to ``after``, each turn costs its mover exactly what it lost."""
    if not turns:
        return
    leads, variance = opening_leads(turns[0]), turns[0].before.error ** 2
    for turn in turns:
        loss, found = max(turn.loss, 0), turn.after
        dealt = [*map(sum, zip(leads, turn.luck, turn.luck_within, strict=True))]
        carried = shifted(dealt, turn.seat, -loss, team=team)
        variance += turn.error**2 + SURPRISE**2
        gain = variance / (variance + found.error**2)
        leads = [old + gain * (new - old) for old, new in zip(carried, found.leads, strict=True)]
        variance *= 1 - gain
        out = {c.seat for c in history.seat_changes if c.why in OUT and c.ply <= turn.ply}
        after = replace(found, error=tenths(math.sqrt(variance)))
        # With no spread the game is decided, perhaps by a tiebreak that no lead shows.
        after = _with_leads(after, leads, team, out) if found.spread or out else after
        before = _with_leads(after, shifted(leads, turn.seat, loss, team=team), team, out)
        if not loss or before.chances[turn.seat] < after.chances[turn.seat]:
            before = replace(before, chances=after.chances)
        lost = round(before.chances[turn.seat] - after.chances[turn.seat], 3)
        yield replace(turn, before=before, after=after, chance_lost=lost)


def _with_leads(
    forecast: Forecast, leads: Sequence[float], team: bool, out: Collection[int]
) -> Forecast:
    """Whoever is out has no chance, however well their City does."""
    odds = chances(leads, forecast.spread, team=team, out=out)
    return replace(
        forecast, leads=tuple(map(tenths, leads)), chances=tuple(round(each, 5) for each in odds)
    )
