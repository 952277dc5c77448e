"""The app's only player, whose tables are all that this device has."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass

from msgspec.structs import replace

from citywright.browser.coach_jobs import CoachJobs
from citywright.browser.documents import Document, Unreadable
from citywright.browser.host import Write
from citywright.browser.local_tables import LocalTables
from citywright.browser.storage import NOT_STORED, PLAYER
from citywright.tables import tokens
from citywright.tables.errors import Refusal
from citywright.tables.players.messages import PlayerTables
from citywright.tables.players.store import OWNER, Holding, reassigned
from citywright.tables.table import Table

TRIES = 10


@dataclass(frozen=True)
class LocalPlayer:
    """A ``PlayerStore``."""

    local: LocalTables
    coach: CoachJobs
    present = True

    def require(self) -> None:
        pass

    async def id(self) -> str:
        return OWNER

    async def made(self) -> str:
        return OWNER

    def set_cookie(self) -> None:
        pass

    async def read(self, name: str) -> str | None:
        found = await self.local.storage.load(PLAYER + name)
        return found[1] if found else None

    async def change(self, name: str, how: Callable[[str | None], str]) -> str:
        storage = self.local.storage
        for _ in range(TRIES):
            revision, before = await storage.load(PLAYER + name) or (0, None)
            text = how(before)
            if text == before or await storage.store([Write(PLAYER + name, revision, text)]):
                return text
        raise Refusal(503, NOT_STORED)

    async def secrets_at(self, table_id: str) -> Mapping[str, str]:
        return {tokens.digest(token): token for token in await self.local.tokens_of(table_id)}

    async def holding(self, table_id: str) -> Holding:
        return (await self.local.open(table_id)).document.holding

    async def hold(self, table: Table, holding: Holding, *, opened: bool) -> None:
        await (await self.local.open(table.id)).hold(holding)

    async def reassign(self, ids: Mapping[str, str]) -> None:
        writes = []
        async for table_id, revision, text in self.local.storage.load_all():
            with suppress(Unreadable):
                document = Document.parse(table_id, text)
                if (holding := reassigned(document.holding, ids)) != document.holding:
                    text = replace(document, holding=holding).text()
                    writes.append(Write(table_id, revision, text))
        if writes and not await self.local.storage.store(writes):
            raise Refusal(503, NOT_STORED)
        for write in writes:
            await self.local.changed(write.id)

    async def forget(self, table_id: str) -> None:
        if ":" not in table_id:
            await self.local.storage.delete(table_id)
            self.coach.forget(table_id)
            await self.local.changed(table_id)

    async def tables(self, count: int) -> PlayerTables:
        """The home page needs no Python, and reads the browser's index instead."""
        found = []
        async for table_id, _, text in self.local.storage.load_all():
            with suppress(Unreadable):
                document = Document.parse(table_id, text)
                found.append(document.listed(document.tokens))
        found.sort(key=lambda summary: summary.updated, reverse=True)
        kinds = ([s.id for s in found if bool(s.outcome) == over] for over in (False, True))
        kept = {table_id for ids in kinds for table_id in ids[:count]}
        return PlayerTables([s for s in found if s.id in kept], [], [], len(kept) < len(found))

    async def erase(self) -> None:
        for key in await self.local.storage.delete_all():
            self.coach.forget(key)
            await self.local.changed(key)
