"""What each device's player holds at the tables in play, so that a move asks no database."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from weakref import WeakValueDictionary

from citywright.tables.players.store import Holding

CACHED_TABLES = 4000
CACHED_DEVICES = 500
"""At one table."""


class PlayerCache:
    def __init__(self) -> None:
        self._tables: OrderedDict[str, dict[str, Holding]] = OrderedDict()
        self._watched: WeakValueDictionary[str, asyncio.Event] = WeakValueDictionary()
        self._drops = 0

    async def holding(self, device: str, table_id: str, load: Callable[[], Holding]) -> Holding:
        if (found := self._tables.get(table_id, {}).get(device)) is not None:
            self._tables.move_to_end(table_id)
            return found
        drops = self._drops
        found = await asyncio.to_thread(load)
        # What was read during a change may be out of date already. An empty one costs a stranger
        # nothing to ask for, and so must not push a player's out.
        if found and drops == self._drops:
            devices = self._tables.setdefault(table_id, {})
            if len(devices) < CACHED_DEVICES:
                devices[device] = found
            if len(self._tables) > CACHED_TABLES:
                self._tables.popitem(last=False)
        return found

    def next_change(self, device: str) -> asyncio.Event:
        """It is set once the device may have become another player, or nobody."""
        return self._watched.setdefault(device, asyncio.Event())

    def drop(self, key: str) -> None:
        """Forget what is known of a table, by its id, or of a device, by its digest."""
        self._drops += 1
        if self._tables.pop(key, None) is None:
            for devices in self._tables.values():
                devices.pop(key, None)
        if watched := self._watched.pop(key, None):
            watched.set()

    def clear(self) -> None:
        self._tables.clear()
        self._drops += 1
        for device in list(self._watched):
            self.drop(device)
