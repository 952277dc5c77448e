"""What comes into a log and leaves it, on a server and in the app."""

import asyncio
import json
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from msgspec.structs import replace

from citywright.browser import log as local_log
from citywright.browser.storage import Storage
from citywright.server.db import plays as stored
from citywright.server.db.players import add_player
from citywright.server.db.pruning import prune
from citywright.server.db.store import Store
from citywright.tables.history.plays import table_play
from citywright.tables.routes import history as routes
from tests.history.conftest import app_on
from tests.history.playing import History, pad, played_out
from tests.server.client import ANN, BOB, BOT, OPEN, Guest, refusal
from tests.server.conftest import time as time
from tests.server.inside import application, poll
from tests.server.stores import database as database
from tests.server.stores import postgres as postgres
from tests.server.stores import serving
from tests.server.test_results import Script
from tests.transports.hosts import DictHost, Tab

SAMPLES = Path(__file__).parents[1] / "samples"
OLD_BACKUP = SAMPLES / "app-backup-1.jsonl"


def record(figures):
    return {rival["name"]: (rival["wins"], rival["losses"]) for rival in figures["rivals"]}


def test_a_game_that_is_taken_back_leaves_the_log_until_it_ends_again(history):
    both = Guest.create(history.http, terms={"companion": True})
    played_out(both)
    (first,), table = history.plays(), both.table()
    assert (first["source"], first["table"], first["aids"]) == ("companion", table["id"], [])
    assert first["verdict"] == table["outcome"]["verdict"]
    assert [s["lines"] for s in first["seats"]] == [s["lines"] for s in table["position"]["scores"]]
    assert history.figures()["Ann", "Akropolis"]["best"]["total"] == first["seats"][0]["total"]
    both.take_back().raise_for_status()
    assert (history.plays(), history.figures()) == ([], {})
    played_out(both)
    (again,) = history.plays()
    assert (again["id"], again["aids"]) == (first["id"], ["take-backs"])
    assert [figures["plays"] for figures in history.figures().values()] == [1, 1]


def test_a_resignation_is_a_loss_with_no_score_and_outlives_its_table(history):
    ann = Guest.create(history.http, [BOT, ANN])
    ann.do("resign", seat=1)
    ann.follow("/rematch", sameDeal=True).do("resign", seat=0)
    history.http.delete(f"/api/player/tables/{ann.keys['id']}").raise_for_status()
    rematch, first = history.plays()
    assert [(s.get("person"), s.get("bot"), s["rank"]) for s in first["seats"]] == [
        (None, "random", 1),
        ("me", None, 2),
    ]
    assert (rematch["seats"][0]["person"], rematch["aids"]) == ("me", ["same-deal"])
    (figures,) = history.figures().values()
    assert [figures[name] for name in ("plays", "wins", "best", "mean")] == [2, 0, None, None]
    assert record(figures) == {"Random": (0, 2)}
    assert "played here" in refusal(history.remove(first), 403)
    path = f"/api/history/plays/{first['id']}"
    assert "score pad" in refusal(history.http.post(path, json=pad(9, 1)), 403)


def test_a_rematch_that_was_deleted_keeps_its_result_when_another_is_played(in_app):
    game = Guest.create(in_app.http)
    game.do("resign", seat=1)
    for _ in range(2):
        (rematch := game.follow("/rematch")).do("resign", seat=1)
        assert game.listed()["rematch"] == rematch.keys["id"]
        in_app.http.delete(rematch.path).raise_for_status()
    assert len(in_app.plays()) == 3


def test_imports_and_second_tries_are_marked_and_count_in_no_figure(history):
    text = (SAMPLES / "record-1-resigned.txt").read_text("utf-8")
    keys = history.http.post("/api/tables/import", json={"record": text}).json()
    Guest(history.http, keys).follow("/retry", ply=1, seat=0, bot="random").do("resign", seat=0)
    retry, imported = history.plays()
    assert (retry["source"], imported["source"], history.figures()) == ("retry", "imported", {})
    history.remove(imported).raise_for_status()
    Guest(history.http, keys).post("/keep").raise_for_status()
    assert history.plays() == [retry]


