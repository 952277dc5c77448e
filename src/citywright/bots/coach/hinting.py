"""The best few ways to play on from a position."""

from collections.abc import Sequence
from random import Random

from citywright.bots.coach import wording
from citywright.bots.coach.chances import chances, shifted
from citywright.bots.coach.forecasts import forecast
from citywright.bots.coach.lines import Line, candidates, median_line
from citywright.bots.coach.playouts import best_lines, play_out
from citywright.bots.coach.profiles import is_team, profile_for
from citywright.bots.coach.results import Hint, tenths
from citywright.core.state import State

WIDTH = 12
LOOK_ALIKES = 2
"""How many look-alike lines are played out."""
TURNS_WORTH = 2
"""A hint may spend as much as judging this many turns."""


def hints(
    state: State, count: int, names: Sequence[str], seed: int, effort: float
) -> tuple[Hint, ...]:
    rng, profile, seat = Random(f"hint/{seed}"), profile_for(state), state.actor or 0
    nodes, team = TURNS_WORTH * effort * profile.nodes, is_team(state)
    groups = _grouped(candidates(state, max(WIDTH, 3 * count)), names)
    lines = [line for group in groups.values() for line in group]
    lines = best_lines(lines, LOOK_ALIKES * count, 0.5 * nodes, rng)
    *values, median = play_out([*lines, median_line(state)], 0.5 * nodes, rng).mean(axis=(1, 2))
    ranked = sorted(zip(map(float, values), lines, strict=True), key=lambda pair: -pair[0])
    (best_value, best_line), found = ranked[0], list[Hint]()
    best = forecast(best_line.end, seed, effort)
    for value, line in ranked:
        key = next((key for key in groups if line in groups[key]), None)
        if key is None or len(found) == count:
            continue
        del groups[key]
        leads = shifted(best.leads, seat, value - best_value, team=team)
        odds = best.chances if line is best_line else chances(leads, best.spread, team=team)
        play = wording.play(line, names)
        gain, lead = tenths(value - median), tenths(leads[seat])
        found.append(Hint(play, gain, lead, round(odds[seat], 3), best.error))
    return tuple(found)


def _grouped(lines: Sequence[Line], names: Sequence[str]) -> dict[tuple[str, ...], list[Line]]:
    """Lines with the same words and topics are a group, and one hint stands for them all."""
    groups: dict[tuple[str, ...], list[Line]] = {}
    for line in sorted(lines, key=lambda line: -line.prior):
        topics = (fact.topic for fact in wording.facts(line, names).values() if not fact.standing)
        key = (wording.words(line.states, line.moves, names), *sorted(topics))
        groups[key] = [*groups.get(key, ()), line][:LOOK_ALIKES]
    return groups
