"""Saving every game to one file, and merging such a file into this device's games."""

import asyncio
from collections import defaultdict
from collections.abc import Hashable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from msgspec.structs import replace

from citywright.browser.backup_rows import ReadBackup, written
from citywright.browser.documents import Document, Unreadable
from citywright.browser.host import Write
from citywright.browser.local_tables import LocalTables
from citywright.browser.log import LocalLog
from citywright.browser.storage import PLAYER
from citywright.core.errors import quoted
from citywright.tables import lobby
from citywright.tables.backup_messages import Backup, Restored
from citywright.tables.errors import Refusal
from citywright.tables.events import OF_TOKENS
from citywright.tables.history.log import changes_at
from citywright.tables.history.plays import LoggedPlay, play_id
from citywright.tables.players import parts
from citywright.tables.players.people import PEOPLE
from citywright.tables.table import Table

TRIES = 3
_NOT_PLAY = ("downtime", "rematch", *OF_TOKENS)
"""Two copies that differ only by these are still one game."""


class _Copy(NamedTuple):
    """One copy of a game. Two are told apart by how they were played, and not by their ids."""

    id: str
    revision: int
    play: Sequence[tuple[object, ...]]
    has_rematch: bool

    @classmethod
    def of(cls, document: Document, revision: int) -> "_Copy":
        events = document.events
        play = [(e.kind, e.seat, e.move, e.at, e.detail) for e in events if e.kind not in _NOT_PLAY]
        return cls(document.table.id, revision, play, any(e.kind == "rematch" for e in events))

    def includes(self, other: "_Copy") -> bool:
        if self.play == other.play:
            return self.has_rematch or not other.has_rematch
        return self.play[: len(other.play)] == other.play


async def back_up(tables: LocalTables, remembered: dict[str, Any]) -> Backup:
    """A game that does not replay is left out, or it would keep the rest from being restored."""
    documents, unreadable = [], 0
    async for table_id, _, text in tables.storage.load_all():
        try:
            document = Document.parse(table_id, text)
            document.replayed()
            documents.append(document)
        except Unreadable:
            unreadable += 1
    own = {key.removeprefix(PLAYER): text async for key, _, text in tables.storage.load_all(PLAYER)}
    plays = await LocalLog(tables.storage).everything()
    return Backup(written(documents, own, plays, remembered), len(documents), unreadable)


async def restore(tables: LocalTables, backup: ReadBackup) -> Restored:
    """All or nothing. No game here is lost or shortened, and none is there twice afterwards."""
    _, people = await tables.storage.load(PLAYER + PEOPLE.name) or (0, None)
    backup.reassign(PEOPLE.parse(people).ids_for(backup.people))
    for _ in range(TRIES):
        log = LocalLog(tables.storage)
        # The plays of the backup's own tables follow from what becomes of those tables.
        logged = {play.id for play in await log.everything()}
        had = logged | {play_id(document.table.id) for document in backup.documents}
        changes: dict[str, LoggedPlay | None] = {
            n: p for n, p in backup.plays.items() if n not in had
        }
        writes = await _merged(tables, backup, logged, changes)
        everything = writes + await _merged_documents(tables, backup)
        everything += await log.writes(changes, new_tables=bool(writes))
        if not everything or await tables.storage.store(everything):
            for write in writes:
                await tables.changed(write.id)
            added = sum(write.revision == 0 for write in writes)
            unchanged = len(backup.documents) - len(writes)
            return Restored(added, len(writes) - added, unchanged, backup.remembered)
    raise Refusal(409, "Another tab is changing these games, so nothing was restored. Close it.")


async def _merged(
    tables: LocalTables, backup: ReadBackup, logged: set[str], changes: dict[str, LoggedPlay | None]
) -> list[Write]:
    """The tables to store. What they change in the log is added to ``changes``."""
    # Under its old id, an unfinished copy of a deleted game would go on to replace its result.
    rows = (document.table for document in backup.documents)
    taken = {row.id for row in rows if row.verdict is None and play_id(row.id) in logged}
    here: dict[Hashable, list[_Copy]] = defaultdict(list)
    async for table_id, revision, text in tables.storage.load_all():
        taken.add(table_id)
        with suppress(Unreadable):
            document = Document.parse(table_id, text)
            here[document.start].append(_Copy.of(document, revision))
    writes: dict[str, Write] = {}
    for document in backup.documents:
        copy, copies = _Copy.of(document, 0), here[document.start]
        if any(each.includes(copy) for each in copies):
            continue
        if behind := next(filter(copy.includes, copies), None):
            copies.remove(behind)
            copy = copy._replace(id=behind.id, revision=behind.revision)
        elif copy.id in taken:
            copy = copy._replace(id=lobby.new_id())
        taken.add(copy.id)
        copies.append(copy)
        table = _replayed(document, copy.id, backup)
        text = Document.of(table, document.tokens, document.holding).text()
        writes[copy.id] = Write(copy.id, copy.revision, text)
        play = backup.plays.get(play_id(document.table.id))
        if play and copy.id == document.table.id:
            changes[play.id] = play
        elif play or (behind and not table.over):
            changes |= changes_at(table, dict.fromkeys(table.grants) | document.holding)
        await asyncio.sleep(0)  # A table in play goes on meanwhile.
    return list(writes.values())


async def _merged_documents(tables: LocalTables, backup: ReadBackup) -> list[Write]:
    writes = []
    for name, theirs in backup.player_documents.items():
        revision, ours = await tables.storage.load(PLAYER + name) or (0, None)
        try:
            text = parts.merged(name, ours, theirs)
        except Refusal as problem:
            raise Refusal(400, f"Nothing was restored. {problem}") from None
        if text != ours:
            writes.append(Write(PLAYER + name, revision, text))
    return writes


def _replayed(document: Document, table_id: str, backup: ReadBackup) -> Table:
    try:
        return replace(document.replayed(), id=table_id)
    except Unreadable as problem:
        raise backup.damaged(f"in game {quoted(document.table.id)}, {problem.cause}") from None