def test_a_pad_is_saved_once_corrected_and_removed(history):
    saved = history.save("one", pad(9, 4))
    assert history.save("one", pad(9, 4)) == saved
    history.save("two", pad(5, 7))
    ann = history.figures()["Ann", "Akropolis"]
    assert (ann["plays"], ann["best"]["total"], ann["mean"], ann["wins"]) == (2, 9, 7, 1)
    assert ann["lines"][-1] == {"line": "stones", "own": 7, "rivals": 5.5}

    bob = saved["seats"][1]["person"]
    history.http.post(f"/api/player/people/{bob}", json={"name": "Rob"}).raise_for_status()
    assert history.save("one", pad(3, 4))["at"] == saved["at"]
    ann, rob = history.figures().values()
    assert (ann["best"]["total"], [point["total"] for point in ann["trend"]]) == (5, [3, 5])
    assert (record(ann), record(rob)) == ({"Rob": (0, 2)}, {"Ann": (2, 0)})

    for _ in range(2):
        history.remove(saved).raise_for_status()
    assert [point["total"] for point in history.figures()["Ann", "Akropolis"]["trend"]] == [5]


def test_the_tie_break_ranks_those_who_did_not_win_on_a_pad(in_app):
    stones = pad(20, 3, 5)
    stones["pad"]["players"][1]["counts"] |= {"houses": 2, "houses_stars": 1}
    entries = [{"counts": {"goals": g, "landmarks_built": n}} for g, n in ((5, 2), (9, 0), (5, 1))]
    fewest = {"game": "rivermount", "pad": {"options": {"players": 3}, "players": entries}}
    for result, ranks in ((stones, [1, 3, 2]), (pad(20, 5, 5), [1, 2, 2]), (fewest, [3, 1, 2])):
        assert [seat["rank"] for seat in in_app.save("one", result)["seats"]] == ranks


def test_a_pad_counts_for_a_team_and_against_the_architect(history):
    team = pad(0, 0, pantheon=True)
    team["pad"]["players"][0]["counts"] = {"houses": 100, "houses_stars": 9}
    history.save("team", team)
    history.save("solo", pad(9, 2, names=("", ""), players=1))
    figures = history.figures()
    assert [*figures] == [("", "Akropolis solo"), ("Ann", "Pantheon"), ("Bob", "Pantheon")]
    assert record(figures["", "Akropolis solo"]) == {"Hippodamos": (1, 0)}
    bob = figures["Bob", "Pantheon"]
    assert (bob["mean"], record(bob), bob["lines"][0]["rivals"]) == (900, {"Ann": (1, 0)}, None)


def test_a_pad_with_no_result_is_refused(history):
    level = {"game": "rivermount", "pad": {"players": [{"counts": {"goals": 5}}] * 2}}
    for result, cause in [
        (pad(3, players=2), "an entry for every player"),
        (pad(3, 2, players=3), "an entry for every player"),
        (level, "Landmarks built"),
        (pad(3, 2, at="2999-01-01T00:00:00Z"), "yet to come"),
        (pad(3, 2, at="2024-01-01T00:00:00"), "timezone"),
        (pad(3, 2) | {"game": "chess"}, "Unknown game"),
    ]:
        assert cause in refusal(history.send("one", result), 400)
    assert "24 hex" in refusal(history.http.post("/api/history/plays/1", json=pad(3, 2)), 400)
    assert history.plays() == []


def test_pages_hold_each_play_once_in_whatever_order_they_came(history, monkeypatch):
    for n in range(23):
        history.save(n, pad(n, 0, at=f"2024-01-{n * 7 % 11 + 1:02}T12:00:00+02:00"))
    plays = history.plays()
    assert sorted(play["seats"][0]["total"] for play in plays) == [*range(23)]
    assert plays == sorted(plays, key=lambda play: (play["at"], play["id"]), reverse=True)
    trend = history.figures()["Ann", "Akropolis"]["trend"]
    assert [point["total"] for point in trend] == [p["seats"][0]["total"] for p in plays[::-1]]
    monkeypatch.setattr(routes, "MAX_PLAYS", 23)
    assert "at most 23" in refusal(history.send("more", pad(1, 0)), 400)
    assert history.save(0, pad(1, 0))["seats"][0]["total"] == 1


def test_a_log_of_few_plays_is_limited_by_its_bytes(history, monkeypatch):
    size = len(json.dumps(history.save(0, pad(1, 0)), separators=(",", ":")))
    monkeypatch.setattr(routes, "MAX_LOG_BYTES", int(2.5 * size))
    history.save(1, pad(2, 0))
    assert "bytes, so nothing was added" in refusal(history.send(2, pad(3, 0)), 400)
    assert len(history.plays()) == 2


