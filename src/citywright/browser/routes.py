"""The routes that only the app has. On a server, most are its owner's commands."""

from citywright.browser import backup_rows, backups
from citywright.browser.backend import LocalBackend
from citywright.tables.backup_messages import Backup, BackupRequest, Restored
from citywright.tables.coach import Hinting, Reviewing
from citywright.tables.players.own_name import claim_name
from citywright.tables.players.people import ME
from citywright.tables.routes.route import TABLE, Routes

MAX_REMEMBERED_BYTES = 10_000_000

routes = Routes()


@routes.delete(TABLE)
async def delete(backend: LocalBackend, table_id: str) -> None:
    """Delete a table for good. It takes no tokens, so that a damaged one can go too."""
    await backend.player.forget(table_id)


@routes.delete(TABLE + "/hint")
async def cancel_hint(backend: LocalBackend, table_id: str) -> None:
    """Stop working out the hint. On a server, somebody else may be waiting for it."""
    backend.coach.cancel(Hinting.kind, table_id)


@routes.delete(TABLE + "/review")
async def cancel_review(backend: LocalBackend, table_id: str) -> None:
    """Stop working out the review."""
    backend.coach.cancel(Reviewing.kind, table_id)


@routes.post("/backup", limit=MAX_REMEMBERED_BYTES)
async def backup(backend: LocalBackend, body: BackupRequest) -> Backup:
    """Give one file of every game, and of what the page remembers."""
    return await backups.back_up(backend.tables, body.remembered)


@routes.post("/restore", limit=backup_rows.MAX_BYTES)
async def restore(backend: LocalBackend, body: bytes) -> Restored:
    """Merge in the games of such a file, or of a server's backup."""
    backup = backup_rows.ReadBackup(body)
    restored = await backups.restore(backend.tables, backup)
    await claim_name(backend.player, backend.log, backup.people.names.get(ME, ""))
    return restored
