"""A player with no name yet turns out to be someone on their own list."""

from citywright.tables.history.log import Log, reassignment
from citywright.tables.players.people import ME, PEOPLE, People
from citywright.tables.players.store import PlayerStore


async def claim_name(player: PlayerStore, log: Log, name: str) -> People:
    """If the player has no name and someone on the list has this one, become that person."""
    people = await PEOPLE.read(player)
    if ME in people.names or (person := people.find(name)) is None:
        return people
    # The list comes last, so that asking again finishes what was cut short.
    await player.reassign({person: ME})
    await log.change(reassignment(await log.everything(), {person: ME}))
    return await PEOPLE.change(player, lambda listed: listed.becoming(person))
