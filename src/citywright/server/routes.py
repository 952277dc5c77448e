"""The HTTP routes of the lobby and the tables, and the description of every route."""

from collections.abc import Iterable
from contextlib import nullcontext
from functools import lru_cache
from typing import Any, cast

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.responses import PlainTextResponse

from citywright.games import find_game
from citywright.server import api, lobby, openapi, presenter, seating, sequels, tokens, wire
from citywright.server.api import Admitted, answer
from citywright.server.guard import client_of
from citywright.server.openapi import described
from citywright.server.table import Table
from citywright.server.tokens import Grant

TABLE = "/api/tables/{table_id}"

router = APIRouter()


# Routes are tried in order, and this is the busiest.
@router.post(TABLE + "/events")
@described(takes=wire.TableEvent, gives=wire.Receipt, refuses=(409,))
async def events(request: Request, table_id: str) -> Response:
    """Move, or do anything else at the table. Sending it again is harmless."""
    live, _ = await api.admit(request, table_id)  # As a dependency, it would slow every move.
    event = await api.body(request, cast("type[Any]", wire.TableEvent))
    # A correction replays the game.
    async with api.in_turn(request) if isinstance(event, wire.Correct) else nullcontext():
        await live.submit(event, api.held(request))
    return answer(wire.Receipt(live.table.next))


@router.get("/openapi.json")
async def description(request: Request) -> Response:
    return answer(_document(request.app))


@router.get("/api/games")
@described(gives=list[wire.GameInfo])
async def games() -> Response:
    """List the games, with their options and bots."""
    return answer(lobby.catalogue())


@router.post("/api/games/{game}/setup")
@described(takes=wire.Draft, gives=wire.SetupAdvice)
async def setup(request: Request, game: str) -> Response:
    """Say which options go with those chosen."""
    draft = await api.body(request, wire.Draft)
    advise = request.app.state.lobby.advise
    return answer(await api.aside(request, lambda: advise(find_game(game), draft.options)))


@router.post("/api/tables")
@described(takes=wire.NewTable, gives=wire.TableKeys, status=201)
async def new_table(request: Request) -> Response:
    """Start a table."""
    wanted = await api.body(request, wire.NewTable)
    table, issued = request.app.state.lobby.new_table(wanted)
    _ration(request)
    return await _created(request, table, issued)


@router.post("/api/tables/import")
@described(takes=wire.Import, gives=wire.TableKeys, status=201)
async def import_record(request: Request) -> Response:
    """Make a table of a record, for review."""
    given = await api.body(request, wire.Import)
    _ration(request)
    return await _created(
        request, *await api.aside(request, lambda: sequels.imported(given.record))
    )


@router.post("/api/tables/summaries")
@described(takes=wire.Keyring, gives=list[wire.TableSummary])
async def summaries(request: Request) -> Response:
    """List the tables that these keys open, the latest played first."""
    keyring = await api.body(request, wire.Keyring)
    store = api.hall(request).store
    return answer(await api.aside(request, lambda: store.summaries(keyring.tables)))


@router.get(TABLE)
@described(gives=wire.Table)
async def table(request: Request, visit: Admitted) -> Response:
    """Show the table, with the legal moves if it is your turn."""
    live, _ = visit
    await api.hall(request).set_scene(live, client_of(request))
    return answer(presenter.whole(*await live.seen_by(api.held(request))))


@router.get(TABLE + "/positions/{ply}")
@described(gives=wire.Position)
async def position(request: Request, visit: Admitted, ply: int) -> Response:
    """Show the position after that many moves."""
    live, _ = visit
    async with api.in_turn(request):
        return answer(await presenter.past_position(live.table, ply))


@router.get(TABLE + "/record")
@described(gives=str, media="text/plain")
async def record(visit: Admitted) -> Response:
    """Give the game's record."""
    table = visit[0].table
    text = table.record().text()
    if any(seat.out for seat in table.seats) and table.outcome:
        text += f"# {table.outcome.verdict}\n"
    disposition = f'attachment; filename="{table.game.name}-{table.id}.txt"'
    return PlainTextResponse(text, 200, {"Content-Disposition": disposition})


