"""Steps a second of the PettingZoo environment and of the batched one, in turn on one core.

On both sides a step is one decision of a seat, with the next observation and mask, and resets are
included. Actions are uniform among the legal ones, and choosing them is not timed.
"""

import statistics
import time

import numpy as np
from numpy.typing import NDArray

from citywright.envs.batch import BatchEnv
from citywright.envs.pettingzoo import PettingZooEnv

RUNS = 5
SINGLE_GAMES = 5
BATCH_SIZE = 256
SETUPS: dict[str, tuple[str, dict[str, object]]] = {
    "Akropolis": ("akropolis", {}),
    "Akropolis, four players": ("akropolis", {"players": 4}),
    "Solo": ("akropolis", {"players": 1}),
    "Athena": ("akropolis", {"athena": True}),
    "Solo Athena": ("akropolis", {"players": 1, "athena": True}),
    "Pantheon": ("akropolis", {"pantheon": True}),
    "Rivermount": ("rivermount", {}),
}


def any_legal(mask: NDArray[np.generic], rng: np.random.Generator) -> int:
    legal = np.flatnonzero(mask)
    return int(legal[rng.integers(len(legal))])


def single(env: PettingZooEnv, seed: int) -> float:
    rng, steps, seconds = np.random.default_rng(seed), 0, 0.0
    for game in range(SINGLE_GAMES):
        start = time.process_time()
        env.reset(seed=seed * SINGLE_GAMES + game)
        while env.position.actor is not None:
            mask = env.last()[0]["action_mask"]
            seconds += time.process_time() - start
            action, steps = any_legal(mask, rng), steps + 1
            start = time.process_time()
            env.step(action)
        seconds += time.process_time() - start
    return steps / seconds


def batched(env: BatchEnv, seed: int) -> float:
    """Until the batch has finished as many games as it has rows."""
    rng, steps, games, start = np.random.default_rng(seed), 0, 0, time.process_time()
    step = env.reset(seed)
    seconds = time.process_time() - start
    while games < env.size:
        actions = np.array([any_legal(mask, rng) for mask in step.masks])
        start = time.process_time()
        step = env.step(actions)
        seconds += time.process_time() - start
        steps, games = steps + env.size, games + int(step.done.sum())
    return steps / seconds


def spread(values: list[float]) -> str:
    return f"{statistics.median(values):,.0f} ({min(values):,.0f} to {max(values):,.0f})"


if __name__ == "__main__":
    print(f"Median (least to most) of {RUNS} runs, in processor time\n")
    print(f"| Setup | Single | Batch of {BATCH_SIZE} | Ratio |\n|---|---|---|---|")
    for name, (game, options) in SETUPS.items():
        one = PettingZooEnv(game, reward="win", render_mode=None, **options)
        many = BatchEnv(game, BATCH_SIZE, reward="win", **options)
        _warm_up, *runs = [(single(one, seed), batched(many, seed)) for seed in range(RUNS + 1)]
        columns = [run[0] for run in runs], [run[1] for run in runs], [b / s for s, b in runs]
        print(f"| {name} | {' | '.join(map(spread, columns))} |", flush=True)
