"""The server as a process: started, killed and started again."""

import json
import signal
import socket
import webbrowser
from types import SimpleNamespace

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from citywright.cli import main
from citywright.games import find_game
from citywright.server import launch
from tests.server.client import ANN, BOT, Guest, eventually, http_client, refusal
from tests.server.process import ServerProcess

EDITIONS = find_game("akropolis").editions
STANDARD = (EDITIONS.folder / f"{EDITIONS.default}.toml").read_text(encoding="utf-8")


@pytest.fixture
def database(tmp_path):
    return tmp_path / "tables.sqlite"


def workers(server):
    children = psutil.Process(server.process.pid).children()
    return [child for child in children if child.name() not in ("sh", "bash")]  # not their guards


def ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.posix
def test_a_killed_server_loses_no_acknowledged_move_and_its_bots_resume(database):
    with ServerProcess(database, pause=600) as server, http_client(server) as http:
        guest = Guest.create(http, [ANN, BOT])
        assert workers(server) == []
        event = guest.play()
        (worker,) = eventually(lambda: workers(server))
        server.kill()
        eventually(lambda: ended(worker))
        server.pause = 0
        server.start()
        # A summary opens no table, so this bot woke by itself.
        keyring = {"tables": [guest.keys]}
        eventually(lambda: http.post("/api/tables/summaries", json=keyring).json()[0]["ply"] == 3)
        assert guest.record().moves[1] == event["move"]
        assert guest.post("/events", **event).json() == {"next": 3}
        stored = b"".join(path.read_bytes() for path in database.parent.iterdir())
        assert guest.keys["id"].encode() in stored
        assert guest.keys["tokens"][0].encode() not in stored


@pytest.mark.posix
def test_a_dead_worker_is_replaced_and_ctrl_c_ends_everything_quietly(database):
    as_on_a_terminal = ["--log-format", "text"]
    with ServerProcess(database, arguments=as_on_a_terminal) as server, http_client(server) as http:
        guest = Guest.create(http, [BOT, ANN])
        guest.wait_for_turn()
        (first,) = workers(server)
        first.kill()
        guest.play()
        assert guest.wait_for_turn()["trouble"] is None
        (second,) = workers(server)
        with guest.watch() as latest:
            latest()
            assert server.stop() == 0
    assert ended(second)
    assert [line for line in server.errors.splitlines() if "not built" not in line] == []


@pytest.mark.posix
def test_behind_a_proxy_it_logs_real_clients_and_no_token_and_sigterm_ends_it_cleanly(database):
    flags = ["--public-url", "HTTPS://Games.Example:443/", "--log-requests"]
    with ServerProcess(database, arguments=flags) as server, http_client(server) as http:
        assert http.get("/api/site").json()["address"] == "https://games.example"
        # The client forged the first address, and the proxy added the second.
        forwarded = {"X-Forwarded-For": "192.0.2.66, 192.0.2.7", "Host": "games.example"}
        http.headers.update(forwarded | {"Origin": "https://games.example"})
        guest = Guest.create(http, [BOT, ANN])
        guest.wait_for_turn()
        (token,) = guest.keys["tokens"]
        refusal(http.get(f"/api/tables/{token}?token={token}"), 401)
        refusal(http.get("/metrics"), 403)
        (worker,) = workers(server)
        with guest.watch() as latest:
            latest()
            assert server.stop(signal.SIGTERM) == 0
            with pytest.raises(ConnectionClosed, match="received 1012"):
                eventually(lambda: not latest())
    assert ended(worker)
    assert not list(database.parent.glob("*-wal")), "Closing folds SQLite's log in."
    assert server.output == "Friends can join at https://games.example\n"
    assert token not in server.errors
    lines = [json.loads(line) for line in server.errors.splitlines()]
    (created,) = (line for line in lines if line.get("route") == "/api/tables")
    assert (created["method"], created["status"], created["client"]) == ("POST", 201, "192.0.2.7")
    assert [line["table"] for line in lines if line["event"] == "socket"] == [guest.keys["id"]]
    assert lines[-1]["event"] == "stopped"


def test_only_the_named_proxy_is_believed(database):
    flags = ["--public-url", "https://games.example", "--proxy", "192.0.2.0/24", "--log-requests"]
    with ServerProcess(database, arguments=flags) as server, http_client(server) as http:
        http.get("/api/games", headers={"X-Forwarded-For": "198.51.100.7"})
    lines = [json.loads(line) for line in server.errors.splitlines()]
    assert [line["client"] for line in lines if line.get("route") == "/api/games"] == ["127.0.0.1"]


