import json
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest
from websockets.exceptions import ConnectionClosed

from tests.server.client import ANN, BOT, Guest, refusal

SUMMARY = {"id", "game", "options", "seats", "hideScores", "updated", "ply", "outcome", "rematch"}
SUMMARY |= {"waiting", "actor", "yours", "hints", "clock", "deadline", "companion", "imported"}


def test_a_new_table_is_dealt_and_waits_for_its_first_player(both):
    table = both.table()
    assert (table["ply"], table["next"], table["yours"]) == (1, 1, [0, 1])
    assert (table["outcome"], table["canTakeBack"], table["trouble"]) == (None, False, None)
    assert (table["position"]["actor"], table["position"]["winners"]) == (0, [])
    # No points but a Stone each: one for the first player and two for the second.
    assert [(entry["seat"], entry["totals"]) for entry in table["log"]] == [(None, [1, 2])]
    assert datetime.fromisoformat(table["updated"]).tzinfo == UTC


def test_only_the_seat_to_move_may_move_preview_or_see_the_legal_moves(both):
    ann, bob, event = both.seat(0), both.seat(1), both.move()
    assert "Ann's turn" in refusal(bob.post("/events", **event), 403)
    assert "Ann's turn" in refusal(bob.post("/preview", move=event["move"]), 403)
    without_moves = bob.request("GET", "/positions/1").json()
    assert bob.table()["position"] == without_moves != ann.table()["position"]
    assert ann.post("/events", **event).json() == {"next": 2}


def test_bots_play_a_whole_game_for_a_watcher_who_can_only_look(http):
    watcher = Guest.create(http, [BOT, BOT])
    table = watcher.wait_for_end()
    state = watcher.record().history().state
    assert (table["yours"], table["canTakeBack"], table["position"]["actor"]) == ([], False, None)
    assert table["position"]["winners"] == list(state.winners())
    assert table["log"][-1]["totals"] == [score.total for score in state.scores()]
    # 37 tiles, of which the last is not played.
    assert sum(entry["seat"] is not None for entry in table["log"]) == 36
    assert "only watches" in refusal(watcher.take_back(), 403)
    listed = http.post("/api/tables/summaries", json={"tables": [watcher.keys]}).json()
    assert listed == [{key: table[key] for key in SUMMARY}]


def test_a_person_plays_solo_to_the_end_and_no_further(http):
    guest = Guest.create(http, [ANN])
    for _ in range(18):
        guest.wait_for_turn()
        last = guest.play()
    table = guest.wait_for_end()
    assert "over" in refusal(guest.post("/events", **last | {"number": table["next"]}), 400)


def test_an_illegal_move_names_its_rule_and_changes_nothing(both):
    before = both.table()
    too_dear = both.legal().replace("take 1", "take 4")
    assert "3 Stones" in refusal(both.post("/events", number=1, kind="move", move=too_dear), 400)
    for move in ("hello", before["log"][0]["move"]):
        refusal(both.post("/events", number=1, kind="move", move=move), 400)
    assert both.table() == before


def test_a_repeated_event_is_acknowledged_and_a_stale_one_refused(both):
    other = both.move(1)
    event = both.play(0)
    assert both.post("/events", **event | {"move": event["move"].upper()}).json() == {"next": 2}
    refusal(both.post("/events", **other), 409)
    refusal(both.seat(1).post("/events", **event), 409)
    refusal(both.post("/events", **both.move() | {"number": 3}), 409)
    assert both.table()["ply"] == 2


def test_of_moves_sent_at_once_exactly_one_stands(both):
    events = [both.move(index) for index in range(8)]
    with ThreadPoolExecutor(8) as pool:
        statuses = list(pool.map(lambda e: both.post("/events", **e).status_code, events))
    assert sorted(statuses) == [200] + [409] * 7
    assert both.record().moves[1:] == (events[statuses.index(200)]["move"],)


