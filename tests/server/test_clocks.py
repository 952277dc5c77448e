"""Clocks and absence, on a time that moves only when it is told to."""

from datetime import datetime

from tests.server.client import ANN, BOB, BOT, Guest, refusal
from tests.server.inside import connected, heard, poll

EVENING = {"clock": {"turnSeconds": 60, "reserveSeconds": 600}}


def seconds_to(moment, time):
    return (datetime.fromisoformat(moment) - time.now()).total_seconds()


def test_only_what_a_turn_overruns_comes_out_of_the_reserve(inside, time):
    both = Guest.create(inside, terms=EVENING)
    time.passes(100)
    both.play()
    time.passes(59)
    both.play()
    table = both.table()
    assert table["reserves"] == [560, 600]
    assert seconds_to(table["deadline"], time) == 60 + 560
    assert both.listed()["deadline"] == table["deadline"]


def test_a_turn_of_several_moves_is_timed_as_one(inside, time):
    both = Guest.create(inside, terms=EVENING | {"game": "rivermount"})
    while not any(entry["endsTurn"] for entry in both.table()["log"]):
        both.play()
    before = both.table()
    time.passes(50)
    both.play()
    after = both.table()
    assert (after["actor"], after["log"][before["ply"]]["endsTurn"]) == (before["actor"], False)
    assert seconds_to(after["deadline"], time) == 660 - 50


def test_a_move_after_the_deadline_is_too_late(inside, time):
    both = Guest.create(inside, terms=EVENING)
    move = both.move()
    time.passes(660)
    assert "over" in refusal(both.post("/events", **move), 400)
    assert both.table()["outcome"]["verdict"] == "Ann ran out of time. Bob wins."


def test_a_take_back_costs_the_asker_their_time_and_the_accepter_none(inside, time):
    both = Guest.create(inside, terms=EVENING)
    ann, bob = both.seat(0), both.seat(1)
    for seconds in (0, 70, 80, 90):
        time.passes(seconds)
        both.play()
    assert both.table()["reserves"] == [600 - 20, 600 - 10 - 30]
    ann.do("take-back")
    assert bob.do("accept")["reserves"] == [580, 590]

    ann.play()
    time.passes(500)
    ann.do("take-back")
    table = bob.do("accept")
    assert table["reserves"] == [580, 590]
    assert seconds_to(table["deadline"], time) == 60 + 580


def test_a_rematch_times_nobody_who_has_not_come_to_it(inside, time):
    both = Guest.create(inside, terms=EVENING)
    ann, bob = both.seat(0), both.seat(1)
    ann.do("resign", seat=0)
    again = ann.follow("/rematch")
    assert bob.listed()["rematch"] == again.keys["id"]
    bob = again.holding(*bob.keys["tokens"])
    time.passes(5000)
    poll(inside)
    listed = bob.listed()
    assert (listed["actor"], listed["yours"], listed["deadline"]) == (0, [0], None)
    assert again.table()["outcome"] is None
    assert seconds_to(bob.table()["deadline"], time) == 660
    bob.play()
    assert seconds_to(again.listed()["deadline"], time) == 660
    assert again.table()["reserves"] == [600, 600]


def test_an_absent_players_seat_goes_to_a_bot_until_they_take_it_back(inside, time):
    everyone = Guest.create(inside)
    ann, bob = everyone.seat(0), everyone.seat(1)
    hand_over = {"seat": 0, "bot": "novice"}
    with connected(bob) as socket:
        with connected(ann):
            heard(socket, lambda table: table["present"] == [0, 1])
            time.passes(1000)
            assert "connected" in refusal(bob.send("hand-over", **hand_over), 409)
        table = heard(socket, lambda table: table["present"] == [1])
    assert seconds_to(table["absentFrom"], time) == 60
    time.passes(59)
    assert "long enough" in refusal(bob.send("hand-over", **hand_over), 409)
    time.passes(1)
    bob.do("hand-over", **hand_over)
    assert bob.wait_for_turn()["seats"][0]["standIn"] == "greedy"  # Whatever Bob asked for.
    refusal(bob.send("reclaim", seat=0), 403)
    # She comes back to a page that is out of date.
    assert ann.post("/events", number=1, kind="reclaim", seat=0).is_success
    bob.play()
    ann.play()


def test_with_a_long_clock_nobody_is_absent_within_their_turns_time(inside, time):
    week = {"clock": {"turnSeconds": 86_400, "reserveSeconds": 0}}
    table = Guest.create(inside, [ANN, BOB, BOT], terms=week).table()
    assert seconds_to(table["absentFrom"], time) == 86_400
