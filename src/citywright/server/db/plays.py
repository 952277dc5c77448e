"""Players' logs in the database. Each function works inside its caller's transaction."""

from collections.abc import Collection
from typing import Any

import msgspec
import sqlalchemy as sa

from citywright.server.db import schema
from citywright.server.db.connection import batches
from citywright.tables.history.log import PAGE_PLAYS, Changes
from citywright.tables.history.plays import LoggedPlay
from citywright.tables.history.totals import Totals

_PLAYS, _TOTALS = schema.plays, schema.play_totals
_decode = msgspec.json.Decoder(LoggedPlay).decode


def lock_players_at(db: sa.Connection, table_ids: Collection[str]) -> None:
    """Before the tables themselves, as everything else that locks both does."""
    if table_ids and db.dialect.name == "postgresql":
        held, ids = schema.player_tables.c, schema.players.c.id
        there = sa.select(held.player_id).where(held.table_id.in_(table_ids))
        db.execute(sa.select(ids).where(ids.in_(there)).order_by(ids).with_for_update())


def change(db: sa.Connection, player_id: str, changes: Changes) -> None:
    """The caller has locked the player's row."""
    removed = 0
    for ids in batches(list(changes)):
        old = _PLAYS.delete().where(_PLAYS.c.id.in_(ids)).filter_by(player_id=player_id)
        removed += db.execute(old).rowcount
    if added := [play for play in changes.values() if play]:
        rows = [{"id": p.id, "at": p.at, "text": msgspec.json.encode(p).decode()} for p in added]
        db.execute(_PLAYS.insert().values(player_id=player_id), rows)
    if removed:
        reset_totals(db, player_id)
    elif added:
        row = _totals_row(db, player_id)
        if row is None:
            db.execute(_TOTALS.insert().values(player_id=player_id, revision=0))
        totals = Totals.read(row and row.text)
        reset_totals(db, player_id, totals.text() if totals and totals.extend(added) else None)


def reset_totals(db: sa.Connection, player_id: str, text: str | None = None) -> None:
    """With no text, the next reader adds them up again."""
    row = _TOTALS.update().filter_by(player_id=player_id)
    db.execute(row.values(revision=_TOTALS.c.revision + 1, text=text))


def totals(db: sa.Connection, player_id: object) -> tuple[Totals, sa.Update | None]:
    """If they had to be added up, also what stores them unless the log has changed meanwhile."""
    row = _totals_row(db, player_id)
    if stored := Totals.read(row and row.text):
        return stored, None
    found = Totals.of(everything(db, player_id))
    if row is None:
        return found, None
    same = _TOTALS.update().filter_by(player_id=row.player_id, revision=row.revision)
    return found, same.values(text=found.text())


def latest(db: sa.Connection, player_id: object, before: LoggedPlay | None) -> list[LoggedPlay]:
    query = _texts(player_id).order_by(_PLAYS.c.at.desc(), _PLAYS.c.id.desc())
    if before:
        query = query.where(sa.tuple_(_PLAYS.c.at, _PLAYS.c.id) < before.order)
    return [*map(_decode, db.scalars(query.limit(PAGE_PLAYS + 1)))]


def find(db: sa.Connection, player_id: object, play_id: str) -> LoggedPlay | None:
    text = db.scalar(_texts(player_id).where(_PLAYS.c.id == play_id))
    return _decode(text) if text else None


def everything(db: sa.Connection, player_id: object) -> list[LoggedPlay]:
    return [*map(_decode, db.scalars(_texts(player_id).order_by(_PLAYS.c.at, _PLAYS.c.id)))]


def _texts(player_id: object) -> sa.Select[Any]:
    return sa.select(_PLAYS.c.text).filter_by(player_id=player_id)


def _totals_row(db: sa.Connection, player_id: object) -> Any:
    return db.execute(_TOTALS.select().filter_by(player_id=player_id)).first()
