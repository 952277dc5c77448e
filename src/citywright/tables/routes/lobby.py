"""The routes that need no table: what is on offer, and starting and listing tables."""

from io import BytesIO

from citywright.core.errors import RecordError
from citywright.core.files import MAX_FILE_BYTES, read_stream
from citywright.games import find_game
from citywright.tables import derived_tables, lobby, tokens
from citywright.tables.lobby_messages import (
    Draft,
    GameInfo,
    Import,
    Keyring,
    NewTable,
    SetupAdvice,
    Site,
)
from citywright.tables.messages import TableKeys, TableSummary
from citywright.tables.players.own_name import claim_name
from citywright.tables.players.people import People, holding_for, introduce
from citywright.tables.routes.backend import Backend
from citywright.tables.routes.route import Routes, TextFile
from citywright.tables.seating import checked_name
from citywright.tables.table import Table

routes = Routes()


@routes.get("/site")
async def site(backend: Backend) -> Site:
    """Say whether other devices can play, and at what address."""
    return await backend.site()


@routes.get("/games")
async def games(backend: Backend) -> list[GameInfo]:
    """List the games, with their options and bots."""
    return lobby.catalogue(backend.lobby.own_bots)


@routes.post("/games/{game}/setup")
async def setup(backend: Backend, game: str, body: Draft) -> SetupAdvice:
    """Say which options go with those chosen."""
    return await backend.offload(lambda: backend.lobby.advise(find_game(game), body.options))


@routes.post("/tables", status=201)
async def new_table(backend: Backend, body: NewTable) -> TableKeys:
    """Start a table."""
    table, issued = backend.lobby.new_table(body)
    backend.check_rate()
    names = [checked_name(s.name) for s in body.seats if s.bot is None and not s.open]
    people = None
    if backend.player.present and names:
        people = await claim_name(backend.player, backend.log, names[0])
        people = await introduce(backend.player, people, names, own=True)
    return await created(backend, table, issued, people)


@routes.post("/text", limit=MAX_FILE_BYTES)
async def text(backend: Backend, body: bytes) -> TextFile:
    """Give a file's text, in whichever encoding the commands would read it."""
    return TextFile(await backend.offload(lambda: read_stream(BytesIO(body), RecordError)))


@routes.post("/tables/import", status=201)
async def import_record(backend: Backend, body: Import) -> TableKeys:
    """Make a table of a record, for review."""
    backend.check_rate()
    table, issued = await backend.offload(lambda: derived_tables.imported(body.record))
    return await created(backend, table, issued)


@routes.post("/tables/summaries")
async def summaries(backend: Backend, body: Keyring) -> list[TableSummary]:
    """List the tables that these keys open, the latest played first."""
    return await backend.summaries(body.tables)


async def created(
    backend: Backend, table: Table, issued: list[str], people: People | None = None
) -> TableKeys:
    player, held = backend.player, tokens.digests(issued)
    holding = await holding_for(player, table, held, people=people) if player.present else {}
    await backend.add(table, issued, holding)
    return TableKeys(table.id, issued)
