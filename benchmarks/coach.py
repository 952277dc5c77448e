"""How well the coach finds planted mistakes, and how its verdicts and reasons stand up.

python benchmarks/coach.py planted akropolis --games 32
python benchmarks/coach.py second akropolis --games 10
python benchmarks/coach.py reasons rivermount --games 30 --log reasons.jsonl
"""

import argparse
import json
import math
import sys
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict
from functools import partial, reduce
from pathlib import Path
from pkgutil import resolve_name
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from citywright import bots, new_game
from citywright.bots import coach
from citywright.bots.coach.judging import graded
from citywright.bots.coach.lines import Line, finished
from citywright.bots.coach.turns import is_choice
from citywright.bots.evaluator import TO_THE_END
from citywright.bots.learned import ready_evaluator
from citywright.core.history import History
from citywright.core.state import CHANCE, State
from citywright.games import find_game
from citywright.results import seat_names

LEAST_LOSS, NARROW_BAND = 8, 15
PLAYERS = ("novice", "greedy", "expert")
PLANTERS = ("random", "novice", "greedy")
TURNS_A_GAME = 6
SCREENING_DEALS, PROMISING = 16, 4
DEALS, CONFIRMING_DEALS = 128, 48
TURNS_EXPLAINED, AUDIT_DEALS = 12, 60


class Plant(NamedTuple):
    turn: coach.Turn
    loss: float
    error: float


class Look(NamedTuple):
    review: coach.Review
    seconds: float
    again: list[str]
    """The second seed's verdict on each fault."""
    losses: list[tuple[float, float]]
    """A fault's loss by the coach, and played to the end."""


Options = dict[str, Any]
Trial = tuple[float, float, coach.Judgement]
"""A plant's loss, its standard error, and what the coach made of it."""


def played_game(
    game: str, options: Options, seed: str, players: tuple[str, ...] = PLAYERS
) -> History:
    rng, history = Random(seed), History((new_game(game, **options),)).dealt(seed)
    seats = [bots.create(rng.choice(players), seed=rng.getrandbits(32)) for _ in range(4)]
    while (actor := (state := history.state).actor) is not None:
        move = seats[actor].choose(state) if is_choice(state) else state.legal_moves()[0]
        history = history.play(move).dealt(seed)
    return history


def results(line: Line, seeds: NDArray[np.uint64]) -> NDArray[np.float32]:
    """The mover's result on each deal, with the game played to its end."""
    evaluator = ready_evaluator(line.end)
    return evaluator.play_out(
        evaluator.consider(line.states[-2], line.moves[-1]), seeds, TO_THE_END
    )[0]


def plants_at(state: State, rng: Random) -> Iterator[Plant]:
    """Weak bots' turns that lose enough against the network's. The coach has no say in this.

    A few deals pass over those that plainly lose little, and fresh ones measure the rest.
    """
    deals = np.random.default_rng(rng.getrandbits(64))
    few, many = (deals.integers(1 << 63, size=n, dtype=np.uint64) for n in (SCREENING_DEALS, DEALS))
    sound, lines = finished(Line((state,))), {}
    for name in PLANTERS:
        bot, line = bots.create(name, seed=rng.getrandbits(32)), Line((state,))
        while not line.is_whole:
            line = line.then(bot.choose(line.end))
        lines[line.end] = line
    glance = results(sound, few)
    kept = [line for line in lines.values() if (glance - results(line, few)).mean() >= PROMISING]
    measure = results(sound, many) if kept else glance
    for line in kept:
        losses = measure - results(line, many)
        if losses.mean() >= LEAST_LOSS:
            turn = coach.Turn(1, 0, state, (), tuple(map(str, line.moves)), seat_names(state))
            yield Plant(turn, float(losses.mean()), float(losses.std(ddof=1)) / math.sqrt(DEALS))


