"""Tables in play: one change at a time, stored before anyone hears of it, and bots that answer."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import AsyncIterator, Collection
from contextlib import suppress
from random import Random
from weakref import WeakValueDictionary

from citywright.bots.ladder import LEARNED
from citywright.server import wire
from citywright.server.errors import Refusal
from citywright.server.presenter import Presenter
from citywright.server.store import Store
from citywright.server.table import Table
from citywright.server.views import VIEWS
from citywright.server.workers import BotFailure, Workers

CACHED_TABLES = 64
LONGEST_RETRY_SECONDS = 30

log = logging.getLogger(__name__)


class LiveTable:
    def __init__(self, table: Table, store: Store) -> None:
        self.table = table
        self.trouble: str | None = None
        self.notice: str | None = None
        self._store = store
        self._presenter = Presenter()
        self._writing = asyncio.Lock()
        self._changed = asyncio.Event()

    async def seen_by(self, yours: Collection[int]) -> wire.Table:
        return await self._presenter.table(self.table, yours, self.trouble, self.notice)

    async def watch(self, yours: Collection[int]) -> AsyncIterator[wire.Table]:
        """The table now and after each change. A slow reader skips to the latest."""
        while True:
            changed = self._changed
            yield await self.seen_by(yours)
            await changed.wait()

    async def submit(self, event: wire.TableEvent, yours: Collection[int]) -> None:
        async with self._writing:
            if event.number > self.table.next:
                await self._catch_up()
            while not await self._commit(self.table.requested(event, yours)):
                await self._catch_up()

    async def play_for_machine(self, number: int, move: str) -> None:
        """Play a move chosen when the next event had that number, unless it has gone stale."""
        async with self._writing:
            if number == self.table.next and not await self._commit(self.table.played(move)):
                await self._catch_up()

    def report(self, trouble: str) -> None:
        self._publish(self.table, trouble)

    def notify(self, notice: str | None) -> None:
        if notice != self.notice:
            self.notice = notice
            self._publish(self.table, self.trouble)

    async def _commit(self, table: Table) -> bool:
        """False if another server on the same database has used the number first."""
        if table is self.table:
            return True
        stored = await asyncio.to_thread(self._store.append, table, self.table.next)
        if stored:
            self._publish(table)
        return stored

    async def _catch_up(self) -> None:
        table = await asyncio.to_thread(self._store.refreshed, self.table)
        if table is not self.table:
            self._publish(table)

    def _publish(self, table: Table, trouble: str | None = None) -> None:
        self.table, self.trouble = table, trouble
        self._changed.set()
        self._changed = asyncio.Event()


class Hall:
    """Every table in play. Those in use stay in memory, and so do the latest few others."""

    def __init__(self, store: Store, pause: float) -> None:
        self.store = store
        self._pause = pause
        self._workers = Workers()
        self._live: WeakValueDictionary[str, LiveTable] = WeakValueDictionary()
        self._recent: OrderedDict[str, LiveTable] = OrderedDict()
        self._machines: dict[str, asyncio.Task[None]] = {}
        self._preparing: set[asyncio.Task[None]] = set()

    async def add(self, table: Table) -> None:
        await asyncio.to_thread(self.store.create, table)
        live = self._keep(LiveTable(table, self.store))
        for bot in {seat.bot for seat in table.seats}.intersection(LEARNED):
            task = asyncio.create_task(self._prepare(live, str(bot)))
            self._preparing.add(task)
            task.add_done_callback(self._preparing.discard)

    async def open(self, table_id: str) -> LiveTable:
        live = self._live.get(table_id)
        if live is None:
            live = LiveTable(await asyncio.to_thread(self.store.load, table_id), self.store)
        return self._keep(live)

    async def submit(self, live: LiveTable, event: wire.TableEvent, yours: Collection[int]) -> None:
        try:
            await live.submit(event, yours)
        finally:
            self._wake(live)

    async def resume(self) -> None:
        """Set the bots going again. At older tables than these, they wake when someone looks."""
        for table_id in await asyncio.to_thread(self.store.awaiting_machines, CACHED_TABLES):
            with suppress(Refusal):
                await self.open(table_id)

    async def close(self) -> None:
        tasks = [*self._machines.values(), *self._preparing]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self._workers.close()

    def _keep(self, live: LiveTable) -> LiveTable:
        table_id = live.table.id
        # Two requests may have loaded the table at once. The first one's copy is the table.
        live = self._recent[table_id] = self._live.setdefault(table_id, live)
        self._recent.move_to_end(table_id)
        if len(self._recent) > CACHED_TABLES:
            self._recent.popitem(last=False)
        self._wake(live)
        return live

    def _wake(self, live: LiveTable) -> None:
        if live.table.machine_to_move and live.table.id not in self._machines:
            self._machines[live.table.id] = asyncio.create_task(self._run_machines(live))

    async def _run_machines(self, live: LiveTable) -> None:
        failures = 0
        try:
            while seat := live.table.machine_to_move:
                table = live.table
                try:
                    await live.play_for_machine(table.next, await self._move(live, seat))
                    failures = 0
                except Exception as problem:
                    # The first failure is most often a worker that died idle: just start another.
                    if failures and live.table is table:
                        cause = str(getattr(problem, "orig", problem)).rstrip(".")
                        trouble = f"{seat.name} could not move: {cause}. Trying again."
                        log.warning("Table %s: %s", table.id, trouble)
                        live.report(trouble)
                        await asyncio.sleep(min(2 ** (failures - 1), LONGEST_RETRY_SECONDS))
                    failures += 1
        finally:
            del self._machines[live.table.id]

    async def _prepare(self, live: LiveTable, bot: str) -> None:
        """Compile while people make their first moves. A failure shows again on the bot's turn."""
        with suppress(BotFailure):
            await self._workers.prepare(bot, live.table.state, live.notify)

    async def _move(self, live: LiveTable, seat: wire.Seat) -> str:
        """The seat's move, no sooner than a person can follow. Thinking counts as pausing."""
        table, clock = live.table, asyncio.get_running_loop().time
        due = clock() + self._pause
        if seat.bot is None:
            move = str(table.state.legal_moves()[0])
        else:
            seed = Random(f"bot/{table.next}/{table.secret}").getrandbits(32)
            move = await self._workers.choose(seat.bot, seed, table.state, live.notify)
        if move != VIEWS[table.game.name].closing_move:
            await asyncio.sleep(due - clock())
        return move
