import socket

import pytest
from starlette.requests import HTTPConnection
from websockets.exceptions import InvalidStatus

from citywright.server.limits.guard import Hosts, RateLimit, client_of
from citywright.tables.errors import Refusal
from tests.server.client import new_table, refusal


@pytest.mark.parametrize("origin", ["http://other.example", "null", "http://127.0.0.1:1"])
def test_another_origin_is_refused_on_routes_and_sockets(http, both, origin):
    response = http.post("/api/tables", json=new_table(), headers={"Origin": origin})
    assert "another origin" in refusal(response, 403)
    with pytest.raises(InvalidStatus, match="403"):
        both.connect(origin=origin)


def test_the_pages_own_origin_is_taken(http, shared_server):
    assert http.get("/api/games", headers={"Origin": shared_server.url}).is_success


def test_another_site_may_link_to_the_page_but_load_nothing(http):
    headers = {"Sec-Fetch-Site": "cross-site"}
    refusal(http.get("/api/games", headers=headers), 403)
    assert http.get("/", headers=headers).status_code == http.get("/").status_code


def test_the_opener_policy_goes_only_to_a_browser_that_would_heed_it(http):
    policy, secure = "cross-origin-opener-policy", {"Sec-Fetch-Site": "none"}
    assert policy not in http.get("/healthz").headers
    assert http.get("/healthz", headers=secure).headers[policy] == "same-origin"


def test_another_host_name_is_refused_even_as_its_own_origin(http):
    headers = {"Host": "other.example", "Origin": "http://other.example"}
    assert "other.example" in refusal(http.get("/healthz", headers=headers), 403)


@pytest.mark.parametrize(
    ("header", "on_loopback", "on_the_network"),
    [
        ("127.0.0.1:8642", True, True),
        ("localhost", True, True),
        ("[::1]:9000", True, True),
        ("192.0.2.7:8642", False, True),
        ("study.local:8642", False, True),
        ("localhost.other.example", False, False),
        ("127.0.0.1.other.example", False, False),
        ("other.example@localhost", False, False),
        ("", False, False),
    ],
)
def test_host_names(monkeypatch, header, on_loopback, on_the_network):
    monkeypatch.setattr(socket, "gethostname", lambda: "Study")
    assert Hosts("127.0.0.1").allow(header) == on_loopback
    assert Hosts("0.0.0.0").allow(header) == on_the_network


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b" " * 256_001, 413, "256,000 bytes"),
        (iter([b" " * 100_000] * 3), 413, "256,000 bytes"),
        (b"{", 400, "not JSON"),
        (b'{"game": "\xff"}', 400, "not JSON"),
        (b'{"game": "\\ud800"}', 400, "not JSON"),
        (b"[" * 100_000, 400, "wrong form"),
        (b"", 400, "`game`"),
    ],
    ids=["long", "long in chunks", "cut", "not UTF-8", "half a character", "deep", "empty"],
)
def test_a_bad_body_is_refused_with_its_cause(http, body, status, cause):
    assert cause in refusal(http.post("/api/tables", content=body), status)


def test_an_event_must_be_well_formed(both):
    assert "`move`" in refusal(both.post("/events", number=1, kind="move"), 400)
    assert "number" in refusal(both.post("/events", number=2**70, kind="take-back"), 400)
    assert "200" in refusal(both.post("/events", number=1, kind="move", move="x" * 201), 400)
    assert "16 tokens" in refusal(both.holding(*"x" * 17).request("GET"), 401)


def test_a_public_name_is_let_in_and_no_name_like_it():
    hosts = Hosts("127.0.0.1", "games.example")
    assert hosts.allow("games.example:443")
    assert not hosts.allow("games.example.other.example")


def test_one_ipv6_network_is_one_client():
    addresses = ["2001:db8::1", "2001:db8::2:3", "2001:db8:0:1::1", "::ffff:192.0.2.7", "192.0.2.7"]
    a, b, c, d, e = (
        client_of(HTTPConnection({"type": "http", "client": (x, 1)})) for x in addresses
    )
    assert a == b != c
    assert d == e


def test_a_client_past_its_rate_waits_and_others_do_not():
    now = 0
    limit = RateLimit("requests", burst=3, rate=2, clock=lambda: now)
    for allowed in (3, 2):
        for _ in range(allowed):
            limit.spend("busy")
        with pytest.raises(Refusal, match="2 a second"):
            limit.spend("busy")
        limit.spend("calm")
        now += 1


@pytest.mark.parametrize("path", ["/docs", "/..%2Fapp.py", "/api/nothing"])
def test_nothing_else_is_served_and_every_answer_has_the_policy(http, path):
    response = http.get(path)
    assert refusal(response, 404)
    assert "default-src 'none'; script-src 'self';" in response.headers["content-security-policy"]