def test_the_app_reads_only_a_page_for_the_latest_pages(monkeypatch):
    monkeypatch.setattr(local_log, "INDEXED_PLAYS", 30)
    first = table_play(Script([ANN, BOB]).resign(1).table, {0: "me"})
    plays = [replace(first, id=f"p{n:024}") for n in range(50)]

    async def pages():
        log = local_log.LocalLog(Storage(host := DictHost()), adopt=lambda: asyncio.sleep(0))
        for play in plays:
            await log.change({play.id: play})
            await log.totals()
        beyond = await log.latest(plays[25])
        host.ids = None  # Reading the whole log begins with this.
        return await log.latest(plays[45]), beyond

    assert asyncio.run(pages()) == (plays[44:23:-1], plays[24:3:-1])


def as_new_player(http):
    http.cookies.clear()
    http.post("/api/player").raise_for_status()
    return dict(http.cookies)


def become(http, cookies):
    http.cookies.clear()
    http.cookies.update(cookies)


def test_a_timeout_is_logged_with_nobody_there_and_survives_pruning_and_a_merge(database, time):
    with application(database) as http:
        history, ann = History(http), as_new_player(http)
        clock = {"clock": {"turnSeconds": 60, "reserveSeconds": 0}}
        host = Guest.create(http, [ANN, OPEN], terms=clock)
        invited = host.link("invite")
        bob = as_new_player(http)
        invited.join("Bob")
        time.passes(61)
        poll(http)
        assert record(history.figures()["Bob", "Akropolis"]) == {"Ann": (1, 0)}
        later = datetime.now(UTC) + timedelta(days=9)
        assert prune(database, later, print, unfinished=False, dry_run=False).finished == 1
        become(http, ann)
        (play,) = history.plays()
        assert (play["ending"], play["seats"][0]["person"]) == ("timeout", "me")
        assert history.figures()["Ann", "Akropolis"]["plays"] == 1
        link = http.post("/api/player/link").json()
        become(http, bob)
        for n in range(21):
            history.save(n, pad(5, 1, names=("Bob", "Cat")))
        http.post("/api/player/link/use", json=link | {"merge": True}).raise_for_status()
        assert (len(history.plays()), history.figures()["Ann", "Akropolis"]["plays"]) == (22, 22)


def test_a_game_played_with_only_keys_is_adopted(on_server):
    http = on_server.http
    http.cookies.clear()
    both = Guest.create(http, [ANN, BOB])
    both.do("resign", seat=1)
    as_new_player(http)
    for _ in range(2):
        http.post("/api/player/tables", json={"tables": [both.keys]}).raise_for_status()
    assert record(on_server.figures()["Ann", "Akropolis"]) == {"Bob": (1, 0)}


@pytest.mark.parametrize("role", ["rival", "watcher", "stranger", "no cookie"])
def test_nobody_reads_or_changes_anothers_history(on_server, role):
    history, http, own = on_server, on_server.http, dict(on_server.http.cookies)
    host = Guest.create(http, [ANN, OPEN])
    invited, watcher = host.link("invite"), host.link("watch")
    secret = history.save("one", pad(9, 4, names=("Ann", "Hidden")))
    other = as_new_player(http) if role != "no cookie" else {}
    become(http, other if role == "rival" else {})
    guest = invited.join("Bob")
    become(http, other)
    if role == "watcher":
        watcher.post("/keep").raise_for_status()
    guest.do("resign", seat=1)

    assert len(history.plays()) == len(history.figures()) == (role == "rival")
    for path in ("statistics", "plays", "export/csv", "export/json", "../player/export"):
        assert "Hidden" not in history.get(path).text
    refusal(http.get(f"/api/history/plays/{secret['id']}/earlier"), 404)
    history.remove(secret).raise_for_status()
    writes = (
        history.send("one", pad(0, 9)),
        history.upload((SAMPLES / "history-1.csv").read_bytes()),
    )
    assert {answer.status_code for answer in writes} == {403 if role == "no cookie" else 200}
    become(http, own)
    assert history.plays()[1:] == [secret]


