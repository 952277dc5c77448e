"""The listening socket and the event loop, with what each system gets wrong about them."""

import asyncio
import errno
import os
import socket
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from citywright.core.errors import quoted
from citywright.tables.errors import StartError

T = TypeVar("T")

DEFAULT_PORT = 8642
NEARBY_PORTS = 10
OPEN_FILES = 65_536
LOOPBACK_OF = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}
"""By each address that means every interface, the one at which this machine reaches it."""
ERROR_NETNAME_DELETED = 64


class BusyPort(StartError):
    """Another program listens there."""


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        if port and sys.platform != "linux":
            _refuse_overlap(host, port, family)
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as problem:
        cause = str(getattr(problem, "strerror", problem)).partition(" (while")[0]
        error = BusyPort if getattr(problem, "errno", 0) == errno.EADDRINUSE else StartError
        raise error(f"Cannot listen on {quoted(host)}, port {port}: {cause}.") from None
    # Connections inherit this. Without it, an answer's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def listen_near(host: str, port: int) -> socket.socket:
    """Listen on the port, or else on the first free one after it, or else on any."""
    for candidate in range(port, min(port + NEARBY_PORTS, 65536)):
        with suppress(BusyPort):
            return listen(host, candidate)
    return listen(host, 0)


def _refuse_overlap(host: str, port: int, family: socket.AddressFamily) -> None:
    """macOS and Windows let one program have a port on loopback and another on every interface.

    Only the very same address is refused, so try the other one. ``SO_REUSEADDR`` has to stay, or
    the connections that the last run closed would keep the port busy after a restart.
    """
    with socket.socket(family) as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name == "posix")
        probe.bind((LOOPBACK_OF.get(host, ""), port))


async def next_connection(accept: Callable[[], Awaitable[T]]) -> T:
    """Accept a connection, passing over those that their clients have already aborted."""
    while True:
        try:
            return await accept()
        except OSError as problem:
            aborted = getattr(problem, "winerror", 0) == ERROR_NETNAME_DELETED
            if not (aborted or isinstance(problem, ConnectionError)):
                raise


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        """asyncio closes the listener after any failed accept (CPython issue 93821).

        The selector loop does not, but on Windows it takes only 512 sockets.
        """

        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.ensure_future(next_connection(partial(super().accept, listener)))

    def new_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_Proactor())

else:
    import resource

    import uvloop

    def new_loop() -> asyncio.AbstractEventLoop:
        # A player may keep two connections, and a process often may open only 1,024 files.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, OPEN_FILES)
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
        return uvloop.new_event_loop()
