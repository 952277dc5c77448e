"""One file of everything, which merges into another device's games or fills a server."""

import gzip
import json
from pathlib import Path

import pytest

from citywright.browser import backup_rows
from citywright.server.db import backups
from citywright.server.db.database import REVISIONS
from citywright.server.db.devices import launch_link
from tests.server.client import ANN, BOT, OPEN, Guest
from tests.server.inside import application
from tests.server.players import browser, names, seats
from tests.transports.hosts import Tab

pytestmark = pytest.mark.anyio
TESTS = Path(__file__).parents[1]
TEXT = (TESTS / "samples" / "app-backup-1.jsonl").read_text(encoding="utf-8")
LINES = TEXT.splitlines(keepends=True)


async def saved(tab, **remembered):
    return (await tab.post("backup", body={"remembered": remembered}))["file"].encode()


async def restored(tab, file):
    answer = await tab.post("restore", body=file)
    return answer["added"], answer["updated"], answer["unchanged"]


def keys_in(tab):
    """As the home page finds them."""
    documents = (json.loads(text) for _, text in tab.host.tables.values())
    return [{"id": each["summary"]["id"], "tokens": each["tokens"]} for each in documents]


async def records(tab):
    return sorted([await tab.get(keys, "/record") for keys in keys_in(tab)])


async def test_every_game_and_what_the_page_remembers_come_back_on_another_device(tab):
    keys, other = await tab.create(), Tab()
    await tab.play(keys)
    await tab.post("/rematch", keys)
    await tab.create([ANN, BOT], terms={"game": "rivermount", "companion": True})
    await tab.post("tables/import", body={"record": await tab.get(keys, "/record")})
    file = await saved(tab, pad={"name": "Zoë\u2028\n"})
    answer = await other.post("restore", body=file)
    assert (answer["added"], answer["remembered"]) == (4, {"pad": {"name": "Zoë\u2028\n"}})
    assert keys_in(other) == keys_in(tab)
    for each in keys_in(tab):
        assert await other.get(each) == await tab.get(each)
    assert await restored(other, file) == await restored(tab, gzip.compress(file)) == (0, 0, 4)


async def test_of_two_copies_of_a_game_the_one_that_went_further_is_kept(tab):
    keys, other = await tab.create(), Tab()
    early = await saved(tab)
    await restored(other, early)
    await tab.play(keys)
    assert await restored(tab, early) == (0, 0, 1)
    with other.following(keys) as feed:
        await feed.until()
        assert await restored(other, await saved(tab)) == (0, 1, 0)
        await feed.until(lambda table: table["ply"] == 2)
    assert await records(other) == await records(tab)


async def test_a_sleeping_tab_sees_a_game_that_another_deleted_and_restored_further_on(tab):
    """The restored game's revisions count from 1 again, so they alone cannot tell."""
    keys, elsewhere = await tab.create(), Tab()
    await restored(elsewhere, await saved(tab))
    await elsewhere.play(keys)
    del tab.host.documents[keys["id"]]
    assert await restored(Tab(tab.host), await saved(elsewhere)) == (1, 0, 0)
    assert await tab.get(keys, "/record") == await elsewhere.get(keys, "/record")


async def test_a_game_that_went_on_differently_is_kept_both_ways_and_never_a_third_time(tab):
    keys, other = await tab.create(), Tab()
    await restored(other, await saved(tab))
    await tab.play(keys, 0)
    await other.play(keys, 1)
    both = sorted(await records(tab) + await records(other))
    assert await restored(other, await saved(tab)) == (1, 0, 0)
    assert await restored(tab, await saved(other)) == (1, 0, 1)
    assert await records(tab) == await records(other) == both
    await tab.play(keys)
    assert await restored(other, await saved(tab)) == (0, 1, 1)
    assert await records(tab) == await records(other)


async def test_a_pause_or_a_rematch_on_each_device_does_not_double_a_game(tab, time):
    keys = await tab.create(terms={"clock": {"turnSeconds": 60, "reserveSeconds": 0}})
    other = Tab()
    await restored(other, await saved(tab))
    for device in (tab, other):
        time.passes(100)
        await device.post("/rematch", keys)
    assert await restored(other, await saved(tab)) == (1, 0, 1)


async def test_a_damaged_game_is_left_out_of_a_backup_and_comes_back_beside_itself(tab):
    keys, _ = await tab.create(), await tab.create()
    await tab.play(keys)
    sound, before = await saved(tab), await records(tab)
    tab.host.edit(keys, '"move":"take 1', '"move":"take 9')
    damaged = tab.host.documents[keys["id"]]
    backup = await tab.post("backup")
    assert (backup["games"], backup["unreadable"]) == (1, 1)
    assert await restored(Tab(), backup["file"].encode()) == (1, 0, 0)
    assert await restored(tab, sound) == (1, 0, 1)
    assert tab.host.documents.pop(keys["id"]) == damaged
    assert await records(tab) == before


