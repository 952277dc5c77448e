"""Which name, and so whose record, is the player's own."""

import pytest

from tests.history.conftest import app_on
from tests.history.playing import History, pad
from tests.server.client import ANN, BOB, BOT, OPEN, Guest, refusal
from tests.server.players import browser, link_of, names
from tests.transports.hosts import DictHost


def records(history):
    return {(name, f["person"] == "me"): f["plays"] for (name, _), f in history.figures().items()}


def rename(http, name):
    return http.post("/api/player/people/me", json={"name": name})


def test_a_player_who_began_on_the_pad_takes_their_name_and_record(history):
    history.save("one", pad(9, 4))
    rename(history.http, "ann").raise_for_status()
    assert names(history.http) == ["ann", "Bob"]
    assert records(history) == {("ann", True): 1, ("Bob", False): 1}
    assert "Someone else" in refusal(rename(history.http, "Bob"), 400)


def test_playing_under_a_name_from_the_pad_finds_an_opponent_of_that_size(history):
    history.save("one", pad(9, 4))
    Guest.create(history.http, [ANN, {"name": "Rae", "bot": "rated-900"}]).do("resign", seat=0)
    assert records(history) == {("Ann", True): 2, ("Bob", False): 1}
    assert [each["person"] for each in history.http.get("/api/player/ratings").json()] == ["me"]


@pytest.mark.parametrize("way", ["joining", "linking"])
def test_a_phone_with_only_a_pads_result_makes_no_second_ann(server, way):
    laptop, phone = browser(server), browser(server)
    History(phone).save("one", pad(9, 4))
    if way == "joining":
        Guest(phone, Guest.create(laptop, [BOB, OPEN]).link("invite").keys).join("Ann")
    else:
        rename(laptop, "Ann").raise_for_status()
        phone.post("/api/player/link/use", json=link_of(laptop) | {"merge": True})
    assert names(phone) == ["Ann", "Bob"]
    assert records(History(phone)) == {("Ann", True): 1, ("Bob", False): 1}


def test_a_game_that_ends_after_the_player_takes_its_name_is_theirs(history):
    history.save("one", pad(9, 4))
    # Ann sits second, so the player is still nameless.
    game = Guest.create(history.http, [{"name": "Player 2"}, ANN])
    rename(history.http, "Ann").raise_for_status()
    game.do("resign", seat=0)
    assert records(history) == {("Ann", True): 2, ("Bob", False): 1}


def test_an_unnamed_first_seat_is_not_the_players_if_another_is(history):
    rename(history.http, "Ann").raise_for_status()
    Guest.create(history.http, [{"name": "Player 1"}, ANN]).do("resign", seat=0)
    assert records(history) == {("Ann", True): 1}


@pytest.fixture(params=["link", "backup"])
def devices(request, server):
    """Two players' histories, and a way to merge the second into the first."""
    if request.param == "link":
        one, two = browser(server), browser(server)

        def merge():
            return two.post("/api/player/link/use", json=link_of(one) | {"merge": True})

        yield History(one), History(two), merge
    else:
        with app_on(DictHost()) as one, app_on(DictHost()) as two:

            def merge():
                file = two.http.post("/api/backup").json()["file"]
                return one.http.post("/api/restore", content=file)

            yield History(one.http), History(two.http), merge


@pytest.mark.parametrize(
    ("ours", "theirs"), [("Ann", ""), ("", "Ann"), ("Ann", "Ann"), ("Ann", "Bob")]
)
def test_one_name_is_one_person_after_a_merge(devices, ours, theirs):
    one, two, merge = devices
    for history, name in ((one, ours), (two, theirs)):
        if name:
            rename(history.http, name).raise_for_status()
    one.save("one", pad(9, 4))
    two.save("two", pad(5, 7, 1))
    game = Guest.create(two.http, [{"name": "Player 3"}, ANN, BOB])
    for _ in range(2):
        merge().raise_for_status()
    game = Guest(one.http, game.keys)
    game.do("resign", seat=0)
    game.do("resign", seat=1)
    assert names(one.http) == ["Ann", "Bob", "Cat"]
    assert records(one) == {("Ann", True): 3, ("Bob", False): 3, ("Cat", False): 1}


def test_a_merge_keeps_apart_two_people_who_once_had_one_name(devices):
    one, two, merge = devices
    bob = one.save("one", pad(9, 4))["seats"][1]["person"]
    one.http.post(f"/api/player/people/{bob}", json={"name": "Rob"}).raise_for_status()
    two.save("two", pad(5, 7, names=("Bob", "Rob")))
    merge().raise_for_status()
    assert records(one) == {("Ann", False): 1, ("Rob", False): 2, ("Bob", False): 1}


def test_a_second_try_in_a_bots_seat_does_not_name_the_player(history):
    game = Guest.create(history.http, [{"name": "Player"}, BOT])
    game.do("resign", seat=0)
    game.follow("/retry", ply=1, seat=1, bot="random")
    assert names(history.http) == [""]
