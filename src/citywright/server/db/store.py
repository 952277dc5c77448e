"""Tables in the database. Every method blocks, and one that writes returns once it is durable."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, fields
from datetime import datetime
from typing import Any, NamedTuple

import sqlalchemy as sa
from msgspec import UNSET, structs
from msgspec.structs import replace
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import IntegrityError

from citywright.core.errors import CitywrightError
from citywright.server.db import player_tables, plays, schema
from citywright.server.db.connection import batches
from citywright.server.db.database import relay_for
from citywright.server.db.heartbeat import Heartbeat
from citywright.server.ops import metrics
from citywright.tables import tokens
from citywright.tables.errors import Refusal, no_such_table
from citywright.tables.events import OF_TOKENS, SEATING, Event
from citywright.tables.history.log import may_change_logs
from citywright.tables.messages import Seat, TableKeys, TableSummary
from citywright.tables.players.store import NOTHING, Holding
from citywright.tables.rows import progress, row_of, summary, unplayed, utc
from citywright.tables.table import Table
from citywright.tables.tokens import Digests, Grant, Grants

# Checked before any query, since PostgreSQL fails on some text, such as NUL.
_ID = re.compile(r"[\w-]{1,64}", re.ASCII)
_TABLES = schema.tables.c
_REMATCH = (
    sa.select(schema.events.c.detail)
    .filter_by(table_id=_TABLES.id, kind="rematch")
    .order_by(schema.events.c.number.desc())
    .limit(1)
)
_OLD_WORDS = sa.exists().where(
    _TABLES.verdict.is_not(None),
    schema.events.c.table_id == _TABLES.id,
    schema.events.c.kind.in_(("hand-over", "resign", "timeout")),
    sa.func.coalesce(schema.events.c.detail, "").not_like("%:%"),
)
"""Whether the first release stored the verdict, which then named no stand-in."""
_LISTED = [
    *(c for c in _TABLES if c.name not in ("edition_copy", "secret", "known_deals")),
    _REMATCH.scalar_subquery().label("rematch"),
    _OLD_WORDS.label("old_words"),
]
_EVENTS_SINCE = (
    schema.events.select()
    .where(schema.events.c.table_id == sa.bindparam("id"))
    .where(schema.events.c.number >= sa.bindparam("since"))
    .order_by(schema.events.c.number)
)
_EVENT_FIELDS = [field.name for field in fields(Event)]
_ADD_EVENTS = schema.events.insert()
_UPDATE = schema.tables.update().where(_TABLES.id == sa.bindparam("table_id"))


class Addition(NamedTuple):
    """A table's events from a number on, and perhaps a rematch to store with them."""

    table: Table
    since: int
    rematch: Table | None = None


