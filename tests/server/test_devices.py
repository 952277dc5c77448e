"""Signing another device in as a player, and out again."""

from datetime import timedelta

from citywright.server.db import devices
from tests.server.client import BOB, BOT, CAT, Guest, eventually, refusal
from tests.server.inside import application, close_code, connected
from tests.server.players import browser, by_cookie, link_of, linked, names, seats
from tests.server.stores import database, postgres  # noqa: F401

# ruff: noqa: F811

USE, OFFER = "/api/player/link/use", "/api/player/link/offer"


def test_revoking_ends_every_link_and_signs_out_every_other_device_at_once(inside):
    laptop = browser(inside)
    table, link = Guest.create(laptop), link_of(laptop)
    phone = linked(inside, laptop)
    passed_on, tablet = link_of(phone), linked(inside, phone)
    assert laptop.get("/api/player/devices").json() == {"others": 2, "links": 2}
    by_cookie(phone, table).play()
    with connected(by_cookie(tablet, table)) as socket:
        assert laptop.delete("/api/player/link").json() == {"others": 0, "links": 0}
        assert close_code(socket) == 4503
    for http in (phone, tablet):
        refusal(by_cookie(http, table).request("GET"), 404)
        assert (names(http), seats(http)) == ([""], {})
    assert link_of(laptop) != link
    for old in (link, passed_on):
        refusal(phone.post(USE, json=old), 404)
    assert by_cookie(laptop, table).table()["yours"] == [0, 1]


def test_a_device_that_is_signed_out_is_so_at_every_process(postgres):
    database = postgres.new_database()
    with application(database) as one, application(database) as two:
        laptop = browser(one)
        table = Guest.create(laptop)
        phone = by_cookie(linked(two, laptop), table)
        phone.play()
        laptop.delete("/api/player/link").raise_for_status()
        eventually(lambda: phone.request("GET").status_code == 404)


def test_a_link_takes_no_games_unasked_and_a_merge_loses_none(database):
    with application(database) as inside:
        laptop, phone = browser(inside), browser(inside)
        both, other = Guest.create(laptop), Guest.create(phone, [CAT, BOB])
        # Each has one seat of a third game.
        shared = Guest.create(inside)
        for seat, http in enumerate((laptop, phone)):
            Guest(http, shared.seat(seat).keys).post("/keep").raise_for_status()
            assert by_cookie(http, shared).table()["yours"] == [seat]
        phone.post("/api/player/people", json={"name": "Dan"}).raise_for_status()
        tablet, phones_link, link = linked(inside, phone), link_of(phone), link_of(laptop)

        offer = phone.post(OFFER, json=link).json()
        assert (offer["name"], offer["yours"], offer["yourGames"]) == ("Ann", True, 2)
        refusal(phone.post(USE, json=link), 409)
        assert other.keys["id"] not in seats(laptop)

        phone.post(USE, json=link | {"merge": True}).raise_for_status()
        for http in (laptop, phone, tablet):
            assert seats(http) == {each.keys["id"]: [0, 1] for each in (both, other, shared)}
            assert names(http) == ["Ann", "Bob", "Dan"]
            assert by_cookie(http, shared).table()["yours"] == [0, 1]
        refusal(browser(inside).post(USE, json=phones_link), 404)
        assert phone.post(OFFER, json=link).json()["same"]


def test_a_cookie_is_no_link_and_a_link_is_no_cookie(inside):
    laptop, other = browser(inside), browser(inside)
    Guest.create(laptop)
    refusal(other.post(USE, json={"secret": laptop.cookies["citywright-player"]}), 404)
    other.cookies = {"citywright-player": link_of(laptop)["secret"]}
    assert seats(other) == {}
    refusal(other.post("/api/player/link"), 400)


def test_only_a_fresh_launch_link_makes_a_browser_the_owners(inside, monkeypatch):
    def launch():
        return {"secret": devices.launch_link(inside.app.state.db_pool)}

    firefox, safari, neighbour = (browser(inside) for _ in range(3))
    table, link = Guest.create(firefox, [CAT, BOT]), launch()
    assert firefox.post(USE, json=link | {"merge": True}).json()["id"] == "owner"
    refusal(neighbour.post(USE, json=link), 404)
    safari.post(USE, json=launch()).raise_for_status()
    assert (seats(safari), seats(neighbour)) == ({table.keys["id"]: [0]}, {})
    link = launch()
    monkeypatch.setattr(devices, "LAUNCH_LIFE", timedelta(seconds=-1))
    refusal(neighbour.post(USE, json=link), 404)
