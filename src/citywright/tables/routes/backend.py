"""What a route asks of the place where it is served: the server, or the browser's worker."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from datetime import datetime
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar

from citywright.core.state import State
from citywright.tables import derived_tables, messages, take_backs
from citywright.tables.history.log import Log
from citywright.tables.lobby import Lobby
from citywright.tables.lobby_messages import Site
from citywright.tables.players.people import holding_for
from citywright.tables.players.store import NOTHING, DeviceStore, Holding, PlayerStore
from citywright.tables.presenter import Snapshot
from citywright.tables.table import Table
from citywright.tables.tokens import Digests, Grants

if TYPE_CHECKING:
    from citywright.tables.coach import Work

T = TypeVar("T")

Change = Callable[[Table], Table | tuple[Table, Table]]
"""Gives the table after new events, and perhaps a rematch to store with them."""


class OpenTable(Protocol):
    """A stored table that is in memory."""

    table: Table

    async def change(self, how: Change) -> None:
        """Store and then show a change. It is worked out again if another writer got in first."""

    async def grant(self, how: Callable[[Table], Grants]) -> None:
        """Store further tokens."""

    def absent_from(self, table: Table) -> datetime | None:
        """From when the actor's seat may be handed to a bot, unless they come back."""


class Backend(Protocol):
    """One request, and the tables and thinking that are within its reach."""

    @property
    def lobby(self) -> Lobby: ...

    @property
    def player(self) -> PlayerStore: ...

    @property
    def devices(self) -> DeviceStore: ...

    @property
    def log(self) -> Log:
        """The player's. It is empty for a request that has none."""

    def shown(self) -> list[str]:
        """The request's tokens."""

    async def body(self, limit: int) -> bytes:
        """The request's body. It may stop reading once that is longer than the limit."""

    async def site(self) -> Site: ...

    async def open(self, table_id: str) -> OpenTable: ...

    async def admit(self, table_id: str, held: Digests) -> OpenTable:
        """The table, if these tokens open it, once it has had their ``arrival``."""

    async def seen(self, table_id: str, held: Digests) -> tuple[messages.Heading, Snapshot]: ...

    async def summaries(
        self, keys: Sequence[messages.TableKeys]
    ) -> list[messages.TableSummary]: ...

    def check_rate(self) -> None:
        """Count a new table, import or saved pad against the client's limits."""

    async def add(self, table: Table, issued: list[str], holding: Holding) -> None:
        """Store a new table, as the player's if the request has one."""

    def queued(self) -> AbstractAsyncContextManager[None]:
        """For work that takes more than a moment, so that no client holds up the others."""

    async def offload(self, work: Callable[[], T], *, brief: bool = False) -> T:
        """Do slow work in the client's queue. ``brief`` work concerns a single position."""

    def ask_coach(self, work: "Work") -> messages.Progress[Any]:
        """How far the work is. It begins if it has not."""

    async def think(self, job: Callable[[], T], like: State) -> messages.Progress[T]:
        """Do a short job that needs the kernel for such games, after any that a table waits for.

        It has no result while the kernel is not ready.
        """


class Visit(NamedTuple):
    """A request at a table, with the digests of its tokens and the seats that they hold there."""

    backend: Backend
    live: OpenTable
    held: Digests
    yours: frozenset[int]
    secrets: Mapping[str, str] = {}
    """By digest, its token, or else a secret of this device from which to derive further ones."""

    @property
    def table(self) -> Table:
        return self.live.table

    async def note_hint(self) -> None:
        """Store that this game had help, before any is given. Once is enough."""

        def noted(table: Table) -> Table:
            known = table.over or any(event.kind == "hint" for event in table.events)
            return table if known else table.noting("hint", min(self.yours))

        if noted(self.table) is not self.table:
            await self.live.change(noted)


async def keep(
    backend: Backend,
    table: Table,
    held: Iterable[str],
    known: Holding = NOTHING,
    *,
    opened: bool = True,
) -> None:
    """Make the tokens with these digests the player's, if the request has one."""
    if (player := backend.player).present:
        known = {**known, **await player.holding(table.id)}
        await player.hold(table, await holding_for(player, table, held, known), opened=opened)


async def arrival(live: OpenTable, held: Digests) -> None:
    """Refuse tokens that do not open the table, and start the clocks that wait for their seats."""
    if not live.table.expected.isdisjoint(live.table.access(held).seats):
        await live.change(lambda table: derived_tables.arrived(table, table.access(held).seats))
    if live.table.request and not live.table.request.waiting_for:
        # The first release stored requests that waited for a player whom a bot had replaced.
        await live.change(take_backs.settled)
