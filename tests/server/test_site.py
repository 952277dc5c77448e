"""What the server tells friends and operators, on a made-up network and with no socket."""

import asyncio
import socket
from types import SimpleNamespace

import httpx
import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families

from citywright.server import launch
from citywright.server.api import site
from citywright.server.app import create_app
from citywright.server.db.database import connect
from citywright.server.ops import monitoring
from tests.server.client import refusal

NETWORK = {
    "lo": "127.0.0.1",
    "docker0": "172.17.0.1",
    "tun0": "100.64.0.9",
    "eth0": "192.168.0.3",
    "eth1": "169.254.7.7",
    "wlan0": "192.168.1.5",
}


@pytest.fixture(autouse=True)
def network(monkeypatch):
    """A laptop on Wi-Fi and a VPN, with Docker installed and its cable out."""
    entries = {n: [SimpleNamespace(family=socket.AF_INET, address=a)] for n, a in NETWORK.items()}
    states = {name: SimpleNamespace(isup=name != "eth0") for name in NETWORK}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    monkeypatch.delenv(monitoring.TOKEN_VARIABLE, raising=False)


@pytest.fixture(scope="module")
def get():
    db_pool = connect("sqlite://")

    async def get(path, host="127.0.0.1", at="127.0.0.1", client="127.0.0.1", headers=None):
        app = create_app(db_pool, host=host, pause=0, editions={})
        transport = httpx.ASGITransport(app, client=(client, 1))
        async with httpx.AsyncClient(transport=transport) as http:
            return await http.get(f"http://{at}:8642{path}", headers=headers)

    yield lambda *arguments, **keywords: asyncio.run(get(*arguments, **keywords))
    db_pool.dispose()


@pytest.mark.parametrize(
    ("host", "at", "address"),
    [
        ("127.0.0.1", "127.0.0.1", None),
        ("0.0.0.0", "localhost", "http://192.168.1.5:8642"),
        ("0.0.0.0", "10.0.0.2", "http://10.0.0.2:8642"),
    ],
)
def test_the_page_learns_an_address_that_friends_can_use(get, host, at, address):
    assert get("/api/site", host, at).json() == {"address": address}


def test_an_open_server_prints_its_addresses_on_real_networks(capsys):
    launch._announce(launch.Address("127.0.0.1", 80, None, None), "0.0.0.0", None)
    assert capsys.readouterr().out.splitlines() == [
        "Citywright is at http://127.0.0.1:80 (Ctrl-C stops it)",
        "Friends on your network can join at http://192.168.1.5:80 or http://100.64.0.9:80",
    ]


@pytest.mark.parametrize(
    ("given", "read"),
    [
        (" http://Club.Example:8080/games/ ", "http://club.example:8080/games"),
        ("https://bücher.example", "https://xn--bcher-kva.example"),
        ("https://[2001:db8::1]:443", "https://[2001:db8::1]"),
    ],
)
def test_a_public_url_is_read_as_a_browser_writes_it(given, read):
    assert site.read_public_url(given) == read


def test_metrics_count_requests_by_route_and_not_by_path(get):
    def refused():
        labels = {"route": "/api/tables/{table_id}", "status": "401"}
        families = text_string_to_metric_families(get("/metrics").text)
        samples = [s for family in families for s in family.samples if s.labels == labels]
        return sum(s.value for s in samples if s.name == "citywright_requests_total")

    before = refused()
    get("/api/tables/one")
    get("/api/tables/two")
    assert refused() == before + 2


def test_metrics_are_for_this_machine_or_for_whoever_has_their_token(get, monkeypatch):
    stranger = {"host": "0.0.0.0", "client": "192.168.1.9"}
    assert monitoring.TOKEN_VARIABLE in refusal(get("/metrics", **stranger), 403)
    refusal(get("/metrics", headers={"X-Forwarded-For": "192.0.2.7"}), 403)
    monkeypatch.setenv(monitoring.TOKEN_VARIABLE, "sesame")
    refusal(get("/metrics"), 401)
    refusal(get("/metrics", headers={"Authorization": "Bearer barley"}), 401)
    assert get("/metrics", **stranger, headers={"Authorization": "Bearer sesame"}).is_success