def planted_in(game: str, options: Options, seed: int, number: int) -> list[Trial]:
    """The plants at a few turns of one game, with the coach's judgement of each."""
    history, rng = played_game(game, options, f"{seed}/{number}"), Random(f"{seed}/{number}")
    turns = rng.sample(coach.turns(history), TURNS_A_GAME)
    plants = [plant for turn in turns for plant in plants_at(history.states[turn.ply], rng)]
    return [(plant.loss, plant.error, coach.judge(plant.turn, seed=seed)) for plant in plants]


def share(hits: int, tries: int) -> str:
    """With Wilson's 95% interval."""
    if not tries:
        return "none"
    z = 1.96
    middle = (hits + z * z / 2) / (tries + z * z)
    half = z * math.sqrt(hits * (tries - hits) / tries + z * z / 4) / (tries + z * z)
    return f"{hits} of {tries}, {hits / tries:.1%} [{middle - half:.1%}, {middle + half:.1%}]"


def report_planted(games: list[list[Trial]]) -> None:
    trials = [trial for game in games for trial in game]
    narrow = [trial for trial in trials if trial[0] <= NARROW_BAND]
    for title, some in (("All", trials), (f"Losing {LEAST_LOSS} to {NARROW_BAND}", narrow)):
        verdicts = Counter(judgement.verdict for _, _, judgement in some)
        print(f"{title}: flagged {share(sum(verdicts[v] for v in coach.FAULTS), len(some))}")
        print(f"  {dict(verdicts)}")
    if trials:
        gaps = np.array([judgement.loss - loss for loss, _, judgement in trials])
        print(f"The coach's loss less the playouts': mean {gaps.mean():.1f}, SD {gaps.std():.1f}")
        print(f"The playouts' standard error: median {np.median([t[1] for t in trials]):.1f}")


def long_loss(state: State, judgement: coach.Judgement, seed: int) -> float | None:
    """What a fault loses when both turns are played to the end, if neither has a deal in it."""
    game, lines = find_game(state.setup.game), []
    for play in filter(None, (judgement.better, judgement.played)):
        line = Line((state,))
        for move in play.moves:
            if line.end.actor == CHANCE:
                return None
            line = line.then(game.read_move(move))
        lines.append(line)
    deals = np.random.default_rng([seed, judgement.ply])
    seeds = deals.integers(1 << 63, size=CONFIRMING_DEALS, dtype=np.uint64)
    return float((results(lines[0], seeds) - results(lines[1], seeds)).mean())


def second_look(game: str, options: Options, seed: int, number: int) -> Look:
    """Review a whole game. Judge each fault again with another seed, and play it to the end."""
    history = played_game(game, options, f"second/{seed}/{number}")
    ready_evaluator(history.state)
    started = time.process_time()
    look = Look(review := coach.review(history, seed=seed), time.process_time() - started, [], [])
    for turn, first in zip(coach.turns(history), review.turns, strict=True):
        if first.verdict in coach.FAULTS:
            look.again.append(coach.judge(turn, seed=seed + 1).verdict)
            if (loss := long_loss(history.states[turn.ply], first, seed)) is not None:
                look.losses.append((first.loss, loss))
    return look


def report_second(looks: list[Look]) -> None:
    again = Counter(verdict for look in looks for verdict in look.again)
    turns = sum(len(look.review.turns) for look in looks)
    print(f"{again.total()} faults in {turns} turns. With a second seed: {dict(again)}")
    unclear = sum(turn.verdict == "unclear" for look in looks for turn in look.review.turns)
    print(f"Turns too close to call: {share(unclear, turns)}")
    print(f"Reversed, to best or good: {share(again['best'] + again['good'], again.total())}")
    print(f"Without a verdict: {share(again['unclear'], again.total())}")
    if losses := [pair for look in looks for pair in look.losses]:
        said, found = np.array(losses).T
        print(f"Mean loss {said.mean():.1f}, and played to the end {found.mean():.1f}")
        print(f"Losing nothing when played to the end: {share(sum(found <= 0), len(found))}")
    low, middle, high = np.quantile([look.seconds for look in looks], (0, 0.5, 1))
    print(f"Processor seconds a review: {middle:.1f} ({low:.1f} to {high:.1f})")
    for part in ("lead", "deal", "play", "unexplained"):
        size = np.mean([abs(getattr(look.review.seats[0], part)) for look in looks])
        print(f"The mean size of the first seat's {part}: {size:.0f}")


