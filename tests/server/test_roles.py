"""Every route and socket message, for every role."""

import logging
from typing import get_args

import pytest

from citywright.server.workers.coach_jobs import CoachJobs
from citywright.tables import messages
from tests.server.client import ANN, BOB, OPEN, Guest
from tests.server.inside import SECRET, close_code, socket_of

ROLES = ("on turn", "other seat", "watcher", "invitation", "stranger", "none")
RETRY = {"ply": 1, "seat": 0, "bot": "random"}
LEGAL = object()
"""Stands for a move that is legal after the first deal."""

# Ann, the host, is in seat 0 and on turn. Bob came by the invitation.
MATRIX = [
    # route, scene, body, and the status for each of the first four roles
    ("GET ", "playing", None, (200, 200, 200, 200)),
    ("GET ", "waiting", None, (200, 200, 200, 200)),
    ("GET /positions/{ply}", "playing", None, (200, 200, 200, 200)),
    ("GET /record", "playing", None, (200, 200, 200, 200)),
    ("GET /rating", "playing", None, (200, 200, 200, 200)),
    ("GET /hint", "playing", None, (403, 403, 403, 403)),
    ("GET /hint", "with hints", None, (200, 403, 403, 403)),
    ("POST /analysis", "playing", {}, (403, 403, 403, 403)),
    ("POST /analysis", "with hints", {}, (200, 200, 403, 403)),
    ("GET /review", "playing", None, (400, 400, 400, 400)),
    ("GET /review", "over", None, (200, 200, 200, 200)),
    ("GET /companion/{ply}", "playing", None, (400, 400, 403, 403)),
    ("POST /companion/{ply}", "playing", {"move": LEGAL}, (400, 400, 403, 403)),
    ("POST /preview", "playing", {"move": LEGAL}, (200, 403, 403, 403)),
    ("POST /effects", "playing", {"ply": 1, "piece": "take 1"}, (200, 200, 403, 403)),
    ("POST /keep", "playing", {}, (403, 403, 403, 403)),  # With no cookie.
    ("POST /mistakes", "over", {}, (403, 403, 403, 403)),  # With no cookie.
    ("POST /links", "waiting", {}, (200, 200, 200, 200)),
    ("POST /links/revoke", "playing", {}, (200, 200, 403, 403)),
    ("POST /join", "waiting", {"name": "Cat", "key": "k" * 16}, (200, 200, 403, 200)),
    ("POST /links/revoke", "playing", {}, (200, 200, 403, 403)),
    ("POST /join", "playing", {"name": "Cat", "key": "k" * 16}, (409, 409, 409, 409)),
    ("POST /rekey", "playing", {"key": "k" * 16}, (200, 200, 403, 403)),
    ("POST /rekey", "waiting", {"key": "k" * 16}, (200, 200, 403, 403)),
    ("POST /rematch", "playing", {}, (400, 400, 403, 403)),
    ("POST /rematch", "over", {}, (201, 201, 403, 403)),
    ("POST /retry", "playing", RETRY, (400, 400, 400, 400)),
    ("POST /retry", "over", RETRY, (201, 201, 201, 201)),
    *(
        ("POST /events", scene, {"kind": kind, **fields}, (*statuses, 403, 403))
        for kind, scene, fields, statuses in [
            ("move", "playing", {"move": LEGAL}, (200, 403)),
            ("take-back", "playing", {}, (400, 400)),
            ("take-back", "a round on", {}, (200, 200)),
            ("accept", "Bob asks", {}, (200, 403)),
            ("decline", "Bob asks", {}, (200, 403)),
            ("withdraw", "Bob asks", {}, (403, 200)),
            ("resign", "playing", {"seat": 0}, (200, 403)),
            ("hand-over", "playing", {"seat": 1, "bot": "random"}, (409, 200)),
            ("hand-over", "waiting", {"seat": 2, "bot": "random"}, (200, 403)),
            ("rename", "waiting", {"seat": 0, "name": "Di"}, (200, 403)),
            ("rename", "waiting", {"seat": 1, "name": "Di"}, (403, 200)),
            ("rename", "playing", {"seat": 1, "name": "Di"}, (409, 409)),
            ("vacate", "waiting", {"seat": 0}, (200, 403)),
            ("vacate", "waiting", {"seat": 1}, (200, 200)),
            ("vacate", "playing", {"seat": 1}, (409, 409)),
            ("reclaim", "Bob is away", {"seat": 1}, (403, 200)),
            ("correct", "playing", {"ply": 1, "move": LEGAL}, (400, 400)),
        ]
    ),
]


