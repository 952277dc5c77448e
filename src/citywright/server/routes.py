"""The HTTP routes under ``/api``."""

import asyncio
from typing import Annotated

import msgspec
from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import PlainTextResponse

from citywright.games import find_game
from citywright.server import lobby, presenter, tokens, wire
from citywright.server.errors import Refusal
from citywright.server.live import Hall, LiveTable
from citywright.server.table import Table

MAX_BODY_BYTES = 256_000

Visit = tuple[LiveTable, frozenset[int]]
"""A table, and the seats that the client holds there."""

router = APIRouter(prefix="/api")


async def _visit(request: Request, table_id: str) -> Visit:
    scheme, _, rest = request.headers.get("authorization", "").partition(" ")
    shown = rest.replace(",", " ").split()
    if scheme.lower() != "bearer" or not 0 < len(shown) <= wire.MAX_TOKENS:
        detail = f"Show 1 to {wire.MAX_TOKENS} tokens, as `Authorization: Bearer TOKEN,TOKEN`."
        raise Refusal(401, detail)
    live = await _hall(request).open(table_id)
    return live, tokens.seats_held(live.table.grants, shown)


Admitted = Annotated[Visit, Depends(_visit)]


@router.get("/games")
async def games() -> Response:
    return _json(lobby.catalogue())


@router.post("/games/{game}/setup")
async def setup(request: Request, game: str) -> Response:
    draft = await _body(request, wire.Draft)
    return _json(request.app.state.lobby.advise(find_game(game), draft.options))


@router.post("/tables")
async def new_table(request: Request) -> Response:
    wanted = await _body(request, wire.NewTable)
    return await _created(request, *request.app.state.lobby.new_table(wanted))


@router.post("/tables/summaries")
async def summaries(request: Request) -> Response:
    keyring = await _body(request, wire.Keyring)
    return _json(await asyncio.to_thread(_hall(request).store.summaries, keyring.tables))


@router.get("/tables/{table_id}")
async def table(visit: Admitted) -> Response:
    live, yours = visit
    return _json(await live.seen_by(yours))


@router.get("/tables/{table_id}/positions/{ply}")
async def position(visit: Admitted, ply: int) -> Response:
    live, _ = visit
    return _json(await presenter.past_position(live.table, ply))


@router.get("/tables/{table_id}/record")
async def record(visit: Admitted) -> Response:
    live, _ = visit
    disposition = f'attachment; filename="{live.table.game.name}-{live.table.id}.txt"'
    return PlainTextResponse(live.table.record().text(), 200, {"Content-Disposition": disposition})


@router.post("/tables/{table_id}/events")
async def events(request: Request, visit: Admitted) -> Response:
    live, yours = visit
    await _hall(request).submit(live, await _body(request, wire.TableEvent), yours)
    return _json({"next": live.table.next})


@router.post("/tables/{table_id}/preview")
async def preview(request: Request, visit: Admitted) -> Response:
    live, yours = visit
    trial = await _body(request, wire.Trial)
    return _json(await presenter.preview(live.table, trial.move, yours))


@router.post("/tables/{table_id}/rematch")
async def rematch(request: Request, visit: Admitted) -> Response:
    live, _ = visit
    same_deal = (await _body(request, wire.Rematch)).same_deal
    if same_deal and live.table.state.actor is not None:
        raise Refusal(400, "Finish this game first: the same deal would show what is to come.")
    return await _created(request, *lobby.rematch(live.table, same_deal=same_deal))


def _hall(request: Request) -> Hall:
    hall: Hall = request.app.state.hall
    return hall


async def _created(request: Request, table: Table, issued: list[str]) -> Response:
    request.app.state.new_tables.spend(request)
    await _hall(request).add(table)
    return _json(wire.TableKeys(table.id, issued), 201)


async def _body(request: Request, kind: type[wire.M]) -> wire.M:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_BODY_BYTES:
            raise Refusal(413, f"A request has at most {MAX_BODY_BYTES:,} bytes.")
    return wire.decode(bytes(body), kind)


def _json(content: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(content), status, media_type="application/json")
