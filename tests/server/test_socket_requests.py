"""A request on a table's socket is answered, limited and counted as it would be over HTTP."""

import pytest
from prometheus_client import REGISTRY
from sqlalchemy.exc import OperationalError
from starlette.websockets import WebSocket, WebSocketDisconnect

from citywright.server.limits.guard import RateLimit
from tests.server.client import Guest, eventually
from tests.server.inside import close_code, connected, heard


def ask(socket, route, **body):
    socket.send_json({"request": 7, "route": route, "body": body})
    answer = heard(socket, lambda message: "request" in message)
    assert answer["request"] == 7
    return answer["status"], answer["body"]


def test_each_role_gets_the_answers_and_refusals_of_http(inside):
    both = Guest.create(inside)
    move, statuses = both.legal(), set()
    asked = [
        ("effects", {"ply": 1, "piece": "take 1"}),
        ("effects", {"ply": 9, "piece": "take 1"}),
        ("preview", {"move": move}),
        ("preview", {"move": 3}),
        ("events", {"number": 1, "kind": "move", "move": "take 9"}),
        ("events", {"number": 5, "kind": "move", "move": move}),
    ]
    for guest in (both.seat(0), both.seat(1), both.link("watch")):
        with connected(guest) as socket:
            for route, body in asked:
                posted = guest.post(f"/{route}", **body)
                assert ask(socket, route, **body) == (posted.status_code, posted.json())
                statuses.add(posted.status_code)
    assert statuses == {200, 400, 403, 404, 409}
    assert both.table()["next"] == 1


def test_a_move_reaches_the_other_player_and_its_repeats_are_harmless(inside):
    both = Guest.create(inside)
    event = {"number": 1, "kind": "move", "move": both.legal()}
    with connected(both.seat(0)) as anns, connected(both.seat(1)) as bobs:
        assert ask(anns, "events", **event) == (200, {"next": 2})
        assert heard(bobs, lambda table: table["next"] == 2)["log"][-1]["move"] == event["move"]
        assert ask(anns, "events", **event) == (200, {"next": 2})
    assert both.seat(0).post("/events", **event).json() == {"next": 2}


def test_a_socket_loses_its_seat_with_its_token(inside):
    ann = Guest.create(inside).seat(0)
    with connected(ann) as socket:
        ann.follow("/rekey", key="k" * 16)
        status, _ = ask(socket, "events", number=ann.table()["next"], kind="move", move=ann.legal())
    assert (status, ann.table()["ply"]) == (403, 1)


@pytest.mark.parametrize("route", ["rematch", "../../player", ""])
def test_no_other_route_is_offered(inside, route):
    with connected(Guest.create(inside)) as socket:
        socket.send_json({"request": 1, "route": route, "body": {}})
        assert close_code(socket) == 4400


def test_requests_spend_the_client_s_rate_and_are_counted_by_route(inside, monkeypatch):
    def counted(status):
        labels = {"route": "/api/tables/{table_id}/preview", "status": str(status)}
        return REGISTRY.get_sample_value("citywright_requests_total", labels) or 0

    both, before = Guest.create(inside), (counted(200), counted(429))
    monkeypatch.setitem(inside.app.state._state, "requests", RateLimit("requests", 2, 0))
    with connected(both) as socket:
        assert [ask(socket, "preview", move="take 1")[0] for _ in range(3)] == [200, 200, 429]
    assert (counted(200), counted(429)) == (before[0] + 2, before[1] + 1)


@pytest.mark.parametrize(
    ("error", "status", "words"),
    [
        (OperationalError("INSERT", {}, OSError("disk is full")), 503, "The database failed"),
        (ZeroDivisionError("private"), 500, "The server failed"),
    ],
)
def test_a_failure_is_answered_and_logged_and_the_socket_goes_on(
    inside, monkeypatch, caplog, error, status, words
):
    def fail(*_):
        raise error

    both = Guest.create(inside)
    event = {"number": 1, "kind": "move", "move": both.legal()}
    with connected(both) as socket:
        with monkeypatch.context() as patch:
            patch.setattr(inside.app.state.table_cache.store, "_add", fail)
            answer = ask(socket, "events", **event)
        assert (answer[0], answer[1]["detail"][: len(words)]) == (status, words)
        assert [record.levelname for record in caplog.records if record.levelno > 30] == ["ERROR"]
        assert ask(socket, "events", **event) == (200, {"next": 2})


def test_a_move_that_follows_a_request_counts_though_its_sender_has_gone(inside, monkeypatch):
    both = Guest.create(inside)
    event = {"number": 1, "kind": "move", "move": both.legal()}

    async def gone(*_):
        raise WebSocketDisconnect

    with connected(both) as socket:
        monkeypatch.setattr(WebSocket, "send_text", gone)
        socket.send_json({"request": 1, "route": "preview", "body": {"move": event["move"]}})
        socket.send_json({"request": 2, "route": "events", "body": event})
        eventually(lambda: both.table()["next"] == 2)
