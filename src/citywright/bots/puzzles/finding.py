"""Whether a position is a puzzle, and what its answers are."""

from collections.abc import Iterator
from random import Random

import msgspec

from citywright.bots.analysis import evaluate
from citywright.bots.coach.lines import Line
from citywright.bots.coach.profiles import profile_for
from citywright.bots.puzzles.racing import LEAD, Race, lasting_lead, race
from citywright.bots.puzzles.screening import is_hard_to_guess, standing_out
from citywright.core.state import State
from citywright.games import mode_of

NEAREST, FAR_RIVALS = 6, 48
"""How many of the other moves the first look and the deeper search play out."""
PROMISING = LEAD + 1
"""A lead that is less at the first look seldom lasts through the dearer searches."""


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
    """The moves that lead every other legal move, in three searches on different deals."""
    rng, horizons = Random(state.text()), profile_for(state).horizons
    values = dict(evaluate(state))
    ranked, (count, _) = list(values), standing_out(list(values.values()))
    if len(ranked) > count:
        first = race(state, ranked[: count + NEAREST], horizons[:2], rng)
        if not first or first.lead < PROMISING:
            return None
    # No move is spared: the network can be 15 points out about one that it would never play.
    if not (wide := race(state, state.legal_moves(), horizons, rng)):
        return None
    far = [2 * max(horizons), 4 * max(horizons)]
    lead = lasting_lead(state, wide.answers, list(wide.behind)[:FAR_RIVALS], far, rng)
    return None if lead is None else wide._replace(lead=min(lead, wide.lead))


def _continued(line: Line) -> Iterator[Line]:
    """An answer goes on within its turn for as long as the next move is forced too."""
    found = None if line.is_whole else forced(line.end)
    if not found or mode_of(line.end).closing_move in [str(move) for move in found.answers]:
        yield line
        return
    for move in found.answers:
        yield from _continued(line.then(move))
