"""Who thinks where, and in what order.

Bots that need no kernel have small processes of their own, so nothing slow is ever ahead of them.
The strong bots and the coach share the large ones, where the most urgent job goes first.
"""

import asyncio
import os
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from citywright.bots.ladder import LEARNED, needs_kernel, searches
from citywright.bots.networks import network_for, openings
from citywright.core.state import State
from citywright.server.workers.pool import BotFailure, Notify, Pool, Urgency
from citywright.server.workers.priority import BACKGROUND_NICENESS
from citywright.tables import bot_jobs

T = TypeVar("T")

CORES = os.cpu_count() or 1
PLAIN_WORKERS = max(1, min(4, CORES - 1))
STRONG_WORKERS = max(2, min(4, CORES - 1))
"""At least two, so that one is free for moves and hints while the others review."""


@dataclass
class _Loading:
    """The first load of a kernel, which may compile it. Every job that needs it waits for this."""

    task: asyncio.Task[None] = field(init=False)
    notice: str | None = None
    waiting: list[Notify] = field(default_factory=list)

    def tell(self, notice: str | None) -> None:
        self.notice = notice
        for notify in self.waiting:
            notify(notice)


class Workers:
    def __init__(self) -> None:
        self._plain, self._strong = Pool(PLAIN_WORKERS), Pool(STRONG_WORKERS)
        self._compiler = Pool(1, BACKGROUND_NICENESS)
        self._kernels: dict[str, _Loading] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    async def choose(self, bot: str, seed: int, state: State, notify: Notify) -> str:
        job = partial(bot_jobs.choose, bot, seed, state)
        if not needs_kernel(bot):
            return await self._plain.run(job, Urgency.AT_ONCE, notify)
        urgency = Urgency.AWAITED if searches(bot, state) else Urgency.AT_ONCE
        return await self.think(job, state, urgency, notify)

    async def think(self, job: Callable[[], T], like: State, urgency: Urgency, notify: Notify) -> T:
        """The result of a picklable job that needs the kernel for games like that one."""
        await self.load(like, notify)
        return await self._strong.run(job, urgency, notify)

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Run something that gives the workers jobs, until it ends or they close."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def load(self, like: State, notify: Notify) -> None:
        """Wait until the kernel for games like this one is compiled."""
        kernel = network_for(like).evaluator_name
        loading = self._kernels.get(kernel) or self._begin_loading(kernel, like, self._strong)
        if loading.task.done():
            return loading.task.result()
        loading.waiting.append(notify)
        try:
            notify(loading.notice)
            return await asyncio.shield(loading.task)
        finally:
            loading.waiting.remove(notify)

    async def precompile(self) -> None:
        """Compile each kernel that the cache lacks, one at a time, before anyone asks for it."""
        for state in openings():
            if (kernel := network_for(state).evaluator_name) not in self._kernels:
                with suppress(BotFailure):  # A table that needs it tries again, and says why.
                    await self._begin_loading(kernel, state, self._compiler).task
                    del self._kernels[kernel]  # The strong pool has yet to load it.
        await self._compiler.close()

    def _begin_loading(self, kernel: str, like: State, pool: Pool) -> _Loading:
        loading = self._kernels[kernel] = _Loading()
        job = partial(bot_jobs.prepare, LEARNED[0], like)
        loading.task = self.start(pool.run(job, Urgency.AWAITED, loading.tell))
        loading.task.add_done_callback(partial(self._forget_if_failed, kernel))
        return loading

    def _forget_if_failed(self, kernel: str, task: asyncio.Task[None]) -> None:
        if task.cancelled() or task.exception():
            del self._kernels[kernel]

    async def close(self) -> None:
        tasks = [*self._tasks]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await asyncio.gather(self._plain.close(), self._strong.close(), self._compiler.close())
