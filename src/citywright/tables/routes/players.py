"""The routes of the calling player: their people, their tables and their devices."""

from collections.abc import Callable
from typing import Any

from citywright.tables import tokens
from citywright.tables.errors import Refusal
from citywright.tables.events import now
from citywright.tables.history import json_file
from citywright.tables.players import parts
from citywright.tables.players.documents import PlayerDocument
from citywright.tables.players.messages import (
    Adoption,
    DeviceLink,
    Devices,
    LinkOffer,
    LinkUse,
    Name,
    PlayerTables,
    Profile,
)
from citywright.tables.players.own_name import claim_name
from citywright.tables.players.people import ME, PEOPLE, People
from citywright.tables.routes.backend import Backend, Visit, keep
from citywright.tables.routes.route import TABLE, Routes
from citywright.tables.seating import checked_name

MAX_LISTED = 1000
MAX_EXPORTED = 1_000_000
MAX_REMATCHES = 5
"""To follow from one table. A browser has its own keys to those that it has opened."""

routes = Routes()


@routes.post("/player")
async def greet(backend: Backend) -> Profile:
    """Give the browser its cookie or renew it, and list the player's people."""
    backend.player.set_cookie()
    return await _profile(backend)


@routes.post("/player/people")
async def add_person(backend: Backend, body: Name) -> Profile:
    """Put someone on the player's list, unless they are on it."""
    return await _changed(backend, lambda people: people.adding(body.name))


@routes.post("/player/people/{person}")
async def rename_person(backend: Backend, person: str, body: Name) -> Profile:
    """Change a name. The player's own id is `me`."""
    if person == ME:
        await claim_name(backend.player, backend.log, checked_name(body.name))
    return await _changed(backend, lambda people: people.renaming(person, body.name))


@routes.delete("/player/people/{person}")
async def hide_person(backend: Backend, person: str) -> Profile:
    """Take someone off the list. Their records stay, and adding the name brings them back."""
    return await _changed(backend, lambda people: people.hiding(person))


@routes.post(TABLE + "/keep")
async def keep_table(visit: Visit) -> None:
    """Make this table the player's, at the top of their list."""
    await visit.backend.player.made()
    await keep(visit.backend, visit.table, visit.held)


@routes.post("/player/tables")
async def adopt(backend: Backend, body: Adoption) -> Profile:
    """Make the tables that these keys open, and their rematches, the player's."""
    backend.player.require()
    for keys in body.tables:
        table_id, held = keys.id, tokens.digests(keys.tokens)
        for _ in range(1 + MAX_REMATCHES):
            try:
                async with backend.queued():
                    table = (await backend.open(table_id)).table
                plays = table.access(held).plays
            except Refusal as refusal:
                if refusal.status not in (404, 500):
                    raise
                break
            await keep(backend, table, held, opened=False)
            if not (plays and table.rematch):
                break
            table_id = table.rematch
    return await _profile(backend)


@routes.get("/player/latest/{count}")
async def player_tables(backend: Backend, count: int) -> PlayerTables:
    """List that many finished tables, as many unfinished, and those that friends are playing."""
    if not 1 <= count <= MAX_LISTED:
        raise Refusal(400, f"The count is from 1 to {MAX_LISTED:,}.")
    async with backend.queued():
        return await backend.player.tables(count)


@routes.delete("/player/tables/{table_id}")
async def forget_table(backend: Backend, table_id: str) -> None:
    """Take a table off the player's list. The app has no other player, and deletes it."""
    await backend.player.forget(table_id)


@routes.get("/player/export")
async def export(backend: Backend) -> dict[str, Any]:
    """Give all that is kept about the player, and no token."""
    player = backend.player
    found: dict[str, Any] = {"format": json_file.PLAYER_FORMAT, "version": 1, "exported": now()}
    async with backend.queued():
        found["tables"] = (await player.tables(MAX_EXPORTED)).tables
    for name, part in parts.every_part().items():
        found[name] = await (
            part.read(player) if isinstance(part, PlayerDocument) else part(backend)
        )
    return found


@routes.delete("/player")
async def erase(backend: Backend) -> None:
    """Delete the player, all that they store, and the tables that are nobody else's."""
    await backend.player.erase()


@routes.get("/player/devices", online=True)
async def devices(backend: Backend) -> Devices:
    """Count the player's other devices, and their links."""
    return await backend.devices.count()


@routes.post("/player/link", online=True)
async def link(backend: Backend) -> DeviceLink:
    """Give the secret that signs another device in as this player."""
    return DeviceLink(await backend.devices.link())


@routes.delete("/player/link", online=True)
async def revoke_links(backend: Backend) -> Devices:
    """End every link, and sign out every device but this one."""
    await backend.devices.revoke()
    return await backend.devices.count()


@routes.post("/player/link/offer", online=True)
async def link_offer(backend: Backend, body: DeviceLink) -> LinkOffer:
    """Say what using a link would do."""
    return await backend.devices.offer(body.secret)


@routes.post("/player/link/use", refuses=(409,), online=True)
async def use_link(backend: Backend, body: LinkUse) -> Profile:
    """Become the link's player. A browser that has anything stored must agree to `merge`."""
    name = (await PEOPLE.read(backend.player)).names.get(ME, "")
    await backend.devices.use(body.secret, merge=body.merge)
    await claim_name(backend.player, backend.log, name)
    return await greet(backend)


async def _profile(backend: Backend) -> Profile:
    return Profile(await backend.player.id(), (await PEOPLE.read(backend.player)).listed)


async def _changed(backend: Backend, how: Callable[[People], People]) -> Profile:
    how(await PEOPLE.read(backend.player))  # A request that is refused makes no player.
    await PEOPLE.change(backend.player, how)
    return await _profile(backend)
