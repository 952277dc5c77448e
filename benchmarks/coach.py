"""How well the coach finds planted mistakes, and how its verdicts stand up to a second seed.

python benchmarks/coach.py planted akropolis --count 200 --seed 1
python benchmarks/coach.py second akropolis --count 6 --seed 1
"""

import argparse
import json
import math
import time
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from citywright import bots, new_game
from citywright.bots import coach
from citywright.bots.coach.lines import Line, examiner, finished
from citywright.bots.coach.turns import is_choice, seat_names
from citywright.core.history import History
from citywright.core.state import State

LEAST_LOSS, NARROW_BAND = 8, 15
PLAYERS = ("novice", "greedy", "expert")
PLANTERS = ("random", "novice", "greedy")
TO_THE_END = 10_000
SCREENING_DEALS, PROMISING = 16, 4
DEALS = 128


class Plant(NamedTuple):
    turn: coach.Turn
    loss: float
    error: float


def played_game(game: str, options: dict[str, Any], seed: str) -> History:
    rng, history = Random(seed), History((new_game(game, **options),)).dealt(seed)
    seats = [bots.create(rng.choice(PLAYERS), seed=rng.getrandbits(32)) for _ in range(4)]
    while (actor := (state := history.state).actor) is not None:
        move = seats[actor].choose(state) if is_choice(state) else state.legal_moves()[0]
        history = history.play(move).dealt(seed)
    return history


def results(line: Line, seeds: NDArray[np.uint64]) -> NDArray[np.float32]:
    """The mover's result on each deal, with the game played to its end."""
    engine = examiner(line.end)
    return engine.play_out(engine.consider(line.states[-2], line.moves[-1]), seeds, TO_THE_END)[0]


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


def plants(game: str, options: dict[str, Any], seed: int) -> Iterator[Plant]:
    for number in count():
        history, rng = played_game(game, options, f"{seed}/{number}"), Random(f"{seed}/{number}")
        for turn in rng.sample(coach.turns(history), 6):
            yield from plants_at(history.states[turn.ply], rng)


def share(hits: int, tries: int) -> str:
    """With Wilson's 95% interval."""
    if not tries:
        return "none"
    z = 1.96
    middle = (hits + z * z / 2) / (tries + z * z)
    half = z * math.sqrt(hits * (tries - hits) / tries + z * z / 4) / (tries + z * z)
    return f"{hits} of {tries}, {hits / tries:.1%} [{middle - half:.1%}, {middle + half:.1%}]"


def planted(game: str, options: dict[str, Any], number: int, seed: int) -> None:
    found = list(islice(plants(game, options, seed), number))
    judged = [(plant, coach.judge(plant.turn, seed=seed)) for plant in found]
    narrow = [pair for pair in judged if pair[0].loss <= NARROW_BAND]
    for title, pairs in (("All", judged), (f"Losing {LEAST_LOSS} to {NARROW_BAND}", narrow)):
        verdicts = Counter(judgement.verdict for _, judgement in pairs)
        print(f"{title}: flagged {share(sum(verdicts[v] for v in coach.FAULTS), len(pairs))}")
        print(f"  {dict(verdicts)}")
    gaps = np.array([judgement.loss - plant.loss for plant, judgement in judged])
    print(f"The coach's loss less the playouts': mean {gaps.mean():.1f}, SD {gaps.std():.1f}")
    print(f"The playouts' standard error: median {np.median([p.error for p in found]):.1f}")


def second(game: str, options: dict[str, Any], number: int, seed: int) -> None:
    """Review whole games, and judge each fault again with another seed."""
    again: Counter[str] = Counter()
    seconds, unexplained, turns = [], [], 0
    for index in range(number):
        history = played_game(game, options, f"second/{seed}/{index}")
        examiner(history.state)
        started = time.process_time()
        review = coach.review(history, seed=seed)
        seconds.append(time.process_time() - started)
        unexplained.append(review.seats[0].unexplained)
        turns += len(review.turns)
        for turn, first in zip(coach.turns(history), review.turns, strict=True):
            if first.verdict in coach.FAULTS:
                again[coach.judge(turn, seed=seed + 1).verdict] += 1
    print(f"{again.total()} faults in {turns} turns. With a second seed: {dict(again)}")
    print(f"Reversed, to best or good: {share(again['best'] + again['good'], again.total())}")
    print(f"Without a verdict: {share(again['unclear'], again.total())}")
    print(
        f"Seconds a review: median {np.median(seconds):.1f}, {min(seconds):.1f} to {max(seconds):.1f}"
    )
    print(f"The first seat's unexplained points: {unexplained}")


def main() -> None:
    measures = {"planted": planted, "second": second}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("game")
    parser.add_argument("--options", type=json.loads, default={}, help='as {"athena": true}')
    parser.add_argument("--count", type=int, required=True, help="planted moves, or games")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    measures[given.measure](given.game, {"players": 2, **given.options}, given.count, given.seed)


if __name__ == "__main__":
    main()