@router.post(TABLE + "/preview")
@described(takes=wire.Trial, gives=wire.Preview)
async def preview(request: Request, visit: Admitted) -> Response:
    """Try a move without playing it."""
    live, yours = visit
    trial = await api.body(request, wire.Trial)
    async with api.in_turn(request):
        return answer(await presenter.preview(live.table, trial.move, yours))


@router.post(TABLE + "/links")
@described(gives=wire.Links)
async def links(request: Request, visit: Admitted) -> Response:
    """Give the tokens with which to invite guests and watchers."""
    live, _ = visit
    invite, watch = tokens.links(live.table.grants, api.shown(request))
    invite = invite if live.table.waiting else None
    grants = {tokens.digest(watch): Grant("watcher")}
    await live.grant(grants | ({tokens.digest(invite): Grant("invited")} if invite else {}))
    return answer(wire.Links(invite, watch))


@router.post(TABLE + "/join")
@described(takes=wire.Join, gives=wire.TableKeys, refuses=(409,))
async def join(request: Request, visit: Admitted) -> Response:
    """Take an open seat. The same key gets the same token."""
    live, _ = visit
    wanted, held = await api.body(request, wire.Join), api.held(request)
    await live.change(lambda table: seating.joined(table, wanted, table.access(held)))
    return answer(wire.TableKeys(live.table.id, [seating.guest_token(live.table, wanted.key)]))


@router.post(TABLE + "/rekey")
@described(takes=wire.Rekey, gives=wire.TableKeys, refuses=(409,))
async def rekey(request: Request, visit: Admitted) -> Response:
    """Move your seats to new tokens, and leave the old watching. The same key gets the same."""
    live, _ = visit
    following = seating.successors(api.shown(request), (await api.body(request, wire.Rekey)).key)
    await live.change(lambda table: seating.rekeyed(table, following))
    return answer(wire.TableKeys(live.table.id, _opening(live.table, following.values())))


@router.post(TABLE + "/rematch")
@described(takes=wire.Rematch, gives=wire.TableKeys, status=201)
async def rematch(request: Request, visit: Admitted) -> Response:
    """Start the table's rematch, or follow the others to it."""
    live, _ = visit
    wanted, held = await api.body(request, wire.Rematch), api.held(request)

    def started(old: Table) -> Table | tuple[Table, Table]:
        if old.rematch:
            return old
        new = sequels.rematch(old, old.access(held), same_deal=wanted.same_deal)
        _ration(request)
        return old.noting("rematch", None, new.id), new

    await live.change(started)
    new = await api.hall(request).open(str(live.table.rematch))
    new.client = new.client or client_of(request)
    await new.grant(sequels.rematch_grants(live.table))
    return answer(wire.TableKeys(new.table.id, _opening(live.table, api.shown(request))), 201)


@router.post(TABLE + "/retry")
@described(takes=wire.Retry, gives=wire.TableKeys, status=201)
async def retry(request: Request, visit: Admitted) -> Response:
    """Play a finished game again from one of its positions, against bots."""
    live, _ = visit
    wanted = await api.body(request, wire.Retry)
    _ration(request)
    table, issued = await api.aside(request, lambda: sequels.retried(live.table, wanted))
    return await _created(request, table, issued)


def _opening(table: Table, shown: Iterable[str]) -> list[str]:
    return [token for token in shown if tokens.digest(token) in table.grants]


def _ration(request: Request) -> None:
    api.hall(request).machines.require_room(client_of(request))
    request.app.state.new_tables.spend(request)


async def _created(request: Request, table: Table, issued: list[str]) -> Response:
    await api.hall(request).add(table, client_of(request))
    return answer(wire.TableKeys(table.id, issued), 201)


@lru_cache(maxsize=1)
def _document(app: FastAPI) -> dict[str, Any]:
    return openapi.document(app)
