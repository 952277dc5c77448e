"""Which name, and so whose record, is the player's own."""

import pytest

from tests.history.playing import History, pad
from tests.server.client import ANN, BOB, BOT, OPEN, Guest, refusal
from tests.server.players import browser, link_of, names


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


def test_a_second_try_in_a_bots_seat_does_not_name_the_player(history):
    game = Guest.create(history.http, [{"name": "Player"}, BOT])
    game.do("resign", seat=0)
    game.follow("/retry", ply=1, seat=1, bot="random")
    assert names(history.http) == [""]
