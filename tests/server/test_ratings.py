from citywright.server.workers.coach_jobs import CoachJobs
from tests.server.client import ANN, OPEN, Guest, refusal

RATED = {"name": "Rae", "bot": "rated-900"}


def player_of(inside):
    inside.cookies.clear()
    inside.post("/api/player").raise_for_status()


def unrated(guest):
    return guest.request("GET", "/rating").raise_for_status().json()["unrated"]


def test_the_first_hint_is_stored_once_spoils_no_move_and_leaves_the_game_unrated(
    inside, monkeypatch
):
    monkeypatch.setattr(CoachJobs, "ask", lambda *_: {})
    player_of(inside)
    ann = Guest.create(inside, [ANN, RATED])
    move = ann.move()
    refusal(ann.link("watch").request("GET", "/hint"), 403)
    assert unrated(ann) is None
    for _ in range(2):
        ann.request("GET", "/hint").raise_for_status()
    assert (ann.table()["next"], unrated(ann)) == (move["number"] + 1, "a hint was taken")
    ann.post("/events", **move).raise_for_status()
    ann.do("resign", seat=0)
    assert inside.get("/api/player/ratings").json() == []


def test_analysing_a_game_before_its_end_is_a_hint_and_afterwards_is_not(inside):
    player_of(inside)
    during, after = (Guest.create(inside, [ANN, RATED]) for _ in "ab")
    after.do("resign", seat=0)
    for guest in (during, after):
        guest.post("/analysis").raise_for_status()
    assert (unrated(during), unrated(after)) == ("a hint was taken", None)


def test_a_rating_is_shown_to_nobody_else_and_a_friend_is_no_rated_rival(inside):
    player_of(inside)
    ann, friendly = Guest.create(inside, [ANN, RATED]), Guest.create(inside, [ANN, OPEN])
    assert "no rival" in unrated(friendly)
    ann.do("resign", seat=0)
    watcher = ann.link("watch")
    assert len(ann.request("GET", "/rating").json()["changes"]) == 1
    player_of(inside)
    assert watcher.request("GET", "/rating").json()["changes"] == []
    assert inside.get("/api/player/ratings").json() == []


def test_a_game_that_is_reopened_gives_its_change_of_rating_back(inside):
    player_of(inside)
    ann = Guest.create(inside, [ANN, RATED])
    while not ann.wait_for(lambda t: t["outcome"] or t["actor"] == 0)["outcome"]:
        ann.play()
    assert [rating["games"] for rating in inside.get("/api/player/ratings").json()] == [1]
    ann.do("take-back")
    assert inside.get("/api/player/ratings").json() == []
    assert inside.get("/api/player/opponent/akropolis").json() == {"rating": 600}
