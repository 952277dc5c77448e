"""From what ``--database`` says to a pool of connections, set up for SQLite or for PostgreSQL."""

import math
import re
import sqlite3
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import platformdirs
import sqlalchemy as sa
from sqlalchemy.exc import SQLAlchemyError

from citywright.core.errors import missing_extra
from citywright.tables.errors import StartError

TIMEOUT_SECONDS = 10
SILENCE_SECONDS = TIMEOUT_SECONDS + 2
"""Longer, so that a server that is only slow says so itself."""
PRIVATE = 0o600
EXAMPLE_URL = "postgresql://USER@HOST/NAME"
# With these, a database that has vanished from the network fails in seconds and not in hours.
# The URL's query can replace them.
LIBPQ_SETTINGS = {
    "application_name": "citywright",
    "client_encoding": "utf8",
    "connect_timeout": "5",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": f"{TIMEOUT_SECONDS}000",
}
SESSION_SETTINGS = (
    "SET TIME ZONE 'UTC'",
    f"SET statement_timeout = '{TIMEOUT_SECONDS}s'",
    # A process that hangs in mid-write must not keep its table locked against the others.
    f"SET idle_in_transaction_session_timeout = '{TIMEOUT_SECONDS}s'",
)


def locate(database: str | None) -> sa.URL:
    """Read a URL or a SQLite file's path. No message repeats it, as it may hold a password."""
    if database is None:
        folder = platformdirs.user_data_path("citywright", appauthor=False)
        return sa.URL.create("sqlite", database=str(folder / "tables.sqlite"))
    text = database.strip()
    unknown = StartError(f"The database is neither a file's path nor a URL like {EXAMPLE_URL}.")
    if "://" not in text:
        if not text or re.search(r"^postgres(ql)?:|\b(dbname|password)=", text, re.IGNORECASE):
            raise unknown
        return sa.URL.create("sqlite", database=str(Path(text).expanduser()))
    scheme, _, rest = text.partition("://")
    kind = scheme.lower().partition("+")[0]
    if kind == "sqlite" and rest[:1] in ("", "/"):
        return sa.make_url(f"sqlite://{rest}")
    if kind not in ("postgres", "postgresql"):
        raise unknown
    try:
        from psycopg import ProgrammingError, conninfo
    except ImportError:
        raise missing_extra("PostgreSQL", "psycopg", "postgres") from None
    try:
        # SQLAlchemy's own parser knows neither a list of hosts nor a socket's folder.
        settings = {k: str(v) for k, v in conninfo.conninfo_to_dict(f"postgresql://{rest}").items()}
    except (ProgrammingError, UnicodeError):
        raise unknown from None
    # Such a password would be read, and shown, as part of the host or the database's name.
    if "@" in settings.get("host", "")[1:] + settings.get("dbname", ""):
        raise StartError("In the URL's user and password, write an @ as %40 and a / as %2F.")
    if not re.fullmatch(r"[\d,]*", settings.get("port", "")):
        raise unknown
    return sa.URL.create("postgresql", query=settings)


def sqlite_file(database: str | None) -> Path | None:
    """None for PostgreSQL, and for a database in memory."""
    name = locate(database).database
    return Path(name) if name and name != ":memory:" else None


def make_folder(path: Path) -> None:
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as problem:
        raise StartError(f"Cannot make {problem.filename!r}: {problem.strerror}.") from None


def shown(url: sa.URL) -> str:
    """The database's name for a message, without its password."""
    if url.get_backend_name() == "sqlite":
        return repr(url.database)
    public = ("dbname", "host", "port", "user")
    return repr(" ".join(f"{key}={url.query[key]}" for key in public if key in url.query))


def db_pool_for(url: sa.URL) -> sa.Engine:
    """Transactions with the execution option ``writing`` take SQLite's write lock at once."""
    return _sqlite(url) if url.get_backend_name() == "sqlite" else _postgresql(url)


def cause(failure: SQLAlchemyError) -> str:
    """Why the database failed, in words for a player: no address, user, query or row."""
    original = getattr(failure, "orig", None)
    if original is None:
        return "it is too busy"
    if not hasattr(original, "diag"):
        return str(original)
    return original.diag.message_primary or "it cannot be reached"


def batches(ids: Sequence[str], size: int = 500) -> Iterator[Sequence[str]]:
    """A query takes only so many parameters."""
    return (ids[start : start + size] for start in range(0, len(ids), size))


def _sqlite(url: sa.URL) -> sa.Engine:
    # SQLite has one writer at a time, so threads queue for one connection and never poll a lock.
    db_pool = sa.create_engine(
        url,
        poolclass=sa.QueuePool,
        pool_size=1,
        max_overflow=0,
        hide_parameters=True,
        connect_args={"check_same_thread": False, "timeout": TIMEOUT_SECONDS},
    )

    @sa.event.listens_for(db_pool, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        # Left to itself, the driver would run a migration's statements outside the transaction.
        connection.isolation_level = None
        for pragma in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")

    @sa.event.listens_for(db_pool, "begin")
    def begin(connection: sa.Connection) -> None:
        # One that reads first and then writes fails, without waiting, if another wrote between.
        writing = connection.get_execution_options().get("writing")
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")

    return db_pool


def _postgresql(url: sa.URL) -> sa.Engine:
    from citywright.server.db.postgres_connection import ConnectionWithTimeout

    db_pool = sa.create_engine(
        "postgresql+psycopg://",
        connect_args={**LIBPQ_SETTINGS, **url.query},
        pool_size=5,
        max_overflow=5,
        pool_timeout=TIMEOUT_SECONDS,
        pool_pre_ping=True,
        hide_parameters=True,
    )

    @sa.event.listens_for(db_pool, "do_connect")
    def connect(_dialect: object, _record: object, arguments: Any, keywords: Any) -> object:
        connection = ConnectionWithTimeout.connect(*arguments, **keywords)
        connection.timeout_seconds = SILENCE_SECONDS
        connection.execute("; ".join(SESSION_SETTINGS))
        connection.commit()
        return connection

    @sa.event.listens_for(db_pool, "checkin")
    def restore_timeout(connection: ConnectionWithTimeout | None, _record: object) -> None:
        if connection is not None:
            connection.timeout_seconds = SILENCE_SECONDS

    return db_pool


def lift_timeouts(db: sa.Connection) -> None:
    """Lift from this transaction the time limits that suit a move."""
    if db.dialect.name == "postgresql":
        db.exec_driver_sql("SET LOCAL statement_timeout = 0")
        db.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
        connection: Any = db.connection.driver_connection
        connection.timeout_seconds = math.inf
