"""Lookahead over sampled deals, for any game's evaluator.

The network's best moves are played out on the same deals, so that luck cancels between them. After
each round the worse half is dropped, and the rest are played further. Where it can, ``endgame``
then searches the last round exactly.
"""

import math
import time
from dataclasses import dataclass, field
from random import Random

import numpy as np
from numpy.typing import NDArray

from citywright.bots.endgame import solve
from citywright.bots.evaluator import TO_THE_END, Evaluator, SearchConfig

MOST_CANDIDATES = 64
ORDERING = 0.3
"""The part of the budget that orders the moves for an exact search."""
CLOCK_MARGIN = 0.97
BATCH = 12
"""The most playouts between two looks at the clock."""


@dataclass
class Budget:
    """What a search may spend: ``nodes`` if given, and else seconds on the clock."""

    seconds: float
    nodes: int | None = None
    nodes_spent: int = 0
    started: float = field(default_factory=time.perf_counter)

    def spent(self) -> float:
        """The part that is gone, from 0 to 1."""
        if self.nodes is not None:
            return self.nodes_spent / self.nodes
        return (time.perf_counter() - self.started) / (self.seconds * CLOCK_MARGIN)

    def spend_node(self) -> bool:
        """Pay for a node, and say whether there was anything left to pay with."""
        left = self.spent() < 1
        self.nodes_spent += left
        return left


def best_move(
    evaluator: Evaluator,
    values: NDArray[np.float32],
    budget: Budget,
    config: SearchConfig,
    rng: Random,
) -> int:
    """The index of the best of the moves that ``evaluator.rank`` has just valued."""
    search = _Search(evaluator, budget, config, np.random.default_rng(rng.getrandbits(64)))
    # Moves of exactly one value look alike to the network, so one of them stands for all.
    _, ranked = np.unique(-values, return_index=True)
    if evaluator.is_solvable():
        rest = np.argsort(-values, kind="stable").tolist()
        order = dict.fromkeys([*search.settle(ranked, ORDERING), *rest])
        return solve(evaluator, list(order), budget.spend_node)
    if len(ranked) == 1:
        return int(ranked[0])
    return search.halve(ranked, values) if evaluator.deals_matter() else search.settle(ranked, 1)[0]


@dataclass
class _Search:
    evaluator: Evaluator
    budget: Budget
    config: SearchConfig
    deals: np.random.Generator
    cost: float = 1.0
    """The part of the budget that one turn of a playout last took."""

    def settle(self, ranked: NDArray[np.intp], until: float) -> list[int]:
        """With nothing left to chance, the moves that can be played to the end, the best first."""
        results: dict[int, float] = {}
        rough = self.config.rough
        for index in ranked.tolist():
            values, nodes = self.evaluator.play_out(index, self._seeds(1), TO_THE_END, rough)
            self.budget.nodes_spent += max(nodes, 1)
            results[index] = values[0]
            if self.budget.spent() >= until:
                break
        return sorted(results, key=lambda index: -results[index])

    def halve(self, ranked: NDArray[np.intp], priors: NDArray[np.float32]) -> int:
        """Each batch of deals corrects the moves' values, as in a Kalman filter. A further turn
        of the playouts reveals one unit of variance, and their luck adds ``noise`` × turns²."""
        noise, turns, doubt = self.config.noise, 0, 1.0
        self._play(ranked[:1], 2, 2)
        width = np.clip(self._turns_until(1) / self.config.turns_a_move, 2, MOST_CANDIDATES)
        moves = ranked[: int(width)]
        values = priors[moves].astype(float)
        while len(moves) > 1:
            before = self.budget.spent()
            until = before + (1 - before) / math.ceil(math.log2(len(moves)))
            turns_each = self._turns_until(until) / len(moves)
            # As far as leaves playouts enough to bring their luck down to about one unit.
            further = max(1, turns, round(math.cbrt(turns_each / noise)))
            doubt, turns = doubt + further - turns, further
            count = max(1, round(turns_each / turns))
            while count and (gained := self._play(moves, min(count, BATCH), turns)) is not None:
                weight = doubt / (doubt + noise * turns**2 / min(count, BATCH))
                values, doubt = values + weight * (gained - values), doubt * (1 - weight)
                count = int(self._turns_until(until) / len(moves) / turns)
            kept = np.argsort(-values, kind="stable")[: (len(moves) + 1) // 2]
            moves, values = moves[kept], values[kept]
        return int(moves[0])

    def _turns_until(self, spent: float) -> float:
        return max(0, spent - self.budget.spent()) / self.cost

    def _play(self, moves: NDArray[np.intp], count: int, turns: int) -> NDArray[np.float32] | None:
        """Each move's mean value on new deals, or ``None`` if the budget ends before the last."""
        before, seeds, rows = self.budget.spent(), self._seeds(count), []
        for index in moves.tolist():
            if self.budget.spent() >= 1:
                return None
            values, nodes = self.evaluator.play_out(index, seeds, turns, self.config.rough)
            self.budget.nodes_spent += max(nodes, 1)
            rows.append(values)
        self.cost = max((self.budget.spent() - before) / (len(moves) * count * turns), 1e-9)
        means: NDArray[np.float32] = np.mean(rows, axis=1)
        return means

    def _seeds(self, count: int) -> NDArray[np.uint64]:
        return self.deals.integers(1 << 63, size=count, dtype=np.uint64)
