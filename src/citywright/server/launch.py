"""Starting the server: a port, the database, the address on the terminal, and the browser."""

import asyncio
import logging
import math
import os
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

import sqlalchemy as sa
import uvicorn

from citywright.core.errors import listed, quoted
from citywright.server.api import site, static
from citywright.server.api.sockets import MAX_MESSAGE_BYTES
from citywright.server.app import create_app
from citywright.server.db import devices, server_lock
from citywright.server.db.database import REVISIONS, connect, opened, revision
from citywright.server.db.server_lock import Address
from citywright.server.db.store import Store
from citywright.server.editions import read_editions
from citywright.server.limits import connections
from citywright.server.limits.guard import is_loopback
from citywright.server.listener import (
    DEFAULT_PORT,
    LOOPBACK_OF,
    BusyPort,
    listen,
    listen_near,
    new_loop,
)
from citywright.server.ops import gc_tuning, logs
from citywright.server.workers.own_bots import read_bots
from citywright.tables.errors import StartError

BOT_PAUSE_SECONDS = 0.7
SHUTDOWN_SECONDS = 3
TEXT_BROWSERS = {"www-browser", "links", "links2", "elinks", "lynx", "w3m"}

log = logging.getLogger(__name__)


def launch(
    host: str,
    port: int | None,
    database: str | None,
    editions: Iterable[Path],
    *,
    bots: Iterable[str],
    browser: bool,
    public_url: str | None,
    proxies: Sequence[str],
    json_log: bool,
    log_requests: bool,
    precompile: bool,
) -> None:
    """Serve until Ctrl-C or SIGTERM, or show the server that already has this SQLite file."""
    pause, owned, trusted = _bot_pause(), read_editions(editions), site.read_proxies(proxies)
    own_bots = read_bots(bots)
    if public_url is not None:
        public_url = site.read_public_url(public_url)
    elif proxies:
        raise StartError("--proxy needs --public-url, the address at which the proxy answers.")
    with ExitStack() as closing:
        try:
            closing.enter_context(server_lock.held(database))
        except server_lock.AlreadyServed as first:
            _show(first.address, database, browser=browser)
            return
        for bot in own_bots.values():
            bot.start(owned)
        db_pool = connect(database)
        closing.callback(db_pool.dispose)
        listener, address = _take_port(host, port, public_url, database, Store(db_pool))
        closing.enter_context(listener)
        logs.configure(as_json=json_log, requests=log_requests)
        config = uvicorn.Config(
            create_app(
                db_pool,
                host=host,
                pause=pause,
                editions=owned,
                public_url=public_url,
                precompile=precompile,
                bots=own_bots,
            ),
            log_config=None,
            access_log=False,
            server_header=False,
            proxy_headers=public_url is not None,
            forwarded_allow_ips=trusted,
            http=connections.HttpConnection,
            ws=connections.SocketConnection,
            ws_max_size=MAX_MESSAGE_BYTES,
            # On loopback, compressing a view costs more time than sending it.
            ws_per_message_deflate=public_url is not None or not is_loopback(host),
            timeout_keep_alive=connections.IDLE_SECONDS,
            timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        )
        # Uvicorn stops gently and then raises the signal again, which must not end us on the spot.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=new_loop) as runner:
            gc_tuning.configure(runner.get_loop())
            warn = log.warning if json_log else partial(print, file=sys.stderr)
            for notice in _notices(host, port, address, public_url):
                warn(notice)
            # The socket already listens, so a request that comes early waits its turn.
            url = _announce(address, host, public_url)
            log.info("started", extra={"address": url, "store": db_pool.name})
            if browser and static.is_built():
                link = _as_owner(url, db_pool)
                threading.Thread(target=open_browser, args=(link,), daemon=True).start()
            runner.run(uvicorn.Server(config).serve([listener]))
    log.info("stopped")


def _show(first: Address, database: str | None, *, browser: bool) -> None:
    url = site.url_of(first.host, first.port)
    print(f"Citywright is already at {url} (to change its flags, stop it first)", flush=True)
    if browser:
        # The running server may be of an earlier release, whose schema must not change under it.
        with opened(database, create=False) as db_pool:
            with db_pool.connect() as db:
                current = revision(db) == REVISIONS[-1]
            link = _as_owner(url, db_pool) if current else url
        db_pool.dispose()
        open_browser(link)


def _as_owner(url: str, db_pool: sa.Engine) -> str:
    """Being on loopback proves nothing, since a proxy is too. Writing the database does."""
    return f"{url}/#/device/{devices.launch_link(db_pool)}"


def _bot_pause() -> float:
    given = os.environ.get("CITYWRIGHT_BOT_PAUSE") or BOT_PAUSE_SECONDS
    with suppress(ValueError):
        if 0 <= float(given) < math.inf:
            return float(given)
    raise StartError(f"CITYWRIGHT_BOT_PAUSE is a number of seconds, not {quoted(given)}.")


def _take_port(
    host: str, port: int | None, public_url: str | None, database: str | None, store: Store
) -> tuple[socket.socket, Address]:
    """A browser keeps tokens by port, so a game that is no player's yet is listed only there."""
    last = server_lock.last_address(database)
    usual = last.usual_port if last else None
    if last is None and port is None:  # The first release noted no address.
        usual = DEFAULT_PORT
    if public_url is not None:  # A proxy would not follow the server to another port.
        listener = listen(host, DEFAULT_PORT if port is None else port)
    elif port is not None:
        listener = listen_near(host, port)
    elif usual is None or not store.has_unclaimed():
        listener = listen_near(host, usual or DEFAULT_PORT)
        usual = listener.getsockname()[1]
    else:
        try:
            listener = listen(host, usual)
        except BusyPort:
            raise StartError(
                f"Port {usual} is busy, and your browser lists your unfinished games only there. "
                "Stop the program that has it. Or run `citywright serve --port N`, "
                "and get a game's link from `citywright tables`."
            ) from None
    bound, port = listener.getsockname()[:2]
    shared_url = public_url or next(iter(site.network_urls(host, port)), None)
    address = Address(LOOPBACK_OF.get(bound, bound), port, shared_url, usual)
    server_lock.note_address(database, address)
    return listener, address


def _notices(
    host: str, wanted: int | None, address: Address, public_url: str | None
) -> Iterator[str]:
    if wanted and wanted != address.port:
        yield f"Port {wanted} is busy. Links to it will not work."
    if not is_loopback(host) and public_url is None:
        yield "Anyone on your network can reach this server, unencrypted."
    if not static.is_built():
        yield static.NOT_BUILT


def _announce(address: Address, host: str, public_url: str | None) -> str:
    """Print where the server is, and give the address for this machine's own browser."""
    url = site.url_of(address.host, address.port)
    lines = [f"Citywright is at {url} (Ctrl-C stops it)"]
    if public_url is not None:
        lines.append(f"Friends can join at {public_url}")
    elif addresses := site.network_urls(host, address.port):
        lines.append(f"Friends on your network can join at {listed(addresses, 'or')}")
    elif not is_loopback(host):
        lines.append("This machine is on no network, so friends cannot join yet.")
    print("\n".join(lines), flush=True)
    return url


def open_browser(url: str) -> None:
    """Open a browser with a window. A text one would seize the terminal and run no script."""
    with suppress(webbrowser.Error):
        browser = webbrowser.get()
        if Path(getattr(browser, "name", "")).name not in TEXT_BROWSERS:
            browser.open(url)