def clients(http, scene):
    seats = [ANN, OPEN, OPEN] if scene == "waiting" else [ANN, OPEN]
    ann = Guest.create(http, seats, terms={"hints": scene == "with hints"})
    invited, watcher = ann.link("invite"), ann.link("watch")
    bob = invited.join(BOB["name"])
    if scene in ("a round on", "Bob asks"):
        ann.play()
        bob.play()
    if scene == "Bob asks":
        bob.do("take-back")
    if scene == "Bob is away":
        bob.do("hand-over", seat=1, bot="random")
    if scene == "over":
        bob.do("resign", seat=1)
    stranger = ann.holding(*Guest.create(http).keys["tokens"])
    return dict(zip(ROLES, [ann, bob, watcher, invited, stranger, ann.holding()], strict=True))


def assert_discreet(text, people, sender=None):
    assert SECRET not in text
    for other in people.values():
        assert other is sender or not any(token in text for token in other.keys["tokens"])


def test_the_matrix_has_every_route_and_event_and_no_other_route_names_a_table(inside):
    prefix = "/api/tables/{table_id}"
    routes = {
        f"{method} {route.path.removeprefix(prefix)}"
        for route in inside.app.routes
        if "{table_id}" in route.path and not route.path.startswith("/api/player/")
        for method in getattr(route, "methods", ["SOCKET"])
    }
    assert routes == {route for route, *_ in MATRIX} | {"SOCKET /live"}
    kinds = {body["kind"] for route, _, body, _ in MATRIX if route == "POST /events"}
    assert kinds == {kind.__struct_config__.tag for kind in get_args(messages.TableEvent)}


@pytest.mark.parametrize(
    ("route", "scene", "body", "statuses"),
    MATRIX,
    ids=[f"{route} {(body or {}).get('kind', '')} {scene}" for route, scene, body, _ in MATRIX],
)
def test_each_role_gets_its_answer_and_a_refusal_changes_nothing(
    inside, monkeypatch, caplog, route, scene, body, statuses
):
    monkeypatch.setattr(CoachJobs, "ask", lambda *_: {})
    caplog.set_level(logging.DEBUG, "citywright")
    method, path = route.replace("{ply}", "0").split(" ")
    people = None
    for role, status in zip(ROLES, (*statuses, 404, 401), strict=True):
        people = people or clients(inside, scene)
        ann, sender = people["on turn"], people[role]
        before = ann.table()
        sent = body and {key: ann.legal() if v is LEGAL else v for key, v in body.items()}
        if path == "/events":
            sent["number"] = before["next"]
        response = sender.request(method, path, json=sent)
        assert response.status_code == status, (role, response.text)
        assert_discreet(caplog.text, people)
        # Handing on these two tokens is what that route is for.
        private = {k: people[k] for k in ROLES[:2]} if path == "/links" else people
        assert_discreet(
            f"{response.headers}{response.text}", private, sender if path == "/rematch" else None
        )
        if role == "stranger":
            lost = Guest(inside, ann.keys | {"id": "nowhere"})
            assert lost.request(method, path, json=sent).text == response.text
        if status >= 400:
            assert ann.table() == before
        elif method == "POST":
            people = None


@pytest.mark.parametrize("role", ROLES)
def test_a_socket_shows_each_role_its_own_view_and_takes_only_heartbeats(inside, caplog, role):
    caplog.set_level(logging.DEBUG, "citywright")
    people = clients(inside, "playing")
    ann, sender = people["on turn"], people[role]
    with socket_of(sender) as socket:
        socket.send_json({"tokens": sender.keys["tokens"]})
        if role in ROLES[:4]:
            table = socket.receive_json()
            assert_discreet(str(table), people)
            assert table["yours"] == {"on turn": [0], "other seat": [1]}.get(role, [])
            assert (table["position"] == ann.table()["position"]) == (role == "on turn")
            socket.send_json("pong")
            socket.send_json("ping")
            assert socket.receive_json() == "pong"
            socket.send_json(ann.move())
        assert close_code(socket) == (4400 if role in ROLES[:4] else 4404)
    assert ann.table()["ply"] == 1
    assert_discreet(caplog.text, people)


def test_a_summary_is_for_those_whose_tokens_open_the_table_and_a_watcher_cannot_invite(inside):
    people = clients(inside, "waiting")
    for role, guest in people.items():
        response = inside.post("/api/tables/summaries", json={"tables": [guest.keys]})
        assert len(response.json()) == (role in ROLES[:4])
        assert_discreet(response.text, people)
    assert people["watcher"].post("/links").json()["invite"] is None
