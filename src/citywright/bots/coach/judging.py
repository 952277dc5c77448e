"""The verdict on one turn."""

import math
from collections.abc import Sequence
from functools import reduce
from itertools import groupby
from random import Random
from typing import NamedTuple

import numpy as np

from citywright.bots.coach import wording
from citywright.bots.coach.chances import chance_lost
from citywright.bots.coach.explaining import explanation
from citywright.bots.coach.forecasts import forecast, luck
from citywright.bots.coach.lines import Line, candidates, finished
from citywright.bots.coach.phrases import MARGIN
from citywright.bots.coach.playouts import Estimate, Values, best_lines, difference, play_out
from citywright.bots.coach.profiles import is_team, profile_for
from citywright.bots.coach.results import FAULTS, Comparison, Judgement, Verdict, tenths
from citywright.bots.coach.turns import Turn
from citywright.core.history import History
from citywright.core.state import CHANCE, Move, State
from citywright.games import find_game

WIDTH = 8
CHOOSING, MEASURING, COMPARING = 0.45, 1.0, 0.2
"""Shares of a turn's nodes. Measuring mostly stops early, once the verdict is plain."""

GOOD_BELOW = 1.5
FAULT_FROM: dict[Verdict, float] = {"blunder": 12, "mistake": 6, "inaccuracy": 3}
SURE = 2.5
"""Measuring stops once the loss is so many standard errors from the least fault's."""
FURTHER = 2
"""A loss that is unclear is measured again, with every playout so many turns longer."""
PRECISE = 1.0
"""The standard error that a fault's loss is measured to, if the nodes last."""
LEAST_DEALS = 8
"""For each horizon. Fewer say too little about their own noise."""


class Finding(NamedTuple):
    """One part of a turn, beside the coach's choice there."""

    step: int
    """How many of the turn's moves come before it."""
    chosen: Line
    loss: Estimate
    edge: float


def verdict_on(loss: Estimate) -> Verdict:
    """``fair`` lies between a good move and a fault, so noise seldom turns one into the other."""
    if loss.mean <= 0:
        return "best"
    fault = next((name for name, least in FAULT_FROM.items() if loss.mean >= least), None)
    if fault is None:
        return "good" if loss.mean < GOOD_BELOW else "fair"
    return fault if loss.mean > MARGIN * loss.error else "unclear"


def judgement(turn: Turn, seed: int, effort: float) -> Judgement:
    def rng(purpose: str) -> Random:
        return Random(f"{purpose}/{turn.ply}/{seed}")

    lead_in = reduce(History.play, turn.lead_in, History((turn.state,)))
    own = reduce(History.play, turn.moves, History((lead_in.state,)))
    found, edge = graded(own, turn.names, effort, rng("verdict"))
    seat, after = lead_in.state.actor or 0, forecast(own.state, seed, effort)
    return Judgement(
        turn.number,
        turn.ply,
        seat,
        found.verdict,
        found.loss,
        found.error,
        edge,
        found.played,
        found.better if found.verdict in FAULTS else None,
        chance_lost(after, seat, found.loss, team=is_team(own.state)),
        _luck(lead_in, rng("luck")),
        _luck(own, rng("luck within")),
        forecast(lead_in.state, seed, effort),
        after,
        found.cause,
    )


def graded(
    own: History, names: Sequence[str], effort: float, rng: Random
) -> tuple[Comparison, float]:
    """One turn beside the coach's choice, and its gain on ``expert``'s."""
    start = own.states[0]
    moves = tuple(map(find_game(start.setup.game).read_move, own.moves))
    nodes = effort * profile_for(start).nodes
    findings = _findings(own, moves, nodes, rng)
    means, errors = zip(*(finding.loss for finding in findings), strict=True)
    loss = Estimate(tenths(sum(means)), tenths(math.hypot(*errors)))
    step, chosen, *_ = max(findings, key=lambda finding: finding.loss.mean)
    better = Line((*own.states[:step], *chosen.states), (*moves[:step], *chosen.moves))
    # A figure is the net change over a whole play, whatever deals come within it.
    played, explained = Line(own.states, moves), verdict_on(loss) in FAULTS
    found = _compared(better, played, loss, names, nodes * explained, rng)
    return found, tenths(sum(finding.edge for finding in findings))


