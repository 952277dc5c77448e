"""Connections that a client only holds open, under a real uvicorn with a small application."""

import asyncio
import socket
import zlib
from contextlib import asynccontextmanager, suppress
from random import Random

import pytest
import uvicorn
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosedError
from websockets.frames import Frame, Opcode

from citywright.server.api.compression import DeflateFactory
from citywright.server.limits import connections
from citywright.server.listener import new_loop

pytestmark = pytest.mark.anyio
PATIENCE_SECONDS = 60


@pytest.fixture
def anyio_backend():
    return "asyncio", {"loop_factory": new_loop}


async def echo(_scope, receive, send):
    await receive()
    await send({"type": "websocket.accept"})
    while (message := await receive())["type"] == "websocket.receive":
        await send({"type": "websocket.send", "text": message["text"]})


@asynccontextmanager
async def serving(compressed=False):
    """Yields the port, and the server's open connections."""
    protocols = {"http": connections.HttpConnection, "ws": connections.SocketConnection}
    config = uvicorn.Config(
        echo, lifespan="off", log_config=None, ws_per_message_deflate=compressed, **protocols
    )
    config.load()
    state = uvicorn.server.ServerState()
    server = await asyncio.get_running_loop().create_server(
        lambda: config.http_protocol_class(config, state, {}), "127.0.0.1", 0
    )
    async with server, asyncio.timeout(PATIENCE_SECONDS):
        yield server.sockets[0].getsockname()[1], state.connections


@pytest.mark.parametrize("sent", [b"", b"GET / HTTP/1.1\r\nHost: loc"], ids=["nothing", "half"])
async def test_a_request_that_never_ends_is_dropped(monkeypatch, sent):
    monkeypatch.setattr(connections, "EXCHANGE_SECONDS", 0.05)
    async with serving() as (port, _):
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        writer.write(sent)
        with suppress(ConnectionResetError):
            assert await reader.read() == b""
        writer.close()


async def test_headers_without_end_are_refused():
    async with serving() as (port, _):
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        writer.write(b"GET / HTTP/1.1\r\nCookie: ".ljust(connections.MAX_HEADER_BYTES + 1, b"a"))
        assert (await reader.read()).endswith(b"headers have at most 65,536 bytes.")
        writer.close()


async def test_a_socket_outlives_the_deadline_of_the_request_that_opened_it():
    async with serving() as (port, open_now):
        plain = socket.create_connection(("127.0.0.1", port))
        while not open_now:
            await asyncio.sleep(0.01)
        (request,) = open_now
        async with connect("ws://localhost/", sock=plain) as client:
            request._drop()
            await client.send("still here")
            assert await client.recv() == "still here"


async def test_a_socket_that_is_not_read_is_dropped(monkeypatch):
    async with serving() as (port, open_now):
        client = await connect(f"ws://127.0.0.1:{port}/", proxy=None)
        (connection,) = open_now
        monkeypatch.setattr(connections, "SEND_SECONDS", 0.05)
        client.transport.pause_reading()
        with suppress(OSError):
            while open_now:
                await connection.send({"type": "websocket.send", "text": "x" * 100_000})
        assert not open_now
        client.transport.abort()


async def test_a_socket_that_sends_pings_without_end_is_dropped(monkeypatch):
    monkeypatch.setattr(connections, "BYTES_AT_ONCE", 2000)
    monkeypatch.setattr(connections, "BYTES_A_SECOND", 1)
    async with serving() as (port, _), connect(f"ws://127.0.0.1:{port}/", proxy=None) as client:

        async def ping(times):
            for _ in range(times):
                await (await client.ping(b"x" * 100))

        await ping(5)
        with pytest.raises(ConnectionClosedError):
            await ping(20)


async def test_a_message_from_a_socket_puts_off_its_next_ping():
    async with (
        serving() as (port, open_now),
        connect(f"ws://127.0.0.1:{port}/", proxy=None) as client,
    ):
        (connection,) = open_now
        first = connection.ping_timer
        await client.send("here")
        await client.recv()
        assert first.cancelled()
        assert not connection.ping_timer.cancelled()


@pytest.mark.parametrize("compressed", [True, False])
async def test_a_socket_keeps_no_compressor_between_messages(compressed):
    async with (
        serving(compressed) as (port, _),
        connect(f"ws://127.0.0.1:{port}/", proxy=None) as client,
    ):
        for text in ("a view " * 500, "short", "a view " * 400):
            await client.send(text)
            assert await client.recv() == text
        agreed = client.response.headers.get("Sec-WebSocket-Extensions", "")
        assert agreed.count("no_context_takeover") == (2 if compressed else 0)


@pytest.mark.parametrize("bits", [9, 12, 15])
def test_each_message_inflates_by_itself_within_the_window_that_was_agreed(bits):
    text = Random(1).randbytes(2500).hex() * 4
    answer, deflate = DeflateFactory().process_request_params(
        [("server_max_window_bits", str(bits))], []
    )
    assert ("server_max_window_bits", str(bits)) in answer
    for _ in range(2):  # The second could refer to the first, which another socket may have had.
        frame = deflate.encode(Frame(Opcode.TEXT, text.encode()))
        inflate, left, found = zlib.decompressobj(-bits), frame.data + b"\0\0\xff\xff", b""
        # A few bytes at a time, or zlib would look back into its output and not its window.
        while part := inflate.decompress(left, 64):
            found, left = found + part, inflate.unconsumed_tail
        assert frame.rsv1
        assert found.decode() == text
        assert len(frame.data) < len(text)
