"""The best few ways to play on from a position."""

from collections.abc import Sequence
from random import Random

from citywright.bots.coach import wording
from citywright.bots.coach.chances import chances, shifted
from citywright.bots.coach.lines import Line, candidates, middling
from citywright.bots.coach.outlook import leads
from citywright.bots.coach.playouts import best_lines, play_out
from citywright.bots.coach.results import Hint, Play
from citywright.bots.coach.subjects import subject_for
from citywright.core.state import State

WIDTH = 12
TURNS_WORTH = 2
"""A hint may spend as much as judging this many turns."""


def hints(
    state: State, count: int, names: Sequence[str], seed: int, effort: float
) -> tuple[Hint, ...]:
    rng, subject, seat = Random(f"hint/{seed}"), subject_for(state), state.actor or 0
    nodes, target = TURNS_WORTH * effort * subject.nodes, subject.target(state)
    facts = _different(candidates(state, max(WIDTH, 3 * count)), names)
    lines = best_lines([line for line, _ in facts.values()], count, 0.6 * nodes, rng)
    *values, usual = play_out([*lines, middling(state)], 0.4 * nodes, rng).mean(axis=(1, 2))
    now, found = leads(state, rng).tolist(), []
    for value, line in sorted(zip(values, lines, strict=True), key=lambda pair: -pair[0]):
        lead = float(value) - (target or 0)
        then = shifted(now, seat, lead - now[seat], team=target is not None)
        words = wording.words(line.states, line.moves, names)
        play = Play(tuple(map(str, line.moves)), words, wording.merits(facts[line.end][1]))
        gain, chance = float(value - usual), chances(line.end, then)[seat]
        found.append(Hint(play, round(gain, 1), round(lead, 1), round(chance, 3)))
    return tuple(found)


def _different(
    lines: Sequence[Line], names: Sequence[str]
) -> dict[State, tuple[Line, wording.Facts]]:
    """By their ends, the lines that a player could tell apart by what is said of them."""
    found = {}
    for line in sorted(lines, key=lambda line: -line.prior):
        facts = wording.facts(line, names)
        said = wording.words(line.states, line.moves, names), wording.merits(facts)
        found.setdefault(said, (line, facts))
    return {line.end: (line, facts) for line, facts in found.values()}
