"""Changes that come together share a commit, and each still gets its own answer."""

import asyncio
import threading

import pytest
import sqlalchemy as sa
from sqlalchemy.exc import OperationalError

from citywright.server.db.store import Addition, Store
from citywright.server.live.group_commit import GroupCommit
from tests.server.stores import after, seated, serving


@pytest.fixture
def db_pool(tmp_path):
    with serving(str(tmp_path / "tables.sqlite")) as db_pool:
        yield db_pool


def stored_tables(store):
    tables = [seated()[0] for _ in range(3)]
    for table in tables:
        store.create(table)
    return tables


async def move_at_each(group_commit, tables):
    writes = [group_commit.append(Addition(after(table, 1), table.next)) for table in tables]
    return await asyncio.gather(*writes, return_exceptions=True)


def test_moves_that_come_together_take_one_commit(db_pool):
    store, commits = Store(db_pool), []
    tables = stored_tables(store)
    sa.event.listen(db_pool, "commit", commits.append)
    assert asyncio.run(move_at_each(GroupCommit(store), tables)) == [True] * 3
    assert len(commits) == 1
    assert [store.load(table.id).ply for table in tables] == [table.ply + 1 for table in tables]


def test_one_that_lost_a_race_spoils_no_other(db_pool):
    store = Store(db_pool)
    tables = stored_tables(store)
    winner = after(tables[1], 2, choice=-1)
    assert store.append(winner, tables[1].next)
    assert asyncio.run(move_at_each(GroupCommit(store), tables)) == [True, False, True]
    assert [store.load(table.id).ply - table.ply for table in tables] == [1, 2, 1]
    assert store.load(winner.id) == winner


def test_a_failed_commit_fails_all_who_shared_it_and_the_next_goes_through(db_pool):
    store = Store(db_pool)
    tables, group_commit = stored_tables(store), GroupCommit(store)

    def full_disk(_db):
        raise OperationalError("COMMIT", None, OSError("the disk is full"))

    async def twice():
        sa.event.listen(db_pool, "commit", full_disk)
        failures = await move_at_each(group_commit, tables)
        assert [type(failure) for failure in failures] == [OperationalError] * 3
        sa.event.remove(db_pool, "commit", full_disk)
        assert [store.load(table.id) for table in tables] == tables
        assert await move_at_each(group_commit, tables) == [True] * 3

    asyncio.run(twice())


def test_one_who_stops_waiting_holds_up_no_other(db_pool):
    store = Store(db_pool)
    tables, group_commit = stored_tables(store), GroupCommit(store)

    async def leave_early():
        first, *others = (
            asyncio.create_task(move_at_each(group_commit, [table])) for table in tables
        )
        await asyncio.sleep(0)
        await asyncio.sleep(0)
        first.cancel()
        return await asyncio.gather(*others)

    assert asyncio.run(leave_early()) == [[True], [True]]


@pytest.mark.parametrize("one_writer", [True, False])
def test_one_who_stops_waiting_goes_on_only_once_the_commit_has_landed(db_pool, one_writer):
    store, begun, allowed = Store(db_pool), threading.Event(), threading.Event()
    store.has_one_writer = one_writer
    table = stored_tables(store)[0]
    sa.event.listen(db_pool, "commit", lambda _: (begun.set(), allowed.wait(60)))

    async def leave_early():
        moving = asyncio.create_task(
            GroupCommit(store).append(Addition(after(table, 1), table.next))
        )
        await asyncio.to_thread(begun.wait, 60)
        moving.cancel()
        left_early, _ = await asyncio.wait([moving], timeout=0.05)
        allowed.set()
        await asyncio.wait([moving])
        return left_early, moving.cancelled()

    assert asyncio.run(leave_early()) == (set(), True)
    assert store.load(table.id).ply == table.ply + 1
