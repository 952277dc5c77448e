"""A player's history as a client sees it, and games to put in it."""

from random import Random

from citywright import CHANCE
from citywright.tables.history.plays import play_id


def pad(*stones, names=("Ann", "Bob", "Cat"), at=None, **options):
    """An Akropolis result in which each player has only Stones, at a point each."""
    players = [{"name": n, "counts": {"stones": s}} for n, s in zip(names, stones, strict=False)]
    options = {"players": len(stones)} | options
    return {"game": "akropolis", "pad": {"options": options, "players": players}, "at": at}


def played_out(guest):
    """At a companion's table, deal and make the first legal move for every seat."""
    rng = Random(1)
    number, state = guest.table()["next"], guest.record().history().state
    while state.actor is not None:
        move = str(state.draw(rng) if state.actor == CHANCE else state.legal_moves()[0])
        number = guest.post("/events", number=number, kind="move", move=move).json()["next"]
        state = state.play(move)


class History:
    def __init__(self, http):
        self.http = http

    def get(self, path):
        return self.http.get(f"/api/history/{path}").raise_for_status()

    def plays(self):
        page = self.get("plays").json()
        found = page["plays"]
        while page["more"]:
            page = self.get(f"plays/{found[-1]['id']}/earlier").json()
            found += page["plays"]
        return found

    def figures(self):
        """By name and mode."""
        return {(f["name"], f["mode"]): f for f in self.get("statistics").json()["figures"]}

    def send(self, key, result):
        return self.http.post(f"/api/history/plays/{play_id(str(key))}", json=result)

    def save(self, key, result):
        response = self.send(key, result)
        assert response.is_success, response.text
        return response.json()

    def remove(self, play):
        return self.http.delete(f"/api/history/plays/{play['id']}")

    def upload(self, content):
        return self.http.post("/api/history/import", content=content)

    def restore(self, content):
        response = self.upload(content)
        assert response.is_success, response.text
        return response.json()

    def erase(self):
        self.http.delete("/api/player").raise_for_status()
