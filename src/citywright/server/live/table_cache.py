"""Every table in play: which are in memory, news of them from other processes, and their clocks."""

import asyncio
import logging
from collections import Counter, OrderedDict
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from contextlib import nullcontext, suppress
from typing import Any
from weakref import WeakValueDictionary

from sqlalchemy.exc import SQLAlchemyError

from citywright.server.db.heartbeat import BEAT_SECONDS
from citywright.server.db.players import PLAYER_CHANGED
from citywright.server.db.store import Store
from citywright.server.limits.client_queue import ClientQueue
from citywright.server.live.bot_turns import BotTurns
from citywright.server.live.group_commit import GroupCommit
from citywright.server.live.live_table import LiveTable
from citywright.server.live.player_cache import PlayerCache
from citywright.server.live.presence import Presence
from citywright.server.ops import metrics
from citywright.server.workers.own_bots import OwnBot
from citywright.server.workers.scheduler import Workers
from citywright.tables import apply_event
from citywright.tables.errors import Refusal, no_such_table
from citywright.tables.events import now
from citywright.tables.players.store import NOTHING, Holding
from citywright.tables.routes.backend import arrival
from citywright.tables.table import Table
from citywright.tables.tokens import Digests

CACHED_TABLES = 64
RESUMED_TABLES = 1000
POLL_SECONDS = 1
MAX_SLOW_REQUESTS = 200
MAX_OPENINGS = 2000
"""After a restart, all of a club's sockets come back together."""

log = logging.getLogger(__name__)


