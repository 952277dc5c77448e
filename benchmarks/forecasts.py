"""The coach's forecasts against ``expert``'s own playouts, in every mode.

    python benchmarks/forecasts.py --positions 6 --playouts 24

Each position is from another game of ``greedy``, and they are spread over the first three quarters
of the turns. ``expert`` plays it out by the plain rules, on deals that the coach never sees. A miss
is counted in standard errors: the forecast's own and that of the playouts' mean, taken together.
The last column is the ``SHORTLIST_ERROR`` with which the misses would be as large as expected.
"""

import argparse
import math
from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

import numpy as np

from citywright import bots, new_game
from citywright.bots.coach.chances import final_chances
from citywright.bots.coach.forecasts import SHORTLIST_ERROR, forecast
from citywright.bots.coach.profiles import final_leads, is_team
from citywright.bots.coach.turns import is_choice
from citywright.core.state import CHANCE, State

OPPONENTS = ("hippodamos", "metagenes", "callicrates")
VARIANTS = ("houses", "markets", "barracks", "temples", "gardens")
SCENARIOS = ("corinth", "sparta", "athens", "corinth")
SOLO = [{"players": 1, "opponent": opponent} for opponent in OPPONENTS]
RIVALS = [{"players": players} for players in (2, 3, 4)]
TEAMS = [{"pantheon": True, "players": n, "scenario": s} for n, s in enumerate(SCENARIOS, 1)]
MODES: dict[str, tuple[str, list[dict[str, Any]]]] = {
    "Akropolis": ("akropolis", [*RIVALS, {"players": 2, "long": True, "variants": VARIANTS}]),
    "Solo": ("akropolis", SOLO),
    "Athena": ("akropolis", [{"athena": True, **options} for options in RIVALS]),
    "Solo Athena": ("akropolis", [{"athena": True, **options} for options in SOLO]),
    "Pantheon": ("akropolis", TEAMS),
    "Pantheon, standard-1": (
        "akropolis",
        [{"edition": "standard-1", **options} for options in TEAMS],
    ),
    "Rivermount": ("rivermount", RIVALS),
}
BANDS = (0, 0.1, 0.3, 0.7, 0.9, 1)


class Trial(NamedTuple):
    """For the first seat in one position."""

    miss: float
    stated: float
    combined: float
    """The standard error of ``miss``."""
    spread: float
    chance: float
    won: float


def played_on(state: State, bot: str, rng: Random) -> Iterator[State]:
    player = bots.create(bot, seed=rng.getrandbits(32))
    while state.actor is not None:
        if state.actor == CHANCE:
            state = state.play(state.draw(rng))
        else:
            state = state.play(player.choose(state) if is_choice(state) else state.legal_moves()[0])
        yield state


def trial(start: State, share: float, playouts: int, rng: Random) -> Trial:
    game = list(filter(is_choice, played_on(start, "greedy", rng)))
    position = game[int(share * len(game))]
    said = forecast(position, rng.getrandbits(32), effort=1)
    ends = [[*played_on(position, "expert", rng)][-1] for _ in range(playouts)]
    leads = np.array([final_leads(end)[0] for end in ends])
    combined = math.sqrt(said.error**2 + leads.var(ddof=1) / playouts)
    seats, team = len(said.leads), is_team(start)
    won = float(np.mean([final_chances(end.winners(), seats, team=team)[0] for end in ends]))
    miss = said.leads[0] - leads.mean()
    return Trial(miss, said.error, combined, said.spread, said.chances[0], won)


def row(name: str, trials: list[Trial]) -> str:
    miss, stated, combined, spread, _, _ = np.array(trials).T
    within = np.sum(abs(miss) <= 2 * combined + 0.05)  # a forecast has one decimal
    sizes = (math.sqrt(np.mean(values**2)) for values in (stated, combined, miss))
    excess = np.sum(miss**2 - combined**2) / np.sum(spread**2)
    cells = [
        f"{within} of {len(trials)}",
        *(f"{size:.1f}" for size in sizes),
        f"{miss.mean():+.1f}",
        f"{math.sqrt(max(0, SHORTLIST_ERROR**2 + excess)):.2f}",
    ]
    return f"| {name} | {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mode", choices=MODES, action="append")
    parser.add_argument("--positions", type=int, default=6, help="for each set of options")
    parser.add_argument("--playouts", type=int, default=24)
    parser.add_argument("--seed", type=int, default=2)
    given, every = parser.parse_args(), list[Trial]()
    print("| Mode | Within 2 errors | Stated error | Miss expected | Miss found | Bias | Fit |")
    for name in given.mode or MODES:
        (game, tables), rng = MODES[name], Random(f"{name}/{given.seed}")
        trials = [
            trial(new_game(game, **options), 0.75 * step / given.positions, given.playouts, rng)
            for options in tables
            for step in range(given.positions)
        ]
        every += trials
        print(row(name, trials), flush=True)
    print(row("All", every))
    *_, chance, won = np.array(every).T
    bands = np.digitize(chance, BANDS[1:-1])
    for band in np.unique(bands):
        inside = bands == band
        print(
            f"{BANDS[band]:.0%} to {BANDS[band + 1]:.0%}: {inside.sum()} forecasts, "
            f"said {chance[inside].mean():.0%}, won {won[inside].mean():.0%}"
        )


if __name__ == "__main__":
    main()
