"""Where friends can reach this server, which is seldom where its host browses it."""

import ipaddress
import re
import socket
from collections.abc import Iterable
from urllib.parse import urlsplit

import psutil
from starlette.requests import HTTPConnection

from citywright.core.errors import quoted
from citywright.server.limits.guard import is_loopback
from citywright.tables.errors import StartError

# Containers and virtual machines add networks that no phone is on.
VIRTUAL = re.compile(r"docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|lx[cd]|cni|podman")
HOME_NETWORKS = ("192.168.", "10.", "172.")


def address_for(request: HTTPConnection) -> str | None:
    """The base of links, with no slash at its end, or ``None`` if no other machine can connect."""
    host: str = request.app.state.host
    public_url: str | None = request.app.state.public_url
    if public_url or is_loopback(host):
        return public_url
    if not is_loopback(request.url.hostname or ""):
        # That address is known to work, even where a container or a router hides this machine's.
        return f"http://{request.url.netloc}"
    _, port = request.scope["server"]
    return next(iter(network_urls(host, port)), None)


def url_of(address: str, port: int) -> str:
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"


def network_urls(host: str, port: int) -> list[str]:
    """The addresses at which other machines can reach this host, the likeliest first."""
    if host not in ("", "0.0.0.0", "::"):
        return [] if is_loopback(host) else [url_of(host, port)]
    family = socket.AF_INET6 if host == "::" else socket.AF_INET
    up = {name for name, status in psutil.net_if_stats().items() if status.isup}
    found = [
        (bool(VIRTUAL.match(name.lower())), _rank(str(address)), str(address))
        for name, entries in psutil.net_if_addrs().items()
        for address in (ipaddress.ip_address(e.address) for e in entries if e.family == family)
        if name in up and not (address.is_loopback or address.is_link_local)
    ]
    real = [entry for entry in found if not entry[0]]
    return [url_of(address, port) for *_, address in sorted(real or found)]


def _rank(address: str) -> list[bool]:
    return [not address.startswith(prefix) for prefix in HOME_NETWORKS]


def read_public_url(text: str) -> str:
    """The URL as a browser writes it, so that it compares equal to an origin."""
    try:
        parts = urlsplit(text.strip())
        name, port = (parts.hostname or "").encode("idna").decode(), parts.port
        usual = {"http": 80, "https": 443}[parts.scheme]
        plain = re.fullmatch(r"[\w.:-]+(/[\w.~%-]+)*/?", name + parts.path, re.ASCII)
        if not name or not plain or "@" in parts.netloc or parts.query or parts.fragment:
            raise ValueError
    except (KeyError, ValueError):
        wanted = "--public-url is an address like https://games.example.org"
        raise StartError(f"{wanted}, with no user, query or fragment.") from None
    host = f"[{name}]" if ":" in name else name
    host += "" if port in (None, usual) else f":{port}"
    return f"{parts.scheme}://{host}{parts.path.rstrip('/')}"


def read_proxies(given: Iterable[str]) -> list[str]:
    """The addresses and networks whose word about the real client is believed."""
    proxies = []
    for text in (part for each in given for part in each.replace(",", " ").split()):
        try:
            proxies.append(str(ipaddress.ip_network(text, strict=False)))
        except ValueError:
            raise StartError(f"--proxy is an IP address or network, not {quoted(text)}.") from None
    return proxies or ["127.0.0.1", "::1"]
