"""The requests of a turn, answered on the table's socket, where each costs less than over HTTP."""

import logging
import time
from typing import get_args

import msgspec
from starlette.websockets import WebSocket

from citywright.server.api import failures
from citywright.server.api.backend import ServerBackend
from citywright.server.limits.guard import RateLimit
from citywright.server.ops import monitoring
from citywright.tables.messages import Problem, SocketAnswer, SocketRequest, SocketRoute
from citywright.tables.routes import play
from citywright.tables.routes.route import TABLE

ROUTES = {
    name: next(route for route in play.routes if route.path == f"{TABLE}/{name}")
    for name in get_args(SocketRoute)
}

log = logging.getLogger(__name__)


class SocketBackend(ServerBackend[WebSocket]):
    """It answers one request at a time, and checks the tokens for each as HTTP would."""

    def __init__(self, socket: WebSocket, shown: list[str]) -> None:
        super().__init__(socket)
        self._shown, self._body = shown, b""
        self._rate: RateLimit = socket.app.state.requests

    def shown(self) -> list[str]:
        return self._shown

    async def body(self, _limit: int) -> bytes:
        return self._body

    async def answer(self, asked: SocketRequest) -> SocketAnswer:
        route, began = ROUTES[asked.route], time.perf_counter()
        self._body, scope = bytes(asked.body), self._connection.scope
        try:
            self._rate.spend(self._client)
            status, body = route.status, await route.answer(self, scope["path_params"])
        except Exception as error:
            if not isinstance(error, failures.EXPECTED):
                log.exception("A request on a socket failed.")
            status, detail = failures.explain(error)
            body = msgspec.json.encode(Problem(detail))
        monitoring.record(scope, route.method, f"/api{route.path}", status, began)
        assert isinstance(body, bytes)
        return SocketAnswer(asked.request, status, msgspec.Raw(body))
