"""One client's work is bounded, and stands in nobody else's way."""

import asyncio
import math
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from starlette.requests import Request
from starlette.testclient import TestClient

from citywright import Record, new_game
from citywright.akropolis.rules.edition import EDITIONS
from citywright.server.api import backend as http_backend
from citywright.server.api.backend import HttpBackend
from citywright.server.db.store import Store
from citywright.server.live import bot_turns, table_cache
from citywright.server.workers.scheduler import Workers
from citywright.tables import presenter
from citywright.tables.tokens import digests
from tests.server.client import BOT, Guest, eventually, new_table, refusal
from tests.server.inside import application

MORE_THAN_THE_THREADS = 33


def another_client(http):
    other = TestClient(http.app, base_url=http.base_url, client=("192.0.2.7", 1))
    other.portal = http.portal
    return other


def test_a_burst_of_slow_requests_holds_up_no_move_and_no_other_client(monkeypatch):
    monkeypatch.setattr(table_cache, "MAX_SLOW_REQUESTS", MORE_THAN_THE_THREADS)
    finish, begun = threading.Event(), []

    def slow(*_):
        begun.append(True)
        finish.wait()
        return []

    monkeypatch.setattr(Store, "summaries", slow)
    with application("sqlite://") as busy, ThreadPoolExecutor(MORE_THAN_THE_THREADS + 1) as pool:
        both = Guest.create(busy)
        burst = [
            pool.submit(busy.post, "/api/tables/summaries", json={"tables": []})
            for _ in range(MORE_THAN_THE_THREADS + 1)
        ]
        try:
            (refused,) = eventually(lambda: [each for each in burst if each.done()])
            assert "under way" in refusal(refused.result(), 429)
            both.play()
            assert both.post("/preview", move="take 1").is_success
            assert Guest(another_client(busy), both.keys).request("GET", "/positions/1").is_success
            assert eventually(lambda: len(begun)) == 1
        finally:
            finish.set()
        assert sum(each.result().is_success for each in burst) == MORE_THAN_THE_THREADS


def test_the_event_loop_turns_between_the_brief_jobs_of_one_client(inside, monkeypatch):
    monkeypatch.setattr(http_backend, "BRIEF_SECONDS", math.inf)
    backend, done = HttpBackend(Request({"type": "http", "app": inside.app})), []
    keys = Guest.create(inside).keys

    def job():
        done.append("job")
        asyncio.get_running_loop().call_soon(done.append, "something else")

    async def burst():
        await backend.admit(keys["id"], digests(keys["tokens"]))
        await asyncio.gather(*(backend.offload(job, brief=True) for _ in range(3)))

    inside.portal.call(burst)
    assert done == ["job", "something else"] * 3


@pytest.fixture
def on_the_loop(inside, monkeypatch):
    """For each view and each piece's effects from now on, whether the event loop made it."""
    loop_thread, made = inside.portal.call(threading.current_thread), []

    def noting(work):
        def noted(*arguments):
            made.append(threading.current_thread() is loop_thread)
            return work(*arguments)

        return noted

    monkeypatch.setattr(presenter, "view_part", noting(presenter.view_part))
    monkeypatch.setattr(presenter, "effects", noting(presenter.effects))
    return made


def test_the_event_loop_draws_nothing_of_an_edition_that_a_client_brought(inside, on_the_loop):
    """With the largest legal one, a piece's effects can take over a second."""
    text = (EDITIONS.folder / f"{EDITIONS.default}.toml").read_text("utf-8")
    mine = EDITIONS.from_text(text.replace("[1, 2, 3, 4]", "[7, 8, 9, 9]"))
    record = Record(new_game("akropolis", edition=mine).setup).text()
    imported = Guest(inside, inside.post("/api/tables/import", json={"record": record}).json())
    player = imported.follow("/retry", ply=0, seat=0, bot="random")
    assert player.post("/effects", ply=player.table()["ply"], piece="take 1").is_success
    player.play()
    player.wait_for_turn()
    assert len(on_the_loop) >= 3
    assert not any(on_the_loop)


def test_a_table_that_was_once_slow_to_draw_leaves_the_event_loop(inside, on_the_loop, monkeypatch):
    def effects_at(guest):
        assert guest.post("/effects", ply=1, piece="take 1").is_success

    slow, other = Guest.create(inside), Guest.create(inside)
    monkeypatch.setattr(http_backend, "BRIEF_SECONDS", -1)
    effects_at(slow)
    effects_at(slow)
    effects_at(other)
    assert on_the_loop == [True, False, True]


def test_a_client_cannot_pile_up_tables_that_wait_for_bots(monkeypatch):
    monkeypatch.setattr(bot_turns, "MAX_WAITING_TABLES", 2)
    with application("sqlite://") as busy, monkeypatch.context() as patch:
        patch.setattr(Workers, "choose", lambda *_: asyncio.Future())
        for _ in range(2):
            Guest.create(busy, [BOT, BOT])
        assert "waiting for a bot" in refusal(busy.post("/api/tables", json=new_table()), 429)
        Guest.create(another_client(busy), [BOT, BOT])
