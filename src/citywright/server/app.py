"""The application: its parts put together, and every failure answered with a sentence."""

import asyncio
import logging
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import Any

import sqlalchemy as sa
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from sqlalchemy.exc import DBAPIError
from starlette.requests import ClientDisconnect

from citywright.core.editions import Edition
from citywright.core.errors import CitywrightError
from citywright.server import coaching, pad, routes, sockets, static
from citywright.server.errors import Refusal
from citywright.server.guard import Guard, RateLimit, problem
from citywright.server.live import Hall
from citywright.server.lobby import Lobby
from citywright.server.store import Store

TABLES_AT_ONCE, TABLES_A_SECOND = 200, 2

log = logging.getLogger(__name__)


def create_app(
    engine: sa.Engine, *, host: str, pause: float, editions: Mapping[str, Edition[Any]]
) -> FastAPI:
    hall = Hall(Store(engine), pause)

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        resuming = asyncio.create_task(hall.resume())
        yield
        resuming.cancel()
        await hall.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None, redirect_slashes=False)
    app.state.hall = hall
    app.state.lobby = Lobby(editions)
    app.state.new_tables = RateLimit("new tables", TABLES_AT_ONCE, TABLES_A_SECOND)
    app.state.sockets = 0
    app.add_middleware(Guard, host=host)
    # Starlette answers for `Exception` too, but still logs its traceback, as a bug deserves.
    for kind in (CitywrightError, RequestValidationError, DBAPIError, ClientDisconnect, Exception):
        app.add_exception_handler(kind, _explain)
    app.add_api_route("/healthz", _health, methods=["GET", "HEAD"])
    for router in (routes.router, coaching.router, pad.router, sockets.router, static.router):
        app.include_router(router)
    return app


async def _health() -> dict[str, str]:
    return {"status": "ok"}


async def _explain(_request: Request, error: Exception) -> Response:
    match error:
        case Refusal():
            return problem(error.status, str(error))
        case CitywrightError():
            return problem(400, str(error))
        case RequestValidationError():
            first = error.errors()[0]
            return problem(400, f"The {first['loc'][-1]} is wrong. {first['msg']}.")
        case ClientDisconnect():
            return problem(400, "The request was cut short.")
        case DBAPIError():
            log.error("The database failed: %s", error.orig)
            return problem(503, f"The database failed: {error.orig}. Try again.")
    return problem(500, "The server failed. Its terminal shows why.")
