"""The part of an ``Evaluator`` that is the same for every game's kernel."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from citywright.bots.evaluator import TO_THE_END, Sheets
from citywright.bots.kernel.network import PATTERN_WIDTH, POLICY_WIDTH, Weights, new_network
from citywright.bots.kernel.options import TOO_MANY
from citywright.bots.kernel.playouts import LIST_OPTIONS, MAX_SHEETS, PLAY_ITSELF, PLAY_OUT, RANK
from citywright.bots.kernel.samples import Samples, td_targets
from citywright.core.state import State
from citywright.jit.compiler import new_struct

S = TypeVar("S", bound=State)

Ranking = tuple[NDArray[np.integer], NDArray[np.float32]]
"""The kernel's numbers of some moves, and their values."""

_NO_SEEDS, _NO_VALUES = np.empty(0, np.uint64), np.empty(0, np.float32)


class KernelEvaluator(ABC, Generic[S]):
    team: ClassVar[bool] = False
    patterns: ClassVar[int] = 0
    policy_rows: ClassVar[int] = 0
    td_lambda: ClassVar[float] = 0.6
    """The λ of its samples."""
    figures: ClassVar[tuple[str, ...]]
    """The names of what its kernel's ``write_sheet`` writes."""

    def __init__(
        self,
        weights: Weights,
        run: Callable[..., int],
        position_type: np.dtype[np.void],
        work_type: np.dtype[np.void],
    ) -> None:
        self._network, self._features = new_network(weights), len(weights["first"])
        self._bags = len(weights.get("first_patterns", ())) // PATTERN_WIDTH
        self._position, self._work = new_struct(position_type), new_struct(work_type)
        self._kernel = run
        self._moves: list[int] = []

    def rank(self, state: S) -> NDArray[np.float32]:
        self._set_up(state)
        moves, values = self._ranking(self._run(RANK))
        self._moves = moves.tolist()
        return values.copy()

    def consider(self, state: S, move: Any) -> int:
        self._set_up(state)
        self._moves = [self._number(move)]
        return 0

    def play_out(
        self, index: int, seeds: NDArray[np.uint64], turns: int, rough: bool = False
    ) -> tuple[NDArray[np.float32], int]:
        self._work["move"], self._work["turns"] = self._moves[index], turns
        self._work["rough"] = rough
        values = np.empty(len(seeds), np.float32)
        return values, self._run(PLAY_OUT, seeds, values)

    def final_sheets(self, index: int, seeds: NDArray[np.uint64]) -> tuple[Sheets, int]:
        seats, parts, nodes = 1 if self.team else len(self._state.scores()), [], 0
        self._work["sheet_count"] = seats
        try:
            for first in range(0, len(seeds), MAX_SHEETS):
                values, spent = self.play_out(index, seeds[first : first + MAX_SHEETS], TO_THE_END)
                parts.append(self._work["sheets"][: len(values), :seats].copy())
                nodes += spent
        finally:
            self._work["sheet_count"] = 0
        sheets = np.concatenate(parts)
        return {name: sheets[:, :, place] for place, name in enumerate(self.figures)}, nodes

    def is_solvable(self) -> bool:
        return False

    def number(self, index: int) -> int:
        return self._moves[index]

    def options(self, line: Sequence[int]) -> NDArray[np.void] | None:
        count = self._run(LIST_OPTIONS, np.array(line, np.int64).view(np.uint64))
        return None if count == TOO_MANY else self._work["options"]["items"][:count].copy()

    def finish(self, state: S, seed: int) -> list[float]:
        self._play_to_the_end(state, seed)
        results: list[float] = self._work["results"][: self._work["sides"]].tolist()
        return results

    def final_totals(self, state: S, seed: int) -> list[int]:
        seats = len(state.scores())
        self._set_up(state)
        self._work["sides"] = seats
        self._run(PLAY_ITSELF, np.array([seed], np.uint64))
        totals: list[int] = self._work["totals"][:seats].tolist()
        return totals

    def play_itself(self, state: S, seed: int) -> Samples:
        work = self._work
        samples = work["samples"][: self._play_to_the_end(*self._opening(state, seed))]
        return Samples(
            samples["features"][:, : self._features].copy(),
            td_targets(samples, work["results"].tolist(), self.td_lambda),
            work["totals"][: work["sides"]].astype(np.float32),
            samples["bags"][:, : self._bags].copy(),
        )

    def policy_gradient(self) -> NDArray[np.float32]:
        if not self.policy_rows:
            return np.zeros((0, POLICY_WIDTH), np.float32)
        gradient: NDArray[np.float32] = self._work["policy_gradient"][: self.policy_rows].copy()
        return gradient

    def _play_to_the_end(self, state: S, seed: int) -> int:
        """It gives the number of samples written."""
        self._set_up(state)
        self._work["sides"] = 1 if self.team else state.setup.options["players"]
        return self._run(PLAY_ITSELF, np.array([seed], np.uint64))

    def _set_up(self, state: S) -> None:
        self._load(state)
        self._work["rough"] = False
        self._state = state

    def _run(
        self,
        job: int,
        seeds: NDArray[np.uint64] = _NO_SEEDS,
        values: NDArray[np.float32] = _NO_VALUES,
    ) -> int:
        return self._kernel(job, self._position, self._network, self._work, seeds, values)

    def _ranking(self, count: int) -> Ranking:
        """Those of the ranker's ``count`` moves that are worth offering."""
        ranker = self._work["ranker"]
        return ranker["moves"][:count], ranker["values"][:count]

    def _opening(self, state: S, seed: int) -> tuple[S, int]:
        """A first state after the deals that the kernel cannot make, and a seed for the others."""
        return state, seed

    @abstractmethod
    def _load(self, state: S) -> None:
        """Put a state into the position."""

    @abstractmethod
    def _number(self, move: Any) -> int:
        """The kernel's number for a legal move of the state."""
