"""Turning a table into what its clients see, away from the event loop."""

import asyncio
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import msgspec

from citywright.core.errors import IllegalMove
from citywright.core.state import CHANCE, State
from citywright.server import wire
from citywright.server.errors import Refusal
from citywright.server.table import Table
from citywright.server.views import VIEWS

T = TypeVar("T")

# One thread: more would only fight the event loop for the interpreter, and the caches need no lock.
_THREAD = ThreadPoolExecutor(1, "views")


class Presenter:
    """Presents one table. It remembers the log and the latest views, for all who look."""

    def __init__(self) -> None:
        self._log: list[tuple[State, wire.LogEntry]] = []
        self._latest: dict[bool, tuple[State, msgspec.Raw]] = {}

    async def table(
        self, table: Table, yours: Collection[int], trouble: str | None, notice: str | None
    ) -> wire.Table:
        return await _aside(
            lambda: wire.Table(
                **msgspec.structs.asdict(table.summary()),
                next=table.next,
                yours=sorted(yours),
                position=self._current(table, moves=table.state.actor in yours),
                log=self._entries(table),
                can_take_back=table.can_take_back(yours),
                trouble=trouble,
                notice=notice,
                cooperative=table.game.cooperative(table.state),
            )
        )

    def _current(self, table: Table, *, moves: bool) -> msgspec.Raw:
        latest = self._latest.get(moves)
        if latest is None or latest[0] is not table.state:
            position = _position(table.state, len(table.history.moves), moves=moves)
            latest = self._latest[moves] = (table.state, position)
        return latest[1]

    def _entries(self, table: Table) -> list[wire.LogEntry]:
        states, log = table.history.states, self._log
        closing = VIEWS[table.game.name].closing_move
        del log[len(states) - 1 :]
        while log and log[-1][0] is not states[len(log)]:
            log.pop()
        for ply in range(len(log) + 1, len(states)):
            before, move = states[ply - 1], table.history.moves[ply - 1]
            entry = wire.LogEntry(
                ply=ply,
                seat=None if before.actor == CHANCE else before.actor,
                move=move,
                text=table.game.describe(before, table.game.read_move(move), table.names),
                totals=[score.total for score in states[ply].scores()],
                ends_turn=before.actor != CHANCE and closing in (None, move),
            )
            log.append((states[ply], entry))
        return [entry for _, entry in log]


async def past_position(table: Table, ply: int) -> msgspec.Raw:
    last = len(table.history.moves)
    if not 0 <= ply <= last:
        raise Refusal(404, f"This table has the positions 0 to {last}.")
    return await _aside(lambda: _position(table.history.states[ply], ply, moves=False))


async def preview(table: Table, move: str, yours: Collection[int]) -> dict[str, object]:
    """The position after a move. It stops before any deal, so it shows nothing unseen."""
    try:
        table.require_turn(yours)
        state = table.state.play(move)
    except IllegalMove as refusal:
        return {"refusal": str(refusal), "position": None}
    ply = len(table.history.moves) + 1
    return {"refusal": None, "position": await _aside(lambda: _position(state, ply, moves=False))}


def _position(state: State, ply: int, *, moves: bool) -> msgspec.Raw:
    position = {
        "ply": ply,
        "actor": state.actor,
        "scores": [{"lines": dict(score.lines), "total": score.total} for score in state.scores()],
        "winners": list(state.winners()) if state.actor is None else [],
        "view": VIEWS[state.setup.game].view(state, moves=moves),
    }
    return msgspec.Raw(msgspec.json.encode(position))


async def _aside(work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_THREAD, work)
