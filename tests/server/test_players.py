"""A player's cookie, their tables and their people, and who is kept out of them."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
import sqlalchemy as sa
from starlette.responses import Response
from starlette.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from citywright.server import app
from citywright.server.db import backups, player_tables, pruning, schema
from citywright.server.db.players import Players
from citywright.server.db.store import Store
from citywright.server.limits.guard import Guard, RateLimit
from citywright.tables.players.store import seats_of
from citywright.tables.routes import players
from tests.server.client import ANN, BOB, BOT, CAT, OPEN, Guest, eventually, refusal
from tests.server.inside import application, connected
from tests.server.players import browser, by_cookie, latest, link_of, linked, names, seats
from tests.server.stores import database, postgres  # noqa: F401

# ruff: noqa: F811

COOKIE = "citywright-player"


@pytest.fixture(autouse=True)
def no_cookie(inside):
    """It stands for a program."""
    inside.cookies.clear()


def rows(inside, table):
    with inside.app.state.db_pool.connect() as db:
        return db.execute(table.select()).all()


def friends(inside, *others):
    """Ann hosts and is on turn, and Bob has joined. Each has only a cookie."""
    ann, bob = browser(inside), browser(inside)
    host = Guest.create(ann, [ANN, OPEN, *others])
    Guest(bob, host.link("invite").keys).join("Bob")
    return by_cookie(ann, host), by_cookie(bob, host)


def who_sat(inside, guest):
    db_pool, profile = inside.app.state.db_pool, guest.http.post("/api/player").json()
    table = Store(db_pool).load(guest.keys["id"])
    with db_pool.connect() as db:
        holding = player_tables.holdings(db, table.id)[profile["id"]]
    people = {person["id"]: person["name"] for person in profile["people"]}
    return {seat: people.get(person) for seat, person in seats_of(table, holding).items()}


def test_the_cookie_is_kept_from_scripts_and_other_sites_and_stored_only_as_a_digest(inside):
    http = browser(inside)
    value = http.cookies[COOKIE]
    Guest.create(http)
    assert http.post("/api/player").headers["set-cookie"] == (
        f"{COOKIE}={value}; HttpOnly; Max-Age={400 * 86_400}; Path=/; SameSite=strict"
    )
    assert value not in str([rows(inside, table) for table in schema.metadata.sorted_tables])
    secure = http.post("https://localhost/api/player").headers["set-cookie"]
    assert value not in secure, "A neighbouring host could have set that one."
    assert secure.startswith(f"__Host-{COOKIE}=")
    assert secure.endswith("; Secure")


def test_a_server_with_another_database_keeps_the_cookie_that_it_is_shown(inside, tmp_path):
    here = browser(inside)
    table = Guest.create(here)
    with application(str(tmp_path / "other.sqlite")) as there:
        there.cookies = here.cookies
        assert (names(there), seats(there)) == ([""], {})
        Guest.create(there, [CAT, BOT])
        there.post("/api/player/link/use", json=link_of(browser(there)) | {"merge": True})
        there.delete("/api/player").raise_for_status()
        here.cookies = there.cookies
    assert seats(here) == {table.keys["id"]: [0, 1]}


def test_the_guard_passes_on_every_cookie():
    response = Response()
    for name in "ab":
        response.set_cookie(name, "1")
    guard = Guard(response, "127.0.0.1", RateLimit("requests", 1, 1))
    answer = TestClient(guard, base_url="http://localhost").get("/")
    assert ([*answer.cookies], answer.headers["cache-control"]) == (["a", "b"], "no-store")


def test_looking_stores_nothing_and_new_players_are_rate_limited(tmp_path, monkeypatch):
    monkeypatch.setattr(app, "PLAYERS_AT_ONCE", 2)
    monkeypatch.setattr(app, "PLAYERS_A_SECOND", 0)
    with application(str(tmp_path / "tables.sqlite")) as inside:
        http = browser(inside)
        for path in ("latest/5", "export", "devices"):
            http.get(f"/api/player/{path}").raise_for_status()
        http.post("/api/player/tables", json={"tables": [{"id": "gone", "tokens": ["a"]}]})
        refusal(http.post("/api/player/people", json={"name": " "}), 400)
        Guest.create(inside)  # A program has no cookie, and is given none.
        assert (rows(inside, schema.players), [*inside.cookies]) == ([], [])
        made = [browser(inside).post("/api/player/link").status_code for _ in range(3)]
        assert (made, len(rows(inside, schema.players))) == ([200, 200, 429], 2)
        host = Guest.create(inside, [ANN, OPEN])
        refusal(Guest(http, host.link("invite").keys).post("/join", name="Bob", key="k" * 16), 429)
        assert host.table()["waiting"], "A refused guest has taken no seat."


def test_a_game_opens_by_cookie_and_a_move_asks_nothing_about_the_player(inside):
    ann, bob = friends(inside)
    with connected(bob) as socket:
        assert (socket.first["role"], socket.first["yours"]) == ("guest", [1])
    move, statements = ann.move(), []
    sa.event.listen(
        inside.app.state.db_pool, "before_cursor_execute", lambda *a: statements.append(a[2])
    )
    ann.post("/events", **move).raise_for_status()
    assert statements
    assert not [each for each in statements if "player" in each]
    refusal(ann.holding().request("GET"), 401)  # The cookie counts only where it is asked to.
    for stranger in (inside, browser(inside)):
        refusal(by_cookie(stranger, ann).request("GET"), 404)


def test_each_role_has_by_cookie_what_its_token_gave_and_no_more(inside):
    host = Guest.create(inside, [ANN, OPEN, OPEN])
    invited, watcher = host.link("invite"), host.link("watch")
    for holder, role, yours, invites, rekey in [
        (watcher, "watcher", [], False, 403),
        (invited, "invited", [], True, 403),
        (invited.join("Bob"), "guest", [1], True, 200),
        (host, "host", [0], True, 200),
    ]:
        http = browser(inside)
        Guest(http, holder.keys).post("/keep").raise_for_status()
        own = by_cookie(http, host)
        assert (own.table()["role"], seats(http)) == (role, {host.keys["id"]: yours})
        assert own.link("watch").table()["role"] == "watcher"
        assert bool(own.post("/links").json()["invite"]) == invites
        assert own.post("/rekey", key="k" * 16).status_code == rekey
    stranger = browser(inside)
    refusal(Guest(stranger, host.keys).holding("a-guess").post("/keep"), 404)
    stranger.post("/api/player/tables", json={"tables": [host.holding("a-guess").keys]})
    stranger.delete(f"/api/player/tables/{host.keys['id']}").raise_for_status()
    assert (seats(stranger), seats(http)) == ({}, {host.keys["id"]: [0]})


@pytest.mark.parametrize("route", players.routes, ids=lambda route: f"{route.method} {route.path}")
def test_no_route_serves_another_site_or_shows_a_stranger_anything(inside, route):
    http = browser(inside)
    table, link = Guest.create(http), link_of(http)
    bob = http.post("/api/player").json()["people"][1]["id"]
    path = "/api" + route.path.format(table_id=table.keys["id"], person=bob, count=5)
    kind = route.types.get("body")
    fields = {"name": "Eve", "secret": link["secret"][:-1], "tables": [], "merge": True}
    body = kind and {name: fields[name] for name in kind.__struct_fields__}
    own = {"Authorization": "Bearer player"}
    for foreign in [
        {"Origin": "https://elsewhere.example"},
        {"Origin": "http://localhost:9101"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ]:
        answer = http.request(route.method, path, json=body, headers=own | foreign)
        assert (answer.status_code, answer.headers.get("set-cookie")) == (403, None)
    for stranger in (inside, browser(inside)):
        answer = stranger.request(route.method, path, json=body, headers=own)
        assert answer.status_code in (200, 403, 404)
        assert not any(
            text in answer.text for text in ("Ann", "Bob", table.keys["id"], *link.values())
        )
    assert (names(http), seats(http)) == (["Ann", "Bob"], {table.keys["id"]: [0, 1]})
    assert http.get("/api/player/devices").json() == {"others": 0, "links": 1}


def test_another_site_gets_no_socket_by_the_cookie(inside):
    ann, _ = friends(inside)
    foreign = {"Origin": "http://localhost:9101"}
    with pytest.raises(WebSocketDisconnect):
        ann.http.websocket_connect(f"ws://localhost{ann.path}/live", headers=foreign).__enter__()


def test_a_lost_seat_stays_lost(inside):
    ann, bob = friends(inside, OPEN)
    watcher = browser(inside)
    Guest(watcher, ann.link("watch").keys).post("/keep").raise_for_status()
    ann.do("vacate", seat=1)
    assert (bob.table()["lostSeat"], seats(bob.http)) == ("unseated", {ann.keys["id"]: []})
    refusal(bob.post("/join", name="Bob", key="k" * 16), 403)
    ann.post("/links/revoke").raise_for_status()
    for http in (bob.http, watcher):
        refusal(by_cookie(http, ann).request("GET"), 404)
        assert seats(http) == {}


def test_a_rekey_shuts_out_another_player_who_had_the_seat_even_at_the_rematch(inside):
    http, thief = browser(inside), browser(inside)
    both = Guest.create(http)
    Guest(thief, both.keys).post("/keep").raise_for_status()
    own, stolen = by_cookie(http, both), by_cookie(thief, both)
    http.post("/api/player/people/me", json={"name": "Anna"}).raise_for_status()
    answers = [own.post("/rekey", key="k" * 16).json() for _ in range(2)]
    assert answers[0] == answers[1]
    assert (who_sat(inside, own), stolen.table()["yours"]) == ({0: "Anna", 1: "Bob"}, [])
    rematch = by_cookie(http, own.follow("/rematch"))
    assert who_sat(inside, rematch) == {0: "Bob", 1: "Anna"}
    assert by_cookie(thief, stolen.follow("/rematch")).table()["yours"] == []


def test_the_list_says_what_waits_for_each_player(database):
    with application(database) as inside:
        ann, bob = friends(inside)

        def waiting(kind):
            return [latest(guest.http)[kind] for guest in (ann, bob)]

        ann.play()
        ann.do("take-back")
        assert waiting("takeBacks") == [[], [ann.keys["id"]]]
        bob.do("decline")
        assert waiting("takeBacks") == [[], []]
        bob.do("resign", seat=1)
        rematch = ann.follow("/rematch")
        assert waiting("rematches") == [[], [rematch.keys["id"]]]
        assert seats(bob.http) == {ann.keys["id"]: [1], rematch.keys["id"]: [0]}
        by_cookie(bob.http, rematch).post("/keep").raise_for_status()
        assert waiting("rematches") == [[], []]


def test_a_short_list_has_the_latest_of_each_kind_and_every_game_with_friends(inside):
    ann, _ = friends(inside)
    own = [Guest.create(ann.http) for _ in range(4)]
    for table in own[2:]:
        table.do("resign", seat=0)
    own[0].post("/keep").raise_for_status()
    listed = latest(ann.http, 1)
    assert {table["id"] for table in listed["tables"]} == {
        g.keys["id"] for g in (ann, own[0], own[3])
    }
    assert (listed["more"], latest(ann.http, 2)["more"]) == (True, False)
    assert "1 to 1,000" in refusal(ann.http.get("/api/player/latest/0"), 400)


def test_keys_that_a_browser_held_are_adopted_with_their_people_and_rematches(inside):
    both, alone = Guest.create(inside, [BOB, ANN]), Guest.create(inside, [CAT, BOT])
    rematch, http = both.follow("/rematch"), browser(inside)
    http.post("/api/player/people/me", json={"name": "Ann"}).raise_for_status()
    http.post("/api/player/tables", json={"tables": [both.keys, alone.keys]}).raise_for_status()
    sat = [who_sat(inside, by_cookie(http, each)) for each in (both, rematch, alone)]
    assert sat == [{0: "Bob", 1: "Ann"}, {0: "Ann", 1: "Bob"}, {0: "Ann"}]
    assert who_sat(inside, Guest.create(http, [CAT, BOT])) == {0: "Cat"}, "Setup picks by name."
    assert names(http) == ["Ann", "Bob", "Cat"]


def test_an_imported_record_is_its_importers_even_if_it_stops_short(inside):
    http, record = browser(inside), Guest.create(inside).record().text()
    table = Guest(http, http.post("/api/tables/import", json={"record": record}).json())
    by_cookie(http, table).post("/keep").raise_for_status()
    assert seats(http) == {table.keys["id"]: []}
    http.delete("/api/player").raise_for_status()
    eventually(lambda: table.request("GET").status_code == 404)


def test_erasing_takes_all_but_the_games_that_others_have_a_part_in(database):
    with application(database) as inside:
        ann, bob = friends(inside)
        phone, own = linked(inside, ann.http), Guest.create(ann.http)
        own.do("resign", seat=0)
        with_program = Guest.create(ann.http, [ANN, OPEN])
        program = Guest(inside, with_program.link("invite").keys).join("Cat")
        player_id, link = phone.post("/api/player").json()["id"], link_of(phone)
        exported = phone.get("/api/player/export")
        assert len(exported.json()["tables"]) == 3
        assert not any(token in exported.text for token in own.keys["tokens"])
        phone.delete("/api/player").raise_for_status()

        refusal(ann.request("GET"), 404)
        eventually(lambda: own.request("GET").status_code == 404)
        refusal(browser(inside).post("/api/player/link/use", json=link), 404)
        assert [each.table()["seats"][0]["name"] for each in (bob, program)] == ["Ann", "Ann"]
        assert player_id not in str([rows(inside, t) for t in schema.metadata.sorted_tables])
        assert (names(ann.http), len(rows(inside, schema.tables))) == ([""], 2)


def test_pruning_counts_the_tables_that_players_list(tmp_path):
    database = str(tmp_path / "tables.sqlite")
    with application(database) as inside:
        for http in (inside, browser(inside)):
            Guest.create(http).do("resign", seat=0)
    later = datetime.now(UTC) + timedelta(days=1)
    for dry_run in (True, False):
        pruned = pruning.prune(database, later, lambda _: None, unfinished=False, dry_run=dry_run)
        assert (pruned.finished, pruned.listed, pruned.kept) == (2, 1, 0)


def test_a_backup_of_the_first_players_signs_their_browsers_in(tmp_path):
    database = str(tmp_path / "tables.sqlite")
    backups.restore(database, Path(__file__).with_name("backup-players.jsonl"), lambda _: None)
    with application(database) as http:
        http.cookies = {COOKIE: "sample".ljust(32, "-")}
        assert (names(http), [*seats(http).values()]) == (["Ann", "Bob"], [[0, 1]])


def test_a_game_that_ends_while_it_is_being_kept_reaches_the_list_and_the_log(inside, monkeypatch):
    host, http, hold = Guest.create(inside), browser(inside), Players.hold

    def overtaken(*arguments, **keywords):
        host.do("resign", seat=1)
        hold(*arguments, **keywords)

    monkeypatch.setattr(Players, "hold", overtaken)
    Guest(http, host.keys).post("/keep").raise_for_status()
    assert seats(http) == {host.keys["id"]: [0, 1]}
    player_id = http.post("/api/player").json()["id"]
    held, logged = (
        [row for row in rows(inside, table) if row.player_id == player_id]
        for table in (schema.player_tables, schema.plays)
    )
    assert [row.finished for row in held] == [True]
    assert len(logged) == 1
