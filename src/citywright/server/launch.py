"""Starting the server: a port, the database, the address on the terminal, and the browser."""

import errno
import gc
import math
import os
import socket
import sys
import threading
import webbrowser
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import uvicorn

from citywright.core.errors import quoted
from citywright.server import static
from citywright.server.app import create_app
from citywright.server.database import connect
from citywright.server.editions import read_editions
from citywright.server.errors import StartError
from citywright.server.guard import is_loopback
from citywright.server.sockets import MAX_MESSAGE_BYTES

BOT_PAUSE_SECONDS = 0.7
NEARBY_PORTS = 10
TEXT_BROWSERS = {"www-browser", "links", "links2", "elinks", "lynx", "w3m"}


def launch(
    host: str, port: int, database: str | None, editions: Iterable[Path], *, browser: bool
) -> None:
    """Serve until Ctrl-C."""
    pause, owned = _bot_pause(), read_editions(editions)
    with _listen(host, port) as listener:
        engine = connect(database)
        config = uvicorn.Config(
            create_app(engine, host=host, pause=pause, editions=owned),
            log_level="warning",
            access_log=False,
            server_header=False,
            proxy_headers=False,
            ws="websockets-sansio",
            ws_max_size=MAX_MESSAGE_BYTES,
            # On loopback, compressing a view costs more time than sending it.
            ws_per_message_deflate=not is_loopback(host),
            timeout_keep_alive=120,
            timeout_graceful_shutdown=3,
        )
        # A full collection would walk every library's objects while a move waits to be answered.
        gc.freeze()
        try:
            with suppress(KeyboardInterrupt):
                # The socket already listens, so a request that comes early waits its turn.
                _announce(listener, host, port, browser=browser)
                uvicorn.Server(config).run([listener])
        finally:
            engine.dispose()


def _bot_pause() -> float:
    given = os.environ.get("CITYWRIGHT_BOT_PAUSE") or BOT_PAUSE_SECONDS
    with suppress(ValueError):
        if 0 <= float(given) < math.inf:
            return float(given)
    raise StartError(f"CITYWRIGHT_BOT_PAUSE is a number of seconds, not {quoted(given)}.")


def _listen(host: str, port: int) -> socket.socket:
    """Listen on the port, or else on the first free one after it, or else on any.

    A browser keeps its tokens by port, so a move should land on the same port each time.
    """
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    nearby = range(port, min(port + NEARBY_PORTS, 65536)) if port else ()
    try:
        for candidate in nearby:
            try:
                return _bind(host, candidate, family)
            except OSError as problem:
                if problem.errno != errno.EADDRINUSE:
                    raise
        return _bind(host, 0, family)
    except (OSError, TypeError) as problem:
        cause = str(getattr(problem, "strerror", problem)).partition(" (while")[0]
        raise StartError(f"Cannot listen on {quoted(host)}, port {port}: {cause}.") from None


def _bind(host: str, port: int, family: socket.AddressFamily) -> socket.socket:
    listener = socket.create_server((host, port), family=family)
    # Connections inherit this. Without it, an answer's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _announce(listener: socket.socket, host: str, wanted: int, *, browser: bool) -> None:
    address, port = listener.getsockname()[:2]
    address = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address)
    url = f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"
    if wanted not in (0, port):
        print(f"Port {wanted} is busy. Games begun there are listed only there.", file=sys.stderr)
    if not is_loopback(host):
        print("Anyone on your network can reach this server, unencrypted.", file=sys.stderr)
    if not static.is_built():
        print(static.NOT_BUILT, file=sys.stderr)
    print(f"Citywright is at {url} (Ctrl-C stops it)", flush=True)
    if browser and static.is_built():
        threading.Thread(target=open_browser, args=(url,), daemon=True).start()


def open_browser(url: str) -> None:
    """Open a browser with a window. A text one would seize the terminal and run no script."""
    with suppress(webbrowser.Error):
        browser = webbrowser.get()
        if Path(getattr(browser, "name", "")).name not in TEXT_BROWSERS:
            browser.open(url)
