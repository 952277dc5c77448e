"""Opening the database, and bringing its schema up to date."""

import sqlite3
from contextlib import closing
from pathlib import Path

import platformdirs
import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError, DBAPIError

from citywright.core.errors import quoted
from citywright.server.errors import StartError

MIGRATIONS = Path(__file__).with_name("migrations")


def connect(database: str | None) -> sa.Engine:
    """Open a SQLAlchemy URL, a SQLite file's path, or by default the user's own database."""
    try:
        url = _locate(database)
        engine = _sqlite(url) if url.get_backend_name() == "sqlite" else sa.create_engine(url)
    except OSError as problem:
        raise StartError(f"Cannot make {problem.filename!r}: {problem.strerror}.") from None
    except (ArgumentError, ValueError):
        # The text is not repeated, as it may hold a password.
        raise StartError("The database is neither a file's path nor a SQLAlchemy URL.") from None
    except ImportError as problem:
        raise StartError(f"That database needs the Python package {problem.name}.") from None
    try:
        _migrate(engine)
        if engine.name == "sqlite":
            # Only now, since it changes the file: one that was refused stays as it was.
            with closing(engine.raw_connection()) as raw:
                raw.cursor().execute("PRAGMA journal_mode = WAL").close()
    except (DBAPIError, sqlite3.Error, StartError) as problem:
        engine.dispose()
        cause = str(getattr(problem, "orig", problem)).strip().rstrip(".")
        where = url.database if engine.name == "sqlite" else url.set(query={}).render_as_string()
        raise StartError(f"Cannot use the database {where!r}: {cause}.") from None
    return engine


def _locate(database: str | None) -> sa.URL:
    if database is None:
        path = platformdirs.user_data_path("citywright", appauthor=False) / "tables.sqlite"
    elif "://" in database:
        return sa.make_url(database)
    else:
        path = Path(database).expanduser()
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    return sa.URL.create("sqlite", database=str(path))


def _sqlite(url: sa.URL) -> sa.Engine:
    # SQLite has one writer at a time, so threads queue for one connection and never poll a lock.
    engine = sa.create_engine(
        url,
        poolclass=sa.QueuePool,
        pool_size=1,
        max_overflow=0,
        connect_args={"check_same_thread": False},
    )

    @sa.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        # Left to itself, the driver would run a migration's statements outside the transaction.
        connection.isolation_level = None
        for pragma in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")

    @sa.event.listens_for(engine, "begin")
    def begin(connection: sa.Connection) -> None:
        # A migration reads and then writes, so it locks out a server that starts beside it.
        migrating = connection.get_execution_options().get("migrating")
        connection.exec_driver_sql("BEGIN IMMEDIATE" if migrating else "BEGIN")

    return engine


def _migrate(engine: sa.Engine) -> None:
    # A migration's file starts with its revision, which spares a warm start importing Alembic.
    known = sorted(path.name[:4] for path in MIGRATIONS.glob("versions/[0-9]*.py"))
    with engine.execution_options(migrating=True).begin() as connection:
        version = _version(connection)
        if version == known[-1]:
            return
        if version is not None and version not in known:
            raise StartError(
                f"its schema is {quoted(version)}, from a newer release than this one, which "
                f"knows up to {known[-1]!r}. Upgrade Citywright, or pass another --database"
            )
        from alembic import command, config

        settings = config.Config(attributes={"connection": connection})
        settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        command.upgrade(settings, "head")


def _version(connection: sa.Connection) -> str | None:
    names = sa.inspect(connection).get_table_names()
    if not names:
        return None
    if "alembic_version" not in names:
        raise StartError("it holds another program's data")
    version: str | None = connection.scalar(sa.text("SELECT version_num FROM alembic_version"))
    return version
