"""What happens by itself at a table that is on screen: its bots move, and its clock runs."""

import asyncio
from contextlib import suppress
from functools import partial
from itertools import count

from citywright.bots.ladder import LEARNED, label_of, needs_kernel
from citywright.browser.local_table import LocalTable
from citywright.browser.storage import cause_of
from citywright.browser.thinking import Thinker, ThinkingFailed
from citywright.tables import bot_jobs
from citywright.tables.errors import Refusal
from citywright.tables.machine_turns import decided, retry_notice
from citywright.tables.messages import Seat
from citywright.tables.table import Table

TICK_SECONDS = 0.5


class Turns:
    def __init__(self, live: LocalTable, thinker: Thinker, pause: float) -> None:
        self._live, self._thinker, self._pause = live, thinker, pause

    async def run(self) -> None:
        """Until it is cancelled, which stops all thinking for this table."""
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._prepare())
            tasks.create_task(self._keep_time())
            while True:
                asked = self._live.table
                seat = asked.machine_to_move
                moving = tasks.create_task(self._move(asked, seat)) if seat else None
                while _same_turn(self._live.table, asked):
                    await self._live.changed.wait()
                if moving:
                    moving.cancel()

    async def _prepare(self) -> None:
        """Load while people make their first moves. A failure shows again on the bot's turn."""
        table = self._live.table
        if not table.over and any(needs_kernel(seat.bot) for seat in table.seats):
            with suppress(ThinkingFailed):
                await self._thinker.run(partial(bot_jobs.prepare, LEARNED[0], table.state))

    async def _keep_time(self) -> None:
        while self._live.table.clock:
            await asyncio.sleep(TICK_SECONDS)
            # While nothing can be stored, no move can be made either, and the time is given back.
            with suppress(Refusal):
                await self._live.keep_time()

    async def _move(self, asked: Table, seat: Seat) -> None:
        change = None
        for failures in count(1):
            try:
                change = change or await decided(
                    asked, seat, self._think, self._pause, asyncio.sleep
                )
                await self._live.change(change)
                return
            except Exception as problem:
                if told := retry_notice(seat, cause_of(problem), failures):
                    trouble, seconds = told
                    self._live.report(trouble=trouble)
                    await asyncio.sleep(seconds)

    async def _think(self, bot: str, table: Table) -> str | None:
        if not label_of(bot):
            return None
        job = partial(bot_jobs.choose, bot, table.bot_seed, table.state)
        if needs_kernel(bot):
            self._live.report(trouble=self._live.trouble, notice=self._thinker.notice)
            return await self._thinker.run(job)
        # A quick bot thinks in this worker, so it first lets the move before its own be shown.
        await asyncio.sleep(self._pause / 2)
        return job()


def _same_turn(table: Table, asked: Table) -> bool:
    return (table.moved, table.machine_to_move) == (asked.moved, asked.machine_to_move)