class TableCache:
    """Tables in use stay in memory, and so do the latest few others."""

    def __init__(self, store: Store, pause: float, own_bots: Mapping[str, OwnBot]) -> None:
        self.store = store
        self.workers = Workers()
        self.players = PlayerCache()
        self.sockets: Counter[str] = Counter()
        """How many each client has open."""
        self.slow_requests = ClientQueue("slow requests", MAX_SLOW_REQUESTS)
        self._openings = ClientQueue("tables to open", MAX_OPENINGS)
        self._group_commit = GroupCommit(store)
        self._presence = Presence(store.relay)
        self.bot_turns = BotTurns(self.workers, store.relay, pause, own_bots)
        self._live: WeakValueDictionary[str, LiveTable] = WeakValueDictionary()
        self._recent: OrderedDict[str, LiveTable] = OrderedDict()
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._unplayable: set[str] = set()
        self._peers: frozenset[str] = frozenset()
        self._listening = self._bots_to_resume = False
        metrics.LIVE_TABLES.set_function(self._live.__len__)

    async def add(
        self,
        table: Table,
        client: str = "",
        player_id: str | None = None,
        holding: Holding = NOTHING,
    ) -> None:
        await asyncio.to_thread(self.store.create, table, player_id, holding)
        live = self._keep(self._live_table(table))
        live.client = client
        self._start(self.bot_turns.prepare(live))

    async def open(self, table_id: str) -> LiveTable:
        live = self._live.get(table_id)
        if live is None:
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            live = await asyncio.shield(self._loading[table_id])
        if live.behind:
            await live.catch_up()
        if live.deleted:
            raise no_such_table()
        return self._keep(live)

    async def admit(self, table_id: str, held: Digests, client: str) -> LiveTable:
        """The table, if these tokens open it."""
        async with nullcontext() if table_id in self._live else self._openings.slot_for(client):
            live = await self.open(table_id)
        if not held <= live.table.grants.keys():
            await live.catch_up()  # Another process may just have issued one.
        await arrival(live, held)
        live.client = live.client or client
        return live

    async def first_snapshot(self, live: LiveTable, client: str) -> None:
        """The first look at a table writes its whole log, so that waits for the client's turn."""
        if live.snapshots.is_empty:
            async with self._openings.slot_for(client):
                await live.snapshots.get(live.table)

    async def resume(self) -> None:
        """Start listening to other processes, and set the bots and the clocks going again."""
        await self.store.relay.start(self)
        self._listening = True
        self.missed_changes()
        with suppress(SQLAlchemyError):
            await self.beat()
        self._start(_repeat(self.beat, BEAT_SECONDS))
        self._start(_repeat(self.poll, POLL_SECONDS))

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        if not self.store.heartbeat.late:
            with suppress(SQLAlchemyError):
                await asyncio.to_thread(self.store.heartbeat.beat)
        await self.bot_turns.close()
        await self.workers.close()
        if self._listening:
            await self.store.relay.close()

    async def beat(self) -> None:
        for table_id in await asyncio.to_thread(self.store.heartbeat.beat):
            self.changed(table_id)

    async def poll(self) -> None:
        """See to what no request will: bots, clocks, and tables that a failure left behind."""
        if self._bots_to_resume:
            await self._resume_bots()
        for table_id in await asyncio.to_thread(self.store.overdue, now()):
            if live := await self._open_if_playable(table_id):
                with suppress(Refusal):
                    await live.catch_up()
                    await live.change(apply_event.timed_out)
        for live in [live for live in self._live.values() if live.behind]:
            with suppress(Refusal):
                await live.catch_up()

    # What the relay tells

    def changed(self, table_id: str) -> None:
        if table_id.startswith(PLAYER_CHANGED):
            self.players.drop(table_id.removeprefix(PLAYER_CHANGED))
        elif table_id in self._live or table_id in self._loading:
            self._start(self._refresh(table_id))

    def heard(self, origin: str, message: Any) -> None:
        self._tell(self._presence.heard(origin, message))

    def missed_changes(self) -> None:
        self.players.clear()
        self._bots_to_resume = True
        for table_id in [*self._live, *self._loading]:
            self.changed(table_id)

    def peers(self, origins: frozenset[str]) -> None:
        self._bots_to_resume |= bool(self._peers - origins)
        self._peers = origins
        for table_id in self._presence.keep_only(origins):
            self._tell(table_id)

    async def _load(self, table_id: str) -> LiveTable:
        try:
            return self._live_table(await asyncio.to_thread(self.store.load, table_id))
        finally:
            del self._loading[table_id]

    def _live_table(self, table: Table) -> LiveTable:
        live = LiveTable(table, self.store, self._group_commit, self._presence, self.bot_turns.wake)
        return self._live.setdefault(table.id, live)

    def _keep(self, live: LiveTable) -> LiveTable:
        self._recent[live.table.id] = live
        self._recent.move_to_end(live.table.id)
        if len(self._recent) > CACHED_TABLES:
            self._recent.popitem(last=False)
        self.bot_turns.wake(live)
        return live

    def _tell(self, table_id: str) -> None:
        if live := self._live.get(table_id):
            live.tell()

    def _start(self, job: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(job)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _refresh(self, table_id: str) -> None:
        # After a failure the table knows that it is behind, and the next poll sees to it.
        with suppress(Refusal, SQLAlchemyError):
            await (await self.open(table_id)).catch_up()

    async def _open_if_playable(self, table_id: str) -> LiveTable | None:
        if table_id not in self._unplayable:
            try:
                return await self.open(table_id)
            except Refusal:
                self._unplayable.add(table_id)
        return None

    async def _resume_bots(self) -> None:
        """At older tables than these, they wake when someone looks."""
        self._bots_to_resume = False
        try:
            for table_id in await asyncio.to_thread(self.store.awaiting_bots, RESUMED_TABLES):
                await self._open_if_playable(table_id)
        except SQLAlchemyError:
            self._bots_to_resume = True
            raise


async def _repeat(job: Callable[[], Awaitable[None]], seconds: float) -> None:
    while True:
        try:
            # Whoever makes a request hears of a failed database. Here it would fill the log.
            with suppress(SQLAlchemyError):
                await job()
        except Exception:
            log.exception("A periodic job failed.")
        await asyncio.sleep(seconds)
