"""A table as the row that a database, a backup and the browser's storage all keep of it."""

from collections.abc import Collection, Sequence
from datetime import UTC, datetime
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from citywright.core.history import History
from citywright.core.options import Value
from citywright.games import find_game
from citywright.tables.messages import TWO_WEEKS, Clock, Outcome, Seat, TableSummary
from citywright.tables.table import Table
from citywright.tables.tokens import Grants

Seconds = Annotated[int, Meta(ge=0, le=TWO_WEEKS)]


class TableRow(Struct, frozen=True, kw_only=True):
    """The fields with defaults are those that the first schema lacked.

    The functions here take a database's row just as well.
    """

    id: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,64}\Z")]
    game: str
    options: dict[str, Value]
    edition: str
    edition_copy: str | None
    secret: str
    hide_scores: bool
    created: Annotated[datetime, Meta(tz=True)]
    hints: bool = False
    turn_seconds: Seconds | None = None
    reserve_seconds: Seconds | None = None
    origin: Literal["dealt", "companion", "imported"] = "dealt"
    lots: bool = False
    known_deals: dict[str, list[str]] | None = None
    hints_recorded: bool = False
    # The rest follows from the events, and is kept so that lists need no replay.
    updated: datetime
    ply: int
    machine_to_move: bool
    verdict: str | None
    tie_break: str | None
    actor: int | None = None
    deadline: datetime | None = None
    asked: list[int] | None = None
    """The seats whose answer a take-back waits for."""


def row_of(table: Table) -> TableRow:
    setup = table.state.setup
    return TableRow(
        id=table.id,
        game=setup.game,
        options=setup.options.chosen(),
        edition=setup.edition.id,
        edition_copy=setup.edition.copy,
        secret=table.secret,
        hide_scores=table.hide_scores,
        created=table.created,
        hints=table.hints,
        turn_seconds=table.clock.turn_seconds if table.clock else None,
        reserve_seconds=table.clock.reserve_seconds if table.clock else None,
        origin=table.origin,
        known_deals={pile: list(deals) for pile, deals in table.known_deals.items()} or None,
        hints_recorded=table.hints_recorded,
        **progress(table),
    )


def progress(table: Table) -> dict[str, Any]:
    """The fields that an event can change."""
    summary = table.summary()
    return {
        "updated": summary.updated,
        "ply": summary.ply,
        "machine_to_move": table.machine_to_move is not None,
        "verdict": summary.outcome and summary.outcome.verdict,
        "tie_break": summary.outcome and summary.outcome.tie_break,
        "actor": summary.actor,
        "deadline": summary.deadline,
        "asked": list(table.request.waiting_for) if table.request else None,
        "lots": table.lots,
    }


def is_settled(table: Table) -> bool:
    """Whether the game is over, and nobody is asking to take its end back."""
    return table.over and table.request is None


def unplayed(row: Any, seats: Sequence[Seat], grants: Grants) -> Table:
    """The table before its events."""
    game = find_game(row.game)
    if row.edition_copy is None:
        edition = game.editions.shipped(row.edition)
    else:
        edition = game.editions.from_text(row.edition_copy)
    return Table(
        id=row.id,
        seats=tuple(seat.fresh() for seat in seats),
        hide_scores=row.hide_scores,
        secret=row.secret,
        grants=grants,
        created=utc(row.created),
        history=History((game.start(edition=edition, **row.options),)),
        hints=row.hints,
        clock=_clock(row),
        origin=row.origin,
        lots=row.lots,
        known_deals=row.known_deals or {},
        hints_recorded=row.hints_recorded,
    )


def summary(
    row: Any, seats: Sequence[Seat], yours: Collection[int], rematch: str | None
) -> TableSummary:
    return TableSummary(
        id=row.id,
        game=row.game,
        options=row.options,
        seats=tuple(seats),
        hide_scores=row.hide_scores,
        updated=utc(row.updated),
        ply=row.ply,
        outcome=None if row.verdict is None else Outcome(row.verdict, row.tie_break),
        waiting=any(seat.kind == "open" for seat in seats),
        actor=row.actor,
        yours=sorted(yours),
        hints=row.hints,
        clock=_clock(row),
        deadline=row.deadline and utc(row.deadline),
        companion=row.origin == "companion",
        imported=row.origin == "imported",
        rematch=rematch,
    )


def utc(moment: datetime) -> datetime:
    """A stored time. SQLite drops the zone, which was UTC, and PostgreSQL gives the session's."""
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)


def _clock(row: Any) -> Clock | None:
    return Clock(row.turn_seconds, row.reserve_seconds or 0) if row.turn_seconds else None
