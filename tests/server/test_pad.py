import pytest

from tests.server.client import refusal


def test_a_pad_is_scored_with_reasons(http):
    players = [{"name": "Ada", "cities": ["m@0,0^2 M*@1,0"]}, {"counts": {"stones": 3}}, {}]
    scored = http.post("/api/games/akropolis/score", json={"players": players}).json()
    assert [(p["name"], p["total"]) for p in scored["players"]] == [("Ada", 4), ("Player 2", 3)]
    assert scored["verdict"] == "Ada wins with 4 points."
    city = scored["players"][0]["cities"][0]
    assert city["text"] == "M@0,0^2 M*@1,0"
    assert city["reasons"][0]["reason"] == "Touches no other Market."


def test_the_box_shows_every_goal_and_tile(http):
    box = http.get("/api/games/rivermount/box").json()
    assert (len(box["goals"]), len(box["unseen"]["tiles"])) == (28, 40)


@pytest.mark.parametrize(
    ("pad", "status", "cause"),
    [
        ({"players": [{}] * 5}, 400, "length <= 4"),
        ({"players": [{"counts": {"stones": -1}}]}, 400, ">= 0"),
        ({"players": [{"counts": {"moats": 1}}]}, 400, "Unknown count 'moats'"),
        ({"players": [{"cities": ["H@0,0 altar@0,0"]}]}, 400, "An Altar stands on a Plaza"),
        ({"players": [{}], "options": {"edition": "mine.toml"}}, 400, "cannot choose the edition"),
        ({"players": [{"name": "x" * 64_000}]}, 413, "at most 64,000 bytes"),
    ],
)
def test_a_wrong_pad_is_refused_with_its_cause(http, pad, status, cause):
    assert cause in refusal(http.post("/api/games/akropolis/score", json=pad), status)
