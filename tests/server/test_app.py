"""The application in this process, where a test can swap its page, limits and bots."""

import asyncio
from contextlib import asynccontextmanager

import httpx
import pytest

from citywright.server import app
from citywright.server.api import static
from citywright.server.db.database import connect
from citywright.server.live import table_cache
from citywright.server.workers.pool import BotFailure
from citywright.server.workers.scheduler import Workers
from citywright.tables import machine_turns, take_backs
from tests.server.client import ANN, BOT, new_table, refusal

pytestmark = pytest.mark.anyio


@pytest.fixture
def anyio_backend():
    return "asyncio"


@asynccontextmanager
async def running():
    db_pool = connect("sqlite://")
    application = app.create_app(db_pool, host="127.0.0.1", pause=0, editions={})
    transport = httpx.ASGITransport(application)
    async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as http:
        yield http, application.state.table_cache, db_pool
    await application.state.table_cache.close()
    db_pool.dispose()


async def seated(http, cache):
    """Ann's table against a bot, and a function that posts her events."""
    keys = (await http.post("/api/tables", json=new_table([ANN, BOT]))).json()
    opened = await cache.open(keys["id"])

    async def post(kind, index=0):
        event = {"number": opened.table.next, "kind": kind}
        if kind == "move":
            event["move"] = str(opened.table.state.legal_moves()[index])
        headers = {"Authorization": f"Bearer {keys['tokens'][0]}"}
        return await http.post(f"/api/tables/{keys['id']}/events", json=event, headers=headers)

    return opened, post


async def until(opened, check):
    async with asyncio.timeout(30):
        async for seen, _ in opened.watch(frozenset(opened.table.grants)):
            if check(seen):
                return seen
    return None


async def test_a_bots_move_for_a_position_taken_back_is_dropped(monkeypatch):
    asked, go = asyncio.Queue(), asyncio.Event()

    async def choose(_self, _bot, _seed, state, _notify):
        asked.put_nowait(state)
        await go.wait()
        return str(state.legal_moves()[0])

    monkeypatch.setattr(Workers, "choose", choose)
    async with running() as (http, cache, _):
        opened, post = await seated(http, cache)
        await post("move", 0)
        await asyncio.wait_for(asked.get(), 30)
        await post("take-back")
        await post("move", 1)
        awaiting_bot = opened.table.state
        go.set()
        await until(opened, lambda seen: seen.ply == 3)
        assert asked.get_nowait() == awaiting_bot


async def test_a_failing_bot_is_reported_until_it_moves(monkeypatch):
    broken = True

    async def choose(_self, _bot, _seed, state, _notify):
        if broken:
            raise BotFailure("it is tired")
        return str(state.legal_moves()[0])

    monkeypatch.setattr(Workers, "choose", choose)
    monkeypatch.setattr(machine_turns, "LONGEST_RETRY_SECONDS", 0.01)
    async with running() as (http, cache, _):
        opened, post = await seated(http, cache)
        await post("move")
        seen = await until(opened, lambda seen: seen.trouble)
        assert "Robot could not move: it is tired" in seen.trouble
        broken = False
        assert (await until(opened, lambda seen: seen.ply == 3)).trouble is None


async def test_a_move_that_cannot_be_stored_is_neither_acknowledged_nor_shown():
    async with running() as (http, cache, db_pool):
        opened, post = await seated(http, cache)
        with db_pool.begin() as db:
            db.exec_driver_sql(
                "CREATE TRIGGER broken BEFORE UPDATE ON tables BEGIN SELECT missing(); END"
            )
        assert "database failed" in refusal(await post("move"), 503)
        assert opened.table.next == cache.store.load(opened.table.id).next == 1


async def test_idle_tables_leave_memory_and_one_in_use_stays_the_only_copy(monkeypatch):
    monkeypatch.setattr(table_cache, "CACHED_TABLES", 2)
    async with running() as (http, cache, _):
        held, _ = await seated(http, cache)
        for _ in range(5):
            await http.post("/api/tables", json=new_table())
        assert len(cache._live) == 3
        assert await cache.open(held.table.id) is held


async def test_past_the_limit_on_events_a_game_can_only_go_forward(monkeypatch):
    monkeypatch.setattr(take_backs, "MAX_EVENTS", 2)
    async with running() as (http, cache, _):
        opened, post = await seated(http, cache)
        await post("move")
        assert not (await until(opened, lambda seen: seen.ply == 3)).can_take_back
        assert "after 2 events" in refusal(await post("take-back"), 400)
        assert (await post("move")).is_success


async def test_requests_and_new_tables_are_rate_limited(monkeypatch):
    monkeypatch.setattr(app, "TABLES_AT_ONCE", 1)
    monkeypatch.setattr(app, "TABLES_A_SECOND", 0)
    monkeypatch.setattr(app, "REQUESTS_AT_ONCE", 2)
    monkeypatch.setattr(app, "REQUESTS_A_SECOND", 0)
    async with running() as (http, _, _):
        assert (await http.post("/api/tables", json=new_table())).is_success
        assert "new tables" in refusal(await http.post("/api/tables", json=new_table()), 429)
        assert "requests" in refusal(await http.get("/healthz"), 429)


async def test_the_page_is_compressed_and_revalidated_or_said_to_be_unbuilt(monkeypatch, tmp_path):
    monkeypatch.setattr(static, "PAGE", tmp_path)
    async with running() as (http, _, _):
        assert "not built" in refusal(await http.get("/"), 503)
        (tmp_path / "index.html").write_text("<p>Hello")
        (tmp_path / "notes.txt").write_text("private")
        page = await http.get("/")
        assert (page.text, page.headers["content-encoding"]) == ("<p>Hello", "gzip")
        assert page.headers["cache-control"] == "no-cache"
        again = await http.get("/", headers={"If-None-Match": page.headers["etag"]})
        assert again.status_code == 304
        assert (await http.get("/", headers={"If-None-Match": '"older"'})).status_code == 200
        refusal(await http.get("/notes.txt"), 404)
