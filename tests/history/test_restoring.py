"""What restoring a backup in the app does to a history."""

from citywright.server.db import backups, devices
from tests.history.playing import History
from tests.server.client import ANN, OPEN, Guest
from tests.server.inside import application
from tests.server.players import browser


def test_an_unfinished_copy_of_a_deleted_game_leaves_its_result_alone(in_app):
    http, game = in_app.http, Guest.create(in_app.http)
    file = http.post("/api/backup").json()["file"]
    game.do("resign", seat=1)
    http.delete(game.path).raise_for_status()
    plays = in_app.plays()
    for _ in range(2):
        http.post("/api/restore", content=file).raise_for_status()
    (table,) = http.get("/api/player/latest/9").json()["tables"]
    Guest(http, {"id": table["id"], "tokens": ["player"]}).do("resign", seat=0)
    assert in_app.plays()[1:] == plays


def test_a_servers_game_that_only_a_friend_still_lists_stays_the_owners(in_app, tmp_path):
    database, file = str(tmp_path / "tables.sqlite"), tmp_path / "backup.gz"
    with application(database) as inside:
        owner = browser(inside)
        link = {"secret": devices.launch_link(inside.app.state.db_pool)}
        owner.post("/api/player/link/use", json=link).raise_for_status()
        game = Guest.create(owner, [ANN, OPEN])
        Guest(browser(inside), game.link("invite").keys).join("Bob").do("resign", seat=1)
        owner.delete(f"/api/player/tables/{game.keys['id']}").raise_for_status()
        figures = History(owner).figures()
    backups.back_up(database, file, lambda _: None)
    in_app.http.post("/api/restore", content=file.read_bytes()).raise_for_status()
    assert in_app.figures() == figures != {}
