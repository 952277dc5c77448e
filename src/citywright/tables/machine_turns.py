"""The turn of a bot or an automaton, as the server and the app both take it."""

import time
from collections.abc import Awaitable, Callable
from functools import partial

from citywright.tables.apply_event import bot_gone, machine_moved
from citywright.tables.messages import Seat
from citywright.tables.table import Table

LONGEST_RETRY_SECONDS = 30

Think = Callable[[str, Table], Awaitable[str | None]]
"""A bot's move, or ``None`` if it is a host's bot that has failed or is not offered."""
Sleep = Callable[[float], Awaitable[None]]


async def decided(
    table: Table, seat: Seat, think: Think, pause: float, sleep: Sleep
) -> Callable[[Table], Table]:
    """The seat's change, no sooner than a person can follow. Thinking counts as pausing."""
    due, bot = time.monotonic() + pause, seat.stand_in or seat.bot
    move = await think(bot, table) if bot else table.automaton_move
    if move is None:
        return partial(bot_gone, table)
    if move != table.game.mode(table.state).closing_move:
        await sleep(max(0, due - time.monotonic()))
    return partial(machine_moved, table, move)


def retry_notice(seat: Seat, cause: str, failures: int) -> tuple[str, float] | None:
    """After that many failures in a row, what the table is told and the seconds to wait.

    The first is most often a worker that died idle, so it is simply tried again.
    """
    if failures < 2:
        return None
    seconds = min(2 ** (failures - 2), LONGEST_RETRY_SECONDS)
    return f"{seat.name} could not move: {cause}. Trying again.", seconds