class Store:
    def __init__(self, db_pool: sa.Engine) -> None:
        self.relay = relay_for(db_pool)
        self.heartbeat = Heartbeat(db_pool, self.relay)
        self.has_one_writer = db_pool.name == "sqlite"
        self._db_pool = self._reader = db_pool
        if db_pool.name == "postgresql":
            # A table is read by several queries, which must all see it at one moment.
            self._reader = db_pool.execution_options(isolation_level="REPEATABLE READ")

    def create(
        self, table: Table, player_id: str | None = None, holding: Holding = NOTHING
    ) -> None:
        with metrics.WRITE_SECONDS.time(), self._db_pool.begin() as db:
            _create(db, table)
            # The player may have been erased or merged meanwhile. The table's keys still open it.
            if player_id and player_tables.lock(db, player_id):
                player_tables.hold(db, player_id, table, holding, opened=True)
        _count(table, 0, created=True)

    def append(self, table: Table, since: int, rematch: Table | None = None) -> bool:
        """Add the events from that number on, all or none. False if a number is taken."""
        return self._add([Addition(table, since, rematch)])

    def append_all(self, additions: Sequence[Addition]) -> list[bool]:
        """Append each, in one commit unless one of them has to be refused."""
        if len(additions) > 1 and self._add(additions):
            return [True] * len(additions)
        return [self.append(*addition) for addition in additions]

    def grant(self, table_id: str, grants: Grants) -> None:
        try:
            with self._db_pool.begin() as db:
                _put_grants(db, table_id, grants)
        except IntegrityError:
            raise no_such_table() from None

    def load(self, table_id: str) -> Table:
        if not is_table_id(table_id):
            raise no_such_table()
        with self._reader.connect() as db:
            row = db.execute(schema.tables.select().filter_by(id=table_id)).first()
            if row is None:
                raise no_such_table()
            seats, grants = _seats(db, [table_id])[table_id], _grants(db, [table_id])[table_id]
            events = _events(db, table_id, since=0)
        try:
            return unplayed(row, seats, grants).after(events)
        except CitywrightError as problem:
            raise Refusal(500, f"This release cannot replay the stored table. {problem}") from None

    def refreshed(self, table: Table) -> Table:
        """The table with what another process has added, or this very table if nothing."""
        with self._reader.connect() as db:
            events, grants = _events(db, table.id, table.next), _grants(db, [table.id])[table.id]
        if not grants:
            raise no_such_table()
        if any(event.kind in SEATING for event in events):
            return self.load(table.id)
        if grants != table.grants:
            table = replace(table, grants=grants)
        return table.after(events) if events else table

    def summaries(self, keys: Sequence[TableKeys]) -> list[TableSummary]:
        """The tables that these keys open, the latest played first."""
        held: dict[str, Digests] = defaultdict(frozenset)
        for key in keys:
            if is_table_id(key.id):
                held[key.id] |= tokens.digests(key.tokens)
        return [summary for summary, _ in self.listings(held)]

    def listings(self, held: Mapping[str, Digests]) -> list[tuple[TableSummary, list[int]]]:
        """The same by digests, each with the seats whose answer a take-back waits for."""
        listed = []
        for ids in batches(list(held)):
            with self._reader.connect() as db:
                yours = {}
                for table_id, grants in _grants(db, ids).items():
                    with suppress(Refusal):
                        yours[table_id] = tokens.access(grants, held[table_id]).seats
                seats = _seats(db, yours)
                rows = db.execute(sa.select(*_LISTED).where(_TABLES.id.in_(list(yours)))).all()
            listed += [(self._summary(r, seats[r.id], yours[r.id]), r.asked or []) for r in rows]
        return sorted(listed, key=lambda each: each[0].updated, reverse=True)

    def every_summary(self) -> list[TableSummary]:
        """For the database's owner, who needs no key. The latest played first."""
        with self._reader.connect() as db:
            rows = db.execute(sa.select(*_LISTED).order_by(_TABLES.updated.desc())).all()
            seats: dict[str, list[Seat]] = {}
            for ids in batches([row.id for row in rows]):
                seats |= _seats(db, ids)
        return [self._summary(row, seats[row.id], ()) for row in rows]

    def has_unclaimed(self) -> bool:
        """Whether any unfinished table is on no player's list."""
        unlisted = ~sa.exists().where(schema.player_tables.c.table_id == _TABLES.id)
        with self._db_pool.connect() as db:
            return bool(
                db.scalar(sa.select(sa.exists().where(_TABLES.verdict.is_(None), unlisted)))
            )

    def awaiting_bots(self, limit: int) -> list[str]:
        """The ids of the latest tables where a bot or an automaton is to move."""
        query = sa.select(_TABLES.id).where(_TABLES.machine_to_move == sa.true())
        with self._db_pool.connect() as db:
            return list(db.scalars(query.order_by(_TABLES.updated.desc()).limit(limit)))

    def overdue(self, moment: datetime) -> list[str]:
        """The ids of the tables whose actor had run out of time by then."""
        with self._db_pool.connect() as db:
            return list(db.scalars(sa.select(_TABLES.id).where(_TABLES.deadline <= moment)))

    def _add(self, additions: Sequence[Addition]) -> bool:
        updates = [{"table_id": table.id, **progress(table)} for table, _, _ in additions]
        logged = [table for table, since, _ in additions if may_change_logs(table, since)]
        try:
            with metrics.WRITE_SECONDS.time(), self._db_pool.begin() as db:
                plays.lock_players_at(db, [table.id for table in logged])
                # First, since of two writers that race, the one with this key writes the rest.
                _add_events(db, additions)
                db.execute(_UPDATE, updates)
                for table, since, rematch in additions:
                    kinds = {event.kind for event in table.events[since:]}
                    if kinds - {"move", "take-back"}:
                        _put_seats(db, table)
                    if "revoke" in kinds:
                        db.execute(schema.tokens.delete().filter_by(table_id=table.id))
                    if kinds & {*SEATING, *OF_TOKENS}:
                        _put_grants(db, table.id, table.grants)
                    if rematch:
                        _create(db, rematch)
                    player_tables.follow(db, table, kinds, rematch)
                    self.relay.announce(db, table.id)
                for table in logged:
                    player_tables.log(db, table)
        except IntegrityError:
            return False
        for table, since, rematch in additions:
            _count(table, since, created=False)
            if rematch:
                _count(rematch, 0, created=True)
        return True

    def _summary(self, row: Any, seats: list[Seat], yours: Collection[int]) -> TableSummary:
        waiting = any(seat.kind == "open" for seat in seats)
        # The first schema stored no actor.
        if row.old_words or (row.actor is None and row.verdict is None and not waiting):
            with suppress(Refusal):
                return self.load(row.id).summary(yours)
        return summary(row, seats, yours, row.rematch)


