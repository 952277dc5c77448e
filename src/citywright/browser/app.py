"""What the page's worker calls: requests, following a table, and news from other tabs."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Sequence
from importlib import import_module
from urllib.parse import unquote

import msgspec

from citywright.browser.backend import LocalBackend, one_device_only
from citywright.browser.coach_jobs import CoachJobs
from citywright.browser.host import Host
from citywright.browser.local_tables import LocalTables
from citywright.browser.storage import Storage, cause_of
from citywright.browser.thinking import Thinker
from citywright.core.errors import CitywrightError
from citywright.tables.errors import Refusal
from citywright.tables.messages import Problem
from citywright.tables.players.store import AS_PLAYER
from citywright.tables.routes import every_route
from citywright.tables.routes.route import Route, TextFile
from citywright.tables.tokens import digests

log = logging.getLogger(__name__)


class App:
    def __init__(self, host: Host, pause: float) -> None:
        """``pause`` is the least time that a bot takes over a move, in seconds."""
        thinker = Thinker(host)
        self._tables = LocalTables(Storage(host), thinker, pause)
        self._coach = CoachJobs(thinker)
        self._following: set[asyncio.Task[None]] = set()

    async def request(
        self, method: str, path: str, tokens: Sequence[str], body: bytes | None
    ) -> tuple[int, str]:
        """The status and text that the server would give. ``path`` is what follows ``api/``."""
        try:
            route, in_path = _find(method, path)
            if route.online:
                raise one_device_only()
            backend = LocalBackend(self._tables, self._coach, tokens, body or b"")
            answer = await route.answer(backend, in_path)
        except Exception as problem:
            status, detail = _explain(problem)
            return status, msgspec.json.encode(Problem(detail)).decode()
        return route.status, answer.text if isinstance(answer, TextFile) else answer.decode()

    def follow(
        self,
        table_id: str,
        tokens: Sequence[str],
        listener: Callable[[str], object],
        closed: Callable[[int, str], object],
    ) -> Callable[[], object]:
        """Give ``listener`` what the socket would send, until the result is called.

        Meanwhile the table's bots move and its clock runs. ``closed`` gets a refusal, and ends it.
        """

        async def follow() -> None:
            try:
                own = await self._tables.tokens_of(table_id) if AS_PLAYER in tokens else ()
                await self._tables.follow(table_id, digests([*tokens, *own]), listener)
            except Exception as problem:
                closed(*_explain(problem))

        task = asyncio.ensure_future(follow())
        self._following.add(task)
        task.add_done_callback(self._following.discard)
        return task.cancel

    async def changed(self, table_id: str) -> None:
        """Another tab has stored something there."""
        await self._tables.changed(table_id)


def _routes() -> Iterator[Route]:
    yield from every_route()
    yield from import_module("citywright.browser.routes").routes


def _find(method: str, path: str) -> tuple[Route, dict[str, str]]:
    parts, refusal = unquote(path.partition("?")[0]).split("/"), Refusal(404, "Not Found")
    for route in _routes():
        if (in_path := _match(route.path.split("/")[1:], parts)) is not None:
            if route.method == method:
                return route, in_path
            refusal = Refusal(405, "Method Not Allowed")
    raise refusal


def _match(pattern: list[str], parts: list[str]) -> dict[str, str] | None:
    if len(pattern) != len(parts) or not all(parts):
        return None
    pairs = list(zip(pattern, parts, strict=True))
    if any(wanted != given for wanted, given in pairs if wanted[0] != "{"):
        return None
    return {wanted[1:-1]: given for wanted, given in pairs if wanted[0] == "{"}


def _explain(problem: Exception) -> tuple[int, str]:
    if isinstance(problem, CitywrightError):
        return problem.status if isinstance(problem, Refusal) else 400, str(problem)
    log.error("A request failed.", exc_info=problem)
    return 500, f"Citywright failed: {cause_of(problem)}."