async def test_a_restore_that_meets_another_tabs_move_loses_neither(tab):
    keys, ahead = await tab.create(), Tab()
    await restored(ahead, await saved(tab))
    await ahead.play(keys, 0)
    store = tab.host.store

    async def too_late(changes):
        tab.host.store = store
        await Tab(tab.host).play(keys, 1)
        return await store(changes)

    tab.host.store = too_late
    assert await restored(tab, await saved(ahead)) == (1, 0, 0)
    assert len(set(await records(tab))) == 2


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "not a Citywright backup"),
        ((TESTS / "samples" / "record-1.txt").read_bytes(), "not a Citywright backup"),
        (TEXT.replace('"version":1', '"version":2'), "newer release"),
        (TEXT.replace('"schema":"0003"', '"schema":"9999"'), "newer release"),
        (TEXT[: len(TEXT) // 2], "cut short"),
        ("".join(LINES[:-1]), "cut short"),
        (gzip.compress(TEXT.encode())[:-8] + bytes(8), "corrupt"),
        (TEXT + TEXT, "goes on after its end"),
        ("".join([*LINES[:-3], *LINES[-2:]]), "do not add up"),
        (TEXT.replace('"person"', '"ghost"'), "in row 1 of seats"),
        (TEXT.replace(',1,"Robot"', ',0,"Robot"'), "missing or doubled"),
        (TEXT.replace('"Robot"', '"\\u0000"'), "cannot be shown"),
        (TEXT.replace('"2026-', '"0001-'), "it has the time"),
        (TEXT.replace('"rivermount"', '"chess"'), "Unknown game 'chess'"),
        (TEXT.replace('"take 1', '"take 9'), "in game"),
        (TEXT.replace('"remembered":{', '"remembered":1,"other":{'), "remembered"),
    ],
    ids=lambda value: value if len(value) < 30 else "",
)
async def test_a_bad_file_is_refused_by_its_cause_and_restores_nothing(tab, content, cause):
    file = content.encode() if isinstance(content, str) else content
    status, problem = await tab.ask("POST", "restore", body=file)
    assert (status, tab.host.documents) == (400, {})
    assert cause in problem["detail"]


async def test_a_file_that_unpacks_past_the_limit_or_does_not_fit_restores_nothing(
    tab, monkeypatch
):
    tab.host.outcome = "full"
    assert (await tab.ask("POST", "restore", body=TEXT.encode()))[0] == 507
    monkeypatch.setattr(backup_rows, "MAX_BYTES", 1000)
    _, problem = await tab.ask("POST", "restore", body=gzip.compress(TEXT.encode()))
    assert problem["detail"] == "The file unpacks to over 1,000 bytes."


@pytest.mark.parametrize(
    "file", [TEXT.encode(), ("\n" + TEXT).replace("\n", "\r\n").encode("utf-8-sig")], ids="uw"
)
async def test_the_first_versions_file_restores(tab, file):
    assert (await tab.post("restore", body=file))["remembered"] == {"name": "Zoë"}
    listed = await tab.listed(*keys_in(tab))
    assert sorted(summary["game"] for summary in listed) == ["akropolis", "rivermount"]


@pytest.mark.parametrize("name", ["backup-1.jsonl", "backup-1-endings.jsonl"])
async def test_a_first_release_servers_backup_restores_with_every_persons_seat(tab, name):
    file = (TESTS / "server" / name).read_bytes()
    count = json.loads(file.splitlines()[-1])["end"]["tables"]
    assert await restored(tab, file) == (count, 0, 0)
    for table in [await tab.get(keys) for keys in keys_in(tab)]:
        assert table["yours"] == [n for n, s in enumerate(table["seats"]) if s["kind"] == "person"]
    assert await restored(tab, file) == (0, 0, count)


async def test_games_go_from_the_app_to_a_server_and_back(tab, tmp_path):
    assert tuple(REVISIONS) == backup_rows.SCHEMAS
    keys, database = await tab.create(), str(tmp_path / "tables.sqlite")
    await tab.play(keys)
    (tmp_path / "app").write_bytes(await saved(tab))
    backups.restore(database, tmp_path / "app", lambda _: None)
    with application(database) as http:
        both = Guest(http, keys)
        assert both.listed() == (await tab.listed(keys))[0]
        both.play()
        log = both.table()["log"]
        Guest.create(http, [ANN, OPEN]).link("invite").join("Bob")
    backups.back_up(database, tmp_path / "server", lambda _: None)
    assert await restored(tab, (tmp_path / "server").read_bytes()) == (1, 1, 0)
    assert (await tab.get(keys))["log"] == log
    assert [(await tab.get(each))["yours"] for each in keys_in(tab)] == [[0, 1], [0, 1]]


async def test_a_backup_carries_the_player_to_another_device_and_to_a_servers_owner(tab, tmp_path):
    keys, other, database = await tab.create(), Tab(), str(tmp_path / "tables.sqlite")
    await other.post("player/people", body={"name": "Cat"})
    file = await saved(tab)
    for _ in range(2):
        await restored(other, file)
        people = (await other.post("player"))["people"]
        assert [person["name"] for person in people] == ["Ann", "Cat", "Bob"]
    holding = json.loads(other.host.tables[keys["id"]][1])["holding"]
    assert {*holding.values()} == {"me", people[2]["id"]}

    (tmp_path / "app").write_bytes(file)
    backups.restore(database, tmp_path / "app", lambda _: None)
    with application(database) as inside:
        http, link = browser(inside), {"secret": launch_link(inside.app.state.db_pool)}
        http.post("/api/player/link/use", json=link).raise_for_status()
        assert (names(http), seats(http)) == (["Ann", "Bob"], {keys["id"]: [0, 1]})
        browser(inside).post("/api/player/people", json={"name": "A stranger"})
    backups.back_up(database, tmp_path / "server", lambda _: None)
    await restored(other, (tmp_path / "server").read_bytes())
    assert (await other.post("player"))["people"] == people


async def test_other_players_games_in_a_servers_backup_stay_out_of_the_history(tab, tmp_path):
    database = str(tmp_path / "tables.sqlite")
    with application(database) as inside:
        stranger = Guest.create(browser(inside), [ANN, {"name": "Bob"}])
        stranger.do("resign", seat=1)
        assert stranger.table()["outcome"]
    backups.back_up(database, tmp_path / "server", lambda _: None)
    assert await restored(tab, (tmp_path / "server").read_bytes()) == (1, 0, 0)
    assert (await tab.get(None, "history/plays"))["plays"] == []
