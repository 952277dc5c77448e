"""The figures of a game's strategy page, from two-player games of ``master`` against itself.

    python benchmarks/strategy.py rivermount

A piece's worth is found by paired playouts: ``expert`` finishes one of master's positions with and
without the piece, on the same deals, and the mover's final leads are compared. Each game gives one
value of a figure, so the intervals are over independent games.

It writes the page's data and the manual's tables. Games are kept as they finish, so it goes on
where it stopped, unless the engine has changed. After a change of method, delete
``dist/strategy``.
"""

import argparse
import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from typing import Any, NamedTuple

from msgspec import structs

from citywright import CHANCE, bots, new_game
from citywright.akropolis import Akropolis, City, Take
from citywright.akropolis.rules.hexes import PLAZA_OF, QUARRY
from citywright.akropolis.rules.scoring import CONDITIONS
from citywright.akropolis.rules.state import put
from citywright.bots.evaluator import dealt
from citywright.core.state import State
from citywright.rivermount import Rivermount
from citywright.rivermount.rules.scoring import service_score

ROOT = Path(__file__).resolve().parent.parent
NODES = 100
DEALS = 12
"""For each of a pair of positions."""
FEWEST_GAMES = 15
"""A figure that fewer games gave is left out."""
TURNS_A_STAGE = 3

Value = tuple[str, str, float]
"""A figure's name, its stage or other column, and one measurement."""
Lead = Callable[[State, int], float]
"""A seat's mean final lead from a position, always on the same deals."""


