"""A player with no name yet turns out to be someone on their own list."""

from msgspec.structs import replace

from citywright.tables.history.log import Log
from citywright.tables.history.plays import LoggedPlay
from citywright.tables.players.people import ME, PEOPLE, People
from citywright.tables.players.store import PlayerStore


async def claim_name(player: PlayerStore, log: Log, name: str) -> People:
    """If the player has no name and a pad has put this one on the list, take it and its plays."""
    people = await PEOPLE.read(player)
    if ME in people.names or (person := people.find(name)) is None:
        return people
    # The plays come first, so that asking again finishes what was cut short.
    theirs = [p for p in await log.everything() if any(s.person == person for s in p.seats)]
    await log.change({play.id: _as_own(play, person) for play in theirs})
    return await PEOPLE.change(player, lambda listed: listed.becoming(person))


def _as_own(play: LoggedPlay, person: str) -> LoggedPlay:
    seats = [replace(seat, person=ME) if seat.person == person else seat for seat in play.seats]
    return replace(play, seats=seats)
