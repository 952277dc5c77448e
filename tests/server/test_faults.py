"""The short forms of benchmarks/faults.py, and two server processes on one PostgreSQL."""

import re
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from benchmarks.rig import faults
from benchmarks.rig.players import NO_ANSWER, Scoresheet
from tests.server.client import ANN, BOT, Guest, eventually, http_client
from tests.server.process import ServerProcess
from tests.server.stores import postgres  # noqa: F401

# ruff: noqa: F811


def assert_all_finished(players):
    assert players.counts["games finished"] == players.counts["games begun"] > 0


def test_kills_lose_no_move_and_every_game_finishes(tmp_path):
    with ServerProcess(tmp_path / "tables.sqlite") as server:
        players = faults.kills(server, times=2, tables=2, seed=1)
    assert_all_finished(players)
    assert set(players.failures) == {NO_ANSWER}


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux lets a test fill a disk.")
def test_a_full_disk_is_a_clear_error_and_play_goes_on_once_there_is_room(tmp_path):
    with faults.small_disk(tmp_path / "disk") as disk, ServerProcess(disk / "db") as server:
        players = faults.full_disks(server, times=1, tables=1, seed=1)
    assert_all_finished(players)
    assert all("disk" in sentence for sentence in players.failures)
    assert "Traceback" not in server.errors


def test_a_race_for_a_turn_has_one_winner(shared_server):
    assert faults.races([shared_server], turns=8, seed=1).total() == 8


def test_the_scoresheet_notices_a_lost_move(both):
    sheet, before = Scoresheet("akropolis", both.keys), both.table()
    sheet.check(before)
    sheet.acknowledge(both.play()["move"])
    with pytest.raises(AssertionError, match="lost or doubled"):
        sheet.check(before)
    sheet.check(both.table())


@pytest.fixture
def pair(postgres):
    """Starts two servers at the same moment on one empty database."""
    url = postgres.new_database()
    servers = [ServerProcess(url), ServerProcess(url)]

    def start(first_pause=0):
        servers[0].pause = first_pause
        with ThreadPoolExecutor(2) as pool:
            return list(pool.map(stack.enter_context, servers))

    with ExitStack() as stack:
        yield start
    for server in servers:
        assert postgres.password not in server.errors
        assert "Traceback" not in server.errors, server.errors


def test_two_servers_settle_races_and_play_on_through_a_crash_of_postgresql(pair, postgres):
    servers = pair()
    assert faults.races(servers, turns=8, seed=1).total() == 8
    with http_client(servers[0]) as first, http_client(servers[1]) as second:
        here = Guest.create(first)
        with Guest(second, here.keys).watch() as latest:
            latest()
            players = faults.restarts(servers, postgres, times=1, tables=2, seed=1)
            move = here.play()["move"]
            eventually(lambda: latest()["log"][-1]["move"] == move)
    assert_all_finished(players)
    assert all(sentence.startswith("The database failed: ") for sentence in players.failures)
    assert not any("127.0.0.1" in sentence for sentence in players.failures)


def thoughts(http):
    counts = re.findall(r"^citywright_bot_seconds_count\S* (\S+)", http.get("/metrics").text, re.M)
    return sum(map(float, counts))


def test_one_server_thinks_for_a_bot_and_the_other_takes_over_when_it_dies(pair):
    slow, quick = pair(first_pause=600)
    with http_client(slow) as first, http_client(quick) as second:
        watched = Guest.create(first, [BOT, ANN])
        eventually(lambda: thoughts(first) == 1)
        watched = Guest(second, watched.keys)
        with watched.watch() as latest:
            before = latest()["ply"]
            # Had the quick server thought at that table, it would have done so before this one.
            Guest.create(second, [BOT, ANN]).wait_for_turn()
            assert (thoughts(second), watched.table()["ply"]) == (1, before)
            slow.kill()
            eventually(lambda: latest()["ply"] == before + 1)
        assert watched.wait_for_turn()["ply"] == before + 1
