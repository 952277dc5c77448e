"""The arena's deals, played between bots and levels of `rated-N`, and kept to resume from."""

import hashlib
import json
import math
import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from citywright import bots, new_game
from citywright.bots.arena import Match
from citywright.bots.arena.referee import Referee
from citywright.bots.learned import ready_evaluator
from citywright.bots.networks import network_for
from citywright.bots.rated.levels import move_at
from citywright.bots.rated.scale import Level, rating_named, scale_of
from citywright.core.state import Bot, Move, State
from citywright.games import mode_of
from citywright.processes.executors import Executor

LINES: Mapping[str, tuple[str, dict[str, Any]]] = {
    "akropolis": ("akropolis", {"players": 2}),
    "athena": ("akropolis", {"players": 2, "athena": True}),
    "rivermount": ("rivermount", {"players": 2}),
    "pantheon": ("akropolis", {"players": 2, "pantheon": True}),
    "solo": ("akropolis", {"players": 1}),
    "athena-solo": ("akropolis", {"players": 1, "athena": True}),
    "three": ("akropolis", {"players": 3}),
    "four": ("akropolis", {"players": 4}),
    "athena-three": ("akropolis", {"players": 3, "athena": True}),
    "rivermount-three": ("rivermount", {"players": 3}),
    "rivermount-four": ("rivermount", {"players": 4}),
}
FEWEST_GAMES = 4
DEALS_A_BATCH = 4

Player = str | Level
Pair = tuple[Player, Player]


class Played(NamedTuple):
    """A deal from every seat: how far ahead the first of a pair was, and whether it won."""

    margins: list[float]
    wins: list[float]
    seconds: float


@dataclass
class LevelBot:
    level: Level
    rng: Random

    def choose(self, state: State) -> Move:
        moves = state.legal_moves()
        return moves[0] if len(moves) == 1 else move_at(self.level, state, self.rng)


def start_of(line: str) -> State:
    game, options = LINES[line]
    return new_game(game, **options)


def seated(player: Player, seed: int) -> Bot:
    return (
        LevelBot(player, Random(seed))
        if isinstance(player, Level)
        else bots.create(player, seed=seed)
    )


def play_deal(line: str, pair: Pair, purpose: str, deal: int) -> tuple[int, Played]:
    start = start_of(line)
    if any(_needs_network(player, start) for player in pair):
        ready_evaluator(start)  # before the clock starts
    # Each pair has deals of its own, so that the errors of two pairs are independent.
    seed = Random(f"{purpose}/{pair}").getrandbits(32)
    match, began = Match(start.setup, ("first", "second"), 1, seed, None, None), time.process_time()
    tables: list[list[tuple[int, tuple[float, int]]]] = []
    for number in range(deal * match.games_per_deal, (deal + 1) * match.games_per_deal):
        seats = match.seats(number)
        referee = Referee(
            match, [seated(pair[b], match.bot_seed(number, s)) for s, b in enumerate(seats)]
        )
        assert referee.play(match.secret(number)) is None
        end = referee.history.state
        totals = [score.total for score in end.scores()]
        automata = sum(totals[len(seats) :])
        tables.append(
            [(b, (totals[s] - automata, end.tie_breaks()[s])) for s, b in enumerate(seats)]
        )
    margins, wins = [], []
    for table in [list(chain(*tables))] if match.apart else tables:
        first = next(rank for bot, rank in table if bot == 0)
        rivals = [rank for bot, rank in table if bot == 1]
        margins.append(fmean(first[0] - rival[0] for rival in rivals))
        wins.append(fmean(0.5 if first == rival else first > rival for rival in rivals))
    return deal, Played(margins, wins, round(time.process_time() - began, 3))


@dataclass
class Games:
    """A pair plays until it has had `games`, or has used `seconds` of processor time."""

    line: str
    purpose: str
    folder: Path
    executor: Executor
    games: int
    seconds: float
    jobs: int

    def __post_init__(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        self._file = self.folder / f"{self.line}-{self.purpose}.jsonl"
        self._kept: defaultdict[str, dict[int, Played]] = defaultdict(dict)
        for row in self._file.read_text().splitlines() if self._file.exists() else ():
            key, deal, played = json.loads(row)
            self._kept[key][deal] = Played(*played)

    def of(self, pair: Pair, share: float = 1) -> Sequence[Played]:
        """`share` scales both of its limits."""
        key = " against ".join(map(self._describe, pair))
        kept = self._kept[key]
        while not self._enough(list(kept.values()), share):
            count = self.jobs * (DEALS_A_BATCH if self.jobs > 1 else 1)
            deals = [deal for deal in range(len(kept) + count) if deal not in kept][:count]
            play = partial(play_deal, self.line, pair, self.purpose)
            for deal, played in self.executor.unordered(play, deals):
                kept[deal] = played
                with self._file.open("a") as file:
                    file.write(json.dumps([key, deal, played]) + "\n")
        return list(kept.values())

    def _enough(self, played: Sequence[Played], share: float) -> bool:
        games, seconds = sum(len(p.wins) for p in played), math.fsum(p.seconds for p in played)
        spent = games >= self.games * share or seconds >= self.seconds * share
        return spent and games >= FEWEST_GAMES

    def _describe(self, player: Player) -> str:
        """New weights or a new scale make it another player, whose games are played afresh."""
        start = start_of(self.line)
        level = _level(player, start)
        words = f"{level.method} {level.skill:.3f}" if isinstance(level, Level) else level
        if not _needs_network(player, start):
            return words
        return f"{words} {hashlib.sha256(network_for(start).path.read_bytes()).hexdigest()[:8]}"


def _level(player: Player, start: State) -> Player:
    rating = isinstance(player, str) and rating_named(player)
    return scale_of(mode_of(start)).level(rating) if rating else player


def _needs_network(player: Player, start: State) -> bool:
    level = _level(player, start)
    return level.method != "formula" if isinstance(level, Level) else level in ("expert", "master")
