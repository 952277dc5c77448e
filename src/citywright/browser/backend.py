"""Serving the routes of ``tables/routes`` on this device."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar

from citywright.browser.coach_jobs import CoachJobs
from citywright.browser.documents import Document, Unreadable
from citywright.browser.local_table import LocalTable
from citywright.browser.local_tables import LocalTables
from citywright.browser.log import LocalLog
from citywright.browser.player import LocalPlayer
from citywright.core.state import State
from citywright.tables.errors import Refusal
from citywright.tables.lobby import Lobby
from citywright.tables.lobby_messages import Site
from citywright.tables.messages import Heading, Progress, TableKeys, TableSummary
from citywright.tables.players.store import Holding
from citywright.tables.presenter import Snapshot
from citywright.tables.routes.backend import keep
from citywright.tables.table import Table
from citywright.tables.tokens import Digests, digests

if TYPE_CHECKING:
    from citywright.tables.coach import Work

T = TypeVar("T")


def one_device_only() -> Refusal:
    return Refusal(
        501, "The app plays on this device only. To play on several, host Citywright on a computer."
    )


@dataclass(frozen=True)
class LocalBackend:
    """A ``Backend`` with one client, so there are no limits and no turns to take."""

    tables: LocalTables
    coach: CoachJobs
    tokens: Sequence[str]
    data: bytes

    @property
    def lobby(self) -> Lobby:
        return Lobby({})

    @property
    def player(self) -> LocalPlayer:
        return LocalPlayer(self.tables, self.coach)

    @property
    def devices(self) -> NoReturn:
        raise one_device_only()

    @property
    def log(self) -> LocalLog:
        return LocalLog(self.tables.storage, self._adopt)

    async def _adopt(self) -> None:
        """Say who sat at each table from before there were people, which logs its game."""
        async for table_id, _, text in self.tables.storage.load_all():
            with suppress(Unreadable):
                document = Document.parse(table_id, text)
                if not document.holding:
                    table = (await self.open(table_id)).table
                    await keep(self, table, digests(document.tokens), opened=False)

    def shown(self) -> list[str]:
        return list(self.tokens)

    async def body(self, limit: int) -> bytes:
        return self.data

    async def site(self) -> Site:
        return Site(None)

    async def open(self, table_id: str) -> LocalTable:
        return await self.tables.open(table_id)

    async def admit(self, table_id: str, held: Digests) -> LocalTable:
        return await self.tables.admit(table_id, held)

    async def seen(self, table_id: str, held: Digests) -> tuple[Heading, Snapshot]:
        return (await self.tables.open(table_id)).seen_by(held)

    async def summaries(self, keys: Sequence[TableKeys]) -> list[TableSummary]:
        return await self.tables.summaries(keys)

    def check_rate(self) -> None:
        pass

    async def add(self, table: Table, issued: list[str], holding: Holding) -> None:
        if table.waiting:
            raise one_device_only()
        await self.tables.add(table, issued, holding)

    def queued(self) -> nullcontext[None]:
        return nullcontext()

    async def offload(self, work: Callable[[], T], *, brief: bool = False) -> T:
        return work()

    def ask_coach(self, work: "Work") -> Progress[Any]:
        return self.coach.ask(work)

    async def think(self, job: Callable[[], T], like: State) -> Progress[T]:
        return await self.coach.step(job)
