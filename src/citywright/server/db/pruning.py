"""Deleting old tables, a few at a time, so that a running server never waits long."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from citywright.server.db import schema
from citywright.server.db.connection import batches
from citywright.server.db.database import connected
from citywright.server.db.store import Store, delete_tables
from citywright.tables.errors import Refusal

BATCH_TABLES = 100
PAUSE_SECONDS = 0.03
_TABLES, _EVENTS = schema.tables.c, schema.events.c


@dataclass
class Pruned:
    finished: int = 0
    unfinished: int = 0
    kept: int = 0
    listed: int = 0
    """Those of the deleted that were on a player's list."""


def prune(
    database: str | None,
    before: datetime,
    progress: Callable[[int], None],
    *,
    unfinished: bool,
    dry_run: bool,
) -> Pruned:
    """Delete the finished tables that nobody has played since ``before``, or all such tables.

    A table and its rematch stay or go together, since the links of one lead to the other.
    """
    pruned = Pruned()
    with connected(database) as db_pool:
        store = Store(db_pool)
        found = dict(_old(db_pool, store, before))
        old = {table_id for table_id, finished in found.items() if finished or unfinished}
        ids = sorted(_unlinked(db_pool, old))
        for batch in batches(ids, BATCH_TABLES):
            listed = _listed(db_pool, batch)
            gone = batch if dry_run else _delete(db_pool, store, batch, before)
            pruned.finished += sum(found[table_id] for table_id in gone)
            pruned.unfinished += sum(not found[table_id] for table_id in gone)
            pruned.listed += len(listed.intersection(gone))
            progress(pruned.finished + pruned.unfinished)
        with db_pool.connect() as db:
            stored = db.scalar(sa.select(sa.func.count()).select_from(schema.tables)) or 0
    pruned.kept = stored - len(ids) if dry_run else stored
    return pruned


def _old(db_pool: sa.Engine, store: Store, before: datetime) -> Iterator[tuple[str, bool]]:
    """Each old table's id, and whether its game was played to an end."""
    query = sa.select(_TABLES.id, _TABLES.origin, _TABLES.verdict.is_not(None))
    with db_pool.connect() as db:
        rows = db.execute(query.where(_TABLES.updated < before)).all()
    for table_id, origin, over in rows:
        try:
            # An imported table is over wherever its record stops.
            yield table_id, store.load(table_id).history.over if origin == "imported" else over
        except Refusal:
            yield table_id, False


def _listed(db_pool: sa.Engine, ids: Sequence[str]) -> set[str]:
    held = schema.player_tables.c.table_id
    with db_pool.connect() as db:
        return set(db.scalars(sa.select(held).where(held.in_(ids))))


def _unlinked(db_pool: sa.Engine, old: set[str]) -> set[str]:
    """Those of these tables that no chain of rematches joins to a table that is not among them."""
    rematches = sa.select(_EVENTS.table_id, _TABLES.id).where(
        _EVENTS.kind == "rematch", _EVENTS.detail == _TABLES.id
    )
    pairs: list[set[str]] = []
    with db_pool.connect() as db:
        for batch in batches(list(db.scalars(sa.select(_TABLES.id)))):
            pairs += map(set, db.execute(rematches.where(_EVENTS.table_id.in_(batch))))
    while linked := set[str]().union(*(pair & old for pair in pairs if pair - old)):
        old = old - linked
    return old


def _delete(db_pool: sa.Engine, store: Store, ids: Sequence[str], before: datetime) -> list[str]:
    # A table that is locked is being played at this very moment.
    untouched = sa.select(_TABLES.id).where(_TABLES.id.in_(ids), _TABLES.updated < before)
    with db_pool.execution_options(writing=True).begin() as db:
        gone = list(db.scalars(untouched.with_for_update(skip_locked=True)))
        delete_tables(db, gone)
        for table_id in gone:
            store.relay.announce(db, table_id)
    # SQLite has no queue for its lock: a waiting server polls, and must find it free.
    time.sleep(PAUSE_SECONDS)
    return gone
