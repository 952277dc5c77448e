"""The people who share a player's screen or pad, and which of them sits in which seat."""

import re
from collections.abc import Collection, Iterable, Sequence
from itertools import count

from msgspec import Struct

from citywright.core.errors import OptionError, quoted
from citywright.tables import tokens
from citywright.tables.errors import Refusal
from citywright.tables.players.documents import PlayerDocument
from citywright.tables.players.messages import Person
from citywright.tables.players.store import NOTHING, Holding, PlayerStore
from citywright.tables.seating import checked_name, folded
from citywright.tables.table import Table

ME = "me"
MAX_PEOPLE = 500
_UNNAMED = re.compile(r"Player( \d+)?")
"""What a seat is called if nobody names it."""


class People(Struct, frozen=True):
    """No two have one name."""

    names: dict[str, str] = {}
    """By id. The player is missing until they have a name."""
    hidden: frozenset[str] = frozenset()
    """The ids of those who were taken off the list. Their records still need their names."""

    @property
    def listed(self) -> list[Person]:
        names = {ME: ""} | self.names
        return [Person(key, name) for key, name in names.items() if key not in self.hidden]

    def find(self, name: str) -> str | None:
        wanted = folded(name)
        return next((key for key, each in self.names.items() if folded(each) == wanted), None)

    def adding(self, given: str) -> "People":
        """With someone of that name on the list."""
        name = checked_name(given)
        if found := self.find(name):
            return People(self.names, self.hidden - {found})
        if len(self.names) >= MAX_PEOPLE:
            raise OptionError(f"A player's list holds at most {MAX_PEOPLE} people.")
        return People(self.names | {_new_id(name, self.names): name}, self.hidden)

    def renaming(self, person: str, given: str) -> "People":
        self._require(person)
        name = checked_name(given)
        if self.find(name) not in (None, person):
            raise OptionError(f"Someone else has played here as {quoted(name)}. Choose another.")
        return People(self.names | {person: name}, self.hidden)

    def becoming(self, person: str) -> "People":
        """With the player, if they have no name, in that person's place."""
        if ME in self.names:
            return self
        names = {ME if key == person else key: name for key, name in self.names.items()}
        return People(names, self.hidden - {person})

    def hiding(self, person: str) -> "People":
        self._require(person)
        if person == ME:
            raise OptionError("You are always on your own list.")
        return People(self.names, self.hidden | {person})

    def ids_for(self, other: "People") -> dict[str, str]:
        """The new ids of those on another list who need one to join this.

        One name is one person. So is one id under two names, unless the other list has both names.
        """
        ids = {}
        for person, name in other.names.items():
            if found := self.find(name):
                ids[person] = found
            elif person in self.names and other.find(self.names[person]):
                ids[person] = _new_id(name, self.names | other.names)
        return {old: new for old, new in ids.items() if old != new}

    def merged(self, other: "People") -> "People":
        """The other's plays and seats must be given their ``ids_for`` this list too."""
        ids = self.ids_for(other)
        names = {ids.get(person, person): name for person, name in other.names.items()}
        added = {person: name for person, name in names.items() if person not in self.names}
        hidden = {ids.get(person, person) for person in other.hidden}.intersection(added)
        return People(self.names | added, self.hidden | hidden)

    def _require(self, person: str) -> None:
        if person != ME and person not in self.names:
            raise Refusal(404, "Nobody on your list has that id.")


PEOPLE = PlayerDocument("people", People, People.merged)


def _new_id(name: str, taken: Collection[str]) -> str:
    """Made of the name, so that a Bob on two devices is one person even if one renames him."""
    ids = (tokens.digest(f"{folded(name)}/{n}")[:12] for n in count())
    return next(each for each in ids if each not in taken)


async def introduce(
    player: PlayerStore, people: People, names: Sequence[str], *, own: bool
) -> People:
    """Put these on the list, as just read. With ``own``, a nameless player takes the first."""

    def introduced(people: People) -> People:
        for index, name in enumerate(names):
            if people.find(name) or _UNNAMED.fullmatch(name):
                continue
            if own and index == 0 and ME not in people.names:
                people = people.renaming(ME, name)
            elif len(people.names) < MAX_PEOPLE:
                people = people.adding(name)
        return people

    return people if introduced(people) == people else await PEOPLE.change(player, introduced)


async def holding_for(
    player: PlayerStore,
    table: Table,
    held: Iterable[str],
    known: Holding = NOTHING,
    people: People | None = None,
) -> Holding:
    """``known``, and those of these digests that open the table, with their seats' people.

    A seat is the person's whose name it has. A lone seat under any other name is the player's.
    ``people`` saves reading the list again.
    """
    seats = {d: table.grants[d].seat for d in (*known, *held) if d in table.grants}
    taken = {seat for seat in seats.values() if seat is not None}
    seated = {seats[digest]: person for digest, person in known.items() if digest in seats}
    if names := {seat: table.seats[seat].name for seat in sorted(taken) if seat not in seated}:
        alone, people = len(taken) == 1, people or await PEOPLE.read(player)
        # A second try may be in anybody's seat, even a bot's.
        if not alone or (ME not in people.names and not table.known_deals):
            people = await introduce(player, people, [*names.values()], own=alone)
        seated |= {seat: people.find(name) for seat, name in names.items()}
        for seat, name in names.items():
            if not seated[seat] and (alone or (name == "Player 1" and ME not in seated.values())):
                seated[seat] = ME
    return {d: None if seat is None else seated[seat] for d, seat in seats.items()} | dict(known)
