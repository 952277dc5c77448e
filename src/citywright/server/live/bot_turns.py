"""Making the moves of bots and automata."""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

from sqlalchemy.exc import SQLAlchemyError

from citywright.bots.ladder import label_of, needs_kernel
from citywright.bots.rated.scale import rating_named
from citywright.core.errors import quoted
from citywright.server.db import connection
from citywright.server.db.relay import Relay
from citywright.server.live.live_table import LiveTable
from citywright.server.ops import metrics
from citywright.server.workers.own_bots import OwnBot
from citywright.server.workers.pool import BotFailure
from citywright.server.workers.scheduler import Workers
from citywright.tables.errors import Refusal
from citywright.tables.machine_turns import decided, retry_notice
from citywright.tables.table import Table

THOUGHTS_AT_ONCE = 3
"""For one client, so that however many tables it has, others wait behind no more than these."""
MAX_WAITING_TABLES = 300
"""Of one client. Each stays in memory, and new ones can come faster than bots can finish them."""

log = logging.getLogger(__name__)


class BotTurns:
    def __init__(
        self, workers: Workers, relay: Relay, pause: float, own_bots: Mapping[str, OwnBot]
    ) -> None:
        self._own_bots = own_bots
        self._workers, self._relay, self._pause = workers, relay, pause
        self._running: dict[LiveTable, asyncio.Task[None]] = {}
        self._allowances: WeakValueDictionary[tuple[str, object], asyncio.Semaphore] = (
            WeakValueDictionary()
        )
        self._closed = False

    def wake(self, live: LiveTable) -> None:
        if live.table.machine_to_move and live not in self._running and not self._closed:
            self._running[live] = asyncio.create_task(self._run(live))

    def require_room(self, client: str) -> None:
        if sum(live.client == client for live in self._running) >= MAX_WAITING_TABLES:
            waiting = f"{MAX_WAITING_TABLES} of your tables are waiting for a bot"
            raise Refusal(429, f"{waiting}. Let some finish before you start another.")

    async def prepare(self, live: LiveTable) -> None:
        """Compile while people make their first moves. A failure shows again on the bot's turn."""
        if any(needs_kernel(seat.bot) for seat in live.table.seats):
            with suppress(BotFailure):
                await self._workers.load(live.table.state, live.notify)

    async def close(self) -> None:
        self._closed = True
        tasks = list(self._running.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await asyncio.gather(*(bot.close() for bot in self._own_bots.values()))

    async def _run(self, live: LiveTable) -> None:
        failures, think = 0, partial(self._think, live)
        try:
            while not live.deleted and (seat := live.table.machine_to_move):
                asked = live.table
                try:
                    async with self._relay.lock(live.table.id):
                        await live.catch_up()
                        while seat_now := live.table.machine_to_move:
                            seat, asked = seat_now, live.table
                            change = await decided(asked, seat, think, self._pause, asyncio.sleep)
                            await live.change(change)
                            failures = 0
                except Exception as problem:
                    metrics.BOT_FAILURES.inc()
                    failures += 1
                    told = retry_notice(seat, _cause(problem), failures)
                    if told and live.table.moved == asked.moved:
                        trouble, seconds = told
                        log.warning("Table %s: %s", live.table.id, trouble)
                        live.report(trouble)
                        await asyncio.sleep(seconds)
        finally:
            del self._running[live]

    async def _think(self, live: LiveTable, bot: str, table: Table) -> str | None:
        # The quick bots have processes of their own, and need not queue behind the others.
        queue = needs_kernel(bot) if label_of(bot) else bot
        fresh = asyncio.Semaphore(THOUGHTS_AT_ONCE)
        async with self._allowances.setdefault((live.client, queue), fresh):
            with metrics.BOT_SECONDS.labels("rated" if rating_named(bot) else bot).time():
                return await self._choose(bot, table, live)

    async def _choose(self, bot: str, table: Table, live: LiveTable) -> str | None:
        if label_of(bot):
            return await self._workers.choose(bot, table.bot_seed, table.state, live.notify)
        if own := self._own_bots.get(bot):
            return await own.choose(table)
        log.warning("Table %s: the bot %s is not offered.", table.id, quoted(bot))
        return None


def _cause(problem: Exception) -> str:
    """Everyone at the table reads it."""
    if isinstance(problem, SQLAlchemyError):
        return f"the database failed ({connection.cause(problem)})"
    return str(problem).strip().rstrip(".")
