"""The socket on which a client follows a table."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress

import msgspec
from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from citywright.core.errors import CitywrightError
from citywright.server import tokens, wire
from citywright.server.errors import Refusal

MAX_MESSAGE_BYTES = 4096
MAX_SOCKETS = 500
HELLO_SECONDS = 10

router = APIRouter(prefix="/api")


@router.websocket("/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    state = socket.app.state
    state.sockets += 1
    try:
        with suppress(WebSocketDisconnect):
            await socket.accept()
            try:
                if state.sockets > MAX_SOCKETS:
                    raise Refusal(429, f"The server takes at most {MAX_SOCKETS} sockets.")
                await _follow(socket, table_id)
            except CitywrightError as refusal:
                status = refusal.status if isinstance(refusal, Refusal) else 400
                # A close frame has room for 123 bytes.
                reason = str(refusal).encode()[:123].decode(errors="ignore")
                await socket.close(4000 + status, reason)
    finally:
        state.sockets -= 1


async def _follow(socket: WebSocket, table_id: str) -> None:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            hello = wire.decode(await _receive(socket), wire.Hello)
    except TimeoutError:
        raise Refusal(408, f"Send your tokens within {HELLO_SECONDS} seconds.") from None
    table = await socket.app.state.hall.open(table_id)
    yours = tokens.seats_held(table.table.grants, hello.tokens)
    tasks = [
        asyncio.create_task(_send_each(socket, table.watch(yours))),
        asyncio.create_task(_expect_silence(socket)),
    ]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        await asyncio.gather(*done)
    finally:
        for task in tasks:
            task.cancel()


async def _send_each(socket: WebSocket, tables: AsyncIterator[wire.Table]) -> None:
    async for table in tables:
        await socket.send_text(msgspec.json.encode(table).decode())


async def _expect_silence(socket: WebSocket) -> None:
    await _receive(socket)
    raise Refusal(400, "The socket takes one message. Post events to the table's events route.")


async def _receive(socket: WebSocket) -> bytes | str:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""
