"""Uvicorn's protocols, with an end to every connection that a client only holds open.

Uvicorn waits for ever for a request's headers, and asyncio's ``close`` waits for ever for a client
to read what is left. No route or middleware sees either, so only ``abort`` here can end them.

Uvicorn has no setting for any of this. Only this module uses its private parts, which are the
reason for the upper bound in pyproject.toml.
"""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame

from citywright.server.api.compression import DeflateFactory
from citywright.server.limits.rate_limit import RateLimiter

IDLE_SECONDS = 120
EXCHANGE_SECONDS = IDLE_SECONDS + 60
"""From connecting, or from one answer, to the next answer."""
MAX_HEADER_BYTES = 65_536
"""All of a request but its body. httptools would gather headers without a limit."""
SEND_SECONDS = 45
BYTES_AT_ONCE, BYTES_A_SECOND = 100_000, 500
"""From a socket's client. Uvicorn itself answers pings and gathers fragments, without a limit."""


class HttpConnection(HttpToolsProtocol):
    _deadline: asyncio.TimerHandle
    _header_bytes = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._deadline = self.loop.call_later(EXCHANGE_SECONDS, self._drop)

    def data_received(self, data: bytes) -> None:
        self._header_bytes += len(data)
        super().data_received(data)
        if self._header_bytes > MAX_HEADER_BYTES and not self.transport.is_closing():
            self.send_400_response(f"A request's headers have at most {MAX_HEADER_BYTES:,} bytes.")

    def on_body(self, body: bytes) -> None:
        self._header_bytes -= len(body)
        super().on_body(body)

    def on_response_complete(self) -> None:
        self._header_bytes = 0
        self._deadline.cancel()
        self._deadline = self.loop.call_later(EXCHANGE_SECONDS, self._drop)
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._deadline.cancel()
        super().connection_lost(exc)

    def _drop(self) -> None:
        if self.transport.get_protocol() is self:  # Otherwise it has become a socket.
            self.transport.abort()


class SocketConnection(WebSocketsSansIOProtocol):
    _stall: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._bytes = RateLimiter(BYTES_AT_ONCE, BYTES_A_SECOND)
        # So that any byte that the system will not take counts as a stall.
        self.transport.set_write_buffer_limits(0)
        if self.config.ws_per_message_deflate:
            self.conn.available_extensions = [DeflateFactory()]

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # The parser and the connection refer to each other, and full collections are rare.
        self.conn.parser.close()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self._bytes.draw("", len(data)) and not self.transport.is_closing():
            self.transport.abort()

    def handle_text(self, event: Frame) -> None:
        """A client that keeps the page's heartbeat is plainly there, and needs no ping besides."""
        if self.ping_timer:
            self.stop_keepalive()
            self.start_keepalive()
        super().handle_text(event)

    def pause_writing(self) -> None:
        super().pause_writing()
        self._stall = self.loop.call_later(SEND_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._stall:
            self._stall.cancel()
