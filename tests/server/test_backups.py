"""``backup``, ``restore`` and ``prune``, on both stores."""

import gzip
import json
import sqlite3
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest
import sqlalchemy as sa
from msgspec.structs import replace

from citywright.server.db import backups, pruning, schema
from citywright.server.db.store import Store
from citywright.tables import derived_tables, tokens
from citywright.tables.errors import Refusal
from tests.server.process import ServerProcess
from tests.server.stores import after, database, postgres, seated, serving  # noqa: F401

# ruff: noqa: F811

SAMPLE = Path(__file__).with_name("backup-1.jsonl")
"""Never regenerated: it stands for the backups that hosts already have."""
TEXT = SAMPLE.read_text(encoding="utf-8")


def rows(database):
    with serving(database) as db_pool, db_pool.connect() as db:
        return {
            table.name: db.execute(table.select().order_by(*table.primary_key)).all()
            for table in schema.metadata.sorted_tables
        }


def refused(result):
    assert (result.status, result.out) == (2, "")
    return result.err


def test_games_move_to_postgresql_and_back_unchanged(run, postgres):
    tables = [after(seated(game)[0], 5) for game in ("akropolis", "rivermount")]
    tables[0] = replace(tables[0], known_deals={"tiles": ["é\n"]})
    with serving("first") as db_pool:
        for table in tables:
            Store(db_pool).create(table)
    club = postgres.new_database()
    assert run("backup", "one", "--database", "first").out == "Backed up 2 tables to 'one'.\n"
    assert Path("one").stat().st_mode & 0o077 == 0
    assert run("restore", "one", "--database", club).out == "Restored 2 tables from 'one'.\n"
    with serving(club) as db_pool:
        assert [Store(db_pool).load(table.id) for table in tables] == tables
    report = json.loads(run("backup", "two", "--database", club, "--json").out)
    assert report == {"file": "two", "tables": 2, "events": sum(table.next for table in tables)}
    assert run("restore", "two", "--database", "second").status == 0
    assert rows("second") == rows("first")


def test_a_backup_is_of_one_moment_while_a_server_writes(database, tmp_path):
    (table, _), written = seated(), []
    with serving(database) as db_pool:
        store = Store(db_pool)
        store.create(table)

        def write_meanwhile(_rows):
            before = store.load(table.id)
            store.create(seated()[0])
            written.append(store.append(after(before, 1), before.next))

        backups.back_up(database, tmp_path / "backup", write_meanwhile)
    assert written == [True] * 4  # After the tables, the events, the seats and the tokens.
    copy = str(tmp_path / "copy")
    assert backups.restore(copy, tmp_path / "backup", lambda _rows: None)["tables"] == 1
    with serving(copy) as db_pool:
        assert Store(db_pool).load(table.id) == table


def test_the_first_releases_backup_restores_but_never_over_games(run, database):
    with serving(database):  # A server has been started on it, and nobody has played.
        pass
    Path("edited").write_text(TEXT + "\n", encoding="utf-8-sig", newline="\r\n")
    assert run("restore", "edited", "--database", database).status == 0
    with serving(database) as db_pool:
        store = Store(db_pool)
        table = store.load("unfinished")
        assert (table.names, tokens.seats_held(table.grants, ["sample"])) == (("Ann", "Robot"), {0})
        assert store.append(after(table, 1), table.next)
        assert store.load("finished").over
    before = rows(database)
    assert "already holds games" in refused(run("restore", SAMPLE, "--database", database))
    assert rows(database) == before


@pytest.mark.posix
def test_nothing_is_restored_under_a_running_server(run, database):
    with ServerProcess(database):
        assert "is using" in refused(run("restore", SAMPLE, "--database", database))
    assert run("restore", SAMPLE, "--database", database).status == 0


def test_a_bad_backup_is_a_sentence_and_restores_nothing(run, database):
    packed, lines = gzip.compress(TEXT.encode()), TEXT.splitlines(keepends=True)
    for content, cause in [
        (b"", "not a Citywright backup"),
        (b"SQLite format 3\0\xff", "not a Citywright backup"),
        (TEXT.replace('"version":1', '"version":2'), "newer release"),
        (TEXT.replace('"schema":"0001"', '"schema":"9999"'), "newer release"),
        (packed[:-50], "cut short"),
        (packed[:-8] + bytes(8), "corrupt"),
        ("".join(lines[:-1]), "cut short"),
        ("".join([*lines[:-2], lines[-1]]), "do not add up"),
        ("".join([*lines[:3], *lines[2:]]), "damaged"),
        ("".join([*lines[:3], "[" * 100_000 + "\n"]), "line 4 is not JSON"),
        (TEXT.replace('"secret"', '"secret; --"'), "columns of 'tables'"),
    ]:
        Path("bad").write_bytes(content.encode() if isinstance(content, str) else content)
        assert cause in refused(run("restore", "bad", "--database", database))
    assert not any(rows(database).values())


