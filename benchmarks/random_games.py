"""Random two-player games a second through the public API, on one core."""

import statistics
import time
from random import Random

from citywright import CHANCE, new_game
from citywright.games import GAMES

RUNS = 7
GAMES_PER_RUN = 300


def games_a_second(game: str, seed: int) -> float:
    rng = Random(seed)
    start = time.perf_counter()
    for _ in range(GAMES_PER_RUN):
        state = new_game(game, players=2)
        while state.actor is not None:
            move = state.draw(rng) if state.actor == CHANCE else rng.choice(state.legal_moves())
            state = state.play(move)
        state.winners()
    return GAMES_PER_RUN / (time.perf_counter() - start)


if __name__ == "__main__":
    for name in GAMES:
        rates = [games_a_second(name, seed) for seed in range(RUNS)]
        spread = f"{min(rates):.0f} to {max(rates):.0f} over {RUNS} runs"
        print(f"{name}: median {statistics.median(rates):.0f} games a second, {spread}")
