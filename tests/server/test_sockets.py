import asyncio
import gc
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from citywright.server.api import sockets
from citywright.server.live import live_table
from citywright.tables import presenter
from tests.server.client import Guest, eventually
from tests.server.inside import close_code, connected, heard, socket_of


def test_changes_add_up_to_the_table_and_company_alone_rebuilds_nothing(inside, monkeypatch):
    both = Guest.create(inside)
    both.play()
    with connected(both, changes=True) as socket:
        log = socket.first["log"]
        for act, kept, added in [(both.play, 2, 1), (both.take_back, 2, 0)]:
            act()
            change = socket.receive_json()
            log = log[: change["kept"]] + change["log"]
            assert (change.pop("kept"), len(change["log"])) == (kept, added)
            assert change | {"log": log} == both.table() | {"now": change["now"]}
        watcher = both.link("watch")
        watcher.table()
        monkeypatch.delattr(presenter, "encoded")
        with connected(watcher):
            change = socket.receive_json()
        assert (change["watchers"], change["log"], "position" in change) == (1, [], False)


def test_a_socket_that_misses_its_heartbeats_is_closed_and_its_seat_is_away(inside, monkeypatch):
    ann = Guest.create(inside).seat(0)
    monkeypatch.setattr(sockets, "PING_SECONDS", 0.01)
    with connected(ann, heartbeat=True) as socket:
        heard(socket, lambda message: message == "ping")
        socket.send_json("ping")
        heard(socket, lambda message: message == "pong")
        assert ann.table()["present"] == [0]
    monkeypatch.setattr(sockets, "SILENCE_SECONDS", 0.05)
    with socket_of(ann) as socket:
        socket.send_json({"tokens": ann.keys["tokens"], "heartbeat": True})
        assert close_code(socket) == 4408
        assert ann.table()["present"] == []


def test_only_a_request_puts_off_the_next_ping(inside, monkeypatch):
    both, receive, waits, now = Guest.create(inside), sockets._receive, [], 0

    async def noting_the_wait(socket, seconds):
        waits.append(seconds)
        return await receive(socket, seconds)

    monkeypatch.setattr(sockets, "time", SimpleNamespace(monotonic=lambda: now))
    monkeypatch.setattr(sockets, "_receive", noting_the_wait)
    with connected(both, heartbeat=True) as socket:
        for message in ("pong", "ping", {"request": 1, "route": "preview", "body": {}}):
            eventually(lambda: len(waits) == 2 + now)  # noqa: B023 (it is called at once)
            now += 1
            socket.send_json(message)
        eventually(lambda: len(waits) == 5)
    assert waits[1:] == [15, 14, 13, 15]


def test_a_client_that_stops_reading_holds_up_nobody(inside, monkeypatch):
    both, send, stuck = Guest.create(inside), sockets._send, []

    async def send_unless_a_watcher(socket, text):
        if '"role":"watcher"' in text:
            stuck.append(text)
            await asyncio.Future()
        await send(socket, text)

    monkeypatch.setattr(sockets, "_send", send_unless_a_watcher)
    watcher = both.link("watch")
    with connected(both) as socket, socket_of(watcher) as slow:
        slow.send_json({"tokens": watcher.keys["tokens"]})
        eventually(lambda: stuck)
        for _ in range(2):
            both.play()
        heard(socket, lambda table: table["ply"] == 3)
    assert len(stuck) == 1


@pytest.mark.parametrize(
    ("module", "limit"),
    [(sockets, "MAX_SOCKETS"), (sockets, "MAX_SOCKETS_A_CLIENT"), (live_table, "MAX_SOCKETS")],
    ids=["server", "client", "table"],
)
def test_past_a_limit_a_socket_is_refused_until_another_closes(inside, monkeypatch, module, limit):
    monkeypatch.setattr(module, limit, 1)
    both = Guest.create(inside)
    with connected(both), socket_of(both) as extra:
        extra.send_json({"tokens": both.keys["tokens"]})
        assert close_code(extra) == 4429
    with connected(both) as socket:
        assert socket.first["present"] == [0, 1]


def test_a_socket_may_neither_stay_nameless_nor_chatter(inside, monkeypatch):
    both = Guest.create(inside)
    monkeypatch.setattr(sockets, "HEARTBEATS_A_SECOND", 0)
    with connected(both) as socket:
        for _ in range(sockets.HEARTBEATS_AT_ONCE + 1):
            socket.send_json("pong")
        assert close_code(socket) == 4429
    monkeypatch.setattr(sockets, "HELLO_SECONDS", 0.01)
    with socket_of(both) as socket:
        assert close_code(socket) == 4408


JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.text(max_size=8)
    | st.sampled_from(["ping", "pong"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(["tokens", "changes", "heartbeat", "kind", "request", "route"]), inner
        )
    ),
    max_leaves=5,
)


@pytest.fixture(scope="module")
def fuzzed(inside):
    return Guest.create(inside)


@settings(
    max_examples=60,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=["too_slow"],
)
@given(greets=st.booleans(), messages=st.lists(JSON | st.binary(max_size=20), max_size=4))
def test_whatever_a_socket_is_sent_it_closes_with_a_reason(fuzzed, greets, messages):
    with socket_of(fuzzed) as socket:
        if greets:
            socket.send_json({"tokens": fuzzed.keys["tokens"], "changes": True})
        for message in [*messages, b"the last straw"]:
            socket.send_bytes(message) if isinstance(message, bytes) else socket.send_json(message)
        assert close_code(socket) in ([4400] if greets else [4400, 4404])
    assert fuzzed.table()["next"] == 1


def test_a_table_leaves_memory_with_its_last_socket_and_needs_no_collection(inside):
    table_cache, both = inside.app.state.table_cache, Guest.create(inside)
    gc.disable()
    try:
        with connected(both, heartbeat=True) as socket:
            inside.portal.call(table_cache._recent.clear)
            assert both.keys["id"] in table_cache._live
            socket.send_json("nonsense")
            assert close_code(socket) == 4400
        eventually(lambda: both.keys["id"] not in table_cache._live)
    finally:
        gc.enable()
