"""A review, from the judgements of its turns. This is arithmetic, and needs no kernel."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import get_args

from citywright.bots.coach.chances import final_chances
from citywright.bots.coach.profiles import final_leads
from citywright.bots.coach.results import Account, Judgement, Review, Verdict, tenths
from citywright.bots.coach.smoothing import opening_leads, smoothed
from citywright.bots.coach.story import by_cost, story
from citywright.core.errors import counted
from citywright.core.history import History
from citywright.core.state import State
from citywright.results import Result, result_of

TURNING_POINTS = 5


def summarize(
    history: History, judgements: Iterable[Judgement], names: Sequence[str] = ()
) -> Review:
    """Gather the judgements of a game's turns, which may come in any order."""
    state, result = history.state, result_of(history, names)
    names, team = [place.name for place in result.places], result.cooperative
    ordered = sorted(judgements, key=lambda turn: turn.number)
    judged = [_credited(history, turn) for turn in smoothed(history, ordered, team=team)]
    finished, told = state.actor is None, result.verdict
    if judged and finished:
        won = final_chances(result.winners, len(names), team=team)
        judged[-1] = replace(judged[-1], after=replace(judged[-1].after, chances=won))
    if finished:
        leads = final_leads(state)
    else:
        leads = judged[-1].after.leads if judged else (0.0,) * len(names)
    if not history.over:
        told = f"The game is unfinished after {counted(len(judged), 'turn')}."
    starts = enumerate(opening_leads(ordered[0]) if ordered else [0.0] * len(names))
    seats = tuple(_account(s, start, leads[s], judged, state, result) for s, start in starts)
    points = tuple(turn.number for turn in by_cost(judged)[:TURNING_POINTS])
    behind = min(range(len(seats)), key=lambda s: (not seats[s].story, seats[s].lead))
    return Review(state.setup.game, finished, team, told, seats, tuple(judged), points, behind)


def _credited(history: History, turn: Judgement) -> Judgement:
    """The turn without its grade, if a stand-in moved in it."""
    own = (ply for ply in range(turn.ply, turn.end) if history.states[ply].actor == turn.seat)
    if not any(map(history.stand_in, own)):
        return turn
    ungraded = replace(turn, verdict="stand-in", loss=0.0, error=0.0, edge=0.0, chance_lost=0.0)
    return replace(
        ungraded, played=replace(turn.played, reasons=(), marks=()), better=None, cause=None
    )


def _account(
    seat: int, start: float, lead: float, judged: Sequence[Judgement], state: State, result: Result
) -> Account:
    names, team = [place.name for place in result.places], result.cooperative
    own = [turn for turn in judged if turn.seat == seat]
    lost = sum(turn.loss for turn in own)
    edge = sum(turn.edge for turn in own)
    others = sum(turn.edge for turn in judged) - edge
    play = edge + others if team else edge - others / (len(names) - 1)
    deal = sum(turn.luck[seat] + turn.luck_within[seat] for turn in judged)
    lead, start, deal, play, lost = map(tenths, (lead, start, deal, play, lost))
    unexplained = tenths(lead - start - deal - play)
    verdicts = {v: sum(turn.verdict == v for turn in own) for v in get_args(Verdict)}
    key = next((turn.number for turn in by_cost(judged if team else own)), None)
    told = story(seat, judged, state, result)
    return Account(names[seat], lead, start, deal, play, unexplained, lost, verdicts, told, key)
