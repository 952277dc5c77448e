"""The calling player's log, in the database."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from citywright.server.api.player import HttpPlayer
from citywright.server.db import plays
from citywright.server.db.players import Players, player_of
from citywright.tables.history.log import Changes
from citywright.tables.history.plays import LoggedPlay
from citywright.tables.history.totals import Totals

T = TypeVar("T")


class HttpLog:
    """A ``Log``. What may read or write a whole log joins the client's queue, by ``offload``."""

    def __init__(
        self,
        players: Players,
        player: HttpPlayer,
        offload: Callable[[Callable[[], Any]], Awaitable[Any]],
    ) -> None:
        self._players, self._player, self._offload = players, player, offload

    async def totals(self) -> Totals:
        def work() -> Totals:
            found, update = self._read(plays.totals)
            if update is not None:
                with self._players.writing() as (db, _):
                    db.execute(update)
            return found

        totals: Totals = await self._offload(work)
        return totals

    async def latest(self, before: LoggedPlay | None = None) -> list[LoggedPlay]:
        return await asyncio.to_thread(self._read, plays.latest, before)

    async def find(self, play_id: str) -> LoggedPlay | None:
        return await asyncio.to_thread(self._read, plays.find, play_id)

    async def everything(self) -> list[LoggedPlay]:
        found: list[LoggedPlay] = await self._offload(lambda: self._read(plays.everything))
        return found

    async def change(self, changes: Changes) -> None:
        def work() -> None:
            with self._players.writing() as (db, _):
                plays.change(db, self._players.locked(db, self._player.device), changes)

        await self._player.made()
        await self._offload(work)

    def _read(self, query: Callable[..., T], *arguments: object) -> T:
        with self._players.db_pool.connect() as db:
            return query(db, player_of(self._player.device).scalar_subquery(), *arguments)
