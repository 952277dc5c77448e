"""A finding's theme, its explanation and its difficulty."""

import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from citywright.bots import coach
from citywright.bots.puzzles.finding import Finding
from citywright.bots.puzzles.sets import LEVELS, Puzzle, puzzle_names
from citywright.core.state import State
from citywright.games import mode_of, parse_state

ONE_IDEA = 0.4
"""The share of the tempting move's loss that its main cause must account for."""
EFFORT = 0.5
UNSEEN_BY_GREEDY, A_FURTHER_MOVE, A_HALVING_OF_ODDS = 0.3, 0.1, 0.04
"""What each adds to a finding's ``foresight``, to order the puzzles from easy to hard."""


class Told(NamedTuple):
    puzzle: Puzzle
    hardness: float


def tell(finding: Finding) -> Told | None:
    """The puzzle, if the coach can say in one idea why the tempting move is a fault."""
    state, answers = parse_state(finding.position), finding.answers
    names = puzzle_names(state)
    why = coach.compare(state, answers[0], [finding.tempting], names=names, effort=EFFORT)
    if why.verdict not in coach.FAULTS or not why.cause or why.share < ONE_IDEA:
        return None
    position, stage, lead = finding.position, finding.stage, finding.lead
    puzzle = Puzzle(position, why.cause, 0, stage, lead, tuple(answers), why.better, why.played)
    return Told(puzzle, _hardness(state, finding))


def graded(told: Sequence[Told]) -> list[Puzzle]:
    """Each level of difficulty gets an equal share."""
    ordered = sorted(told, key=lambda each: each.hardness)
    return [
        replace(each.puzzle, difficulty=1 + place * LEVELS // len(told))
        for place, each in enumerate(ordered)
    ]


def _hardness(state: State, finding: Finding) -> float:
    openings = {answer[0] for answer in finding.answers}
    greedy = mode_of(state).load("strategies").greedy(state, Random(0))
    return (
        finding.foresight
        + UNSEEN_BY_GREEDY * (str(greedy) not in openings)
        + A_FURTHER_MOVE * (min(map(len, finding.answers)) - 1)
        + A_HALVING_OF_ODDS * math.log2(len(state.legal_moves()) / len(openings))
    )
