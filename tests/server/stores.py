"""Fixtures for a new database of either kind. Without PostgreSQL installed, they fail."""

import pytest

from benchmarks.rig.postgres import Postgres

RUNNING = pytest.StashKey[Postgres]()


@pytest.fixture
def postgres(pytestconfig):
    """One for the whole run: a session fixture would be one for each file that imports it."""
    if RUNNING not in pytestconfig.stash:
        pytestconfig.stash[RUNNING] = Postgres(fsync=False).__enter__()
        pytestconfig.add_cleanup(pytestconfig.stash[RUNNING].__exit__)
    return pytestconfig.stash[RUNNING]


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    if request.param == "sqlite":
        return str(tmp_path / "tables.sqlite")
    return request.getfixturevalue("postgres").new_database()
