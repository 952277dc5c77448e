"""Storing the changes of many tables, without each waiting for a sync of its own."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor

from citywright.server.db.store import Addition, Store

SPACING_SECONDS = 0.03
"""Between commits for different tables, so that a busy server makes fewer and fuller ones."""
THREAD = ThreadPoolExecutor(1, "commits")
"""Its own, so that no commit waits behind other work for a thread."""


class GroupCommit:
    """Changes that come while one commit is being synced all share the next.

    SQLite has one writer, so a queue of single commits could go no faster than the disk syncs.
    PostgreSQL shares syncs by itself, and there one locked table must not hold up the others.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self._waiting: list[Addition] = []
        self._last_commit: asyncio.Task[list[bool]] | None = None
        self._due = 0.0
        self._latest: set[str] = set()

    async def append(self, addition: Addition) -> bool:
        """As ``Store.append``: it returns once the events are durable."""
        commit, place = self._join(addition)
        try:
            return (await asyncio.shield(commit))[place]
        except asyncio.CancelledError:
            # The caller will read what is stored, and would miss a commit that landed afterwards.
            await asyncio.wait([commit])
            raise

    def _join(self, addition: Addition) -> tuple[asyncio.Task[list[bool]], int]:
        """The commit that will store it, and its place there."""
        if not self._store.has_one_writer:
            return asyncio.create_task(asyncio.to_thread(self._store.append_all, [addition])), 0
        self._waiting.append(addition)
        if self._last_commit is None or len(self._waiting) == 1:
            self._last_commit = asyncio.create_task(self._commit_after(self._last_commit))
        return self._last_commit, len(self._waiting) - 1

    async def _commit_after(self, earlier: asyncio.Task[list[bool]] | None) -> list[bool]:
        if earlier and not earlier.done():
            await asyncio.wait([earlier])
        await asyncio.sleep(self._due - time.monotonic())
        batch, self._waiting = self._waiting, []
        try:
            return await asyncio.get_running_loop().run_in_executor(
                THREAD, self._store.append_all, batch
            )
        finally:
            before, self._latest = self._latest, {addition.table.id for addition in batch}
            if len(before | self._latest) > 1:
                self._due = time.monotonic() + SPACING_SECONDS
