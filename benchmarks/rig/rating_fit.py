"""A mode's scale, fitted to games between its levels."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, pairwise
from statistics import NormalDist, fmean, variance

import numpy as np

from citywright.bots.rated.levels import nodes_at, skill_with
from citywright.bots.rated.scale import GREEDY, LOWEST, Level, Method, Scale

from .level_games import Pair, Played, Player

ELO_A_DEVIATION = 200 / NormalDist().inv_cdf(1 / (1 + 10**-0.5))
"""A lead of 200 wins 76%, and so does a mean margin of 0.7 of its standard deviation."""
BEND: Mapping[Method, int] = {"formula": 120, "network": 60, "search": 25}
"""By about this much, the gain from one level to the next may differ from the gain before."""
FADE = 0.6
"""A dear search level has few games. It is expected to gain this share of the one before's gain."""
USUAL_WEIGHT = 12
"""A pair's spread of margins starts from that of all pairs, which counts as this many games."""
DIAL_STEP = 50

Levels = Mapping[Method, Sequence[Level]]


def levels_to(nodes: int) -> Levels:
    """The formula gains most at first, so has a level more. A search of no skill is `expert`."""
    return {
        "formula": [Level("formula", n / 8) for n in (0, 1, 2, 4, 6, 8)],
        "network": [Level("network", round(n / 6, 3)) for n in range(7)],
        "search": [Level("search", round(n / 6 * skill_with(nodes), 3)) for n in range(7)],
    }


def pairings(levels: Levels, most_nodes: float) -> Iterator[tuple[Method, Pair, float]]:
    """Each with its share of games. Levels two apart tell more of the slope than neighbours do."""
    formula, network, search = levels["formula"], levels["network"], levels["search"]
    yield "formula", ("novice", "random"), 0.1
    yield "formula", (formula[2], "novice"), 0.5
    for pair in pairwise(formula[2::-1]):
        yield "formula", pair, 1
    evenly: Levels = {"formula": [formula[0], *formula[2:]], "network": network}
    for method, own in evenly.items():
        for pair in (*zip(own[2:], own, strict=False), (own[-1], own[-2])):
            yield method, pair, 1
    for level in network[1:3]:
        yield "network", (level, formula[-1]), 1.5
    # Not all against `expert`, whose every reply a search foresees. The dearer get more time.
    for share, level in enumerate(search[1:]):
        if nodes_at(level.skill) <= most_nodes:
            yield "search", (level, search[share - 1] if share > 1 else network[-1]), max(1, share)


def usual_variance(pairs: Iterable[Sequence[Played]]) -> float:
    return fmean(variance(_margins(played)) for played in pairs)


def _margins(played: Sequence[Played]) -> list[float]:
    return [margin for deal in played for margin in deal.margins]


def lead(played: Sequence[Played], usual: float) -> tuple[float, float]:
    """A pair's difference of ratings, and its standard error. Margins say more than wins do."""
    margins = _margins(played)
    weights = len(margins) - 1, USUAL_WEIGHT
    deviations = fmean(margins) / math.sqrt(fmean((variance(margins), usual), weights))
    error = math.sqrt(1 / len(margins) + deviations**2 / 2 / sum(weights))
    return ELO_A_DEVIATION * deviations, ELO_A_DEVIATION * error


def fitted(levels: Levels, games: Mapping[Pair, Sequence[Played]]) -> Scale:
    """Least squares, with `greedy` held at its rating and each method's curve kept smooth."""
    players: list[Player] = ["random", "novice", *(x for own in levels.values() for x in own)]
    expert, usual = levels["network"][-1], usual_variance(games.values())
    equations: list[tuple[Mapping[Player, float], float, float]] = [
        ({levels["formula"][-1]: 1}, GREEDY, 0.01),
        ({levels["search"][0]: 1, expert: -1}, 0, 0.01),
        *(({first: 1, second: -1}, *lead(x, usual)) for (first, second), x in games.items()),
    ]
    for method, own in levels.items():
        for a, b, c in zip(own, own[1:], own[2:], strict=False):
            share = (c.skill - b.skill) / (b.skill - a.skill)
            share *= FADE if method == "search" and c in own[3:] else 1
            equations.append(({a: share, b: -1 - share, c: 1}, 0, BEND[method]))
    left = [[terms.get(player, 0) / error for player in players] for terms, _, error in equations]
    solution = np.linalg.lstsq(left, [value / error for _, value, error in equations])[0]
    ratings = {player: round(rating) for player, rating in zip(players, solution, strict=True)}

    measured = {method: _rising(own, ratings) for method, own in levels.items()}
    starts = [points[0][1] for points in measured.values()]
    ends = [LOWEST, *(points[-1][1] for points in measured.values())]
    for method, start, end in zip(measured, starts, ends, strict=False):
        if start > end:
            raise SystemExit(
                f"The weakest {method} level is rated {start}, which leaves a gap above {end}. "
                "Play more games, or weaken it in the mode's strategies."
            )
    top = ends[-1]
    named = {"random": ratings["random"], "novice": ratings["novice"], "greedy": GREEDY}
    named |= {"expert": ratings[expert], "master": top}
    return Scale(1, top // DIAL_STEP * DIAL_STEP, named, measured)


def _rising(levels: Sequence[Level], ratings: Mapping[Player, int]) -> list[tuple[float, int]]:
    """Where more skill gains nothing, the levels count as a point apart."""
    points = [(level.skill, ratings[level]) for level in levels]
    if levels[0].method == "formula":  # Its last level is `greedy`, which must stay.
        falling = accumulate(reversed(points), lambda high, low: (low[0], min(low[1], high[1] - 1)))
        return list(falling)[::-1]
    return list(accumulate(points, lambda low, high: (high[0], max(high[1], low[1] + 1))))
