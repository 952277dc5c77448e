"""The routes of the calling player's history: the log, its statistics, and its export."""

import re
from itertools import zip_longest

from msgspec.structs import replace

from citywright.core.errors import unknown
from citywright.core.pad import MAX_PAD_BYTES
from citywright.games import find_game
from citywright.tables.errors import Refusal
from citywright.tables.events import now
from citywright.tables.history import transfer
from citywright.tables.history.checks import checked_date
from citywright.tables.history.log import PAGE_PLAYS, Changes
from citywright.tables.history.messages import ImportReport, LogPage, PadResult, Statistics
from citywright.tables.history.pads import pad_play
from citywright.tables.history.plays import ID, MAX_LOG_BYTES, MAX_PLAYS, LoggedPlay
from citywright.tables.history.statistics import statistics_of
from citywright.tables.players.people import ME, PEOPLE, introduce
from citywright.tables.routes.backend import Backend
from citywright.tables.routes.route import Routes, TextFile

PLAY = "/history/plays/{play}"

routes = Routes()


@routes.get("/history/statistics")
async def statistics(backend: Backend) -> Statistics:
    """Give the figures of each of the player's people in each mode."""
    return statistics_of(await backend.log.totals(), await PEOPLE.read(backend.player))


@routes.get("/history/plays")
async def plays(backend: Backend) -> LogPage:
    """List the player's latest plays."""
    return _page(await backend.log.latest())


@routes.get(PLAY + "/earlier", refuses=(404,))
async def earlier_plays(backend: Backend, play: str) -> LogPage:
    """List the plays that came before this one."""
    if (found := await _find(backend, play)) is None:
        raise Refusal(404, "Your history has no such play. It may have been removed.")
    return _page(await backend.log.latest(found))


@routes.post(PLAY, limit=MAX_PAD_BYTES)
async def save_play(backend: Backend, play: str, body: PadResult) -> LoggedPlay:
    """Save a pad's result under an id of your choice, or correct the one that has that id."""
    backend.player.require()
    before = await _find(backend, play)
    if before and before.source != "pad":
        raise Refusal(403, "Only a result from the score pad can be corrected.")
    at = checked_date(body.at) if body.at else before.at if before else now()
    start = backend.lobby.start(find_game(body.game), body.pad.options)
    saved = await backend.offload(lambda: pad_play(play, at, start, body.pad))
    await _require_room(backend, 0 if before else 1, saved.size - (before.size if before else 0))
    saved = await _with_people(backend, saved, before)
    await _change(backend, {play: saved})
    return saved


@routes.delete(PLAY)
async def remove_play(backend: Backend, play: str) -> None:
    """Remove a play, unless it is of a game that was dealt and played here."""
    if found := await _find(backend, play):
        if found.source == "table":
            raise Refusal(403, "A game that was played here stays until you erase your history.")
        await _change(backend, {play: None})


@routes.get("/history/export/{kind}")
async def export_plays(backend: Backend, kind: str) -> TextFile:
    """Give every play as `csv` or `json`."""
    if (write := transfer.WRITERS.get(kind)) is None:
        raise Refusal(400, unknown("format", kind, transfer.WRITERS))
    found = await exported(backend)
    return TextFile(await backend.offload(lambda: write(found)), f"citywright-history.{kind}")


@routes.post("/history/import", limit=transfer.MAX_FILE_BYTES)
async def import_plays(backend: Backend, body: bytes) -> ImportReport:
    """Add the plays of such a file that the log lacks: all of them, or none."""
    backend.player.require()
    logged = await backend.log.everything()
    new, known, remarks = await backend.offload(lambda: transfer.read(body, logged))
    if new:
        await _require_room(backend, len(new), sum(play.size for play in new))
        people = await PEOPLE.change(backend.player, lambda p: transfer.introduced(p, new))
        claimed = await backend.offload(lambda: transfer.claimed(new, people))
        await _change(backend, {play.id: play for play in claimed})
    return ImportReport(len(new), known, remarks)


async def exported(backend: Backend) -> list[LoggedPlay]:
    logged, people = await backend.log.everything(), await PEOPLE.read(backend.player)
    return await backend.offload(lambda: transfer.named(logged, people))


async def _find(backend: Backend, play: str) -> LoggedPlay | None:
    if not re.fullmatch(ID, play):
        raise Refusal(400, "A play's id is `p` and 24 hexadecimal digits in lower case.")
    return await backend.log.find(play)


async def _change(backend: Backend, changes: Changes) -> None:
    await backend.log.change(changes)
    # If they have to be added up again, it is done now, and the statistics never wait for it.
    await backend.log.totals()


async def _with_people(backend: Backend, play: LoggedPlay, before: LoggedPlay | None) -> LoggedPlay:
    """A name that a correction keeps is the same person still, even one who has been renamed."""
    known = {seat.name: seat.person for seat in before.seats} if before else {}
    names = [seat.name for seat in play.seats if seat.kind == "person"]
    new, people = [n for n in names if not known.get(n)], await PEOPLE.read(backend.player)
    people = await introduce(backend.player, people, new, own=False)
    nobody = ME if len(names) == 1 else None
    persons = [known.get(name) or people.find(name) or nobody for name in names]
    seated = zip_longest(play.seats, persons)
    return replace(play, seats=[replace(seat, person=person) for seat, person in seated])


async def _require_room(backend: Backend, count: int, size: int) -> None:
    """For so many more plays and bytes."""
    totals = await backend.log.totals()
    if count and totals.plays + count > MAX_PLAYS:
        raise Refusal(400, f"A history holds at most {MAX_PLAYS:,} games, so nothing was added.")
    if size > 0 and totals.size + size > MAX_LOG_BYTES:
        limit = f"{MAX_LOG_BYTES:,} bytes"
        raise Refusal(400, f"A history holds at most {limit}, so nothing was added.")
    if count:
        backend.check_rate()


def _page(latest: list[LoggedPlay]) -> LogPage:
    return LogPage(latest[:PAGE_PLAYS], len(latest) > PAGE_PLAYS)
