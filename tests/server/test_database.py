import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from citywright.server.db import schema
from citywright.server.db.database import connect
from citywright.server.db.store import Store
from citywright.tables import tokens
from citywright.tables.errors import StartError
from citywright.tables.history.plays import aids_of
from citywright.tables.messages import TableKeys
from tests.server.stores import seated

SAMPLE = Path(__file__).with_name("schema-0001.sql").read_text(encoding="utf-8")


def written(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)
    return path


def test_the_migrations_build_the_schema_in_a_durable_file(tmp_path):
    db_pool = connect(f"sqlite:///{tmp_path}/new.sqlite")
    with db_pool.connect() as db:
        assert compare_metadata(MigrationContext.configure(db), schema.metadata) == []
        assert db.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert db.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL
    db_pool.dispose()


def test_a_database_of_the_first_release_still_opens_and_plays(tmp_path):
    """The sample is never regenerated: it stands for the files that players already have."""
    db_pool = connect(str(written(tmp_path / "old.sqlite", SAMPLE)))
    store = Store(db_pool)
    table = store.load("unfinished")
    assert tokens.seats_held(table.grants, ["sample"]) == {0}
    assert (table.names, table.next, len(table.history.moves)) == (("Ann", "Robot"), 8, 5)
    assert store.append(table.played(str(table.state.legal_moves()[0])), table.next)
    assert "unrecorded" in aids_of(store.load("unfinished")), "Nothing says it had no hints."
    solo = store.load("finished")
    assert (solo.state.actor, solo.state.setup.edition.id) == (None, "mine")
    (listed,) = store.summaries([TableKeys("finished", ["sample"])])
    assert listed.outcome == solo.summary().outcome
    db_pool.dispose()


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (SAMPLE + "UPDATE alembic_version SET version_num = '9999';", "newer release"),
        ("CREATE TABLE recipes (name);", "another program's data"),
    ],
    ids=["newer", "foreign"],
)
def test_a_database_that_is_not_ours_to_change_is_refused_untouched(tmp_path, script, cause):
    path = written(tmp_path / "other.sqlite", script)
    before = path.read_bytes()
    with pytest.raises(StartError, match=cause):
        connect(str(path))
    assert path.read_bytes() == before
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.posix
@pytest.mark.parametrize("old", [False, True], ids=["new", "of an earlier release"])
@pytest.mark.posix
def test_only_its_owner_can_read_a_database_and_its_logs(tmp_path, old):
    path = tmp_path / "named.sqlite"
    if old:
        written(path, SAMPLE).chmod(0o644)
    db_pool = connect(str(path))
    Store(db_pool).create(seated()[0])
    modes = {file.name: file.stat().st_mode & 0o777 for file in tmp_path.iterdir()}
    db_pool.dispose()
    assert modes == {f"named.sqlite{suffix}": 0o600 for suffix in ("", "-wal", "-shm")}


def test_a_worker_imports_no_server_library():
    modules = "citywright.processes.worker, citywright.server.workers.priority"
    modules += ", citywright.tables.bot_jobs"
    script = f"import sys, {modules}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {"starlette", "sqlalchemy", "uvicorn", "typer"}.isdisjoint(loaded)