def comparison(
    state: State, plays: Sequence[Sequence[str]], names: Sequence[str], seed: int, effort: float
) -> Comparison:
    better, played = (_planned(state, moves) for moves in plays)
    rng, nodes = Random(f"comparison/{seed}"), effort * profile_for(state).nodes
    loss = Estimate(*map(tenths, _measured(better, played, nodes, rng)))
    return _compared(better, played, loss, names, nodes * (loss.mean >= GOOD_BELOW), rng)


def _planned(state: State, moves: Sequence[str]) -> Line:
    """Moves as far as the turn's end or a deal, and played on to there if they stop short."""
    line, read = Line((state,)), find_game(state.setup.game).read_move
    for move in moves:
        line = line if line.is_whole else line.then(read(move))
    return finished(line)


def _compared(
    better: Line, played: Line, loss: Estimate, names: Sequence[str], nodes: float, rng: Random
) -> Comparison:
    """With no nodes to explain a loss, each play has its own merits.

    So it has if nothing explains the loss, which is then no fault.
    """
    verdict = verdict_on(loss)
    if nodes and (told := explanation(better, played, loss.mean, names, nodes, rng)):
        return Comparison(verdict, loss.mean, loss.error, **told._asdict())
    plays = wording.play(played, names), wording.play(better, names)
    return Comparison("unclear" if verdict in FAULTS else verdict, *loss, *plays, None, 0)


def _measured(better: Line, played: Line, nodes: float, rng: Random) -> Estimate:
    if better.end == played.end:
        return Estimate(0, 0)
    loss = difference(play_out([better, played], MEASURING * nodes, rng, _is_plain))
    if verdict_on(loss) == "unclear":
        # Mostly the shortest playouts stop before the point of a move shows.
        loss = difference(play_out([better, played], MEASURING * nodes, rng, _is_plain, FURTHER))
    return loss


def _runs(history: History, *, deals: bool) -> list[tuple[int, int]]:
    """Where each run of deals, or of other moves, starts and ends."""
    runs = groupby(range(len(history.moves)), lambda ply: history.states[ply].actor == CHANCE)
    plies = [list(run) for dealt, run in runs if dealt == deals]
    return [(run[0], run[-1] + 1) for run in plies]


def _luck(history: History, rng: Random) -> tuple[float, ...]:
    total, states = np.zeros(len(history.state.scores())), history.states
    for first, end in _runs(history, deals=True):
        total += luck(states[first], states[end], rng)
    return tuple(map(tenths, total))


def _findings(own: History, moves: Sequence[Move], nodes: float, rng: Random) -> list[Finding]:
    """A deal within a turn cuts it into parts, each judged by what was known at the time."""
    found = []
    for first, end in _runs(own, deals=False):
        played = Line(own.states[first : end + 1], tuple(moves[first:end]))
        lines = candidates(played.states[0], WIDTH, played)
        (chosen,) = best_lines(lines, 1, CHOOSING * nodes, rng)
        # The deals that picked a line flatter it, so the loss is measured on fresh ones.
        loss = _measured(chosen, played, nodes, rng)
        usual, edge = lines[0], -loss.mean
        if usual.end == played.end:
            edge = 0
        elif usual.end != chosen.end:
            edge = difference(play_out([played, usual], COMPARING * nodes, rng)).mean
        found.append(Finding(first, chosen, loss, edge))
    return found


def _is_plain(values: Values) -> bool:
    """Whether more deals are unlikely to change the verdict."""
    if values.shape[2] < LEAST_DEALS:
        return False
    mean, error = difference(values)
    if mean + SURE * error < FAULT_FROM["inaccuracy"]:
        return True
    return mean - SURE * error > FAULT_FROM["inaccuracy"] and error <= max(PRECISE, mean / 10)
