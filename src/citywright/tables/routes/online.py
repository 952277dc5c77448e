"""The routes that bring other devices to a table, and shut them out."""

from citywright.tables import links, messages, seating, tokens
from citywright.tables.errors import Refusal
from citywright.tables.players.own_name import claim_name
from citywright.tables.routes.backend import Visit, keep
from citywright.tables.routes.route import TABLE, Routes

routes = Routes()


@routes.post(TABLE + "/links", online=True)
async def share(visit: Visit) -> messages.Links:
    """Give the tokens with which to invite guests and watchers."""
    await visit.live.grant(lambda table: links.grants_of(links.to_share(table, visit.secrets)))
    return links.to_share(visit.table, visit.secrets)


@routes.post(TABLE + "/links/revoke", online=True)
async def revoke(visit: Visit) -> messages.Links:
    """End every invitation and watching token, here and at the rematches, and give new ones."""
    live, held = visit.live, visit.held
    await live.change(lambda table: links.revoked(table, table.access(held)))
    while live.table.rematch:
        # Only as far as these tokens still play: a seat may have moved on, or a table be pruned.
        try:
            live = await visit.backend.open(live.table.rematch)
            await live.change(lambda table: links.revoked(table, table.access(held)))
        except Refusal as refusal:
            if refusal.status not in (403, 404):
                raise
            break
    return await share(visit)


@routes.post(TABLE + "/join", refuses=(409,), online=True)
async def join(visit: Visit, body: messages.Join) -> messages.TableKeys:
    """Take an open seat. The same key gets the same token."""
    await _make_player(visit)
    await claim_name(visit.backend.player, visit.backend.log, seating.checked_name(body.name))
    await visit.live.change(lambda table: seating.joined(table, body, table.access(visit.held)))
    token = seating.guest_token(visit.table, body.key)
    await keep(visit.backend, visit.table, [tokens.digest(token)])
    return messages.TableKeys(visit.table.id, [token])


@routes.post(TABLE + "/rekey", refuses=(409,), online=True)
async def rekey(visit: Visit, body: messages.Rekey) -> messages.TableKeys:
    """Move your seats to new tokens, and leave the old watching. The same key gets the same."""
    await _make_player(visit)
    following = seating.successors(visit.secrets, body.key)
    await visit.live.change(lambda table: seating.rekeyed(table, following))
    issued = visit.table.keys_among(following.values())
    before = await visit.backend.player.holding(visit.table.id)
    people = {tokens.digest(new): before[old] for old, new in following.items() if before.get(old)}
    await keep(visit.backend, visit.table, tokens.digests(issued), people)
    return messages.TableKeys(visit.table.id, issued)


async def _make_player(visit: Visit) -> None:
    """Before a seat changes hands, since a refusal after that would lose its new token."""
    if visit.backend.player.present:
        await visit.backend.player.made()