@pytest.mark.posix
@pytest.mark.posix
def test_a_second_start_opens_the_first_ones_page_by_any_name_of_the_file(
    shared_server, tmp_path, monkeypatch, capsys
):
    opened = []
    monkeypatch.setattr(launch, "open_browser", opened.append)
    (tmp_path / "alias").symlink_to(shared_server.database)
    for name in (f"sqlite:///{shared_server.database}", str(tmp_path / "alias")):
        with pytest.raises(SystemExit, match="0"):
            main(["serve", "--port", "0", "--database", name])
        assert f"already at {shared_server.url} " in capsys.readouterr().out
    for link in opened:
        address, secret = link.split("/#/device/")
        with http_client(shared_server) as http:
            http.post("/api/player")
            owner = http.post("/api/player/link/use", json={"secret": secret}).json()
        assert (address, owner["id"]) == (shared_server.url, "owner")
    assert len(set(opened)) == 2


def test_a_table_keeps_its_owners_edition_when_the_file_is_gone(database, tmp_path):
    file = tmp_path / "mine.toml"
    mine = STANDARD.replace(EDITIONS.default, "mine").replace("[1, 2, 3, 4]", "[7, 8, 9, 9]")
    file.write_text(mine, encoding="utf-8-sig", newline="\r\n")
    with (
        ServerProcess(database, arguments=["--edition", str(file)]) as server,
        http_client(server) as http,
    ):
        guest = Guest.create(http)
        server.kill()
        file.unlink()
        server.arguments = []
        server.start()
        rematch = Guest(http, guest.post("/rematch").json())
        for owned in (guest, rematch):
            assert owned.table()["log"][0]["totals"] == [7, 8]
            assert owned.record().setup.edition.id == "mine"
        assert Guest.create(http).record().setup.edition.id == EDITIONS.default


@pytest.mark.parametrize(
    ("arguments", "text", "cause"),
    [
        (["--edition", "missing"], "", "Cannot read 'missing'"),
        (["--edition", "file"], "game = ", "not valid TOML"),
        (["--edition", "file"], "format = 1", "needs the key `game`"),
        (["--edition", "file"], "game = 'chess'", "Unknown game 'chess'"),
        (["--edition", "file", "--edition", "file"], STANDARD, "already has an edition"),
        (["--database", "file"], "Not a database. " * 20, "not a database"),
        (["--database", "file/tables.sqlite"], "", "Cannot make 'file'"),
        (["--database", "nothing://"], "", "nor a URL like postgresql://"),
        (["--public-url", "games.example"], "", "like https://games.example.org"),
        (["--public-url", "https://games.example/?a=b"], "", "no user, query or fragment"),
        (["--public-url", "https://games.example", "--proxy", "nginx"], "", "not 'nginx'"),
        (["--proxy", "127.0.0.1"], "", "needs --public-url"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else None,
)
def test_a_bad_start_is_a_sentence(monkeypatch, tmp_path, capsys, arguments, text, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "file").write_text(text, encoding="utf-8")
    with pytest.raises(SystemExit, match="2"):
        main(["serve", "--no-browser", "--port", "0", "--database", "db", *arguments])
    assert cause in capsys.readouterr().err


def test_a_port_that_cannot_be_had_is_a_sentence(monkeypatch, database, capsys):
    def refuse(*_, **__):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(socket, "create_server", refuse)
    with pytest.raises(SystemExit, match="2"):
        main(["serve", "--no-browser", "--port", "80", "--database", str(database)])
    assert "port 80: Permission denied" in capsys.readouterr().err


def test_behind_a_proxy_a_busy_port_is_not_left_for_another(database, capsys):
    flags = ["--no-browser", "--database", str(database), "--public-url", "https://games.example"]
    with socket.create_server(("127.0.0.1", 0)) as busy, pytest.raises(SystemExit, match="2"):
        main(["serve", "--port", str(busy.getsockname()[1]), *flags])
    assert "Cannot listen on" in capsys.readouterr().err


@pytest.mark.parametrize(("name", "opens"), [("xdg-open", True), ("/usr/bin/lynx", False)])
def test_a_text_browser_is_not_opened(monkeypatch, name, opens):
    opened = []
    monkeypatch.setattr(webbrowser, "get", lambda: SimpleNamespace(name=name, open=opened.append))
    launch.open_browser("address")
    assert bool(opened) == opens
