"""Clients that cost next to nothing, since they share the machine with the server under test."""

import asyncio
import re
from typing import Self

import msgspec
from websockets.asyncio.client import ClientConnection, connect

LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)


class News(msgspec.Struct):
    """All that is read of a socket's message. Only the answer to a request has a status."""

    next: int = 0
    outcome: object = None
    status: int | None = None


class Device:
    """One player's connection for requests. A proxy would give its ``address`` to the server."""

    def __init__(self, port: int, address: str = "127.0.0.1") -> None:
        self._port, self._address = port, address

    async def __aenter__(self) -> Self:
        self._reader, self._writer = await asyncio.open_connection("127.0.0.1", self._port)
        return self

    async def __aexit__(self, *_: object) -> None:
        self._writer.close()

    async def ask(self, path: str, token: str = "", body: object = None) -> bytes:
        if self._reader.at_eof():  # The server closes a connection that has long been idle.
            self._writer.close()
            await self.__aenter__()
        content = b"" if body is None else msgspec.json.encode(body)
        head = (
            f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Authorization: Bearer {token}\r\nX-Forwarded-For: {self._address}\r\n"
            f"Content-Length: {len(content)}\r\n\r\n"
        )
        self._writer.write(head.encode() + content)
        answer = await self._reader.readuntil(b"\r\n\r\n")
        length = LENGTH.search(answer)
        assert length is not None
        content = await self._reader.readexactly(int(length[1]))
        assert answer.startswith(b"HTTP/1.1 20"), f"{path}: {answer[:12]!r} {content!r}"
        return content

    async def follow(self, table_id: str, token: str) -> ClientConnection:
        """A socket as a browser opens it: compressed, with changes only and a heartbeat."""
        socket = await connect(
            f"ws://127.0.0.1:{self._port}/api/tables/{table_id}/live",
            additional_headers={"X-Forwarded-For": self._address},
            proxy=None,
            ping_interval=None,
            max_size=None,
            open_timeout=60,
        )
        hello = {"tokens": [token], "changes": True, "heartbeat": True}
        await socket.send(msgspec.json.encode(hello), text=True)
        return socket


_NEWS = msgspec.json.Decoder(News)


async def next_news(socket: ClientConnection) -> tuple[News, int]:
    """The next message but for heartbeats, and its bytes before compression."""
    while (message := await socket.recv(decode=False)) == b'"ping"':
        await socket.send('"pong"')
    return _NEWS.decode(message), len(message)