def test_another_site_cannot_write_with_the_cookie(on_server):
    saved, http = on_server.save("one", pad(9, 4)), on_server.http
    path, foreign = f"/api/history/plays/{saved['id']}", {"Origin": "http://elsewhere.test"}
    refusal(http.delete(path, headers=foreign), 403)
    refusal(http.post(path, json=pad(0, 4), headers=foreign), 403)
    refusal(http.post("/api/history/import", content=b"{}", headers=foreign), 403)
    assert on_server.plays() == [saved]


def test_the_app_logs_the_games_of_the_last_release():
    host = DictHost()
    with app_on(host) as client:
        client.http.post("/api/restore", content=OLD_BACKUP.read_bytes()).raise_for_status()
    # As that release left them: tables with no people, and nothing else.
    for key, (revision, text) in host.documents.items():
        document = {name: value for name, value in json.loads(text).items() if name != "holding"}
        host.documents[key] = revision, json.dumps(document)
    with app_on(host) as client:
        (play,) = History(client.http).plays()
        assert (play["game"], play["verdict"]) == ("rivermount", "Bob resigned. Ann wins.")
        assert play["aids"] == ["unrecorded"]
        assert record(History(client.http).figures()["Ann", "Rivermount"]) == {"Bob": (1, 0)}


def test_the_app_reads_the_stored_sample():
    host, documents = DictHost(), json.loads((SAMPLES / "app-plays-1.json").read_text("utf-8"))
    host.documents = {key: (1, json.dumps(document)) for key, document in documents.items()}
    with app_on(host) as client:
        assert [play["verdict"] for play in History(client.http).plays()] == [
            "Ann resigned. Robot wins.",
            "Ann wins with 9 points.",
        ]


def test_a_full_device_stores_neither_the_end_nor_the_play():
    host = DictHost()
    with app_on(host) as client:
        both, history = Guest.create(client.http), History(client.http)
        host.outcome = "full"
        refusal(both.send("resign", seat=0), 507)
        assert (both.table()["outcome"], history.plays()) == (None, [])


def test_two_tabs_that_finish_games_at_once_log_both():
    async def finish():
        tabs = [first := Tab(), Tab(first.host)]
        tables = [await tab.create() for tab in tabs]
        await first.ask("GET", "history/statistics")
        ends = (tab.do(keys, "resign", seat=1) for tab, keys in zip(tabs, tables, strict=True))
        await asyncio.gather(*ends)
        return (await first.ask("GET", "history/statistics"))[1]

    assert [figures["plays"] for figures in asyncio.run(finish())["figures"]] == [2, 2]


def test_totals_that_were_added_up_during_a_change_are_not_kept():
    play = table_play(Script([ANN, BOB]).resign(1).table, {0: "me"})
    with serving("sqlite://") as db_pool, db_pool.begin() as db:
        add_player(db, "ann")
        stored.change(db, "ann", {play.id: play})
        counted, keep = stored.totals(db, "ann")
        stored.change(db, "ann", {play.id: None})
        db.execute(keep)
        assert (counted.plays, stored.totals(db, "ann")[0].plays) == (1, 0)


def test_a_table_is_made_even_if_its_player_has_just_been_erased():
    table = Script([ANN, BOB]).table
    with serving("sqlite://") as db_pool:
        Store(db_pool).create(table, "erased", dict.fromkeys(table.grants))
        assert Store(db_pool).has_unclaimed()


def test_plays_travel_in_backups_and_are_not_doubled(in_app, run):
    in_app.save("one", pad(9, 4))
    Guest.create(in_app.http).do("resign", seat=1)
    plays, figures = in_app.plays(), in_app.figures()
    Path("app.jsonl").write_text(in_app.http.post("/api/backup").json()["file"], "utf-8")
    assert run("restore", "app.jsonl", "--database", "moved.sqlite").status == 0
    assert run("backup", "server.gz", "--database", "moved.sqlite").status == 0
    in_app.erase()
    assert in_app.plays() == []
    for file in ("server.gz", "app.jsonl"):
        in_app.http.post("/api/restore", content=Path(file).read_bytes()).raise_for_status()
        assert (in_app.plays(), in_app.figures()) == (plays, figures)
    in_app.http.post("/api/restore", content=OLD_BACKUP.read_bytes()).raise_for_status()
    assert len(in_app.plays()) == 3
