"""What a route asks about the calling player, of the server or of the browser's worker."""

from collections.abc import Callable, Mapping
from typing import Protocol

from citywright.tables.players.messages import Devices, LinkOffer, PlayerTables
from citywright.tables.table import Table

AS_PLAYER = "player"
"""Shown among a request's tokens, this word stands for all that its player holds at the table."""
OWNER = "owner"
"""The id of the player whom `citywright` signs in, and of the app's only player."""

Holding = Mapping[str, str | None]
"""The digests of a player's tokens at a table, each with the id of the person who plays by it.

A seat always comes from what the table grants now, so one that was lost stays lost.
"""
NOTHING: Holding = {}


class PlayerStore(Protocol):
    """Reading never makes a player. The first write does."""

    @property
    def present(self) -> bool:
        """Whether the request has a player at all. A program that sends no cookie has none."""

    def require(self) -> None:
        """Refuse a request that has no player."""

    async def id(self) -> str | None:
        """``None`` if nothing has been stored for them."""

    async def made(self) -> str:
        """The id, once the player is stored. Refuses a request that has no player."""

    def set_cookie(self) -> None:
        """Give the browser its cookie, or renew it."""

    async def read(self, name: str) -> str | None:
        """A document's text."""

    async def change(self, name: str, how: Callable[[str | None], str]) -> str:
        """Store and give the new text. ``how`` runs again if another writer got in first."""

    async def secrets_at(self, table_id: str) -> Mapping[str, str]:
        """The player's digests there, each with a secret from which to derive further tokens."""

    async def holding(self, table_id: str) -> Holding: ...

    async def hold(self, table: Table, holding: Holding, *, opened: bool) -> None:
        """Add to what the player holds there. Opening a table moves it to the top of its list."""

    async def reassign(self, ids: Mapping[str, str]) -> None:
        """Give these people's seats, at every table, to those others."""

    async def forget(self, table_id: str) -> None:
        """Take the table off the player's list."""

    async def tables(self, count: int) -> PlayerTables:
        """The latest of the finished and of the unfinished, and those that friends are playing."""

    async def erase(self) -> None:
        """Delete the player, all that they store, and the tables that are nobody else's."""


class DeviceStore(Protocol):
    """The calling player's devices. Only a server has any."""

    async def count(self) -> Devices: ...

    async def link(self) -> str:
        """The secret that signs another device in. It stays the same until it is revoked."""

    async def revoke(self) -> None:
        """End every link, and sign out every device but this one."""

    async def offer(self, secret: str) -> LinkOffer: ...

    async def use(self, secret: str, *, merge: bool) -> None: ...


def reassigned(holding: Holding, ids: Mapping[str, str]) -> dict[str, str | None]:
    return {digest: person and ids.get(person, person) for digest, person in holding.items()}


def seats_of(table: Table, holding: Holding) -> dict[int, str | None]:
    """The seats that the player holds, each with its person, or ``None`` if nobody was named."""
    seats: dict[int, str | None] = {}
    for digest, person in holding.items():
        if (grant := table.grants.get(digest)) and grant.seat is not None:
            seats[grant.seat] = seats.get(grant.seat) or person
    return seats
