"""A player's named documents: small values that follow them from device to device."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

import msgspec

from citywright.core.errors import first_line
from citywright.tables.errors import Refusal
from citywright.tables.players.store import PlayerStore

T = TypeVar("T")

MAX_BYTES = 1_000_000


class _Stored(msgspec.Struct):
    version: int
    value: msgspec.Raw


@dataclass(frozen=True)
class PlayerDocument(Generic[T]):
    """List each in ``parts.py``, so that it is exported and merged."""

    name: str
    kind: type[T]
    """Called with no argument, it gives the value of a new player."""
    merge: Callable[[T, T], T]
    """Joins two players' values, the one who stays first. Merging again must add nothing."""
    version: int = 1

    async def read(self, player: PlayerStore) -> T:
        return self.parse(await player.read(self.name))

    async def change(self, player: PlayerStore, how: Callable[[T], T]) -> T:
        """``how`` may run more than once, and on another thread."""
        return self.parse(await player.change(self.name, lambda t: self.text(how(self.parse(t)))))

    def parse(self, text: str | None) -> T:
        if text is None:
            return self.kind()
        try:
            stored = msgspec.json.decode(text, type=_Stored)
            if stored.version > self.version:
                raise ValueError("it is from a newer version of Citywright")
            return msgspec.json.decode(stored.value, type=self.kind)
        except (ValueError, RecursionError) as problem:
            cause = first_line(str(problem))
            raise Refusal(500, f"Your stored {self.name} cannot be read: {cause}.") from None

    def text(self, value: T) -> str:
        data = msgspec.json.encode({"version": self.version, "value": value})
        if len(data) > MAX_BYTES:
            raise Refusal(400, f"A player stores at most {MAX_BYTES:,} bytes of {self.name}.")
        return data.decode()
