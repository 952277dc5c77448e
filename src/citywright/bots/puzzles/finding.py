"""Whether a position is a puzzle, and what its answers are."""

from collections.abc import Iterator, Sequence
from random import Random

import msgspec

from citywright.bots.analysis import evaluate
from citywright.bots.coach.lines import Line
from citywright.bots.coach.profiles import profile_for
from citywright.bots.puzzles.racing import LEAD, Race, lasts, race
from citywright.bots.puzzles.screening import is_hard_to_guess, standing_out
from citywright.core.state import Move, State
from citywright.games import mode_of

HOPELESS = LEAD + 5
"""A move that the network puts so far behind the answers is not played out."""
NEAREST = 6
"""How many of the other moves the first look and the deeper search play out."""


class Finding(msgspec.Struct, frozen=True):
    """A puzzle, less what the coach says of it."""

    position: str
    stage: int
    answers: list[tuple[str, ...]]
    lead: float
    tempting: str
    """The best of the moves that score most now."""
    foresight: float
    """From 0 to 1: the weight that one must give to later points before an answer looks best."""


def examine(state: State, stage: int) -> Finding | None:
    if not (found := forced(state)):
        return None
    gains = {move: state.gain(move) for move in state.legal_moves()}
    most = max(gains[move] for move in found.answers)
    tempting = max(found.behind, key=gains.__getitem__)
    # Where an answer scores most, it must be one among many, and not the first that is listed.
    guesses = [move for move in gains if gains[tempting] > most or gains[move] == most]
    if not is_hard_to_guess(len(found.answers), len(guesses)):
        return None
    if max(gains, key=gains.__getitem__) in found.answers:
        return None
    lines = [line for move in found.answers for line in _continued(Line((state,)).then(move))]
    answers = [tuple(map(str, line.moves)) for line in lines]
    # Answers with no sort of move in common would let a player pass without seeing the idea.
    if not set.intersection(*({move.split()[0] for move in answer} for answer in answers)):
        return None
    forgone = ((gains[move] - most, behind) for move, behind in found.behind.items())
    foresight = max(now / (now + behind) for now, behind in forgone if now >= 0)
    return Finding(state.text(), stage, answers, round(found.lead, 1), str(tempting), foresight)


def forced(state: State) -> Race | None:
    """The moves that lead every other legal move, in four searches on different deals."""
    rng, horizons = Random(state.text()), profile_for(state).horizons
    values = dict(evaluate(state))
    ranked, (count, _) = list(values), standing_out(list(values.values()))
    if len(ranked) > count and not race(state, ranked[: count + NEAREST], horizons[:2], rng):
        return None
    least = values[ranked[count - 1]]
    hopeless: dict[Move, float] = {
        move: least - values[move]
        for move in ranked[count + NEAREST :]
        if least - values[move] > HOPELESS
    }
    wide = race(state, [m for m in state.legal_moves() if m not in hopeless], horizons, rng)
    if not wide:
        return None
    deep = race(state, [*wide.answers, *list(wide.behind)[:NEAREST]], deeper(horizons), rng)
    if not deep or set(deep.answers) != set(wide.answers):
        return None
    if not lasts(state, deep.answers, list(wide.behind)[: 2 * NEAREST], rng):
        return None
    behind = hopeless | wide.behind | deep.behind
    return Race(deep.answers, dict(sorted(behind.items(), key=lambda pair: pair[1])))


def deeper(horizons: Sequence[int]) -> list[int]:
    return [max(horizons) + 1, max(horizons) + 2]


def _continued(line: Line) -> Iterator[Line]:
    """An answer goes on within its turn for as long as the next move is forced too."""
    found = None if line.is_whole else forced(line.end)
    if not found or mode_of(line.end).closing_move in [str(move) for move in found.answers]:
        yield line
        return
    for move in found.answers:
        yield from _continued(line.then(move))
