"""Time in which no server ran is on nobody's clock."""

# ruff: noqa: F811

from datetime import timedelta

import pytest

from citywright.server.db import backups, schema
from citywright.server.db.store import Store
from citywright.tables.messages import Clock
from tests.server.client import Guest
from tests.server.inside import application, poll
from tests.server.stores import database, postgres, seated, serving  # noqa: F401
from tests.server.test_clocks import EVENING, seconds_to

DAY = 86_400
GAP = timedelta(seconds=3)


def running(time, seconds, *stores):
    """These servers beat for that long."""
    for _ in range(seconds):
        time.passes(1)
        for store in stores:
            assert store.heartbeat.beat() == []


def timed(store):
    table, _ = seated(clock=Clock(60, 0))
    store.create(table)
    store.heartbeat.beat()
    return table.id


def left(store, table_id, time):
    """The seconds on the clock, on which the replayed events and the stored deadline agree."""
    deadline = store.load(table_id).deadline
    assert store.overdue(deadline) == [table_id]
    assert store.overdue(deadline - timedelta(milliseconds=1)) == []
    return (deadline - time.now()).total_seconds()


@pytest.mark.parametrize("down", [1, DAY])
def test_the_clock_goes_on_from_where_a_stop_left_it_and_runs_out_unwatched(tmp_path, time, down):
    path = str(tmp_path / "tables.sqlite")
    with application(path) as client:
        both = Guest.create(client, terms=EVENING)
        time.passes(160)
        before = both.listed()
    time.passes(down)
    with application(path) as both.http:
        assert seconds_to(both.listed()["deadline"], time) == 660 - 160
        assert both.listed()["updated"] == both.table()["updated"] == before["updated"]
        time.passes(499)
        poll(both.http)
        assert both.listed()["outcome"] is None
        time.passes(1)
        poll(both.http)
        assert both.listed()["seats"][0]["out"] == "timeout"


def test_a_move_that_comes_as_the_machine_wakes_is_in_time_and_costs_nothing(time):
    with application("sqlite://", GAP) as client:
        both = Guest.create(client, terms=EVENING)
        move = both.move()
        time.passes(DAY)
        assert both.post("/events", **move).is_success
        assert both.table()["reserves"] == [600, 600]


def test_a_killed_server_costs_nothing_however_many_come_back(database, time):
    with serving(database) as db_pool:
        killed = Store(db_pool)
        table_id = timed(killed)
        running(time, 10, killed)
        time.passes(DAY)
        # `citywright tables` does this with no server.
        table = killed.load(table_id)
        killed.append(table.noting("rekey", None), table.next)
        assert [Store(db_pool).heartbeat.beat() for _ in range(2)] == [[table_id], []]
        assert left(killed, table_id, time) == 50


def test_one_server_of_two_stopping_is_not_downtime(postgres, time):
    with serving(postgres.new_database()) as db_pool:
        one, other = Store(db_pool), Store(db_pool)
        table_id = timed(one)
        running(time, 5, one, other)
        running(time, 10, one)
        running(time, 5, other, Store(db_pool), one)
        assert left(other, table_id, time) == 40


def test_a_restored_backup_has_the_clocks_as_they_were(database, tmp_path, time):
    first, backup = str(tmp_path / "first.sqlite"), tmp_path / "backup.gz"
    with serving(first) as db_pool:
        store = Store(db_pool)
        table_id = timed(store)
        running(time, 10, store)
        backups.back_up(first, backup, lambda _: None)
    time.passes(DAY)
    backups.restore(database, backup, lambda _: None)
    with serving(database) as db_pool:
        store = Store(db_pool)
        store.heartbeat.beat()
        assert left(store, table_id, time) == 50


def test_with_no_heartbeat_as_after_an_upgrade_the_turn_starts_again(database, time):
    with serving(database) as db_pool:
        store = Store(db_pool)
        table_id = timed(store)
        running(time, 10, store)
        with db_pool.begin() as db:
            db.execute(schema.heartbeats.delete())
        time.passes(DAY)
        store.heartbeat.beat()
        assert left(store, table_id, time) == 60
