"""Browsers at the application in this process, each with a cookie of its own."""

from copy import copy

from tests.server.client import Guest


def browser(inside):
    twin = copy(inside)
    twin.cookies = {}
    twin.post("/api/player").raise_for_status()
    return twin


def by_cookie(http, guest):
    """The same table, in a browser that has no token."""
    return Guest(http, guest.keys).holding("player")


def latest(http, count=10):
    return http.get(f"/api/player/latest/{count}").raise_for_status().json()


def seats(http):
    """The seats that the player holds, by table."""
    return {table["id"]: table["yours"] for table in latest(http)["tables"]}


def names(http):
    return [person["name"] for person in http.post("/api/player").json()["people"]]


def link_of(http):
    return {"secret": http.post("/api/player/link").raise_for_status().json()["secret"]}


def linked(inside, http):
    other = browser(inside)
    other.post("/api/player/link/use", json=link_of(http)).raise_for_status()
    return other
