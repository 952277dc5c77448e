"""The app's games outlive closed tabs, second tabs, and storage that is full or damaged."""

import asyncio
import json
import subprocess
import sys
from datetime import datetime
from pathlib import Path

import pytest

from citywright.browser import turns
from citywright.tables import machine_turns
from tests.server.client import ANN, BOT
from tests.transports.hosts import Tab, idle

pytestmark = pytest.mark.anyio
SAMPLE = Path(__file__).parents[1] / "samples" / "app-table-1.json"
CLOCK = {"clock": {"turnSeconds": 10, "reserveSeconds": 0}}


@pytest.fixture(autouse=True)
def _no_waiting(monkeypatch):
    monkeypatch.setattr(machine_turns, "LONGEST_RETRY_SECONDS", 0)
    monkeypatch.setattr(turns, "TICK_SECONDS", 0)


async def test_a_move_is_neither_shown_nor_answered_before_it_is_stored(tab):
    keys, store, written = await tab.create(), tab.host.store, asyncio.Event()

    async def slowly(changes):
        await written.wait()
        return await store(changes)

    tab.host.store = slowly
    with tab.following(keys) as feed:
        moving = asyncio.create_task(tab.post("/events", keys, await tab.move(keys)))
        await idle()
        assert (moving.done(), (await tab.get(keys))["ply"]) == (False, 1)
        assert [message["ply"] for message in feed.messages] == [1]
        written.set()
        await feed.until(lambda table: table["ply"] == 2)
        assert (await Tab(tab.host).get(keys))["ply"] == 2
    assert await moving == {"next": 2}


@pytest.mark.parametrize(("outcome", "status"), [("full", 507), ("refused", 503)])
async def test_storage_that_takes_nothing_says_so_and_leaves_the_table_as_stored(
    tab, outcome, status
):
    keys = await tab.create()
    move, before = await tab.move(keys), await tab.get(keys)
    tab.host.outcome = outcome
    for path, body in (("/events", move), ("/rematch", {})):
        got, problem = await tab.ask("POST", path, keys, body)
        assert (got, outcome in problem["detail"]) == (status, True)
    assert (await tab.get(keys), list(tab.host.tables)) == (before, [keys["id"]])
    tab.host.outcome = None
    assert await tab.post("/events", keys, move) == {"next": 2}


async def test_storage_that_fails_is_not_taken_for_a_missing_game(tab):
    async def lost(_):
        raise OSError("the connection is closing")

    keys, tab.host.load = await tab.create(), lost
    told = {"detail": "This browser's storage failed: the connection is closing."}
    assert await tab.ask("GET", "", keys) == (503, told)


async def test_a_bot_tells_of_full_storage_and_moves_once_there_is_room(tab):
    keys = await tab.create([BOT, ANN])
    tab.host.outcome = "full"
    with tab.following(keys) as feed:
        table = await feed.until(lambda table: table["trouble"])
        assert table["trouble"].startswith("Robot could not move: This device's storage is full")
        tab.host.outcome = None
        assert (await feed.until(lambda table: table["ply"] == 2))["trouble"] is None


async def test_a_stand_in_plays_for_a_bot_that_only_a_server_had(tab):
    keys = await tab.create([BOT, ANN])
    tab.host.edit(keys, '"bot":"random"', '"bot":"hasty"')
    with Tab(tab.host).following(keys) as feed:
        table = await feed.until(lambda table: table["ply"] == 2)
        assert (table["seats"][0]["standIn"], table["trouble"]) == ("greedy", None)


async def test_of_two_tabs_that_move_at_once_one_is_refused_and_both_agree(tab):
    keys, other = await tab.create(), Tab(tab.host)
    moves = [await tab.move(keys, 0), await other.move(keys, 1)]
    sent = (t.ask("POST", "/events", keys, m) for t, m in zip((tab, other), moves, strict=True))
    assert [status for status, _ in await asyncio.gather(*sent)] == [200, 409]
    assert await tab.get(keys) == await other.get(keys) == await Tab(tab.host).get(keys)


async def test_a_tab_on_screen_follows_another_whether_or_not_it_is_told(tab):
    keys, other = await tab.create(), Tab(tab.host)
    with tab.following(keys) as feed:
        await feed.until()
        await other.play(keys)
        await tab.app.changed(keys["id"])
        assert (await feed.until(lambda table: table["ply"] == 2))["kept"] == 1
        await other.play(keys)
        await tab.post("/events", keys, await other.move(keys))
        assert (await tab.get(keys))["log"] == (await other.get(keys))["log"]


