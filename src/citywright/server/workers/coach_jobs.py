"""Where the coach's work is taken in: each piece is done once, and each client has an allowance."""

import asyncio
import logging
import math
import time
from collections import OrderedDict, defaultdict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from typing import Any, TypeVar

import msgspec

from citywright.core.state import State
from citywright.server.limits.client_queue import ClientQueue
from citywright.server.limits.rate_limit import Clock, RateLimiter
from citywright.server.workers.pool import BotFailure, Urgency
from citywright.server.workers.scheduler import STRONG_WORKERS, Workers
from citywright.tables.coach import Work
from citywright.tables.errors import Refusal
from citywright.tables.messages import Progress

ALLOWANCE_SECONDS = 900
"""The thinking that a client can have at a stretch."""
SECONDS_TO_EARN_ONE = 4
AT_ONCE_FOR_A_CLIENT, AT_ONCE = 6, 64
"""Hints, reviews and steps each have these limits, so none keeps a hint from a table."""
KEPT_BYTES = 16_000_000
SECONDS_A_STEP = 0.25
LOADING_SECONDS = 3
"""How long a request waits for a kernel, which may be compiling."""

T = TypeVar("T")

log = logging.getLogger(__name__)


class Allowances:
    def __init__(self, clock: Clock = time.monotonic) -> None:
        self._limiter = RateLimiter(ALLOWANCE_SECONDS, 1 / SECONDS_TO_EARN_ONE, clock)

    def spend(self, client: str, seconds: float) -> None:
        if wait := math.ceil(self._limiter.draw(client, seconds)):
            raise Refusal(429, f"The coach has thought a lot for you. Ask again in {wait} s.")


@dataclass
class _UnderWay:
    kind: str
    client: str
    total: int
    results: list[Any] = field(default_factory=list)
    notice: str | None = None

    def tell(self, notice: str | None) -> None:
        self.notice = notice


@dataclass(frozen=True)
class _Done:
    total: int
    answer: bytes
    failure: str | None = None

    @property
    def size(self) -> int:
        """With something for the key, which holds a game's moves."""
        return len(self.answer) + 10_000


class CoachJobs:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._allowances = defaultdict[str, Allowances](Allowances)
        self._under_way: dict[Hashable, _UnderWay] = {}
        self._done: OrderedDict[Hashable, _Done] = OrderedDict()
        self._steps, self._stepping = ClientQueue("evaluations", AT_ONCE_FOR_A_CLIENT), 0

    def ask(self, work: Work, client: str) -> Progress[msgspec.Raw]:
        """How far the work is. It begins if it has not, and only then costs the client."""
        if done := self._done.pop(work.key, None):
            if done.failure:
                raise Refusal(500, f"The coach failed: {done.failure.rstrip('.')}.")
            self._done[work.key] = done
            return Progress(done.total, done.total, None, msgspec.Raw(done.answer))
        going = self._under_way.get(work.key) or self._begin(work, client)
        return Progress(len(going.results), going.total, going.notice, None)

    async def step(self, job: Callable[[], T], like: State, client: str) -> Progress[T]:
        """A short job that the request waits for. Nothing goes on once the client stops asking."""
        if self._stepping >= AT_ONCE:
            raise Refusal(429, "The coach is busy with other positions. Ask again in a minute.")
        self._stepping += 1
        notices: list[str | None] = [None]
        try:
            async with self._steps.slot_for(client):
                await asyncio.wait_for(self._workers.load(like, notices.append), LOADING_SECONDS)
                self._allowances["steps"].spend(client, SECONDS_A_STEP)
                result = await self._workers.think(job, like, Urgency.BACKGROUND, notices.append)
        except TimeoutError:
            return Progress(0, 1, notices[-1], None)
        except BotFailure as cause:
            log.error("The coach failed: %s", cause)
            raise Refusal(500, f"The coach failed: {str(cause).rstrip('.')}.") from None
        finally:
            self._stepping -= 1
        return Progress(1, 1, None, result)

    def _begin(self, work: Work, client: str) -> _UnderWay:
        clients = [going.client for going in self._under_way.values() if going.kind == work.kind]
        if clients.count(client) >= AT_ONCE_FOR_A_CLIENT:
            limit = f"{AT_ONCE_FOR_A_CLIENT} {work.kind}"
            raise Refusal(429, f"You have {limit} under way. Let one finish, and ask again.")
        if len(clients) >= AT_ONCE:
            raise Refusal(429, "The coach is busy with other tables. Ask again in a minute.")
        jobs = work.jobs()
        self._allowances[work.kind].spend(client, len(jobs) * work.seconds_a_job)
        going = self._under_way[work.key] = _UnderWay(work.kind, client, len(jobs))
        self._workers.start(self._finish(work, iter(jobs), going))
        return going

    async def _finish(
        self, work: Work, jobs: Iterator[Callable[[], Any]], going: _UnderWay
    ) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                # Only a few jobs wait for a worker at a time, so reviews take turns.
                for _ in range(STRONG_WORKERS - 1):
                    tasks.create_task(self._run(work, jobs, going))
            answer = await asyncio.to_thread(work.answer, going.results)
            done = _Done(going.total, msgspec.json.encode(answer))
        except Exception as problem:
            cause = problem.exceptions[0] if isinstance(problem, ExceptionGroup) else problem
            log.error("The coach failed: %s", cause, exc_info=not isinstance(cause, BotFailure))
            done = _Done(going.total, b"", str(cause) or type(cause).__name__)
        finally:
            del self._under_way[work.key]
        self._done[work.key] = done
        while len(self._done) > 1 and sum(kept.size for kept in self._done.values()) > KEPT_BYTES:
            self._done.popitem(last=False)

    async def _run(self, work: Work, jobs: Iterator[Callable[[], Any]], going: _UnderWay) -> None:
        urgency = Urgency.AWAITED if work.awaited else Urgency.BACKGROUND
        for job in jobs:
            try:
                result = await self._workers.think(job, work.state, urgency, going.tell)
            except BotFailure:  # Most often a worker that died idle.
                result = await self._workers.think(job, work.state, urgency, going.tell)
            going.results.append(result)
