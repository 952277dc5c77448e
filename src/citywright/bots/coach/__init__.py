"""The coach: hints for a position, and the review of a game. Importing this loads no Numba.

A review is ``summarize(history, map(judge, turns(history)))``. ``hint`` and ``judge`` are the slow
parts: pure functions, whose arguments and results pickle, and which a seed repeats.
"""

from collections.abc import Callable, Mapping, Sequence

from citywright.bots.coach.profiles import profile_for
from citywright.bots.coach.results import FAULTS as FAULTS
from citywright.bots.coach.results import (
    Account,
    Comparison,
    Forecast,
    Hint,
    Judgement,
    Play,
    Review,
)
from citywright.bots.coach.summary import summarize
from citywright.bots.coach.turns import Turn, is_choice, turns
from citywright.bots.coach_profile import Cause
from citywright.core.errors import IllegalMove, OptionError
from citywright.core.history import History
from citywright.core.state import State
from citywright.results import seat_names

MAX_EFFORT = 100
MAX_HINTS = 8

__all__ = [
    "Account",
    "Cause",
    "Comparison",
    "Forecast",
    "Hint",
    "Judgement",
    "Play",
    "Review",
    "Turn",
    "causes",
    "compare",
    "hint",
    "judge",
    "review",
    "summarize",
    "turns",
]


def hint(
    state: State, count: int = 3, *, names: Sequence[str] = (), seed: int = 0, effort: float = 1.0
) -> tuple[Hint, ...]:
    """Up to ``count`` distinct ways to play on, best first. It takes about a second."""
    if not is_choice(state):
        raise IllegalMove("No player is to move, so there is nothing to hint at.")
    if not 1 <= count <= MAX_HINTS:
        raise OptionError(f"Ask for 1 to {MAX_HINTS} hints, not {count}.")
    _check(effort)
    from citywright.bots.coach.hinting import hints

    return hints(state, count, seat_names(state, names), seed, effort)


def judge(turn: Turn, *, seed: int = 0, effort: float = 1.0) -> Judgement:
    """The verdict on one turn. It takes about half a second."""
    _check(effort)
    from citywright.bots.coach.judging import judgement

    return judgement(turn, seed, effort)


def compare(
    state: State,
    better: Sequence[str],
    played: Sequence[str],
    *,
    names: Sequence[str] = (),
    seed: int = 0,
    effort: float = 1.0,
) -> Comparison:
    """What one turn loses to another from the same position, and why.

    A turn that is only begun is finished as ``expert`` would, and one with a deal in it ends there.
    """
    if not is_choice(state):
        raise IllegalMove("No player is to move, so there are no turns to compare.")
    _check(effort)
    from citywright.bots.coach.judging import comparison

    return comparison(state, (better, played), seat_names(state, names), seed, effort)


def causes(state: State) -> Mapping[str, Cause]:
    """All that can be the cause of a fault in the state's game, by id."""
    return profile_for(state).causes


def review(
    history: History,
    names: Sequence[str] = (),
    *,
    seed: int = 0,
    effort: float = 1.0,
    progress: Callable[[int, int], object] = lambda done, total: None,
) -> Review:
    """Review a game as far as it goes. ``progress`` is told the turns done, and their number."""
    _check(effort)
    due, judged = turns(history, names), list[Judgement]()
    for turn in due:
        progress(len(judged), len(due))
        judged.append(judge(turn, seed=seed, effort=effort))
    progress(len(judged), len(due))
    return summarize(history, judged, names)


def _check(effort: float) -> None:
    if not 0 < effort <= MAX_EFFORT:
        raise OptionError(f"The effort is above 0 and at most {MAX_EFFORT}, not {effort:g}.")
