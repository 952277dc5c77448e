"""What an operator watches: each request counted and logged, ``/healthz`` and ``/metrics``."""

import asyncio
import hmac
import logging
import os
import time

import sqlalchemy as sa
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from citywright.server.db import schema
from citywright.server.limits.guard import is_loopback
from citywright.server.ops import logs, metrics
from citywright.tables.errors import Refusal

HEALTH_SECONDS = 8
TOKEN_VARIABLE = "CITYWRIGHT_METRICS_TOKEN"
FORWARDING_HEADERS = ("forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-real-ip")

log = logging.getLogger(logs.REQUESTS)


async def health(request: Request) -> Response:
    try:
        async with asyncio.timeout(HEALTH_SECONDS):
            await asyncio.to_thread(_probe, request.app.state.db_pool)
    except TimeoutError:
        raise Refusal(503, "The database failed: it does not answer. Try again.") from None
    return JSONResponse({"status": "ok"})


def _probe(db_pool: sa.Engine) -> None:
    with db_pool.connect() as db:
        db.execute(sa.select(schema.tables.c.id).limit(1)).close()


def report(request: Request) -> Response:
    if token := os.environ.get(TOKEN_VARIABLE, "").strip():
        shown = request.headers.get("authorization", "")
        if not hmac.compare_digest(shown.encode(), f"Bearer {token}".encode()):
            raise Refusal(401, "Show the metrics' token, as `Authorization: Bearer TOKEN`.")
    elif not _is_from_this_machine(request):
        raise Refusal(403, f"From elsewhere or behind a proxy, metrics need {TOKEN_VARIABLE}.")
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)


ROUTES = [Route("/healthz", health), Route("/metrics", report)]


def _is_from_this_machine(request: Request) -> bool:
    """A proxy's requests come from loopback too, and need not say that they were passed on."""
    return (
        request.app.state.public_url is None
        and request.client is not None
        and is_loopback(request.client.host)
        and not any(name in request.headers for name in FORWARDING_HEADERS)
    )


class RequestLog:
    """It names a request by its route, never by its path or headers, which may hold a token."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        began, status = time.perf_counter(), 500

        async def send_and_note(message: Message) -> None:
            nonlocal status
            if message["type"] == "websocket.accept":
                status = 101
            elif message["type"] == "websocket.close":
                # Refusals close with 4000 plus their status. Before the handshake, it is a 403.
                code = message.get("code", 0)
                status = code - 4000 if code > 4000 else 101 if status == 101 else 403
            else:
                status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, send_and_note)
        finally:
            route = getattr(scope.get("route"), "path", "none")
            record(scope, scope.get("method"), route, status, began)


def record(scope: Scope, method: str | None, route: str, status: int, began: float) -> None:
    """Count and log an answered request. One with no method is a socket that has closed."""
    seconds = time.perf_counter() - began
    metrics.REQUESTS.labels(route, status).inc()
    if method:
        metrics.REQUEST_SECONDS.labels(route).observe(seconds)
    if log.isEnabledFor(logging.INFO):
        fields = {
            "method": method or "GET",
            "route": route,
            "status": status,
            "ms": round(seconds * 1000, 1),
            "client": (scope.get("client") or [None])[0],
            # An id that opened nothing could be anything that a client pasted.
            "table": scope.get("path_params", {}).get("table_id") if status < 400 else None,
        }
        log.info("request" if method else "socket", extra=fields)
