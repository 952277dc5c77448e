"""Lines in words, and what speaks for one by itself."""

from collections.abc import Iterable, Sequence

from citywright.bots.coach.lines import Line
from citywright.bots.coach.profiles import profile_for
from citywright.bots.coach.results import Play
from citywright.bots.coach_profile import Fact
from citywright.core.state import CHANCE, Move, State
from citywright.games import mode_of

MOST_REASONS = 3
SLIGHT = 0.2
"""A reason that weighs less than this share of the first is left out."""

Facts = dict[str, Fact]


def words(states: Sequence[State], moves: Sequence[Move], names: Sequence[str]) -> str:
    """The commentary, less the deals and the word that only closes a turn."""
    mode = mode_of(states[0])
    steps = [step for step in zip(states, moves, strict=False) if step[0].actor != CHANCE]
    told = [step for step in steps if str(step[1]) != mode.closing_move] or steps
    return " ".join(mode.describe(state, move, names) for state, move in told)


def facts(line: Line, names: Sequence[str]) -> Facts:
    start = line.states[0]
    return {f.topic: f for f in profile_for(start).facts(start, line.moves, line.end, names)}


def merits(own: Facts) -> tuple[str, ...]:
    """What speaks for a line by itself. If it changes nothing for the better, how things stand."""
    gains = [fact for fact in own.values() if fact.weight > 0 and not fact.standing]
    told = gains or [fact for fact in own.values() if fact.weight >= 0] or list(own.values())
    told.sort(key=lambda fact: -fact.weight)
    least = min(SLIGHT * told[0].weight, told[0].weight)
    return tuple(dict.fromkeys(f.sentence for f in told if f.weight >= least))[:MOST_REASONS]


def play(
    line: Line, names: Sequence[str], reasons: Iterable[str] = (), marks: Iterable[str] = ()
) -> Play:
    """With its merits, unless it is given reasons."""
    said = tuple(filter(None, reasons)) or merits(facts(line, names))
    told = words(line.states, line.moves, names)
    return Play(tuple(map(str, line.moves)), told, said, tuple(dict.fromkeys(marks)))
