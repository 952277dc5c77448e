"""Players in the database. Every method blocks, and takes the digest of a device's cookie."""

import secrets
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import sqlalchemy as sa

from citywright.server.db import player_tables, schema
from citywright.server.db.connection import batches
from citywright.server.db.player_tables import lock
from citywright.server.db.store import Store, delete_tables, is_table_id
from citywright.tables.errors import Refusal, no_such_table
from citywright.tables.events import now
from citywright.tables.players.messages import PlayerTables
from citywright.tables.players.store import Holding
from citywright.tables.table import Table

PLAYER_CHANGED = "player:"
"""Begins what is announced to other processes: then comes a device's digest or a table's id."""
MIN_SHARED = 100
"""However few tables are asked for, this many with friends are searched for the player's turn."""
KEYS, HELD, DOCUMENTS = schema.player_keys, schema.player_tables, schema.player_documents


def changed_elsewhere() -> Refusal:
    return Refusal(503, "Your player has just been changed on another device. Try again.")


def player_of(device: str) -> sa.Select[Any]:
    return sa.select(KEYS.c.player_id).filter_by(digest=device, kind="cookie")


def owned_rows() -> list[sa.Table]:
    """Every table of the schema whose rows belong to a player, each before those it refers to."""
    return [table for table in reversed(schema.metadata.sorted_tables) if "player_id" in table.c]


def add_key(db: sa.Connection, digest: str, player_id: str, kind: str) -> None:
    db.execute(KEYS.insert().values(digest=digest, player_id=player_id, kind=kind, created=now()))


def add_player(db: sa.Connection, player_id: str) -> None:
    db.execute(schema.players.insert().values(id=player_id, salt=secrets.token_hex(16)))


def put_document(db: sa.Connection, player_id: str, name: str, text: str) -> None:
    key = {"player_id": player_id, "name": name}
    if not db.execute(DOCUMENTS.update().filter_by(**key).values(text=text)).rowcount:
        db.execute(DOCUMENTS.insert().values(**key, text=text))


