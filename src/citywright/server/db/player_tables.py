"""Which tables are whose. Each function works inside its caller's transaction."""

from collections.abc import Collection, Mapping

import sqlalchemy as sa

from citywright.server.db import plays, schema
from citywright.tables.events import now
from citywright.tables.history.log import changes_at
from citywright.tables.players.store import Holding, reassigned, seats_of
from citywright.tables.rows import is_settled
from citywright.tables.table import Table

_HELD = schema.player_tables


def lock(db: sa.Connection, player_id: str | None) -> bool:
    """Wait for the others who are changing this player. False if there is no such player."""
    return bool(db.scalar(sa.select(schema.players.c.id).filter_by(id=player_id).with_for_update()))


def holdings(db: sa.Connection, table_id: str) -> dict[str, Holding]:
    """What each player holds at the table, by the player's id."""
    query = sa.select(_HELD.c.player_id, _HELD.c.holding).filter_by(table_id=table_id)
    return {row.player_id: row.holding for row in db.execute(query)}


def hold(db: sa.Connection, player_id: str, table: Table, more: Holding, *, opened: bool) -> bool:
    """Whether the player holds more than before. The caller has locked the player's row."""
    key = {"player_id": player_id, "table_id": table.id}
    before: Holding | None = db.scalar(sa.select(_HELD.c.holding).filter_by(**key))
    # A token that was revoked is dropped, so that the row stays small.
    holding = {d: person for d, person in {**more, **(before or {})}.items() if d in table.grants}
    values: dict[str, object] = {"holding": holding, "shared": _is_shared(table, holding)}
    if opened or before is None:
        since = now() if opened and not table.over else table.summary().updated
        values |= {"opened": True, "since": since}
    if before is None:
        db.execute(_HELD.insert(), key | values | {"finished": is_settled(table)})
    else:
        db.execute(_HELD.update().filter_by(**key), values)
    if table.over and holding != before:
        plays.change(db, player_id, changes_at(table, holding))
    return holding != before


def reassign(db: sa.Connection, player_id: str, ids: Mapping[str, str]) -> list[str]:
    """Give these people's seats to those others, and return the ids of their tables."""
    held = db.execute(_HELD.select().filter_by(player_id=player_id)).all()
    changed = [row for row in held if ids.keys() & row.holding.values()]
    for row in changed:
        update = _HELD.update().filter_by(player_id=player_id, table_id=row.table_id)
        db.execute(update, {"holding": reassigned(row.holding, ids)})
    return [row.table_id for row in changed]


def follow(db: sa.Connection, table: Table, kinds: Collection[str], rematch: Table | None) -> None:
    """Keep up with new events of these kinds. A move costs nothing, unless it ends the game."""
    if table.over or "take-back" in kinds or "correct" in kinds:
        values = {"finished": is_settled(table), "since": table.summary().updated}
        db.execute(_HELD.update().filter_by(table_id=table.id), values)
    if rematch is None:
        return
    for player_id, holding in holdings(db, table.id).items():
        if seats_of(rematch, holding):
            row = {"player_id": player_id, "table_id": rematch.id, "holding": holding}
            state = {"shared": _is_shared(rematch, holding), "finished": False, "opened": False}
            db.execute(_HELD.insert(), row | state | {"since": rematch.created})


def log(db: sa.Connection, table: Table) -> None:
    """Put the game in its players' logs, or take it out if it is no longer over."""
    # Someone may have come since the caller locked them.
    plays.lock_players_at(db, [table.id])
    for player_id, holding in holdings(db, table.id).items():
        plays.change(db, player_id, changes_at(table, holding))


def _is_shared(table: Table, holding: Holding) -> bool:
    """Whether the player has a part in a game with others, which may come to wait for them."""
    seats = seats_of(table, holding)
    return bool(seats) and not table.holds_all(seats)