def test_a_take_back_returns_to_before_the_callers_last_move(http):
    guest = Guest.create(http, [ANN, BOT])
    start = guest.table()
    assert "no move to take back" in refusal(guest.take_back(), 400)
    played = guest.play()
    assert guest.wait_for_turn()["canTakeBack"]
    for _ in range(2):
        assert guest.post("/events", number=3, kind="take-back").json() == {"next": 4}
    # A late copy of the move that was taken back must not play it again.
    assert guest.post("/events", **played).json() == {"next": 4}
    table = guest.table()
    assert (table["position"], table["log"]) == (start["position"], start["log"])


def test_a_take_back_cannot_reroll_a_deal(both):
    both.play()
    both.play()
    both.play(0)
    first = both.table()["log"]
    assert [entry["seat"] for entry in first] == [None, 0, 1, 0, None]
    assert both.take_back().is_success
    both.play(1)
    second = both.table()["log"]
    assert second[3]["move"] != first[3]["move"]
    assert second[4]["move"] == first[4]["move"]


def test_effects_are_for_the_position_that_offered_their_piece(both):
    held = {"ply": 1, "piece": "take 1"}
    spots = both.table()["position"]["view"]["moves"]["spots"]
    told = both.post("/effects", **held).json()
    assert sum(int(layings, 16).bit_count() for _, layings in told["stones"]) == 3 * len(spots)
    assert [stones for stones, _ in told["stones"]] == [1]  # It is free, and lies flat.
    assert "no piece" in refusal(both.post("/effects", **held | {"piece": "take 9"}), 400)
    assert "0 to 1" in refusal(both.post("/effects", **held | {"ply": 2}), 404)
    both.play()
    assert both.post("/effects", **held).json() == told


def test_a_preview_plays_nothing_and_deals_nothing(both):
    both.play()
    both.play()
    preview = both.post("/preview", move=both.legal()).json()
    assert (preview["refusal"], preview["position"]["actor"]) == (None, -1)
    refused = both.post("/preview", move="take 9").json()
    assert refused["refusal"]
    assert refused["position"] is None
    assert both.table()["ply"] == 3
    both.play()
    assert both.request("GET", "/positions/4").json() == preview["position"]


def test_a_position_that_is_not_there_is_refused(both):
    for ply in (-1, 2):
        assert "0 to 1" in refusal(both.request("GET", f"/positions/{ply}"), 404)
    assert "ply" in refusal(both.request("GET", "/positions/last"), 400)


def test_summaries_list_only_the_tables_that_open_latest_first(http, both):
    newer, locked = Guest.create(http), Guest.create(http)
    both.play()
    keys = [newer.keys, both.keys, locked.keys | {"tokens": both.keys["tokens"]}]
    keys.append(both.keys | {"id": "nowhere"})
    listed = http.post("/api/tables/summaries", json={"tables": keys}).json()
    assert [(t["id"], t["ply"]) for t in listed] == [(both.keys["id"], 2), (newer.keys["id"], 1)]


def test_a_socket_follows_the_table_as_its_seat_sees_it(both):
    bob = both.seat(1)
    with bob.watch() as latest:
        assert latest() == bob.table()
        both.play()
        assert latest() == bob.table()


@pytest.mark.parametrize(
    ("message", "code"),
    [(json.dumps({"tokens": ["guess"]}), 4404), ("hello", 4400), ("x" * 5000, 1009)],
    ids=["wrong token", "not JSON", "too long"],
)
def test_a_socket_without_a_good_hello_is_closed_unanswered(both, message, code):
    with both.connect() as socket:
        socket.send(message)
        with pytest.raises(ConnectionClosed) as closed:
            socket.recv(timeout=30)
    assert closed.value.rcvd.code == code


def test_a_socket_takes_no_move(both):
    with both.connect() as socket:
        socket.send(json.dumps({"tokens": both.keys["tokens"]}))
        socket.recv(timeout=30)
        socket.send(json.dumps(both.move()))
        with pytest.raises(ConnectionClosed, match="4400"):
            socket.recv(timeout=30)
    assert both.table()["ply"] == 1
