"""Every table of this device: which are in memory, and which are on screen."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from weakref import WeakValueDictionary

import msgspec

from citywright.browser.documents import Document
from citywright.browser.host import Write
from citywright.browser.local_table import LocalTable
from citywright.browser.log import LocalLog
from citywright.browser.storage import NOT_STORED, Storage
from citywright.browser.thinking import Thinker
from citywright.browser.turns import Turns
from citywright.tables import presenter
from citywright.tables.errors import Refusal, no_such_table
from citywright.tables.history.log import changes_at
from citywright.tables.messages import TableKeys, TableSummary
from citywright.tables.players.store import Holding
from citywright.tables.routes.backend import arrival
from citywright.tables.table import Table
from citywright.tables.tokens import Digests

CACHED_TABLES = 4


class LocalTables:
    """Tables in use stay in memory, and so do the latest few others."""

    def __init__(self, storage: Storage, thinker: Thinker, pause: float) -> None:
        self.storage, self._thinker, self._pause = storage, thinker, pause
        self._live: WeakValueDictionary[str, LocalTable] = WeakValueDictionary()
        self._recent: deque[LocalTable] = deque(maxlen=CACHED_TABLES)
        self._turns: dict[LocalTable, asyncio.Task[None]] = {}

    async def add(self, table: Table, issued: Sequence[str], holding: Holding) -> None:
        document = Document.of(table, issued, holding)
        text = document.text()
        changes = changes_at(table, holding) if table.over else {}
        if not await LocalLog(self.storage).store(changes, [Write(table.id, 0, text)]):
            raise Refusal(503, NOT_STORED)
        self._keep(LocalTable(self.storage, (1, text), document, table))

    async def open(self, table_id: str, *, afresh: bool = False) -> LocalTable:
        """A table on screen is kept up to date by ``changed``. Any other is read again."""
        if live := self._live.get(table_id):
            if afresh or live.lost or not live.followers:
                await live.catch_up()
            return self._keep(live)
        if ":" in table_id or (found := await self.storage.load(table_id)) is None:
            raise no_such_table()
        if (live := self._live.get(table_id)) is None:  # Or another request has just opened it.
            live = LocalTable(self.storage, found, Document.parse(table_id, found[1]))
        return self._keep(live)

    async def tokens_of(self, table_id: str) -> Sequence[str]:
        return (await self.open(table_id)).document.tokens

    async def admit(self, table_id: str, held: Digests, *, afresh: bool = False) -> LocalTable:
        live = await self.open(table_id, afresh=afresh)
        await arrival(live, held)
        with suppress(Refusal):  # A game can be looked at while storage is full.
            await live.keep_time()
        return live

    async def follow(self, table_id: str, held: Digests, listener: Callable[[str], object]) -> None:
        """Send the table now and after each change, until this is cancelled or refused."""
        live, before = await self.admit(table_id, held, afresh=True), None
        if live not in self._turns:
            self._turns[live] = asyncio.create_task(Turns(live, self._thinker, self._pause).run())
        try:
            with live.attended_by(held):
                async for heading, shown in live.watch(held):
                    listener(msgspec.json.encode(presenter.change(heading, shown, before)).decode())
                    before = shown
        finally:
            if not live.followers:
                self._turns.pop(live).cancel()
                live.report()

    async def changed(self, table_id: str) -> None:
        if live := self._live.get(table_id):
            with suppress(Refusal):  # Its followers are told if the table is lost.
                await live.catch_up()

    async def summaries(self, keys: Sequence[TableKeys]) -> list[TableSummary]:
        shown: dict[str, list[str]] = {}
        for key in keys:
            shown.setdefault(key.id, []).extend(key.tokens)
        listed = []
        for table_id, tokens in shown.items():
            if found := await self.storage.load(table_id):
                with suppress(Refusal):
                    listed.append(Document.parse(table_id, found[1]).listed(tokens))
        return sorted(listed, key=lambda summary: summary.updated, reverse=True)

    def _keep(self, live: LocalTable) -> LocalTable:
        self._live[live.table.id] = live
        if live not in self._recent:
            self._recent.append(live)
        return live
