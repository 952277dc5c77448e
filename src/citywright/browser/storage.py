"""The host's documents, with each failure as a refusal that a player can act on."""

from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import contextmanager

from citywright.browser.host import Host, Write
from citywright.tables.errors import Refusal

FULL = "This device's storage is full, so that was not saved. Free some space, and try again."
NOT_STORED = "This browser would not store that. Try again."
REFUSED = (
    "This browser refused to save that. Allow this site to store data, or leave private browsing."
)
PLAYER = "player:"
"""Begins the id of a player's document. A colon marks any document that is not a table."""


class Storage:
    def __init__(self, host: Host) -> None:
        self._host = host

    async def load(self, table_id: str) -> tuple[int, str] | None:
        with _explained():
            return await self._host.load(table_id)

    async def load_all(self, prefix: str = "") -> AsyncIterator[tuple[str, int, str]]:
        """The id, revision and text of each table, or else of each document with that prefix."""
        with _explained():
            ids = await self._host.ids()
        for table_id in ids:
            wanted = table_id.startswith(prefix) if prefix else ":" not in table_id
            if wanted and (found := await self.load(table_id)):
                yield table_id, *found

    async def store(self, writes: Sequence[Write]) -> bool:
        """All or none. False if another tab has got in first."""
        with _explained():
            outcome = await self._host.store(writes)
        if outcome == "full":
            raise Refusal(507, FULL)
        if outcome == "refused":
            raise Refusal(503, REFUSED)
        return outcome == "stored"

    async def delete(self, table_id: str) -> None:
        while found := await self.load(table_id):
            await self.store([Write(table_id, found[0], None)])

    async def delete_all(self) -> Sequence[str]:
        """Every document at once. Gives their ids."""
        while True:
            with _explained():
                ids = await self._host.ids()
            writes = [Write(key, found[0], None) for key in ids if (found := await self.load(key))]
            if await self.store(writes):
                return ids


def cause_of(problem: BaseException) -> str:
    return str(problem).strip().partition("\n")[0][:300].rstrip(".") or type(problem).__name__


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except Exception as problem:
        raise Refusal(503, f"This browser's storage failed: {cause_of(problem)}.") from None
