"""What a route asks of the calling player's log, and what a table changes in a log."""

from collections.abc import Iterable, Mapping
from typing import Protocol

from citywright.tables.history.plays import ENDING, LoggedPlay, play_id, table_play
from citywright.tables.history.totals import Totals
from citywright.tables.players.store import Holding, seats_of
from citywright.tables.table import Table

PAGE_PLAYS = 20

Changes = Mapping[str, LoggedPlay | None]
"""By id, the play to store, or ``None`` to remove it."""


class Log(Protocol):
    async def totals(self) -> Totals: ...

    async def latest(self, before: LoggedPlay | None = None) -> list[LoggedPlay]:
        """The newest first: a page, and one more if there is one."""

    async def find(self, play_id: str) -> LoggedPlay | None: ...

    async def everything(self) -> list[LoggedPlay]:
        """The oldest first."""

    async def change(self, changes: Changes) -> None:
        """All or none."""


def reassignment(plays: Iterable[LoggedPlay], ids: Mapping[str, str]) -> dict[str, LoggedPlay]:
    """The changes that give these people's plays to those others."""
    return {p.id: p.reassigned(ids) for p in plays if any(seat.person in ids for seat in p.seats)}


def may_change_logs(table: Table, since: int) -> bool:
    """Whether the events from that number on may have ended the game, or taken its end back."""
    kinds = [event.kind for event in table.events[since:]]
    if table.over:
        return any(kind in ENDING for kind in kinds)
    return "take-back" in kinds or "correct" in kinds


def changes_at(table: Table, holding: Holding) -> Changes:
    """For a player who holds this there. One who only watched has no play, unless they imported."""
    seats = seats_of(table, holding)
    if table.over and not seats and table.origin != "imported":
        return {}
    return {play_id(table.id): table_play(table, seats)}
