"""Sharing the threads between clients."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from citywright.tables.errors import Refusal


class ClientQueue:
    """Lets in one job of each client at a time.

    Threads take their jobs in the order that they came, and on PostgreSQL every move needs one.
    Without this, a burst of one client's slow requests would stand ahead of all the tables' moves.
    """

    def __init__(self, what: str, most: int) -> None:
        self._what, self._most = what, most
        self._locks: dict[str, asyncio.Lock] = {}
        self._jobs: Counter[str] = Counter()

    @asynccontextmanager
    async def slot_for(self, client: str) -> AsyncIterator[None]:
        if self._jobs[client] >= self._most:
            raise Refusal(429, f"You have {self._most:,} {self._what} under way. Let them finish.")
        self._jobs[client] += 1
        try:
            async with self._locks.setdefault(client, asyncio.Lock()):
                yield
        finally:
            self._jobs[client] -= 1
            if not self._jobs[client]:
                del self._jobs[client], self._locks[client]
