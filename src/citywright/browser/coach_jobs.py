"""Hints and reviews, a job at a time. One that was cancelled goes on from where it stopped."""

import asyncio
from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING, Any, TypeVar

from citywright.browser.storage import cause_of
from citywright.browser.thinking import Thinker, ThinkingFailed
from citywright.tables.encoded import encoded
from citywright.tables.errors import Refusal
from citywright.tables.messages import Progress

if TYPE_CHECKING:
    from citywright.tables.coach import Work

T = TypeVar("T")

KEPT = 16
"""The latest hints and reviews stay in memory, so many of each."""


class _Piece:
    def __init__(self, work: "Work") -> None:
        self.work, self.jobs = work, work.jobs()
        self.results: list[Any] = []
        self.answer: object = None
        self.failure: str | None = None


class CoachJobs:
    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker
        self._pieces: dict[str, dict[Hashable, _Piece]] = {}
        self._running: dict[tuple[str, str], tuple[_Piece, asyncio.Task[None]]] = {}

    def ask(self, work: "Work") -> Progress[Any]:
        """How far the work is. It takes the place of the table's last of its kind."""
        kept = self._pieces.setdefault(work.kind, {})
        piece = kept[work.key] = kept.pop(work.key) if work.key in kept else _Piece(work)
        if len(kept) > KEPT:
            del kept[next(iter(kept))]
        if failure := piece.failure:
            piece.failure = None
            raise Refusal(500, f"The coach failed: {failure}.")
        if piece.answer is not None:
            return Progress(len(piece.jobs), len(piece.jobs), None, piece.answer)
        if not any(piece is each and not task.done() for each, task in self._running.values()):
            self.cancel(work.kind, work.table_id)
            task = asyncio.create_task(self._finish(piece))
            self._running[work.kind, work.table_id] = piece, task
        return Progress(len(piece.results), len(piece.jobs), self._thinker.notice, None)

    async def step(self, job: Callable[[], T]) -> Progress[T]:
        try:
            return Progress(1, 1, None, await self._thinker.run_in_background(job))
        except ThinkingFailed as problem:
            raise Refusal(500, f"The coach failed: {problem}.") from None

    def cancel(self, kind: str, table_id: str) -> None:
        self._running = {key: each for key, each in self._running.items() if not each[1].done()}
        if running := self._running.pop((kind, table_id), None):
            running[1].cancel()

    def forget(self, table_id: str) -> None:
        for kind in self._pieces:
            self.cancel(kind, table_id)

    async def _finish(self, piece: _Piece) -> None:
        run = self._thinker.run if piece.work.awaited else self._thinker.run_in_background
        try:
            for job in piece.jobs[len(piece.results) :]:
                piece.results.append(await run(job))
            piece.answer = encoded(piece.work.answer(piece.results))
        except Exception as problem:
            piece.failure = cause_of(problem)
