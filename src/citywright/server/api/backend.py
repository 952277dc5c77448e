"""Serving the routes of ``tables/routes`` over HTTP."""

import asyncio
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractAsyncContextManager
from functools import cached_property
from typing import Any, Generic, TypeVar

from starlette import routing
from starlette.requests import HTTPConnection, Request
from starlette.responses import PlainTextResponse, Response

from citywright.core.state import State
from citywright.server.api.log import HttpLog
from citywright.server.api.player import HttpPlayer
from citywright.server.api.site import address_for
from citywright.server.limits.guard import client_of
from citywright.server.live.live_table import LiveTable
from citywright.server.live.snapshot_cache import SnapshotCache
from citywright.server.live.table_cache import TableCache
from citywright.server.workers.coach_jobs import CoachJobs
from citywright.tables.coach import Work
from citywright.tables.errors import Refusal
from citywright.tables.lobby import Lobby
from citywright.tables.lobby_messages import Site
from citywright.tables.messages import Heading, Progress, TableKeys, TableSummary
from citywright.tables.players.store import Holding
from citywright.tables.presenter import Snapshot
from citywright.tables.routes.route import Route, TextFile
from citywright.tables.table import Table
from citywright.tables.tokens import Digests

T = TypeVar("T")
C = TypeVar("C", bound=HTTPConnection)

BODY_SECONDS = 30
BRIEF_SECONDS = 0.025
"""Of processor. Cities only grow, so a table that once takes longer stays off the event loop."""
SLOW_THREADS = ThreadPoolExecutor(2, "slow-tables")
"""Such a table's work must not fill the default threads either, which every other table needs."""


def served(route: Route) -> routing.Route:
    async def serve(request: Request) -> Response:
        backend = HttpBackend(request)
        answer = await route.answer(backend, request.path_params)
        if not isinstance(answer, TextFile):
            response = Response(answer, route.status, media_type="application/json")
            if not route.needs_tokens:
                backend.player.finish(response)
            return response
        saved = {"Content-Disposition": f'attachment; filename="{answer.name}"'}
        return PlainTextResponse(answer.text, route.status, saved if answer.name else None)

    found = routing.Route(f"/api{route.path}", serve, methods=[route.method])
    found.methods = {route.method}  # Starlette adds HEAD, which must not set the coach to work.
    return found


def table_cache(connection: HTTPConnection) -> TableCache:
    found: TableCache = connection.app.state.table_cache
    return found


class ServerBackend(Generic[C]):
    """A ``Backend`` but for its tokens and body. It counts all against the client's limits."""

    def __init__(self, connection: C) -> None:
        self._connection, self._client = connection, client_of(connection)
        self._tables = table_cache(connection)
        self._coach: CoachJobs = connection.app.state.coach_jobs
        self.lobby: Lobby = connection.app.state.lobby
        self._snapshots: SnapshotCache | None = None

    @cached_property
    def player(self) -> HttpPlayer:
        return HttpPlayer(self._connection)

    @property
    def devices(self) -> HttpPlayer:
        return self.player

    @property
    def log(self) -> HttpLog:
        return HttpLog(self.player.players, self.player, self.offload)

    async def site(self) -> Site:
        return Site(await asyncio.to_thread(address_for, self._connection))

    async def open(self, table_id: str) -> LiveTable:
        live = await self._tables.open(table_id)
        live.client = live.client or self._client
        return live

    async def admit(self, table_id: str, held: Digests) -> LiveTable:
        live = await self._tables.admit(table_id, held, self._client)
        self._snapshots = live.snapshots
        return live

    async def seen(self, table_id: str, held: Digests) -> tuple[Heading, Snapshot]:
        live = await self._tables.open(table_id)
        await self._tables.first_snapshot(live, self._client)
        return await live.seen_by(held)

    async def summaries(self, keys: Sequence[TableKeys]) -> list[TableSummary]:
        return await self.offload(lambda: self._tables.store.summaries(keys))

    def check_rate(self) -> None:
        self._tables.bot_turns.require_room(self._client)
        self._connection.app.state.new_tables.spend(self._client)

    async def add(self, table: Table, issued: list[str], holding: Holding) -> None:
        player_id = await self.player.made() if self.player.present else None
        await self._tables.add(table, self._client, player_id, holding)

    def queued(self) -> AbstractAsyncContextManager[None]:
        """Work at a table has its own queue, so a preview never waits for imports and lists."""
        place = "table" if "table_id" in self._connection.path_params else "lobby"
        return self._tables.slow_requests.slot_for(f"{self._client} {place}")

    async def offload(self, work: Callable[[], T], *, brief: bool = False) -> T:
        async with self.queued():
            if not brief or self._snapshots is None:
                return await asyncio.to_thread(work)
            if self._snapshots.slow:
                return await asyncio.get_running_loop().run_in_executor(SLOW_THREADS, work)
            # A thread would add an eighth to a move's cost. Others still get in between two jobs.
            await asyncio.sleep(0)
            began = time.thread_time()
            try:
                return work()
            finally:
                self._snapshots.slow |= time.thread_time() - began > BRIEF_SECONDS

    def ask_coach(self, work: Work) -> Progress[Any]:
        return self._coach.ask(work, self._client)

    async def think(self, job: Callable[[], T], like: State) -> Progress[T]:
        return await self._coach.step(job, like, self._client)


class HttpBackend(ServerBackend[Request]):
    def shown(self) -> list[str]:
        scheme, _, rest = self._connection.headers.get("authorization", "").partition(" ")
        return rest.replace(",", " ").split() if scheme.lower() == "bearer" else []

    async def body(self, limit: int) -> bytes:
        data = bytearray()
        try:
            async with asyncio.timeout(BODY_SECONDS):
                async for chunk in self._connection.stream():
                    data += chunk
                    if len(data) > limit:
                        break
        except TimeoutError:
            raise Refusal(408, f"Send the whole request within {BODY_SECONDS} seconds.") from None
        return bytes(data)
