"""The socket on which a client follows a table."""

import asyncio
import time
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager, suppress

import msgspec
from sqlalchemy.exc import SQLAlchemyError
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from citywright.core.errors import CitywrightError
from citywright.server.api import failures
from citywright.server.api.backend import table_cache
from citywright.server.api.player import HttpPlayer
from citywright.server.api.socket_requests import SocketBackend
from citywright.server.limits.guard import RateLimit, client_of
from citywright.server.live.live_table import LiveTable
from citywright.server.ops import metrics
from citywright.tables import messages, presenter, tokens
from citywright.tables.errors import Refusal
from citywright.tables.players.store import AS_PLAYER
from citywright.tables.table import Table

MAX_MESSAGE_BYTES = 4096
MAX_SOCKETS, MAX_SOCKETS_A_CLIENT = 4000, 2000
HEARTBEATS_AT_ONCE, HEARTBEATS_A_SECOND = 20, 2
HELLO_SECONDS = 10
PING_SECONDS = 15
SILENCE_SECONDS = 45
PING, PONG = '"ping"', '"pong"'


async def live(socket: WebSocket) -> None:
    with suppress(WebSocketDisconnect), metrics.SOCKETS.track_inprogress():
        await socket.accept()
        try:
            with _counted(socket):
                await _follow(socket, socket.path_params["table_id"])
        except CitywrightError as refusal:
            await _close(socket, *failures.explain(refusal))
        except SQLAlchemyError:
            await _close(socket, 503, "The database failed. Try again.")


ROUTES = [WebSocketRoute("/api/tables/{table_id}/live", live)]


@contextmanager
def _counted(socket: WebSocket) -> Iterator[None]:
    counts, client = table_cache(socket).sockets, client_of(socket)
    if counts[client] >= MAX_SOCKETS_A_CLIENT:
        raise Refusal(429, f"One address may open at most {MAX_SOCKETS_A_CLIENT:,} sockets.")
    if counts.total() >= MAX_SOCKETS:
        raise Refusal(429, f"The server takes at most {MAX_SOCKETS:,} sockets.")
    counts[client] += 1
    try:
        yield
    finally:
        counts[client] -= 1
        if not counts[client]:
            del counts[client]


async def _follow(socket: WebSocket, table_id: str) -> None:
    if (first := await _receive(socket, HELLO_SECONDS)) is None:
        raise Refusal(408, f"Send your tokens within {HELLO_SECONDS} seconds.")
    hello = messages.decode(first, messages.Hello)
    player = HttpPlayer(socket) if AS_PLAYER in hello.tokens else None
    shown = tokens.digests(token for token in hello.tokens if token != AS_PLAYER)
    held = shown.union(await player.holding(table_id) if player else ())
    table = await table_cache(socket).admit(table_id, held, client_of(socket))
    await table_cache(socket).first_snapshot(table, client_of(socket))
    with table.attended_by(held):
        jobs = [_send_each(socket, table, held, hello), _listen(socket, hello)]
        if player and held != shown:
            jobs.append(_while_signed_in(player, table.table, held - shown))
        await _until_one_ends(jobs)


async def _while_signed_in(player: HttpPlayer, table: Table, held: tokens.Digests) -> None:
    while True:
        changed = player.cache.next_change(player.device)
        if not held.intersection(table.grants) <= (await player.holding(table.id)).keys():
            raise Refusal(503, "This device's player has changed. Connect again.")
        await changed.wait()


async def _until_one_ends(jobs: list[Coroutine[None, None, None]]) -> None:
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        await asyncio.gather(*filter(asyncio.Task.done, tasks))
    finally:
        # A failed task's traceback leads back here. That cycle would keep the table in memory.
        while tasks:
            tasks.pop().cancel()


async def _send_each(
    socket: WebSocket, table: LiveTable, held: tokens.Digests, hello: messages.Hello
) -> None:
    before = None
    async for heading, shown in table.watch(held):
        message = (
            presenter.change(heading, shown, before)
            if hello.changes
            else presenter.whole(heading, shown)
        )
        await _send(socket, msgspec.json.encode(message).decode())
        before = shown


async def _listen(socket: WebSocket, hello: messages.Hello) -> None:
    heartbeats = RateLimit("heartbeats", HEARTBEATS_AT_ONCE, HEARTBEATS_A_SECOND)
    backend = SocketBackend(socket, hello.tokens)
    heard = pinged = time.monotonic()
    while True:
        next_ping, end = pinged + PING_SECONDS, heard + SILENCE_SECONDS
        patience = min(next_ping, end) - time.monotonic() if hello.heartbeat else None
        message = await _receive(socket, patience)
        if message is None and end <= next_ping:
            raise Refusal(408, f"Nothing came for {SILENCE_SECONDS} seconds.")
        if message is None:
            await _send(socket, PING)
            pinged = time.monotonic()
        elif message in (PING, PONG):
            heartbeats.spend(client_of(socket))
            if message == PING:
                await _send(socket, PONG)
            heard = time.monotonic()
        else:
            answer = await backend.answer(messages.decode(message, messages.SocketRequest))
            await _send(socket, msgspec.json.encode(answer).decode())
            heard = pinged = time.monotonic()  # A request and its answer do a heartbeat's job.


async def _receive(socket: WebSocket, seconds: float | None) -> bytes | str | None:
    """``None`` if nothing comes in time."""
    try:
        async with asyncio.timeout(seconds):
            message = await socket.receive()
    except TimeoutError:
        return None
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


async def _send(socket: WebSocket, text: str) -> None:
    """A client that has stopped reading holds up only this, until its connection is dropped.

    If the socket has closed, its last requests still count, so only ``_receive`` may end it.
    """
    with suppress(RuntimeError, WebSocketDisconnect):
        await socket.send_text(text)


async def _close(socket: WebSocket, status: int, cause: str) -> None:
    # A close frame has room for 123 bytes.
    reason = cause.encode()[:123].decode(errors="ignore")
    with suppress(RuntimeError):
        await socket.close(4000 + status, reason)