def akropolis(states: Sequence[Akropolis], lead: Lead, rng: Random) -> Iterator[Value]:
    turns = [(state, after) for state, after in pairwise(states) if state.actor != CHANCE]
    for first in range(0, len(turns) // 2, TURNS_A_STAGE):
        stage = f"{first + 1}–{first + TURNS_A_STAGE}"
        played = turns[2 * first : 2 * (first + TURNS_A_STAGE)]
        for state, after in played:
            city, before = after.cities[state.builder], state.cities[state.builder]
            yield "raised", stage, 100 * (len(city.hexes) == len(before.hexes))
        state, _ = rng.choice(played)
        seat = state.builder
        richer = replace(state, stones=put(state.stones, seat, state.stones[seat] + 1))
        yield "stone", stage, lead(richer, seat) - lead(state, seat)
        if quarries := state.cities[seat].districts(QUARRY):
            colour = rng.choice(CONDITIONS)
            plaza = rng.choice(quarries)._replace(kind=PLAZA_OF[colour.district])
            city = City({**state.cities[seat].hexes, plaza.cell: plaza}.values())
            starred = replace(state, cities=put(state.cities, seat, city))
            stars = state.edition.stars.of(colour.line)
            yield "star", stage, (lead(starred, seat) - lead(state, seat)) / stars
        if len(best := _best_by_height(state)) == 2:
            gain = lead(state.play(best[True]), seat) - lead(state.play(best[False]), seat)
            yield "upward", stage, gain
            yield "covering", str(state.cities[seat].quarries_on(best[True].spot)), gain
    for seat in range(2):
        for line in states[-1].sheet(seat)[: len(CONDITIONS)]:
            yield "value", line.name.capitalize(), line.value
            yield (
                "plaza",
                line.name.capitalize(),
                line.value * states[-1].edition.stars.of(line.name),
            )


def _best_by_height(state: Akropolis) -> dict[bool, Take]:
    """The best move upward and the best on the table, of those that ``expert`` weighs."""
    best: dict[bool, Take] = {}
    for move, _ in bots.evaluate(state):
        assert isinstance(move, Take)
        best.setdefault(move.spot[0] in state.cities[state.builder].hexes, move)
    return best


def rivermount(states: Sequence[Rivermount], lead: Lead, rng: Random) -> Iterator[Value]:
    stages: dict[str, list[tuple[Rivermount, Rivermount]]] = defaultdict(list)
    for state, after in pairwise(states):
        if state.actor != CHANCE:
            stages[f"{('Early', 'Late')[state.supply.row]} {state.round + 1}"].append(
                (state, after)
            )
    for stage, moves in stages.items():
        yield "actions", stage, sum(after.actions > state.actions for state, after in moves) / 2
        for state, after in moves:
            for service in set(after.cities[state.seat].services) - set(state.city.services):
                cities = [scored[state.seat] for scored in states[-1].scored[state.round :]]
                yield "service", stage, sum(service_score(c, service).points for c in cities)
        openings = [state for state, _ in moves if not (state.taken or state.actions)]
        rng.shuffle(openings)
        for state in [each for each in openings if each.city.boats][:1]:
            yield "boat", stage, _loss(state, state.city.spend_boats(1), lead)
        for state in [each for each in openings if each.city.tokens][:1]:
            city = state.city
            poorer = structs.replace(city, tokens=city.tokens - 1, used=city.used + 1)
            yield "token", stage, _loss(state, poorer, lead)


def _loss(state: Rivermount, poorer: Any, lead: Lead) -> float:
    without = structs.replace(state, cities=put(state.cities, state.seat, poorer))
    return lead(state, state.seat) - lead(without, state.seat)


class Study(NamedTuple):
    measure: Callable[[Any, Lead, Random], Iterator[Value]]
    games: int
    tables: Mapping[str, Mapping[str, str]]
    """The manual's, by the heading of their first column. Each has its figures' headings."""


STUDIES = {
    "akropolis": Study(
        akropolis,
        110,
        {
            "Your turns": {
                "stone": "A Stone",
                "star": "A star",
                "upward": "Best move upward, less best on the table",
                "raised": "Tiles laid upward, %",
            },
            "Quarries covered": {"covering": "Best move upward, less best on the table"},
            "Colour": {"value": "A star at the end", "plaza": "A Plaza at the end"},
        },
    ),
    "rivermount": Study(
        rivermount,
        200,
        {
            "Half of round": {
                "boat": "A Boat",
                "token": "An Action token",
                "service": "A Service bought then scores",
                "actions": "Actions a player",
            }
        },
    ),
}


def measured(game: str, number: int) -> list[Value]:
    """One game of master's, and all that is measured in it."""
    rng, master = Random(number), bots.create("master", nodes=NODES, seed=number)
    states = [new_game(game)]
    while (state := states[-1]).actor is not None:
        states.append(
            state.play(state.draw(rng) if state.actor == CHANCE else master.choose(state))
        )

    @cache
    def lead(state: State, seat: int) -> float:
        totals = bots.rollouts(state, DEALS, "expert", seed=number)
        return float((totals[:, seat] - totals[:, 1 - seat]).mean())

    return list(STUDIES[game].measure(states, lead, rng))


def figures(games: Sequence[Sequence[Value]]) -> dict[str, dict[str, list[float] | None]]:
    """By name and column, the mean and the half-width of its 95% interval."""
    values: dict[str, dict[str, dict[int, list[float]]]] = defaultdict(dict)
    for number, game in enumerate(games):
        for name, column, value in game:
            values[name].setdefault(column, defaultdict(list))[number].append(value)

    def estimate(by_game: Mapping[int, list[float]]) -> list[float] | None:
        means = list(map(fmean, by_game.values()))
        if len(means) < FEWEST_GAMES:
            return None
        return [round(fmean(means), 1), round(1.96 * stdev(means) / sqrt(len(means)), 1)]

    # Every game gives its stages in order, but not its counts.
    order = list(dict.fromkeys(column for game in games for _, column, _ in game))
    order.sort(key=lambda column: int(column) if column.isdigit() else 0)
    return {
        name: {column: estimate(columns[column]) for column in order if column in columns}
        for name, columns in sorted(values.items())
    }


def manual_tables(game: str, data: Mapping[str, Any]) -> str:
    def cell(estimate: list[float] | None) -> str:
        return f"{estimate[0]} ± {estimate[1]}".replace("-", "−") if estimate else "too rare"

    lines = [f"From {data['games']} games, at {data['nodes']} nodes a move."]
    for first, headings in STUDIES[game].tables.items():
        shown = [data["figures"][name] for name in headings]
        rows = [[c, *(cell(each.get(c)) for each in shown)] for c in max(shown, key=len)]
        rows = [[first, *headings.values()], ["---"] * (len(shown) + 1), *rows]
        lines += ["", *(f"| {' | '.join(row)} |" for row in rows)]
    return "\n".join(lines)


def data_path(game: str) -> Path:
    return ROOT / "web" / game / "rules" / "strategy.json"


def manual_path(game: str) -> Path:
    return ROOT / "docs" / "rules" / f"{game}-strategy.md"


def _kept_games(game: str) -> Path:
    """A folder for this engine, which is known by what it makes of an opening."""
    weighed = [(str(m), round(v, 3)) for m, v in bots.evaluate(dealt(new_game(game), Random(0)))]
    digest = hashlib.sha256(repr((NODES, DEALS, weighed)).encode()).hexdigest()
    return ROOT / "dist" / "strategy" / f"{game}-{digest[:12]}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("game", choices=STUDIES)
    parser.add_argument("--games", type=int, help="by default, about four minutes' worth")
    arguments = parser.parse_args()
    game, count = arguments.game, arguments.games or STUDIES[arguments.game].games
    if count < FEWEST_GAMES:
        parser.error(f"a figure needs {FEWEST_GAMES} games or more")
    folder, games = _kept_games(game), []
    folder.mkdir(parents=True, exist_ok=True)
    for number in range(count):
        if not (path := folder / f"{number}.json").exists():
            path.with_suffix(".part").write_text(json.dumps(measured(game, number)))
            path.with_suffix(".part").replace(path)
        games.append(json.loads(path.read_text()))
    data = {"games": count, "nodes": NODES, "figures": figures(games)}
    text = re.sub(
        r"\[\s+(\S+)\s+(\S+)\s+]", r"[\1 \2]", json.dumps(data, indent=2, ensure_ascii=False)
    )
    data_path(game).write_text(text + "\n", "utf-8")
    tables, manual = manual_tables(game, data), manual_path(game)
    between = r"(?s)(?<=<!-- figures -->\n).*(?=<!-- end -->)"
    manual.write_text(re.sub(between, tables + "\n", manual.read_text("utf-8")), "utf-8")
    print(tables)


if __name__ == "__main__":
    main()
