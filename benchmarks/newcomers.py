"""Newcomers who only ever press Play: how soon their rating is right, and how often they win.

Without a line, each result is drawn as Elo's formula has it. With one, `rated-N` plays the
newcomer's games.
"""

import argparse
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import fmean, median

from rig.level_games import start_of

from citywright import bots
from citywright.bots.arena import Match
from citywright.bots.arena.referee import Referee
from citywright.bots.rated.scale import scale_of
from citywright.games import mode_of
from citywright.tables.ratings.estimate import NEWCOMER

STRENGTHS = range(800, 1801, 200)
FIRST_GAMES = 15

Play = Callable[[int, int, Random], float]
"""The score of one rating against another: 1, a half or 0."""


def by_elo(own: int, rival: int, rng: Random) -> float:
    return float(rng.random() < 1 / (1 + 10 ** ((rival - own) / 400)))


def by_bots(line: str, own: int, rival: int, rng: Random) -> float:
    """The newcomer goes first, as after Play."""
    names = (f"rated-{own}", f"rated-{rival}")
    match = Match(start_of(line).setup, names, 1, rng.getrandbits(32), None, None)
    referee = Referee(match, [bots.create(name, seed=rng.getrandbits(32)) for name in names])
    referee.play(match.secret(0))
    winners = referee.history.state.winners()
    return (0 in winners) / len(winners)


def career(play: Play, strength: int, games: int, highest: int, rng: Random) -> list[float]:
    """The first game's score, the error after the first games, and the mean score from then on."""
    estimate, scores, errors = NEWCOMER, [], []
    for _ in range(games):
        rival = estimate.opponent(highest)
        scores.append(score := play(strength, rival, rng))
        estimate = estimate.drifted(0).after(rival, won=score == 1, lost=score == 0)
        errors.append(abs(estimate.mean - strength))
    return [scores[0], errors[FIRST_GAMES - 1], fmean(scores[FIRST_GAMES:])]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("line", nargs="?", choices=("akropolis", "athena", "rivermount"))
    parser.add_argument("--each", type=int, default=200, help="newcomers of each strength")
    parser.add_argument("--later", type=int, default=15, help=f"games after {FIRST_GAMES}")
    plan = parser.parse_args()
    play = partial(by_bots, plan.line) if plan.line else by_elo
    highest = scale_of(mode_of(start_of(plan.line or "rivermount"))).highest
    rows = {
        str(strength): [
            career(play, strength, FIRST_GAMES + plan.later, highest, Random(f"{strength}/{n}"))
            for n in range(plan.each)
        ]
        for strength in STRENGTHS
    }
    rows["All"] = [each for careers in rows.values() for each in careers]
    print("| Strength | First games won | Median error | Later games won |\n|---|---|---|---|")
    for name, careers in rows.items():
        first, errors, later = zip(*careers, strict=True)
        print(f"| {name} | {fmean(first):.0%} | {median(errors):.0f} | {fmean(later):.0%} |")


if __name__ == "__main__":
    main()