def is_table_id(text: str) -> bool:
    return bool(_ID.fullmatch(text))


def delete_tables(db: sa.Connection, ids: Collection[str]) -> None:
    for part in (schema.player_tables, schema.events, schema.tokens, schema.seats):
        db.execute(part.delete().where(part.c.table_id.in_(ids)))
    db.execute(schema.tables.delete().where(_TABLES.id.in_(ids)))


def _create(db: sa.Connection, table: Table) -> None:
    db.execute(schema.tables.insert(), structs.asdict(row_of(table)))
    _put_seats(db, table)
    _put_grants(db, table.id, table.grants)
    _add_events(db, [Addition(table, 0)])


def _count(table: Table, since: int, *, created: bool) -> None:
    if created:
        metrics.TABLES_CREATED.labels(table.game.name).inc()
    for event in table.events[since:]:
        metrics.EVENTS.labels(table.game.name, event.kind).inc()


def _add_events(db: sa.Connection, additions: Sequence[Addition]) -> None:
    rows = [
        {"table_id": table.id} | {name: getattr(event, name) for name in _EVENT_FIELDS}
        for table, since, _ in additions
        for event in table.events[since:]
    ]
    if rows:
        db.execute(_ADD_EVENTS, rows)


def _put_seats(db: sa.Connection, table: Table) -> None:
    rows = [
        {"seat": n, "name": seat.name, "kind": seat.kind, "bot": seat.bot}
        | {"stand_in": seat.stand_in or None, "out": seat.out or None}
        for n, seat in enumerate(table.seats)
    ]
    _put(db, schema.seats, table.id, rows)


def _put_grants(db: sa.Connection, table_id: str, grants: Grants) -> None:
    # In one order, so that two writers cannot each wait for a row that the other holds.
    rows = [{"digest": digest, **asdict(grants[digest])} for digest in sorted(grants)]
    _put(db, schema.tokens, table_id, rows)


def _put(
    db: sa.Connection, into: sa.Table, table_id: str, rows: Sequence[Mapping[str, object]]
) -> None:
    """Insert the rows, or overwrite those with the same keys."""
    insert: Any = (postgresql if db.dialect.name == "postgresql" else sqlite).insert(into)
    values = {c.name: insert.excluded[c.name] for c in into.c if not c.primary_key}
    upsert = insert.on_conflict_do_update(index_elements=list(into.primary_key), set_=values)
    db.execute(upsert, [{"table_id": table_id, **row} for row in rows])


def _seats(db: sa.Connection, ids: Collection[str]) -> dict[str, list[Seat]]:
    seats = defaultdict(list)
    query = schema.seats.select().where(schema.seats.c.table_id.in_(list(ids))).order_by("seat")
    for row in db.execute(query):
        seat = Seat(row.name, row.kind, row.bot, row.stand_in or UNSET, row.out or UNSET)
        seats[row.table_id].append(seat)
    return seats


def _grants(db: sa.Connection, ids: Collection[str]) -> dict[str, dict[str, Grant]]:
    grants: dict[str, dict[str, Grant]] = defaultdict(dict)
    for row in db.execute(schema.tokens.select().where(schema.tokens.c.table_id.in_(list(ids)))):
        grants[row.table_id][row.digest] = Grant(row.role, row.seat)
    return grants


def _events(db: sa.Connection, table_id: str, since: int) -> list[Event]:
    rows = db.execute(_EVENTS_SINCE, {"id": table_id, "since": since})
    return [Event(r.number, r.kind, r.seat, r.move, r.ply, utc(r.at), r.detail) for r in rows]