async def test_two_tabs_that_both_play_the_bots_make_each_move_once(tab):
    keys, other = await tab.create([BOT, BOT]), Tab(tab.host)
    with tab.following(keys) as one, other.following(keys) as two:
        for feed in (one, two):
            await feed.until(lambda table: table["outcome"])
    table = await Tab(tab.host).get(keys)
    # Two players share 37 tiles, of which one is left over.
    assert sum(entry["seat"] is not None for entry in table["log"]) == 36
    assert (table["next"], tab.host.documents[keys["id"]][0]) == (table["ply"], 1 + 36)


async def test_bots_wait_while_their_table_is_not_on_screen(tab):
    keys = await tab.create([BOT, BOT])
    with tab.following(keys) as feed:
        await feed.until(lambda table: table["ply"] > 3)
    await idle()
    stopped = await tab.get(keys)
    await idle()
    assert (stopped["outcome"], await tab.get(keys)) == (None, stopped)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version":1', '"version":2,"more":1', "newer version"),
        ('"grants":', '"grants', "damaged"),
        ('"move":"take 1', '"move":"take 9', "damaged"),
        ('"number":1', '"number":7', "event 1 is missing"),
        ('"bot":"random"', '"bot":"__class__"', "Unknown bot"),
        ('"players":2', '"players":3', "damaged"),
    ],
)
async def test_a_damaged_or_newer_game_hides_no_other_and_is_never_overwritten(
    tab, old, new, cause
):
    keys, sound = await tab.create([ANN, BOT]), await tab.create()
    await tab.play(keys)
    tab.host.edit(keys, old, new)
    stored = tab.host.tables
    resign = {"number": 2, "kind": "resign", "seat": 0}
    for each in (Tab(tab.host), tab):
        status, problem = await each.ask("POST", "/events", keys, resign)
        assert (status, cause in problem["detail"]) == (500, True)
        with each.following(keys) as feed:
            assert (await feed.until())["closed"] == 500
        assert sound["id"] in [summary["id"] for summary in await each.listed(keys, sound)]
    assert tab.host.tables == stored
    assert await tab.ask("DELETE", f"tables/{keys['id']}") == (200, None)
    assert list(tab.host.tables) == [sound["id"]]


async def test_a_deleted_game_is_not_brought_back_by_a_tab_that_still_shows_it(tab):
    keys, other = await tab.create(), Tab(tab.host)
    with other.following(keys) as feed:
        move = await other.move(keys)
        for _ in range(2):
            assert await tab.ask("DELETE", "", keys) == (200, None)
        assert (await other.ask("POST", "/events", keys, move))[0] == 404
        assert (await feed.until(lambda message: "closed" in message))["closed"] == 404
    assert tab.host.tables == {}


async def test_a_rematch_that_was_deleted_can_be_started_again(tab):
    keys = await tab.create()
    rematch = await tab.post("/rematch", keys)
    await tab.play(rematch)
    await tab.ask("DELETE", "", rematch)
    table = await tab.get(await tab.post("/rematch", keys))
    assert (table["ply"], table["yours"]) == (1, [0, 1])


async def test_a_clock_runs_out_on_screen(tab, time):
    keys = await tab.create(terms=CLOCK)
    with tab.following(keys) as feed:
        for _ in range(3):
            await idle()
            assert feed.messages[-1]["outcome"] is None
            time.passes(4)
        table = await feed.until(lambda table: table["outcome"])
    assert table["seats"][0]["out"] == "timeout"


@pytest.mark.parametrize("asleep", [False, True])
async def test_time_while_the_app_is_closed_or_asleep_is_nobodys(tab, time, asleep):
    keys = await tab.create(terms=CLOCK)
    with tab.following(keys):
        for _ in range(2):
            time.passes(3)
            await idle()
        if asleep:
            time.passes(3600)
            await idle()
    await idle()
    time.passes(3600)
    assert (await tab.listed(keys))[0]["deadline"] is None
    table = await Tab(tab.host).get(keys)
    left = datetime.fromisoformat(table["deadline"]) - time.now()
    assert (table["outcome"], left.total_seconds()) == (None, 10 - 6)


async def test_the_first_versions_document_opens_and_plays_on(tab):
    stored = json.loads(text := SAMPLE.read_text(encoding="utf-8"))
    keys = {"id": stored["summary"]["id"], "tokens": stored["tokens"]}
    tab.host.documents[keys["id"]] = 1, text
    (listed,) = await tab.listed(keys)
    assert listed.items() >= stored["summary"].items()
    assert [seat["name"] for seat in listed["seats"]] == ["Zoë", "Robot"]
    await tab.play(keys)
    assert (await tab.get(keys))["ply"] > stored["summary"]["ply"]


def test_the_table_worker_starts_with_no_heavy_import_and_no_game_s_view():
    code = "import sys, citywright.browser.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    heavy = ("numpy", "numba", "starlette", "sqlalchemy", "rich", "gzip", "statistics")
    assert [name for name in loaded if name in heavy or name.endswith((".view", ".coach"))] == []