def reasons_in(game: str, options: Options, seed: int, number: int) -> list[dict[str, Any]]:
    """Some turns of a game of weak bots. The tests' claims audit each fault's reasons."""
    sys.path.insert(0, str(Path(__file__).parents[1]))
    audit, names = map(resolve_name, ("tests.bots.claims.losses:audit", "tests.bots.claims:NAMES"))
    history = played_game(game, options, f"reasons/{seed}/{number}", PLAYERS[:-1])
    rng = Random(f"{seed}/{number}")
    turns, rows = coach.turns(history, names[: len(history.state.scores())]), []
    for turn in rng.sample(turns, TURNS_EXPLAINED):
        state = history.states[turn.ply]
        found, _ = graded(reduce(History.play, turn.moves, History((state,))), turn.names, 1, rng)
        row = {"turn": turn.number, **asdict(found)}
        if found.verdict in coach.FAULTS:
            deals = np.random.default_rng([seed, number, turn.ply])
            row |= audit(state, found.played, found.better, AUDIT_DEALS, deals)._asdict()
        rows.append(row)
    return rows


def report_reasons(games: list[list[dict[str, Any]]]) -> None:
    turns = [turn for game in games for turn in game]
    faults = [turn for turn in turns if "claims" in turn]
    print(f"Too close to call: {share(sum(t['verdict'] == 'unclear' for t in turns), len(turns))}")
    if not faults:
        return
    untrue = [claim for fault in faults for claim in fault["untrue"]]
    claims = sum(fault["claims"] for fault in faults)
    print(f"{len(faults)} faults, with {claims} claims. Untrue: {len(untrue)}", *untrue, sep="\n  ")
    for title, key in (("The parts told", "told"), ("Those, as far as lines are named", "located")):
        low, middle, high = np.quantile([fault[key] for fault in faults], (0.25, 0.5, 0.75))
        print(f"{title}: {middle:.0%} of the loss at the median ({low:.0%} to {high:.0%})")
    print(f"With a bare figure: {share(sum(fault['bare'] for fault in faults), len(faults))}")
    print(f"Causes: {dict(Counter(fault['cause'] for fault in faults).most_common())}")


def main() -> None:
    measures: dict[str, tuple[Any, Any]] = {
        "planted": (planted_in, report_planted),
        "second": (second_look, report_second),
        "reasons": (reasons_in, report_reasons),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("game")
    parser.add_argument("--options", type=json.loads, default={}, help='as {"athena": true}')
    parser.add_argument("--games", type=int, required=True)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument(
        "--log", type=Path, help="for reasons: keeps each game, to resume and to add up runs"
    )
    given = parser.parse_args()
    if given.log and given.measure != "reasons":
        parser.error("Only reasons keeps a log.")
    measure, report = measures[given.measure]
    one_game = partial(measure, given.game, {"players": 2, **given.options}, given.seed)
    logged = given.log.read_text("utf-8").splitlines() if given.log and given.log.exists() else []
    kept = dict(map(json.loads, logged))
    keys = {f"{given.game} {given.options} {given.seed} {n}": n for n in range(given.games)}
    due = [key for key in keys if key not in kept]
    with ProcessPoolExecutor(given.jobs) as pool:
        for key, result in zip(due, pool.map(one_game, map(keys.get, due)), strict=True):
            kept[key] = result
            if given.log:
                with given.log.open("a", encoding="utf-8") as log:
                    print(json.dumps([key, result]), file=log)
            print(f"{len(keys.keys() & kept)} of {given.games} games", file=sys.stderr)
    report([kept[key] for key in keys])
    if len(kept) > len(keys):
        print("\nAll that is in the log")
        report(list(kept.values()))


if __name__ == "__main__":
    main()
