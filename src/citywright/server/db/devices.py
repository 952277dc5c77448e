"""The links that sign a device in as a player, and making one player of two."""

from datetime import timedelta
from typing import Any

import sqlalchemy as sa

from citywright.server.db import plays, schema
from citywright.server.db.player_tables import lock, reassign
from citywright.server.db.players import (
    DOCUMENTS,
    HELD,
    KEYS,
    PLAYER_CHANGED,
    Players,
    add_key,
    add_player,
    changed_elsewhere,
    document,
    owned_rows,
    player_of,
    put_document,
    sign_out,
)
from citywright.tables import tokens
from citywright.tables.errors import Refusal
from citywright.tables.events import now
from citywright.tables.history.log import reassignment
from citywright.tables.players import parts
from citywright.tables.players.messages import Devices, LinkOffer
from citywright.tables.players.people import ME, PEOPLE, People
from citywright.tables.players.store import OWNER
from citywright.tables.rows import utc

MAX_DEVICES = 100
LAUNCH_LIFE = timedelta(minutes=10)
"""A launch link passes through a command line, which other users may see. It works only once."""


def launch_link(db_pool: sa.Engine) -> str:
    """The secret that makes one browser the owner's. Whoever can write the database may have it."""
    secret = tokens.new_token()
    with db_pool.execution_options(writing=True).begin() as db:
        if not lock(db, OWNER):
            add_player(db, OWNER)
        db.execute(
            KEYS.delete().where(KEYS.c.kind == "launch", KEYS.c.created < now() - LAUNCH_LIFE)
        )
        add_key(db, tokens.digest(secret), OWNER, "launch")
    return secret


def count(players: Players, device: str) -> Devices:
    others = sa.select(KEYS.c.kind).filter_by(player_id=player_of(device).scalar_subquery())
    with players.db_pool.connect() as db:
        kinds = list(db.scalars(others.where(KEYS.c.digest != device)))
    return Devices(kinds.count("cookie"), kinds.count("link"))


def link(players: Players, cookie: str) -> str:
    """It comes from the cookie, so the database alone does not give it away."""
    with players.writing() as (db, _):
        player_id = players.locked(db, tokens.digest(cookie))
        salt = db.scalar(sa.select(schema.players.c.salt).filter_by(id=player_id))
        secret = tokens.derive(cookie, f"link/{salt}")
        if not db.execute(KEYS.select().filter_by(digest=tokens.digest(secret))).first():
            add_key(db, tokens.digest(secret), player_id, "link")
    return secret


def revoke(players: Players, device: str) -> None:
    if players.find(device):
        with players.writing() as (db, news):
            player_id = players.locked(db, device)
            db.execute(
                schema.players.update().filter_by(id=player_id), {"salt": tokens.new_token()}
            )
            news += sign_out(db, player_id, staying=device)


def offer(players: Players, device: str, secret: str) -> LinkOffer:
    with players.db_pool.connect() as db:
        key, ours = _link(db, secret), db.scalar(player_of(device))
        games = sa.select(sa.func.count()).select_from(HELD).filter_by(player_id=ours)
        return LinkOffer(
            name=_people(db, key.player_id).names.get(ME, ""),
            same=ours == key.player_id,
            owner=key.kind == "launch",
            theirs=has_anything(db, key.player_id),
            yours=ours is not None and has_anything(db, ours),
            your_games=db.scalar(games) or 0,
        )


def use(players: Players, device: str, secret: str, *, merge: bool) -> None:
    with players.writing() as (db, news):
        key, ours = _link(db, secret), db.scalar(player_of(device))
        for player_id in sorted({key.player_id, ours} - {None}):
            lock(db, player_id)
        # A revocation or another merge may have held those locks.
        if (_link(db, secret), db.scalar(player_of(device))) != (key, ours):
            raise changed_elsewhere()
        if key.kind == "launch":
            db.execute(KEYS.delete().filter_by(digest=key.digest))
        if ours == key.player_id:
            return
        moving = {device, *_devices(db, ours)}
        if key.kind != "launch" and len(_devices(db, key.player_id)) + len(moving) > MAX_DEVICES:
            raise Refusal(400, f"A player has at most {MAX_DEVICES} devices. Sign the others out.")
        if ours is not None:
            if not merge and has_anything(db, ours):
                raise Refusal(409, "This browser has games of its own. Agree to merge them first.")
            sign_out(db, ours)
            _merge(db, ours, key.player_id)
        for each in moving:
            add_key(db, each, key.player_id, "cookie")
        # The devices that were there already now hold more, too.
        news += [PLAYER_CHANGED + each for each in _devices(db, key.player_id)]


def has_anything(db: sa.Connection, player_id: str) -> bool:
    stored = (rows.select().filter_by(player_id=player_id) for rows in owned_rows() if rows != KEYS)
    return any(db.execute(query.limit(1)).first() for query in stored)


def _devices(db: sa.Connection, player_id: str | None) -> list[str]:
    return list(db.scalars(sa.select(KEYS.c.digest).filter_by(player_id=player_id, kind="cookie")))


def _people(db: sa.Connection, player_id: str) -> People:
    return PEOPLE.parse(document(db, player_id, PEOPLE.name))


def _link(db: sa.Connection, secret: str) -> Any:
    key = db.execute(KEYS.select().filter_by(digest=tokens.digest(secret))).first()
    late = key and key.kind == "launch" and utc(key.created) < now() - LAUNCH_LIFE
    if key is None or key.kind == "cookie" or late:
        raise Refusal(404, "This link signs nobody in. It was revoked, or part of it is missing.")
    return key


def _merge(db: sa.Connection, source: str, target: str) -> None:
    """Give the target all that the source has. Of a row that both have, the target's stays."""
    if ids := _people(db, target).ids_for(_people(db, source)):
        reassign(db, source, ids)
        plays.change(db, source, reassignment(plays.everything(db, source), ids))
    for row in db.execute(DOCUMENTS.select().filter_by(player_id=source)).all():
        text = parts.merged(row.name, document(db, target, row.name), row.text)
        put_document(db, target, row.name, text)
    twin = HELD.alias()
    both = sa.select(HELD.c.table_id, HELD.c.holding, twin.c.holding).where(
        HELD.c.player_id == target, twin.c.player_id == source, twin.c.table_id == HELD.c.table_id
    )
    for table_id, ours, theirs in db.execute(both).all():
        update = HELD.update().filter_by(player_id=target, table_id=table_id)
        db.execute(update, {"holding": theirs | ours, "shared": True})
    for rows in owned_rows():
        other = rows.alias()
        same = (other.c[c.name] == c for c in rows.primary_key if c.name != "player_id")
        taken = sa.exists().where(other.c.player_id == target, *same)
        db.execute(rows.update().where(rows.c.player_id == source, ~taken), {"player_id": target})
        db.execute(rows.delete().filter_by(player_id=source))
    plays.reset_totals(db, target)
    db.execute(schema.players.delete().filter_by(id=source))
