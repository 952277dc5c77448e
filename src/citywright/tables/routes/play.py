"""The routes for playing at a table, looking back over it, and playing again."""

from contextlib import nullcontext

from citywright.tables import apply_event, derived_tables, messages, presenter
from citywright.tables.errors import Refusal
from citywright.tables.lobby_messages import Rematch, Retry
from citywright.tables.routes.backend import Visit, keep
from citywright.tables.routes.lobby import created
from citywright.tables.routes.route import TABLE, Routes, TextFile
from citywright.tables.table import Table

routes = Routes()


@routes.post(TABLE + "/events", refuses=(409,))
async def events(visit: Visit, body: messages.TableEvent) -> messages.Receipt:
    """Move, or do anything else at the table. Sending it again is harmless."""

    def requested(table: Table) -> Table:
        access, own = table.access(visit.held), visit.backend.lobby.bots_for(table.game)
        return apply_event.requested(table, body, access, visit.live.absent_from(table), own)

    # A correction replays the game.
    async with visit.backend.queued() if isinstance(body, messages.Correct) else nullcontext():
        if visit.table.clock:
            await visit.live.change(apply_event.timed_out)
        await visit.live.change(requested)
    return messages.Receipt(visit.table.next)


@routes.post(TABLE + "/effects")
async def effects(visit: Visit, body: messages.PieceInHand) -> messages.AnyEffects:
    """Say what a piece would do in each place where it may go."""
    return await visit.backend.offload(
        lambda: presenter.piece_effects(visit.table, body, visit.yours), brief=not body.correction
    )


@routes.post(TABLE + "/preview")
async def preview(visit: Visit, body: messages.Trial) -> messages.Preview:
    """Try a move without playing it."""
    return await visit.backend.offload(
        lambda: presenter.preview(visit.table, body.move, visit.yours), brief=True
    )


@routes.get(TABLE)
async def table(visit: Visit) -> messages.Table:
    """Show the table, with the legal moves if it is your turn."""
    return presenter.whole(*await visit.backend.seen(visit.table.id, visit.held))


@routes.get(TABLE + "/positions/{ply}")
async def position(visit: Visit, ply: int) -> messages.Position:
    """Show the position after that many moves."""
    return await visit.backend.offload(
        lambda: presenter.position(visit.table.until(ply)), brief=True
    )


@routes.get(TABLE + "/record")
async def record(visit: Visit) -> TextFile:
    """Give the game's record."""
    table = visit.table
    return TextFile(table.record().text(), f"{table.game.name}-{table.id}.txt")


@routes.post(TABLE + "/rematch", status=201)
async def rematch(visit: Visit, body: Rematch) -> messages.TableKeys:
    """Start the table's rematch, or follow the others to it."""

    def both(old: Table) -> tuple[Table, Table]:
        tables = derived_tables.rematch(old, old.access(visit.held), same_deal=body.same_deal)
        visit.backend.check_rate()
        return tables

    async def started(instead_of: str | None) -> str:
        await visit.live.change(lambda old: both(old) if old.rematch == instead_of else old)
        return str(visit.table.rematch)

    new_id = await started(None)
    try:
        new = await visit.backend.open(new_id)
    except Refusal as refusal:
        if refusal.status != 404:
            raise
        # It was deleted. Its result may be in a history, so the next needs an id of its own.
        new = await visit.backend.open(await started(new_id))
    old = visit.table
    await new.grant(lambda table: derived_tables.rematch_grants(old, table))
    if not visit.held.isdisjoint(new.table.grants):
        await keep(visit.backend, new.table, visit.held)
    return messages.TableKeys(new.table.id, old.keys_among(visit.secrets.values()))


@routes.post(TABLE + "/retry", status=201)
async def retry(visit: Visit, body: Retry) -> messages.TableKeys:
    """Play a finished game again from one of its positions, against bots."""
    visit.backend.check_rate()
    old, own = visit.table, visit.backend.lobby.bots_for(visit.table.game)
    table, issued = await visit.backend.offload(lambda: derived_tables.retried(old, body, own))
    return await created(visit.backend, table, issued)
