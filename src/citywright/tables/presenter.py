"""Turning a table into what its clients see."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

import msgspec

from citywright.core.errors import IllegalMove
from citywright.core.history import History
from citywright.core.state import CHANCE, State
from citywright.games import GAMES, mode_of
from citywright.results import result_of
from citywright.tables import messages, take_backs
from citywright.tables.encoded import encoded
from citywright.tables.errors import Refusal
from citywright.tables.events import now
from citywright.tables.table import Table, ends_turn
from citywright.tables.tokens import Access
from citywright.tables.views import effects, view, view_part


@dataclass(frozen=True, slots=True)
class Snapshot:
    """The large parts of a table, already encoded. What has not changed stays the same object."""

    position: messages.Position
    log: tuple[messages.LogEntry, ...]


class Snapshots(NamedTuple):
    plain: Snapshot
    with_moves: Snapshot

    def seen_by(self, table: Table, access: Access) -> Snapshot:
        return self.with_moves if table.has_turn(access.seats) else self.plain


class Presenter:
    """Presents one table. It encodes each log entry once, for all who look."""

    def __init__(self) -> None:
        self._logged: tuple[State, ...] = ()
        self._log: tuple[messages.LogEntry, ...] = ()

    def has_logged(self, table: Table, ply: int) -> bool:
        """Whether the log is written as far as that ply."""
        if ply > len(self._log):
            return False
        return ply <= 0 or self._logged[ply] is table.history.states[ply]

    def snapshots(self, table: Table) -> Snapshots:
        state, showing = table.state, view_part(table.state)
        scores, shown = _sheets(state), showing.table(state)
        winners = list(result_of(table.history).winners) if table.over else []
        log = self._entries(table, scores)

        def snapshot(view: object) -> Snapshot:
            position = messages.Position(table.ply, table.actor, scores, winners, view)
            return Snapshot(encoded(position), log)

        plain = snapshot(shown)
        with_moves = snapshot(showing.with_moves(state, shown)) if _by_hand(table) else plain
        return Snapshots(plain, with_moves)

    def _entries(
        self, table: Table, scores: list[messages.SeatScore]
    ) -> tuple[messages.LogEntry, ...]:
        states, kept = table.history.states, min(len(self._log), table.ply)
        while not self.has_logged(table, kept):
            kept -= 1
        added = [
            log_entry(table.history, ply, table.names, scores if ply == table.ply else None)
            for ply in range(kept + 1, len(states))
        ]
        self._logged, self._log = states, self._log[:kept] + tuple(added)
        return self._log


def log_entry(
    history: History,
    ply: int,
    names: Sequence[str],
    scores: list[messages.SeatScore] | None = None,
) -> messages.LogEntry:
    """The move that led to that ply. ``scores`` are those after it, if they are at hand."""
    before, move = history.states[ply - 1], history.moves[ply - 1]
    game = GAMES[before.setup.game]
    entry = messages.LogEntry(
        ply=ply,
        seat=None if before.actor == CHANCE else before.actor,
        move=move,
        text=game.describe(before, game.read_move(move), history.names_for(ply - 1, names)),
        totals=[score.total for score in scores or _sheets(history.states[ply])],
        ends_turn=ends_turn(before, move),
        stand_in=history.stand_in(ply - 1) or msgspec.UNSET,
    )
    return encoded(entry)


def _by_hand(table: Table) -> bool:
    return table.has_turn(range(len(table.seats)))


def looks_alike(one: Table, other: Table) -> bool:
    same_position = one.history is other.history and one.actor == other.actor
    return one is other or (same_position and _by_hand(one) == _by_hand(other))


def heading(
    table: Table,
    access: Access,
    *,
    present: Collection[int],
    watchers: int,
    absent_from: datetime | None,
    trouble: str | None,
    notice: str | None,
) -> messages.Heading:
    """What a role sees of a table. The keywords are what only its server knows."""
    clock, seats = table.clock, range(len(table.seats))
    return messages.Heading(
        **msgspec.structs.asdict(table.summary(access.seats)),
        next=table.next,
        can_take_back=take_backs.possible(table, access.seats),
        trouble=trouble,
        notice=notice,
        cooperative=table.game.cooperative(table.state),
        result=_result(table),
        role=access.role,
        lost_seat=access.lost_seat,
        can_hint=table.allows_hints(access.seats) and mode_of(table.state).offers("coach"),
        lots=table.lots,
        present=sorted(present),
        watchers=watchers,
        absent_from=absent_from,
        turn_started=table.turn_started,
        reserves=[table.turn.reserve(seat, clock) for seat in seats] if clock else [],
        take_back=table.request,
        declined_by=table.declined_by,
        same_deal=table.same_deal,
    )


def whole(heading: messages.Heading, shown: Snapshot) -> messages.Table:
    return messages.Table(**msgspec.structs.asdict(heading), position=shown.position, log=shown.log)


def change(
    heading: messages.Heading, shown: Snapshot, before: Snapshot | None
) -> messages.TableChange:
    """The table for a client that has the snapshot before."""
    known = before.log if before else ()
    kept = min(len(known), len(shown.log))
    while kept and known[kept - 1] is not shown.log[kept - 1]:
        kept -= 1
    return messages.TableChange(
        **msgspec.structs.asdict(heading),
        kept=kept,
        log=shown.log[kept:],
        now=now(),
        position=msgspec.UNSET if shown is before else shown.position,
    )


def position(history: History, *, moves: bool = False) -> messages.Position:
    state, ply = history.state, len(history.moves)
    winners = list(result_of(history).winners) if state.actor is None else []
    shown = view(state, moves=moves)
    return encoded(messages.Position(ply, state.actor, _sheets(state), winners, shown))


def preview(table: Table, move: str, yours: Collection[int]) -> messages.Preview:
    """The position after a move. It stops before any deal, so it shows nothing unseen."""
    try:
        table.require_turn(yours)
        history = table.history.play(move)
    except IllegalMove as refusal:
        return messages.Preview(str(refusal), None)
    return messages.Preview(None, position(history))


def piece_effects(table: Table, held: messages.PieceInHand, yours: Collection[int]) -> object:
    if not yours:
        raise Refusal(403, "Effects are for players.")
    if mend := held.correction:
        table = take_backs.corrected(table, yours, mend.ply, mend.move, mend.instead).table
    return effects(table.until(held.ply).state, held.piece)


def _result(table: Table) -> messages.Result | None:
    if (result := table.result) is None:
        return None
    places = [messages.Place(p.rank, p.stand_in, p.stand_in_turns) for p in result.places]
    return messages.Result(result.ending, result.headline, result.remark, places)


def _sheets(state: State) -> list[messages.SeatScore]:
    return [messages.SeatScore(dict(score.lines), score.total) for score in state.scores()]
