"""Calibrate `rated-N`, check it on fresh deals, or show the points that it loses a turn.

Games are kept in a folder, so a command resumes, and a larger `--games` or `--seconds` adds to it.
Games of a network whose weights have changed are played again.
"""

import argparse
import math
import sys
from collections.abc import Iterator
from dataclasses import astuple
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import NormalDist, fmean, quantiles
from typing import cast, get_args

import msgspec
from rig.level_games import LINES, Games, start_of
from rig.rating_fit import ELO_A_DEVIATION, fitted, lead, levels_to, pairings, usual_variance

from citywright import bots
from citywright.bots.arena.estimates import Estimate, Sample
from citywright.bots.evaluator import dealt
from citywright.bots.rated.scale import GREEDY, LOWEST, Method, scale_file, scale_of
from citywright.core.state import Bot, State
from citywright.games import mode_of
from citywright.processes.executors import open_executor

ELO_LINES = ("akropolis", "athena", "rivermount")
CALIBRATED = {"akropolis": 20_000, "athena": 10_000, "rivermount": 28_000, "pantheon": 20_000}
"""The nodes of each scale's strongest level: what `master`'s usual second buys on a fast core."""
MOST_PLAYED = {"pantheon": 1000}
"""In nodes. A game of the strongest level would take three minutes, and tell little."""
STEP, STEP_WINS, EVEN_WINS = 200, (0.70, 0.82), (0.42, 0.58)
LOSS_LEVELS = (700, 1100, 1500)


def calibrate(games: Games, plan: argparse.Namespace) -> bool:
    levels, played = levels_to(CALIBRATED[games.line]), {}
    for method, pair, share in pairings(levels, MOST_PLAYED.get(games.line, math.inf)):
        played[pair] = games.of(pair, share if method in plan.methods else 0)
        names = (each if isinstance(each, str) else "{} {:.2f}".format(*each) for each in pair)
        count = sum(len(deal.wins) for deal in played[pair])
        difference, error = lead(played[pair], usual_variance(played.values()))
        print(f"{' against '.join(names)}: {difference:+.0f} ± {error:.0f} in {count} games")
    scale = msgspec.json.format(msgspec.json.encode(fitted(levels, played)), indent=0)
    scale_file(mode_of(start_of(games.line))).write_bytes(scale + b"\n")
    print(scale.decode())
    return True


def check(games: Games, plan: argparse.Namespace) -> bool:
    """A step fails if the 95% interval of its wins lies outside what is wanted of it."""
    scale, passed = scale_of(mode_of(start_of(games.line))), True
    if games.line in ELO_LINES:
        steps = pairwise(range(LOWEST, scale.highest + 1, STEP))
        matches = [(high, f"rated-{low}", STEP_WINS) for low, high in steps]
        matches.append((GREEDY, "greedy", EVEN_WINS))
    else:
        steps = pairwise((LOWEST, GREEDY, scale.named["expert"] // 100 * 100))
        matches = [(high, f"rated-{low}", (0.5, 1)) for low, high in steps]
    print("| Bot | Against | Games | Ahead | By its margins | |\n|---|---|---|---|---|---|")
    for rating, rival, (least, most) in matches:
        if scale.level(rating).method not in plan.methods:
            continue
        played, wins = games.of((f"rated-{rating}", rival)), Sample()
        for number, deal in enumerate(played):
            for win in deal.wins:
                wins.add(number, win)
        rate, low, high = astuple(cast(Estimate, wins.rate()))
        holds = low <= most and high >= least
        verdict = "" if least <= rate <= most else "undecided" if holds else "FAILS"
        by_margins = NormalDist().cdf(lead(played, usual_variance([played]))[0] / ELO_A_DEVIATION)
        print(
            f"| `rated-{rating}` | `{rival}` | {len(wins)} | {rate:.0%} "
            f"[{low * 100:.0f}, {high * 100:.0f}] | {by_margins:.0%} | {verdict} |"
        )
        passed &= holds
    return passed


def losses(games: Games, _plan: argparse.Namespace) -> bool:
    print("| Bot | Turns | Mean | Median | 90% | 99% | Worst |\n|---|---|---|---|---|---|---|")
    for name in (*(f"rated-{rating}" for rating in LOSS_LEVELS), "random"):
        lost = [x for seed in range(games.games) for x in _losses(games.line, name, seed)]
        cuts = quantiles(lost, n=100, method="inclusive")
        figures = (fmean(lost), cuts[49], cuts[89], cuts[98], max(lost))
        print(f"| `{name}` | {len(lost)} | {' | '.join(f'{x:.1f}' for x in figures)} |")
    return True


def _losses(line: str, name: str, seed: int) -> Iterator[float]:
    """For each turn of a game against itself, how far it falls short of `expert`'s turn."""
    rng, bot, expert = Random(f"losses/{seed}"), bots.create(name, seed=seed), bots.create("expert")
    state = dealt(start_of(line), rng)
    while state.actor is not None:
        deals = rng.getrandbits(32)
        best = _turn(state, expert, Random(deals))[0]
        value, state = _turn(state, bot, Random(deals))
        yield max(0, best - value)


def _turn(state: State, bot: Bot, rng: Random) -> tuple[float, State]:
    """The mover's lead as the network sees it after the bot's turn, and the state then."""
    seat, closing, goes_on = cast(int, state.actor), mode_of(state).closing_move, True
    while goes_on:
        move = bot.choose(state)
        state = dealt(state.play(move), rng)
        goes_on = state.actor == seat and str(move) != closing
    if state.actor is None:
        return state.scores()[seat].total - state.scores()[1 - seat].total, state
    # The next mover's best is asked, since the network does not value every move that is legal.
    return bots.evaluate(state)[0][1] * (1 if state.actor == seat else -1), state


def main() -> None:
    jobs = {"calibrate": calibrate, "check": check, "losses": losses}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=jobs)
    parser.add_argument("lines", nargs="+", choices=LINES)
    parser.add_argument("--games", type=int, default=200, help="for each pair of levels")
    parser.add_argument("--seconds", type=float, default=15, help="of processor time for each pair")
    methods = get_args(Method)
    parser.add_argument("--methods", nargs="+", choices=methods, default=methods, help="to play")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--folder", type=Path, default=Path("dist/ratings"))
    plan, passed = parser.parse_args(), True
    if plan.job == "calibrate" and not set(plan.lines) <= set(CALIBRATED):
        parser.error(f"A mode's scale is that of its line of two players: {', '.join(CALIBRATED)}.")
    if plan.job == "losses" and not set(plan.lines) <= set(ELO_LINES):
        parser.error(f"Losses are measured with two rivals: {', '.join(ELO_LINES)}.")
    with open_executor(plan.jobs) as executor:
        for line in plan.lines:
            print(f"\n{line}\n")
            limits = (plan.games, plan.seconds, plan.jobs)
            passed &= jobs[plan.job](Games(line, plan.job, plan.folder, executor, *limits), plan)
    sys.exit(not passed)


if __name__ == "__main__":
    main()
