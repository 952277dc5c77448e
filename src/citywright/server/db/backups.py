"""Backups: one format for SQLite and PostgreSQL, which docs/host/database.md describes.

A backup holds its database's rows as they are, at that database's revision. Restoring builds that
revision, fills it and migrates it, so an old backup needs no code of its own.
"""

import gzip
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from io import BufferedIOBase
from itertools import islice
from pathlib import Path
from typing import Any

import msgspec
import sqlalchemy as sa
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError, StatementError

from citywright.core.errors import quoted
from citywright.core.files import replacing
from citywright.server.db import server_lock
from citywright.server.db.connection import PRIVATE, lift_timeouts, sqlite_file
from citywright.server.db.database import (
    REVISIONS,
    Unusable,
    layout,
    make_private,
    migrate,
    migrating,
    opened,
    revision,
)
from citywright.server.db.relay import SERVING_LOCK
from citywright.tables.backup_file import FORMAT, VERSION, BackupError, BackupReader
from citywright.tables.rows import utc

BATCH_ROWS = 2000

Progress = Callable[[int], None]
"""Is told how many rows are done."""
Counts = dict[str, int]
"""The number of rows in each of the database's tables."""


def back_up(database: str | None, path: Path, progress: Progress) -> Counts:
    """Write the database as it stood at one moment. Servers go on writing meanwhile."""
    counts: Counts = {}
    with opened(database, create=False) as db_pool, _new_file(path) as file:
        with db_pool.connect() as db:
            # A SQLite transaction is a snapshot already.
            if db_pool.name == "postgresql":
                db.execution_options(isolation_level="REPEATABLE READ", postgresql_readonly=True)
            lift_timeouts(db)
            tables = layout(db)
            _write(file, [{"format": FORMAT, "version": VERSION, "schema": revision(db)}])
            for name, table in tables.items():
                _write(file, [{"table": name, "columns": [str(c.name) for c in table.columns]}])
                counts[name] = 0
                query = table.select().execution_options(yield_per=BATCH_ROWS)
                for rows in db.execute(query).partitions():
                    _write(file, [[_portable(value) for value in row] for row in rows])
                    counts[name] += len(rows)
                    progress(sum(counts.values()))
        _write(file, [{"end": counts}])
    db_pool.dispose()
    return counts


def restore(database: str | None, path: Path, progress: Progress) -> Counts:
    """Fill a database that holds no games and that no server is using, wholly or not at all."""
    with (
        _reading(path) as backup,
        server_lock.held(database),
        opened(database, create=True) as db_pool,
        migrating(db_pool) as db,
    ):
        _clear(db)
        if file := sqlite_file(database):
            make_private(file)
        migrate(db, backup.header["schema"])
        try:
            counts = _fill(db, backup, progress)
        except (ValueError, OverflowError, StatementError) as problem:
            of_rows = isinstance(problem, DataError | IntegrityError)
            if isinstance(problem, BackupError | DBAPIError) and not of_rows:
                raise
            raise backup.damaged(str(getattr(problem, "orig", problem))) from None
        migrate(db, REVISIONS[-1])
    db_pool.dispose()
    return counts


@contextmanager
def _new_file(path: Path) -> Iterator[BufferedIOBase]:
    """The file appears only when it is whole and on disk, and only its owner may read it."""
    try:
        if path.exists():
            raise BackupError(f"{str(path)!r} already exists. Back up under a new name.")
        with (
            replacing(path, PRIVATE) as file,
            gzip.GzipFile("", "wb", compresslevel=6, fileobj=file) as packed,
        ):
            yield packed
    except OSError as problem:
        raise BackupError(f"Cannot write {str(path)!r}: {problem.strerror}.") from None


def _write(file: BufferedIOBase, lines: list[object]) -> None:
    file.write(msgspec.json.Encoder().encode_lines(lines))


def _portable(value: object) -> object:
    return utc(value) if isinstance(value, datetime) else value


@contextmanager
def _reading(path: Path) -> Iterator[BackupReader]:
    with ExitStack() as stack:
        try:
            file = stack.enter_context(path.open("rb"))
        except OSError as problem:
            raise BackupError(f"Cannot read {str(path)!r}: {problem.strerror}.") from None
        yield BackupReader(file, repr(str(path)), REVISIONS)


def _clear(db: sa.Connection) -> None:
    """Drop the empty tables that a server leaves by merely starting."""
    if revision(db) is None:
        return
    tables = layout(db)
    if db.dialect.name == "postgresql":
        if not db.scalar(sa.select(sa.func.pg_try_advisory_xact_lock(SERVING_LOCK))):
            raise Unusable("a server is using it. Stop that first")
        # A server that is connecting again could add a game between the look and the drop.
        db.exec_driver_sql("LOCK TABLE tables")
    kept = [t for n, t in tables.items() if n not in ("heartbeats", "players", "player_keys")]
    if any(db.execute(table.select().limit(1)).first() for table in kept):
        raise Unusable("it already holds games, which are kept. Restore into a new --database")
    for table in reversed(tables.values()):
        table.drop(db)
    db.exec_driver_sql("DROP TABLE alembic_version")


def _fill(db: sa.Connection, backup: BackupReader, progress: Progress) -> Counts:
    tables = layout(db)
    for name, names, rows in backup.sections():
        if name not in tables:
            raise ValueError(f"its schema has no {quoted(name)}")
        columns = _columns(tables[name], names)
        stored = ({c.name: _stored(c, v) for c, v in zip(columns, r, strict=True)} for r in rows)
        while batch := list(islice(stored, BATCH_ROWS)):
            db.execute(tables[name].insert(), batch)
            progress(sum(backup.counts.values()))
    if len(backup.counts) < len(tables):
        raise ValueError("it lacks a part of its schema")
    return backup.counts


def _columns(table: sa.Table, names: list[str]) -> list[sa.Column[Any]]:
    if sorted(names) != sorted(table.columns.keys()):
        raise ValueError(f"the columns of {quoted(table.name)} are not those of its schema")
    for column in table.columns:
        if isinstance(column.type, sa.JSON):
            column.type = sa.JSON(none_as_null=bool(column.nullable))
    return [table.columns[name] for name in names]


def _stored(column: sa.Column[Any], value: object) -> object:
    if isinstance(column.type, sa.DateTime) and value is not None:
        return datetime.fromisoformat(str(value)).astimezone(UTC)
    return value
