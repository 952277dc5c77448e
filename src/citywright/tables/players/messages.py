"""What the routes of a player take and give."""

from typing import Annotated

from msgspec import Meta

from citywright.tables.messages import Message, Request, TableKeys, TableSummary, Word

MAX_ADOPTED = 20


class Person(Message, frozen=True):
    id: str
    name: str


class Profile(Message, frozen=True):
    id: str | None
    """Null until something is stored for the player. It opens nothing."""
    people: list[Person]
    """The first is the player, whose id is ``me`` and whose name is empty until they give one."""


class Name(Request, frozen=True):
    name: Word


class Adoption(Request, frozen=True):
    tables: Annotated[list[TableKeys], Meta(max_length=MAX_ADOPTED)]


class PlayerTables(Message, frozen=True):
    tables: list[TableSummary]
    """The latest played first."""
    take_backs: list[str]
    """The ids of those where a take-back waits for the player's answer."""
    rematches: list[str]
    """The ids of the rematches that the player has yet to open."""
    more: bool
    """Whether a higher count would list more."""


class DeviceLink(Message, frozen=True):
    secret: Word


class Devices(Message, frozen=True):
    others: int
    """The devices that are signed in besides this one."""
    links: int
    """The links that would sign in another."""


class LinkOffer(Message, frozen=True):
    """What using a link would do."""

    name: str
    """Of the player whose link it is."""
    same: bool
    """Whether this browser is that player already."""
    owner: bool
    """Whether the command that started the server made it."""
    theirs: bool
    """Whether that player has anything stored."""
    yours: bool
    """Whether this browser's player has, all of which would become that player's."""
    your_games: int


class LinkUse(Request, frozen=True):
    secret: Word
    merge: bool = False
    """Agrees that all that this browser's player has becomes the link's player's."""
