"""Whether the shipped puzzles' answers keep their lead in a search that the miner did not make.

python benchmarks/puzzles.py rivermount --sample 40
"""

import argparse
import statistics
from collections import Counter
from random import Random

import numpy as np

from citywright import parse_state
from citywright.bots.evaluator import TO_THE_END
from citywright.bots.puzzles.racing import LEAD, play_out
from citywright.bots.puzzles.sets import Puzzle, puzzles_of

GLANCE, GLANCE_TURNS = 2, 2
ROUNDS = ((24, 12), (4, 64))
"""How many other moves are left, and on how many deals each is then played to the end."""


def lead_of(puzzle: Puzzle, rng: Random) -> tuple[float, float]:
    """Of the worst first move of an answer over the best other legal move, with its error."""
    state, firsts = parse_state(puzzle.position), {answer[0] for answer in puzzle.answers}
    answers = [move for move in state.legal_moves() if str(move) in firsts]
    others = [move for move in state.legal_moves() if str(move) not in firsts]
    values = play_out(state, others, [GLANCE_TURNS], GLANCE, rng)
    for kept, deals in ROUNDS:
        others = [others[index] for index in np.argsort(-values.mean(axis=1))[:kept]]
        values = play_out(state, others, [TO_THE_END], deals, Random(rng.random()))
    # The deals that chose the two flatter them, so their gap is measured on fresh ones.
    worst = play_out(state, answers, [TO_THE_END], deals, rng).mean(axis=1).argmin()
    pair = [answers[worst], others[values.mean(axis=1).argmax()]]
    gaps = -np.diff(play_out(state, pair, [TO_THE_END], 2 * deals, rng), axis=0)
    return float(gaps.mean()), float(gaps.std(ddof=1) / np.sqrt(gaps.size))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--sample", type=int, default=40, help="how many to search again")
    asked, rng = parser.parse_args(), Random("a second search")
    puzzles = list(puzzles_of(asked.game).values())
    print(len(puzzles), "puzzles, by stage", sorted(Counter(p.stage for p in puzzles).items()))
    print("Themes", Counter(puzzle.theme for puzzle in puzzles).most_common())
    print("Several answers", sum(len(puzzle.answers) > 1 for puzzle in puzzles))
    print("Several moves", sum(len(puzzle.answers[0]) > 1 for puzzle in puzzles))
    print("Median lead", statistics.median(puzzle.lead for puzzle in puzzles))
    if not (sample := puzzles[: asked.sample]):
        return
    leads, errors = np.array([lead_of(puzzle, rng) for puzzle in sample]).T
    print(f"Of {len(sample)}, ahead: {(leads > 0).sum()}, and by {LEAD:g}: {(leads >= LEAD).sum()}")
    print("Short of that by two standard errors:", (leads + 2 * errors < LEAD).sum())
    mined = statistics.mean(puzzle.lead for puzzle in sample)
    print(f"Mean lead {leads.mean():.1f}, as mined {mined:.1f}, mean error {errors.mean():.1f}")


if __name__ == "__main__":
    main()