class Players:
    def __init__(self, db_pool: sa.Engine, store: Store, changed: Callable[[str], object]) -> None:
        """``changed`` is told, on any thread, what other processes are told."""
        self.db_pool, self._store, self._changed = db_pool, store, changed

    @contextmanager
    def writing(self) -> Iterator[tuple[sa.Connection, list[str]]]:
        """A transaction, and a list for the devices and tables whose access it changes."""
        news: list[str] = []
        try:
            with self.db_pool.execution_options(writing=True).begin() as db:
                yield db, news
                for each in news:
                    self._store.relay.announce(db, each)
        finally:  # A commit may go through, with only its answer lost.
            for each in news:
                self._changed(each)

    def find(self, device: str) -> str | None:
        with self.db_pool.connect() as db:
            found: str | None = db.scalar(player_of(device))
        return found

    def make(self, device: str) -> str:
        try:
            with self.writing() as (db, _):
                add_player(db, player_id := secrets.token_hex(8))
                add_key(db, device, player_id, "cookie")
        except sa.exc.IntegrityError:  # Another request of that device has just made it.
            if (found := self.find(device)) is None:
                raise Refusal(400, "That cookie is not one that this server gave.") from None
            return found
        return player_id

    def locked(self, db: sa.Connection, device: str) -> str:
        """The device's player, whom nobody else changes until the transaction ends."""
        player_id: str = db.scalar(player_of(device))
        if not lock(db, player_id) or db.scalar(player_of(device)) != player_id:
            raise changed_elsewhere()
        return player_id

    def read(self, device: str, name: str) -> str | None:
        with self.db_pool.connect() as db:
            return document(db, player_of(device).scalar_subquery(), name)

    def change(self, device: str, name: str, how: Callable[[str | None], str]) -> str:
        with self.writing() as (db, _):
            player_id = self.locked(db, device)
            put_document(db, player_id, name, text := how(document(db, player_id, name)))
        return text

    def holding(self, device: str, table_id: str) -> Holding:
        if not is_table_id(table_id):
            return {}
        key = {"player_id": player_of(device).scalar_subquery(), "table_id": table_id}
        with self.db_pool.connect() as db:
            return db.scalar(sa.select(HELD.c.holding).filter_by(**key)) or {}

    def hold(self, device: str, table: Table, holding: Holding, *, opened: bool) -> None:
        """The game may have ended, or been reopened, since the caller saw it."""
        row = sa.select(schema.tables.c.verdict).filter_by(id=table.id).with_for_update()
        while True:
            with self.writing() as (db, news):
                player_id = self.locked(db, device)
                # The lock makes a move that ends the game come wholly before this, or after it.
                if (found := db.execute(row).first()) is None:
                    raise no_such_table()
                if (found.verdict is not None) == table.over:
                    if player_tables.hold(db, player_id, table, holding, opened=opened):
                        news.append(PLAYER_CHANGED + table.id)
                    return
            seen, table = table, self._store.refreshed(table)
            if table is seen:
                raise Refusal(500, "The table's stored result does not follow from its events.")

    def reassign(self, device: str, ids: Mapping[str, str]) -> None:
        with self.writing() as (db, news):
            changed = player_tables.reassign(db, self.locked(db, device), ids)
            news += [PLAYER_CHANGED + table_id for table_id in changed]

    def forget(self, device: str, table_id: str) -> None:
        if is_table_id(table_id):
            key = {"player_id": player_of(device).scalar_subquery(), "table_id": table_id}
            with self.writing() as (db, news):
                if db.execute(HELD.delete().filter_by(**key)).rowcount:
                    news.append(PLAYER_CHANGED + table_id)

    def tables(self, device: str, count: int) -> PlayerTables:
        own = HELD.select().filter_by(player_id=player_of(device).scalar_subquery())
        rows: list[Any] = []
        more = False
        with self.db_pool.connect() as db:
            for finished, shared in ((False, True), (False, False), (True, True), (True, False)):
                most = max(count, MIN_SHARED) if shared and not finished else count
                latest = own.filter_by(finished=finished, shared=shared)
                found = db.execute(latest.order_by(HELD.c.since.desc()).limit(most + 1)).all()
                rows, more = [*rows, *found[:most]], more or len(found) > most
        over = sorted((row for row in rows if row.finished), key=lambda row: row.since)
        rows = [row for row in rows if not row.finished] + over[-count:]
        listed = self._store.listings({row.table_id: frozenset(row.holding) for row in rows})
        unopened = {row.table_id for row in rows if row.shared and not row.opened}
        return PlayerTables(
            tables=[summary for summary, _ in listed],
            take_backs=[each.id for each, asked in listed if set(asked) & set(each.yours)],
            rematches=[e.id for e, _ in listed if e.id in unopened and e.yours and not e.outcome],
            more=more or len(over) > count,
        )

    def erase(self, device: str) -> None:
        if self.find(device) is None:
            return
        with self.writing() as (db, news):
            player_id = self.locked(db, device)
            own = _own_tables(db, player_id)
            news += sign_out(db, player_id)
            for rows in owned_rows():
                db.execute(rows.delete().filter_by(player_id=player_id))
            db.execute(schema.players.delete().filter_by(id=player_id))
            for ids in batches(own):
                delete_tables(db, ids)
            news += own


def sign_out(db: sa.Connection, player_id: str, *, staying: str = "") -> list[str]:
    """Delete the player's links and devices, and give the news of it."""
    gone = KEYS.delete().where(KEYS.c.player_id == player_id, KEYS.c.digest != staying)
    return [PLAYER_CHANGED + digest for digest in db.scalars(gone.returning(KEYS.c.digest))]


def document(db: sa.Connection, player_id: object, name: str) -> str | None:
    query = sa.select(DOCUMENTS.c.text).filter_by(player_id=player_id, name=name)
    text: str | None = db.scalar(query)
    return text


def _own_tables(db: sa.Connection, player_id: str) -> list[str]:
    """Those that no other player lists, and at which this one holds every token that plays.

    An imported table has no such token, and belongs to the last player who lists it.
    """
    others, tokens = HELD.alias(), schema.tokens.c
    listed = sa.exists().where(
        others.c.table_id == HELD.c.table_id, others.c.player_id != player_id
    )
    query = (
        sa.select(HELD.c.table_id, HELD.c.holding, tokens.digest, tokens.role, tokens.seat)
        .add_columns(schema.tables.c.origin)
        .join(schema.tables, schema.tables.c.id == HELD.c.table_id)
        .join(schema.tokens, tokens.table_id == HELD.c.table_id)
        .where(HELD.c.player_id == player_id, ~listed)
    )
    needed: dict[str, set[object]] = {}
    held: dict[str, set[object]] = {}
    for row in db.execute(query):
        if row.role in ("host", "guest") or row.origin == "imported":
            needed.setdefault(row.table_id, set()).add((row.role, row.seat))
            if row.digest in row.holding:
                held.setdefault(row.table_id, set()).add((row.role, row.seat))
    return [table_id for table_id, grants in needed.items() if grants == held.get(table_id)]
