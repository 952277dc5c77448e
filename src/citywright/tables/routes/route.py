'''Declaring a route, and answering a request with it.

    @routes.post(TABLE + "/notes/{ply}", refuses=(409,))
    async def note(visit: Visit, ply: int, body: Note) -> Receipt:
        """The first line is the summary in ``/openapi.json``."""

A function that takes a ``visit`` needs tokens that open the table. Any other takes the ``backend``.
``body`` is a message or ``bytes``, and the other parameters come from the path. The answer is sent
as JSON, unless it is a ``TextFile``.
'''

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

import msgspec

from citywright.core.errors import quoted
from citywright.tables import messages, tokens
from citywright.tables.errors import Refusal
from citywright.tables.players.store import AS_PLAYER
from citywright.tables.routes.backend import Backend, Visit

Handler = Callable[..., Awaitable[Any]]
H = TypeVar("H", bound=Handler)

TABLE = "/tables/{table_id}"
MAX_BODY_BYTES = 256_000


class TextFile(NamedTuple):
    text: str
    name: str | None = None
    """Under which to save it."""


@dataclass(frozen=True, slots=True)
class Route:
    method: str
    path: str
    """Under ``/api``."""
    handler: Handler
    status: int = 200
    refuses: tuple[int, ...] = ()
    """The statuses that it has beyond those of every route."""
    limit: int = MAX_BODY_BYTES
    online: bool = False
    """Whether it serves only play on several devices."""

    @property
    def types(self) -> Mapping[str, Any]:
        return self.handler.__annotations__

    @property
    def needs_tokens(self) -> bool:
        return "visit" in self.types

    async def answer(self, backend: Backend, in_path: Mapping[str, str]) -> bytes | TextFile:
        """The tokens are checked first, so that a stranger learns nothing from a bad request."""
        place = await _visit(backend, in_path["table_id"]) if self.needs_tokens else backend
        types = self.types
        given = {n: _read(n, text, types[n]) for n, text in in_path.items() if n in types}
        if kind := types.get("body"):
            body = await backend.body(self.limit)
            if len(body) > self.limit:
                raise Refusal(413, f"A request has at most {self.limit:,} bytes.")
            given["body"] = body if kind is bytes else messages.decode(body, kind)
        answer = await self.handler(place, **given)
        return answer if isinstance(answer, TextFile) else msgspec.json.encode(answer)


class Routes(list[Route]):
    def add(self, method: str, path: str, **details: Any) -> Callable[[H], H]:
        def declare(handler: H) -> H:
            self.append(Route(method, path, handler, **details))
            return handler

        return declare

    def get(self, path: str, **details: Any) -> Callable[[H], H]:
        return self.add("GET", path, **details)

    def post(self, path: str, **details: Any) -> Callable[[H], H]:
        return self.add("POST", path, **details)

    def delete(self, path: str, **details: Any) -> Callable[[H], H]:
        return self.add("DELETE", path, **details)


async def _visit(backend: Backend, table_id: str) -> Visit:
    shown = backend.shown()
    if not 0 < len(shown) <= messages.MAX_TOKENS:
        detail = f"Show 1 to {messages.MAX_TOKENS} tokens, as `Authorization: Bearer TOKEN,TOKEN`."
        raise Refusal(401, detail)
    secrets = {tokens.digest(token): token for token in shown if token != AS_PLAYER}
    if AS_PLAYER in shown:
        secrets = {**await backend.player.secrets_at(table_id), **secrets}
    held = frozenset(secrets)
    live = await backend.admit(table_id, held)
    return Visit(backend, live, held, live.table.access(held).seats, secrets)


def _read(name: str, text: str, kind: type[int | str]) -> object:
    try:
        return kind(text)
    except ValueError:
        raise Refusal(400, f"The {name} is a whole number, unlike {quoted(text)}.") from None