def test_a_backup_changes_no_database_and_replaces_no_file(run):
    with closing(sqlite3.connect("old")) as db:
        db.executescript(SAMPLE.with_name("schema-0001.sql").read_text(encoding="utf-8"))
    before = Path("old").read_bytes()
    assert run("backup", "copy", "--database", "old").status == 0
    assert json.loads(gzip.decompress(Path("copy").read_bytes()).split()[0])["schema"] == "0001"
    assert "already exists" in refused(run("backup", "old", "--database", "old"))
    assert "Cannot write" in refused(run("backup", "no/copy", "--database", "old"))
    assert "no database at 'olf'" in refused(run("backup", "other", "--database", "olf"))
    assert "Cannot read 'other'" in refused(run("restore", "other", "--database", "new"))
    assert sorted(path.name for path in Path().iterdir()) == ["copy", "old"]
    assert Path("old").read_bytes() == before


def test_pruning_keeps_an_unfinished_import_and_the_way_to_a_live_rematch(run, database):
    def rematched(old):
        over = after(old, 1).noting("resign", 0)
        return derived_tables.rematch(over, tokens.Access("host", {0}), same_deal=False)

    grandparent, parent = rematched(seated()[0])
    parent, live = rematched(parent)
    first, second = rematched(seated()[0])
    left_off, again = derived_tables.rematch(
        seated()[0], tokens.Access("host", {0, 1}), same_deal=False
    )
    played = seated()[0]
    cut_short, _ = derived_tables.imported(after(played, 3).record().text())
    while not played.over:
        played = after(played, 1)
    whole, _ = derived_tables.imported(played.record().text())
    with serving(database) as db_pool:
        for table in (
            grandparent,
            parent,
            live,
            first,
            second.noting("resign", 0),
            left_off,
            again.noting("resign", 0),
            cut_short,
            whole,
        ):
            Store(db_pool).create(table)
        with db_pool.begin() as db:
            old = sa.update(schema.tables).where(schema.tables.c.id != live.id)
            db.execute(old.values(updated=live.created - timedelta(days=2)))
    for flags, kept in (((), {cut_short.id, left_off.id, again.id}), (("--unfinished",), set())):
        assert run("prune", "--older-than", 1, "--database", database, *flags).status == 0
        left = {row.id for row in rows(database)["tables"]}
        assert left == {grandparent.id, parent.id, live.id} | kept


def test_pruning_deletes_only_the_old_and_by_default_only_the_finished(run, database, monkeypatch):
    monkeypatch.setattr(pruning, "BATCH_TABLES", 1)
    with serving(database) as db_pool:
        store, made = Store(db_pool), {}
        for days, over in ((31, True), (40, True), (29, True), (31, False), (29, False)):
            table, _ = seated()
            store.create(table.noting("resign", 0) if over else table)
            then = table.created - timedelta(days=days)
            with db_pool.begin() as db:
                db.execute(sa.update(schema.tables).filter_by(id=table.id).values(updated=then))
            made[days, over] = table

        def prune(*flags):
            return run("prune", "--older-than", 30, "--database", database, *flags).out

        def left():
            ids = {row[0] for table in rows(database).values() for row in table}
            return {key for key, table in made.items() if table.id in ids}

        report = json.loads(prune("--unfinished", "--dry-run", "--json"))
        assert report == {"finished": 2, "unfinished": 1, "kept": 2, "listed": 0, "dry_run": True}
        assert left() == set(made)
        assert prune().startswith("Deleted 2 finished tables, last played before ")
        assert left() == {(29, True), (31, False), (29, False)}
        assert "0 finished tables and 1 unfinished table" in prune("--unfinished")
        assert left() == {(29, True), (29, False)}
        # A server that still has the table in memory cannot bring half of it back.
        gone = made[31, False]
        assert not store.append(after(gone, 1), gone.next)
        with pytest.raises(Refusal, match="no such table"):
            store.refreshed(gone)
