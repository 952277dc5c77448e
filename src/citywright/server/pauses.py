"""Keeping the interpreter from holding up moves, with hundreds of tables in memory."""

import asyncio
import gc
import sys

import uvicorn
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory

from citywright.server import connections

COLLECTION_THRESHOLDS = (5000, 0, 1_000_000)
"""Python's own would collect several times within one view, and often walk every live table."""
YOUNG_TICKS, FULL_TICKS = 3, 6000
"""Between collections, in tenths of a second. Full ones can be this rare because tables and closed
sockets leave no large cycles."""
SWITCH_SECONDS = 0.0002
"""A commit's thread lets go of the interpreter at each call to the database, and a busy event loop
would keep it waiting Python's 5 ms every time."""


def shorten() -> None:
    """Call it once everything is imported, since no collection walks what exists by then."""
    gc.freeze()
    gc.set_threshold(*COLLECTION_THRESHOLDS)
    sys.setswitchinterval(SWITCH_SECONDS)


class Server(uvicorn.Server):
    async def on_tick(self, counter: int) -> bool:
        # Python collects when the heap grows. While games end as fast as they begin it does not,
        # so young objects would pile up for one long pause.
        if counter % YOUNG_TICKS == 0:
            gc.collect(1 if counter % FULL_TICKS else 2)
        return await super().on_tick(counter)


class SocketConnection(connections.SocketConnection):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        # Uvicorn has no setting for the level of compression, and zlib's default is slow.
        for extension in self.conn.available_extensions or ():
            if isinstance(extension, ServerPerMessageDeflateFactory):
                extension.compress_settings = {"level": 1, "memLevel": 5}

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # The parser and the connection refer to each other, which would keep the compressor's
        # buffers until the next full collection.
        self.conn.parser.close()
