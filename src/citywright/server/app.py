"""The application: its parts put together."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import Any

import sqlalchemy as sa
from starlette.applications import Starlette

from citywright.core.editions import Edition
from citywright.games import GAMES
from citywright.server.api import backend, failures, openapi, sockets, static
from citywright.server.db.store import Store
from citywright.server.limits.guard import Guard, RateLimit
from citywright.server.live.table_cache import TableCache
from citywright.server.ops import monitoring
from citywright.server.workers.coach_jobs import CoachJobs
from citywright.server.workers.own_bots import OwnBot
from citywright.tables.lobby import Lobby
from citywright.tables.routes import every_route

REQUESTS_AT_ONCE, REQUESTS_A_SECOND = 2000, 500
TABLES_AT_ONCE, TABLES_A_SECOND = 200, 2
PLAYERS_AT_ONCE, PLAYERS_A_SECOND = 200, 1


def create_app(
    db_pool: sa.Engine,
    *,
    host: str,
    pause: float,
    editions: Mapping[str, Edition[Any]],
    public_url: str | None = None,
    precompile: bool = False,
    bots: Mapping[str, OwnBot] = {},
) -> Starlette:
    table_cache = TableCache(Store(db_pool), pause, bots)

    @asynccontextmanager
    async def lifespan(_app: Starlette) -> AsyncIterator[None]:
        await table_cache.resume()
        if precompile:
            table_cache.workers.start(table_cache.workers.precompile())
        yield
        await table_cache.close()

    # Routes are tried in order, and nearly every request is made at a table.
    api = sorted(every_route(), key=lambda route: not route.needs_tokens)
    others = [*sockets.ROUTES, *openapi.ROUTES, *monitoring.ROUTES, *static.ROUTES]
    app = Starlette(routes=[*map(backend.served, api), *others], lifespan=lifespan)
    app.router.redirect_slashes = False
    app.state.db_pool, app.state.host, app.state.public_url = db_pool, host, public_url
    app.state.table_cache = table_cache
    app.state.coach_jobs = CoachJobs(table_cache.workers)
    own = {game: [bot.choice for bot in bots.values() if game in bot.games] for game in GAMES}
    app.state.lobby = Lobby(editions, own)
    app.state.requests = RateLimit("requests", REQUESTS_AT_ONCE, REQUESTS_A_SECOND)
    app.state.new_tables = RateLimit("new tables", TABLES_AT_ONCE, TABLES_A_SECOND)
    app.state.new_players = RateLimit("new players", PLAYERS_AT_ONCE, PLAYERS_A_SECOND)
    app.add_middleware(Guard, host=host, rate=app.state.requests, public_url=public_url)
    app.add_middleware(monitoring.RequestLog)
    # Starlette answers for `Exception` too, but still logs its traceback, as a bug deserves.
    for kind in (*failures.EXPECTED, Exception):
        app.add_exception_handler(kind, failures.respond)
    return app
