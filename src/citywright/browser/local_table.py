"""One table in memory: one change at a time, stored before anyone hears of it."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

from citywright.browser.documents import Document
from citywright.browser.host import Write
from citywright.browser.log import LocalLog
from citywright.browser.storage import NOT_STORED, Storage
from citywright.core.errors import CitywrightError
from citywright.tables import apply_event, presenter
from citywright.tables.errors import Refusal, no_such_table
from citywright.tables.events import now
from citywright.tables.history.log import changes_at, may_change_logs
from citywright.tables.messages import Heading
from citywright.tables.players.store import NOTHING, Holding
from citywright.tables.presenter import Presenter, Snapshot, Snapshots
from citywright.tables.routes.backend import Change
from citywright.tables.table import Table
from citywright.tables.tokens import Digests, Grants

BEAT = timedelta(seconds=2)
"""How often the time is stored while a clock runs."""
LONGEST_GAP = timedelta(seconds=5)
"""Any longer without a beat, and the table was closed or the device asleep."""

Stored = tuple[int, str]
"""A document's revision and text."""


class LocalTable:
    """An ``OpenTable``. Another tab may have the same one, so each write names its revision."""

    def __init__(
        self, storage: Storage, stored: Stored, document: Document, table: Table | None = None
    ) -> None:
        self.table = table or document.replayed()
        self.trouble: str | None = None
        self.notice: str | None = None
        self.lost: Refusal | None = None
        """Why the stored table no longer opens."""
        self.followers: list[Digests] = []
        self.changed = asyncio.Event()
        """It is set, and replaced, whenever there is something new to see."""
        self._storage, self._stored, self.document = storage, stored, document
        self._writing = asyncio.Lock()
        self._presenter = Presenter()
        self._shown: tuple[Table, Snapshots] | None = None

    def seen_by(self, held: Digests) -> tuple[Heading, Snapshot]:
        self._require_stored()
        table = self.table
        access = table.access(held)
        if self._shown is None or not presenter.looks_alike(self._shown[0], table):
            self._shown = table, self._presenter.snapshots(table)
        seats = [table.access(each).seats for each in self.followers if each & table.grants.keys()]
        heading = presenter.heading(
            table,
            access,
            present=frozenset[int]().union(*seats),
            watchers=seats.count(frozenset()),
            absent_from=None,
            trouble=self.trouble,
            notice=self.notice,
        )
        return heading, self._shown[1].seen_by(table, access)

    def absent_from(self, table: Table) -> None:
        """Everyone is at this screen."""

    async def watch(self, held: Digests) -> AsyncIterator[tuple[Heading, Snapshot]]:
        while True:
            changed = self.changed
            yield self.seen_by(held)
            await changed.wait()

    @contextmanager
    def attended_by(self, held: Digests) -> Iterator[None]:
        self.followers.append(held)
        self._tell()
        try:
            yield
        finally:
            self.followers.remove(held)
            self._tell()

    async def change(self, how: Change) -> None:
        async with self._writing:
            while True:
                self._require_stored()
                try:
                    changed = how(self._with_downtime())
                except CitywrightError:
                    if await self._catch_up():
                        continue
                    raise
                table, rematch = changed if isinstance(changed, tuple) else (changed, None)
                if table is self.table and not self._beat_is_due():
                    return
                if await self._commit(table, rematch):
                    return
                if not await self._catch_up():
                    raise Refusal(503, NOT_STORED)

    async def grant(self, how: Callable[[Table], Grants]) -> None:
        def granted(table: Table) -> Table:
            new = {key: grant for key, grant in how(table).items() if key not in table.grants}
            return table.granting(new) if new else table

        await self.change(granted)

    async def hold(self, more: Holding) -> None:
        """Store who sits in the seats that had no person yet."""
        async with self._writing:
            while more.keys() - self.document.holding.keys():
                self._require_stored()
                stored = await self._commit(self._with_downtime(), None, more)
                if not stored and not await self._catch_up():
                    raise Refusal(503, NOT_STORED)

    async def keep_time(self) -> None:
        """Give back the time for which the table was closed, and end a turn that has run out."""
        if self.table.deadline:
            await self.change(apply_event.timed_out)

    async def catch_up(self) -> None:
        async with self._writing:
            await self._catch_up()

    def report(self, *, trouble: str | None = None, notice: str | None = None) -> None:
        if (trouble, notice) != (self.trouble, self.notice):
            self.trouble, self.notice = trouble, notice
            self._tell()

    def _unattended_for(self) -> timedelta:
        """How long ago a running clock was last known to run."""
        table, ran = self.table, self.document.clock_ran
        if table.deadline is None:
            return timedelta()
        last = table.events[-1].at if table.events else table.created
        return now() - max(last, ran or last)

    def _beat_is_due(self) -> bool:
        return self._unattended_for() >= BEAT

    def _with_downtime(self) -> Table:
        if (gap := self._unattended_for()) <= LONGEST_GAP:
            return self.table
        return self.table.noting("downtime", None, str(gap.total_seconds()))

    async def _commit(self, table: Table, rematch: Table | None, more: Holding = NOTHING) -> bool:
        tokens, holding = self.document.tokens, {**more, **self.document.holding}
        document = Document.of(table, tokens, holding, now() if table.deadline else None)
        revision, text = self._stored[0], document.text()
        writes = [Write(table.id, revision, text)]
        if rematch:
            writes.append(Write(rematch.id, 0, Document.of(rematch, tokens, holding).text()))
        if more or may_change_logs(table, self.table.next):
            stored = await LocalLog(self._storage).store(changes_at(table, holding), writes)
        else:
            stored = await self._storage.store(writes)
        if stored:
            self._publish((revision + 1, text), document, table)
        return stored

    async def _catch_up(self) -> bool:
        """Whether there was anything new."""
        found = await self._storage.load(self.table.id)
        try:
            if found is None:
                raise no_such_table()
            # The text counts too: a game that was deleted and restored starts its revisions again.
            if found == self._stored and not self.lost:
                return False
            document = Document.parse(self.table.id, found[1])
            table = document.replayed(self.table if document.goes_on_from(self.document) else None)
        except Refusal as refusal:
            self.lost = refusal
            self._tell()
            raise
        self.lost = None
        self._publish(found, document, table)
        return True

    def _publish(self, stored: Stored, document: Document, table: Table) -> None:
        self._stored, self.document = stored, document
        if table is not self.table:
            if table.moved != self.table.moved or not table.machine_to_move:
                self.trouble = self.notice = None
            self.table = table
            self._tell()

    def _require_stored(self) -> None:
        if self.lost:
            raise Refusal(self.lost.status, str(self.lost))

    def _tell(self) -> None:
        self.changed.set()
        self.changed = asyncio.Event()
