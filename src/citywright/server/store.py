"""Tables in the database. Every method blocks, and one that writes returns once it is durable."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict
from datetime import UTC, datetime

import sqlalchemy as sa
from msgspec import structs
from sqlalchemy.exc import IntegrityError

from citywright.core.errors import CitywrightError
from citywright.core.history import History
from citywright.games import find_game
from citywright.server import schema, tokens
from citywright.server.errors import Refusal, no_such_table
from citywright.server.table import Event, Table
from citywright.server.wire import Outcome, Seat, TableKeys, TableSummary


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine

    def create(self, table: Table) -> None:
        setup = table.state.setup
        row = {
            "id": table.id,
            "game": setup.game,
            "options": setup.options.chosen(),
            "edition": setup.edition.id,
            "edition_copy": setup.edition.copy,
            "secret": table.secret,
            "hide_scores": table.hide_scores,
            "created": table.created,
        }
        seats = [{"seat": n, **structs.asdict(seat)} for n, seat in enumerate(table.seats)]
        grants = [{"digest": digest, "seat": seat} for digest, seat in table.grants.items()]
        with self._engine.begin() as db:
            db.execute(schema.tables.insert(), row | _progress(table))
            _insert(db, schema.seats, table.id, seats)
            _insert(db, schema.tokens, table.id, grants)
            _insert(db, schema.events, table.id, [asdict(event) for event in table.events])

    def append(self, table: Table, since: int) -> bool:
        """Add the events from that number on, all or none. False if a number is taken."""
        update = schema.tables.update().where(schema.tables.c.id == table.id)
        try:
            with self._engine.begin() as db:
                _insert(db, schema.events, table.id, [asdict(e) for e in table.events[since:]])
                db.execute(update, _progress(table))
        except IntegrityError:
            return False
        return True

    def load(self, table_id: str) -> Table:
        with self._engine.connect() as db:
            row = db.execute(schema.tables.select().filter_by(id=table_id)).first()
            if row is None:
                raise no_such_table()
            seats, grants = _seats(db, [table_id])[table_id], _grants(db, [table_id])[table_id]
            events = _events(db, table_id, since=0)
        try:
            game = find_game(row.game)
            if row.edition_copy is None:
                edition = game.editions.shipped(row.edition)
            else:
                edition = game.editions.from_text(row.edition_copy)
            start = History((game.start(edition=edition, **row.options),))
            created = _utc(row.created)
            table = Table(row.id, tuple(seats), row.hide_scores, row.secret, grants, created, start)
            return table.after(events)
        except CitywrightError as problem:
            raise Refusal(500, f"This release cannot replay the stored table. {problem}") from None

    def refreshed(self, table: Table) -> Table:
        """The table with any events that another server has added."""
        with self._engine.connect() as db:
            events = _events(db, table.id, since=table.next)
        return table.after(events) if events else table

    def summaries(self, keys: Sequence[TableKeys]) -> list[TableSummary]:
        """The tables that these keys open, the latest played first."""
        with self._engine.connect() as db:
            grants = _grants(db, {key.id for key in keys})
            ids = {key.id for key in keys if tokens.opens(grants[key.id], key.tokens)}
            seats = _seats(db, ids)
            query = schema.tables.select().where(schema.tables.c.id.in_(ids))
            return [
                TableSummary(
                    id=row.id,
                    game=row.game,
                    options=row.options,
                    seats=tuple(seats[row.id]),
                    hide_scores=row.hide_scores,
                    updated=_utc(row.updated),
                    ply=row.ply,
                    outcome=None if row.verdict is None else Outcome(row.verdict, row.tie_break),
                )
                for row in db.execute(query.order_by(schema.tables.c.updated.desc()))
            ]

    def awaiting_machines(self, limit: int) -> list[str]:
        """The ids of the latest tables where a bot or an automaton is to move."""
        columns = schema.tables.c
        query = sa.select(columns.id).where(columns.machine_to_move)
        with self._engine.connect() as db:
            return list(db.scalars(query.order_by(columns.updated.desc()).limit(limit)))


def _progress(table: Table) -> dict[str, object]:
    summary = table.summary()
    return {
        "updated": summary.updated,
        "ply": summary.ply,
        "machine_to_move": table.machine_to_move is not None,
        "verdict": summary.outcome and summary.outcome.verdict,
        "tie_break": summary.outcome and summary.outcome.tie_break,
    }


def _insert(
    db: sa.Connection, into: sa.Table, table_id: str, rows: Sequence[Mapping[str, object]]
) -> None:
    if rows:
        db.execute(into.insert(), [{"table_id": table_id, **row} for row in rows])


def _seats(db: sa.Connection, ids: Collection[str]) -> dict[str, list[Seat]]:
    seats = defaultdict(list)
    query = schema.seats.select().where(schema.seats.c.table_id.in_(ids)).order_by("seat")
    for row in db.execute(query):
        seats[row.table_id].append(Seat(row.name, row.kind, row.bot))
    return seats


def _grants(db: sa.Connection, ids: Collection[str]) -> dict[str, dict[str, int | None]]:
    grants: dict[str, dict[str, int | None]] = defaultdict(dict)
    for row in db.execute(schema.tokens.select().where(schema.tokens.c.table_id.in_(ids))):
        grants[row.table_id][row.digest] = row.seat
    return grants


def _events(db: sa.Connection, table_id: str, since: int) -> list[Event]:
    query = schema.events.select().filter_by(table_id=table_id)
    rows = db.execute(query.where(schema.events.c.number >= since).order_by("number"))
    return [Event(row.number, row.kind, row.seat, row.move, row.ply, _utc(row.at)) for row in rows]


def _utc(moment: datetime) -> datetime:
    """SQLite drops the zone, which was UTC."""
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
