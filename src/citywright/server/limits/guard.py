"""What every request passes first: its host name, its origin and its rate."""

import ipaddress
import re
import socket
import time
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from citywright.core.errors import quoted
from citywright.server.limits.rate_limit import Clock, RateLimiter
from citywright.tables.errors import Refusal

HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([\w.-]+?)\.?)(?::\d+)?")
HEADERS = {
    b"content-security-policy": (
        b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        b"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    b"cross-origin-resource-policy": b"same-origin",
    b"referrer-policy": b"same-origin",
    b"x-content-type-options": b"nosniff",
    b"cache-control": b"no-store",
}
SECURE_HEADERS = HEADERS | {b"cross-origin-opener-policy": b"same-origin"}
"""On plain http, beyond this machine, a browser ignores that one and logs an error."""


def problem(status: int, detail: str) -> JSONResponse:
    headers = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}}.get(status)
    return JSONResponse({"detail": detail}, status, headers)


def client_of(connection: HTTPConnection) -> str:
    """Who a limit counts against: an address, or the 64-bit network that one IPv6 customer gets."""
    host = connection.client.host if connection.client else ""
    if ":" not in host:
        return host
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Address(int(address) >> 64 << 64))


class RateLimit:
    def __init__(self, what: str, burst: int, rate: int, clock: Clock = time.monotonic) -> None:
        self._what, self._rate = what, rate
        self._limiter = RateLimiter(burst, rate, clock)

    def spend(self, client: str) -> None:
        if self._limiter.draw(client):
            raise Refusal(429, f"Too many {self._what}: the limit is {self._rate} a second.")


class Hosts:
    """The names by which the server may be asked for.

    Another site can point its own name at this machine and so pass as the same origin. It cannot
    do that with a bare address, so a server that is open to the network takes any of those.
    """

    def __init__(self, listening_on: str, public_name: str | None = None) -> None:
        self._names = {"localhost", listening_on.lower(), public_name}
        self._open = not is_loopback(listening_on)
        if self._open:
            machine = socket.gethostname().lower()
            short = machine.partition(".")[0]
            self._names |= {machine, short, f"{short}.local"}

    def allow(self, header: str) -> bool:
        match = HOST.fullmatch(header)
        if match is None:
            return False
        name = match[1] or match[2]
        if name in self._names:
            return True
        try:
            return ipaddress.ip_address(name).is_loopback or self._open
        except ValueError:
            return False


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


class Guard:
    def __init__(
        self, app: ASGIApp, host: str, rate: RateLimit, public_url: str | None = None
    ) -> None:
        """``public_url`` is where a reverse proxy shows this server, as a browser writes it."""
        self._app = app
        public = urlsplit(public_url or "")
        self._hosts = Hosts(host, public.hostname)
        self._public = public_url and f"{public.scheme}://{public.netloc}"
        self._rate = rate

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                # A browser sends `Sec-Fetch-Site` only to an origin that it takes for secure.
                secure = b"sec-fetch-site" in dict(scope["headers"])
                defaults = SECURE_HEADERS if secure else HEADERS
                given = {name for name, _ in message["headers"]}
                unset = [(name, value) for name, value in defaults.items() if name not in given]
                message["headers"] = [*unset, *message["headers"]]
            await send(message)

        try:
            if scope["type"] != "lifespan":
                self._check(HTTPConnection(scope))
        except Refusal as refusal:
            if scope["type"] == "websocket":
                await send({"type": "websocket.close"})
            else:
                await problem(refusal.status, str(refusal))(scope, receive, send_with_headers)
        else:
            await self._app(scope, receive, send_with_headers)

    def _check(self, connection: HTTPConnection) -> None:
        headers = connection.headers
        host = headers.get("host", "").lower()
        if not self._hosts.allow(host):
            raise Refusal(403, f"This server does not answer to {quoted(host)}. Use its address.")
        own = (f"http://{host}", f"https://{host}", self._public)
        # An image or a link sends no Origin. A link to the page is the one such request to allow.
        foreign = headers.get("sec-fetch-site") in ("cross-site", "same-site")
        link = connection.scope["path"] == "/"
        if headers.get("origin", own[0]).lower() not in own or (foreign and not link):
            raise Refusal(403, "Requests from another origin are refused.")
        self._rate.spend(client_of(connection))
