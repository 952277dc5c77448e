"""The calling player, who is known by a cookie."""

import asyncio
import re
from collections.abc import Callable, Mapping
from functools import partial

from starlette.requests import HTTPConnection
from starlette.responses import Response

from citywright.server.db import devices
from citywright.server.db.players import Players
from citywright.server.limits.guard import client_of
from citywright.server.live.table_cache import TableCache
from citywright.tables import tokens
from citywright.tables.errors import Refusal
from citywright.tables.players.messages import Devices, LinkOffer, PlayerTables
from citywright.tables.players.store import Holding
from citywright.tables.table import Table

COOKIE = "citywright-player"
SECURE_COOKIE = f"__Host-{COOKIE}"
"""No other host of the same domain can set a cookie that has this prefix."""
COOKIE_SECONDS = 400 * 24 * 3600
"""The longest that browsers allow."""
_TOKEN = re.compile(r"[\w-]{32}", re.ASCII)


class HttpPlayer:
    """A ``PlayerStore`` and a ``DeviceStore``.

    Cookies ignore ports, so every server on a host gets the same one. Each takes it as it is and
    never replaces it, and so none signs a browser out of another.
    """

    def __init__(self, connection: HTTPConnection) -> None:
        state = connection.app.state
        self._connection = connection
        tables: TableCache = state.table_cache
        tell = asyncio.get_running_loop().call_soon_threadsafe
        self.players = Players(state.db_pool, tables.store, lambda key: tell(tables.changed, key))
        self.cache = tables.players
        # A proxy need not say which scheme it was asked by.
        origin = connection.headers.get("origin", "")
        self._secure = connection.url.is_secure or origin.startswith("https:")
        names = [SECURE_COOKIE] if self._secure else [SECURE_COOKIE, COOKIE]
        given = (connection.cookies.get(name, "") for name in names)
        self._cookie = next((each for each in given if _TOKEN.fullmatch(each)), "")
        self.device = self._cookie and tokens.digest(self._cookie)
        self._sets_cookie = False

    @property
    def present(self) -> bool:
        return bool(self._cookie)

    def require(self) -> None:
        if not self.present:
            raise Refusal(
                403, "This needs the player's cookie. Allow cookies, and reload the page."
            )

    async def id(self) -> str | None:
        return await asyncio.to_thread(self.players.find, self.device) if self.present else None

    async def made(self) -> str:
        self.require()
        if found := await self.id():
            return found
        self._check_rate()
        return await asyncio.to_thread(self.players.make, self.device)

    def set_cookie(self) -> None:
        self._sets_cookie = True

    def finish(self, response: Response) -> None:
        if self._sets_cookie:
            name = SECURE_COOKIE if self._secure else COOKIE
            value, secure = self._cookie or tokens.new_token(), self._secure
            response.set_cookie(
                name, value, COOKIE_SECONDS, secure=secure, httponly=True, samesite="strict"
            )

    async def read(self, name: str) -> str | None:
        return await asyncio.to_thread(self.players.read, self.device, name)

    async def change(self, name: str, how: Callable[[str | None], str]) -> str:
        await self.made()
        return await asyncio.to_thread(self.players.change, self.device, name, how)

    async def secrets_at(self, table_id: str) -> Mapping[str, str]:
        return {each: tokens.derive(self._cookie, each) for each in await self.holding(table_id)}

    async def holding(self, table_id: str) -> Holding:
        if not self.present:
            return {}
        load = partial(self.players.holding, self.device, table_id)
        return await self.cache.holding(self.device, table_id, load)

    async def hold(self, table: Table, holding: Holding, *, opened: bool) -> None:
        await self.made()
        await asyncio.to_thread(self.players.hold, self.device, table, holding, opened=opened)

    async def reassign(self, ids: Mapping[str, str]) -> None:
        await asyncio.to_thread(self.players.reassign, self.device, ids)

    async def forget(self, table_id: str) -> None:
        await asyncio.to_thread(self.players.forget, self.device, table_id)

    async def tables(self, count: int) -> PlayerTables:
        return await asyncio.to_thread(self.players.tables, self.device, count)

    async def erase(self) -> None:
        await asyncio.to_thread(self.players.erase, self.device)

    async def count(self) -> Devices:
        return await asyncio.to_thread(devices.count, self.players, self.device)

    async def link(self) -> str:
        await self.made()
        return await asyncio.to_thread(devices.link, self.players, self._cookie)

    async def revoke(self) -> None:
        await asyncio.to_thread(devices.revoke, self.players, self.device)

    async def offer(self, secret: str) -> LinkOffer:
        return await asyncio.to_thread(devices.offer, self.players, self.device, secret)

    async def use(self, secret: str, *, merge: bool) -> None:
        self.require()
        self._check_rate()
        await asyncio.to_thread(devices.use, self.players, self.device, secret, merge=merge)

    def _check_rate(self) -> None:
        self._connection.app.state.new_players.spend(client_of(self._connection))
