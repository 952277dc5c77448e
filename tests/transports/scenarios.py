"""What a page asks on one device. Each scenario must go alike on every transport."""

from pathlib import Path

from citywright import bots, new_game, parse_state
from citywright.bots.puzzles.sets import puzzles_of
from citywright.records import Record
from tests.server.client import ANN, Guest, eventually, new_table, refusal

SAMPLES = Path(__file__).parents[1] / "samples"
GREEDY = {"name": "Greg", "bot": "greedy"}
NOVICE = {"name": "Nova", "bot": "novice"}


def choosing_a_game(client):
    http = client.http
    assert [game["name"] for game in http.get("/api/games").json()] == ["akropolis", "rivermount"]
    advice = http.post("/api/games/akropolis/setup", json={"options": {"players": 1}}).json()
    assert len(advice["automata"]) == 1
    assert "Unknown game 'chess'" in refusal(http.post("/api/games/chess/setup"), 400)
    for seats, cause in [([{"name": " "}], "A name has"), ([{"name": "X", "bot": "os:x"}], "bot")]:
        assert cause in refusal(http.post("/api/tables", json=new_table(seats)), 400)


def wrong_requests(client):
    http, both = client.http, Guest.create(client.http)
    refusal(http.get("/api/no/such/route"), 404)
    refusal(http.put("/api/games"), 405)
    refusal(http.get(both.path), 401)
    refusal(both.holding(*"abcdefghijklmnopq").request("GET"), 401)
    refusal(both.holding("a-stranger").request("GET"), 404)
    refusal(Guest(http, both.keys | {"id": "no such table"}).request("GET"), 404)
    assert "whole number" in refusal(both.request("GET", "/positions/last"), 400)
    assert "0 to 1" in refusal(both.request("GET", "/positions/2"), 404)
    assert "not JSON" in refusal(both.request("POST", "/events", content=b"\xff"), 400)
    assert "wrong form" in refusal(both.post("/events", kind="move"), 400)
    refusal(both.post("/preview", move="x" * 256_000), 413)
    closed = client.heard(both.holding("a-stranger"), bool)
    assert closed["closed"] == 404
    client.note(closed)


def two_people_at_one_screen(client):
    both = Guest.create(client.http, terms={"hideScores": True})
    assert both.post("/preview", move=both.legal()).json()["position"]["ply"] == 2
    assert both.post("/preview", move="take 9").json()["refusal"]
    assert both.post("/effects", ply=1, piece="take 1").is_success
    assert "Ann's turn" in refusal(both.seat(1).post("/events", **both.move()), 403)
    rival = both.move(1)
    event = both.play()
    assert both.post("/events", **event).json() == {"next": 2}
    refusal(both.post("/events", **rival), 409)
    refusal(both.send("move", move=event["move"].replace("take 1", "take 7")), 400)
    assert both.do("take-back")["ply"] == 1
    assert both.request("GET", "/positions/0").json()["actor"] == -1
    assert "still being played" in refusal(both.request("GET", "/review"), 400)
    assert both.do("resign", seat=0)["result"]["places"][1]["rank"] == 1
    rematch = both.follow("/rematch", sameDeal=True)
    assert both.follow("/rematch").keys == rematch.keys
    assert [seat["name"] for seat in rematch.table()["seats"]] == ["Bob", "Ann"]
    assert both.listed()["rematch"] == rematch.keys["id"]
    keys = [both.keys, both.holding("a-stranger").keys, {"id": "gone", "tokens": []}]
    assert len(client.http.post("/api/tables/summaries", json={"tables": keys}).json()) == 1


def following_a_table(client):
    both = Guest.create(client.http)
    with client.feed(both.keys) as receive:
        first = receive()
        both.play()
        moved = receive()
        both.take_back()
        undone = receive()
    assert (first["present"], first["watchers"], first["absentFrom"]) == ([0, 1], 0, None)
    assert [(m["kept"], len(m["log"])) for m in (first, moved, undone)] == [(0, 1), (1, 1), (1, 0)]
    client.note([first, moved, undone])


def a_bot_replies_and_stands_in(client):
    ann = Guest.create(client.http, [ANN, GREEDY])
    ann.play()
    client.heard(ann, lambda table: table["actor"] == 0)
    assert ann.do("take-back")["ply"] == 1
    ann.send("hand-over", seat=0).raise_for_status()
    client.heard(ann, lambda table: table["outcome"])
    assert ann.table()["result"]["places"][0]["standInTurns"] == 18
    again = ann.follow("/retry", ply=1, seat=1, bot="novice")
    client.heard(again, lambda table: table["actor"] == 1)
    assert again.record().moves[0] == ann.record().moves[0]


MODES = [
    ("akropolis", {"players": 1}),
    ("akropolis", {"players": 2, "athena": True}),
    ("akropolis", {"players": 2, "pantheon": True}),
    ("rivermount", {"players": 2}),
]


def the_first_turns_of_every_mode(client):
    for game, options in MODES:
        seats = [ANN, NOVICE][: options["players"]]
        ann = Guest.create(client.http, seats, terms={"game": game, "first": None}, **options)
        for _ in range(4):
            client.heard(ann, lambda table: table["actor"] in table["yours"])
            ann.play(-1)
        client.heard(ann, lambda table: table["actor"] in table["yours"])
        assert {0, 1} <= {entry["seat"] for entry in ann.table()["log"]}


def a_clock(client):
    clock = {"turnSeconds": 86_400, "reserveSeconds": 60}
    both = Guest.create(client.http, terms={"clock": clock})
    # A slow run adds a downtime event, which would change the numbers in an answer.
    table = client.heard(both, bool)
    assert (table["clock"], table["reserves"], bool(table["deadline"])) == (clock, [60, 60], True)


def the_companion(client):
    table = Guest.create(client.http, terms={"companion": True})
    deal = table.request("GET", "/companion/0").json()["deal"]
    tiles = [piece["id"] for piece in deal["piles"][0]["pieces"]]
    table.do("move", move=" ".join(["deal", *tiles[:4]]))
    table.play()
    mended = " ".join(["deal", *tiles[:3], tiles[4]])
    assert table.post("/companion/0", move=mended).json()["kept"] == 1
    assert table.do("correct", ply=1, move=mended)["log"][0]["move"] == mended
    refusal(Guest.create(client.http).request("GET", "/companion/0"), 400)


def a_position_with_no_table(client):
    def post(route, **body):
        return client.http.post(f"/api/positions/{route}", json=body)

    for game, options in MODES:
        start = {"position": new_game(game, **options).text(), "names": ["Ann"]}
        assert post("show", **start).json()["deal"]["slots"]
        shown = post("show", **start, draw=1).json()
        assert (shown["position"]["actor"], shown["seats"][0]["name"]) == (0, "Ann")
        move = str(parse_state(shown["text"]).legal_moves()[0])
        assert post("preview", position=shown["text"], move=move).json()["position"]["ply"] == 1
    dealt = {"position": new_game("akropolis").text(), "moves": ["deal BQM* GQQ HHQ MQT"]}
    assert post("effects", **dealt, piece="take 1").is_success
    assert "2 Stones" in post("preview", **dealt, move="take 3 H@1,1 H@2,1 Q@1,2").json()["refusal"]
    assert "Move 1" in refusal(post("show", **dealt | {"moves": ["take 1"]}), 400)
    assert "starts with its game" in refusal(post("show", position="chess"), 400)


def setting_up_a_position(client):
    for game, options in MODES:
        blank = client.http.post(f"/api/games/{game}/draft", json={"options": options}).json()
        assert blank["position"] is None
        start = {"position": new_game(game, **options).text(), "draw": 1}
        text = client.http.post("/api/positions/show", json=start).json()["text"]
        draft = client.http.post("/api/positions/draft", json={"position": text}).json()["draft"]
        assert client.http.post(f"/api/games/{game}/draft", json=draft).json()["position"] == text
    bad = {"cities": {"city0": "castle@9"}}
    refusal(client.http.post("/api/games/rivermount/draft", json=bad), 400)
    refusal(client.http.post("/api/positions/draft", json={"position": "chess"}), 400)


def the_pad(client):
    http, players = client.http, [{"name": "Ada", "cities": ["M@0,0^2 M*@1,0"]}, {}]
    # A Market on level 2 that touches no other, with a Plaza of two stars.
    scored = http.post("/api/games/akropolis/score", json={"players": players}).json()
    assert scored["verdict"] == "Ada wins with 4 points."
    assert len(http.get("/api/games/rivermount/box").json()["goals"]) == 28
    for pad, status in [({"counts": {"moats": 1}}, 400), ({"name": "x" * 64_000}, 413)]:
        refusal(http.post("/api/games/akropolis/score", json={"players": [pad]}), status)


def opening_and_saving_records(client):
    http = client.http
    for name in ("record-1-resigned.txt", "rivermount-1.txt"):
        saved = (SAMPLES / name).read_text(encoding="utf-8")
        text = http.post("/api/text", content=saved.encode("utf-16")).text
        table = Guest(http, http.post("/api/tables/import", json={"record": text}).json())
        assert table.record().moves == Record.parse(saved).moves
        assert (table.table()["role"], table.listed()["imported"]) == ("watcher", True)
        refusal(table.take_back(), 403)
    assert http.post("/api/text", content="Zoë’s café".encode("cp1252")).text == "Zoë’s café"
    assert "workbook" in refusal(http.post("/api/text", content=b"PK\x03\x04"), 400)
    refusal(http.post("/api/tables/import", json={"record": "not a record"}), 400)


def a_player_and_their_people(client):
    http = client.http
    http.delete("/api/player").raise_for_status()
    http.post("/api/player").raise_for_status()
    assert http.post("/api/player").json()["people"] == [{"id": "me", "name": ""}]
    alone = Guest.create(http, [ANN, GREEDY]).holding("player")
    both = Guest.create(http)
    ann, bob = http.post("/api/player/people", json={"name": "BOB"}).json()["people"]
    assert (ann, bob["name"]) == ({"id": "me", "name": "Ann"}, "Bob")
    assert "'bob'" in refusal(http.post("/api/player/people/me", json={"name": "bob"}), 400)
    http.post(f"/api/player/people/{bob['id']}", json={"name": "Rob"}).raise_for_status()
    assert http.delete(f"/api/player/people/{bob['id']}").json()["people"] == [ann]
    assert client.heard(alone, bool)["yours"] == [0]
    alone.do("resign", seat=0)
    alone.post("/keep").raise_for_status()
    http.post("/api/player/tables", json={"tables": [both.keys]}).raise_for_status()
    listed = http.get("/api/player/latest/1").json()
    assert ([table["yours"] for table in listed["tables"]], listed["more"]) == (
        [[0], [0, 1]],
        False,
    )
    http.delete(f"/api/player/tables/{both.keys['id']}").raise_for_status()
    refusal(both.holding("player").request("GET"), 404)
    exported = http.get("/api/player/export").json()
    assert ([*exported["people"]["names"].values()], len(exported["tables"])) == (["Ann", "Rob"], 1)
    http.delete("/api/player").raise_for_status()
    refusal(alone.request("GET"), 404)
    http.cookies.clear()


def a_history(client):
    http, play = client.http, f"/api/history/plays/p{'0' * 24}"
    http.delete("/api/player").raise_for_status()
    http.post("/api/player").raise_for_status()
    players = [{"name": "=Ada", "counts": {"stones": 3}}, {"name": "Bo", "counts": {"stones": 2}}]
    result = {"game": "akropolis", "pad": {"players": players}, "at": "2024-05-01T20:00:00Z"}
    saved = http.post(play, json=result).json()
    for kind in ("csv", "json"):
        exported = http.get(f"/api/history/export/{kind}").content
        http.delete(play).raise_for_status()
        assert http.post("/api/history/import", content=exported).json()["added"] == 1
    Guest.create(http, [ANN, GREEDY]).do("resign", seat=0)
    resigned, restored = http.get("/api/history/plays").json()["plays"]
    assert (resigned["ending"], restored) == ("resigned", saved)
    assert http.get(f"{play}/earlier").json() == {"plays": [], "more": False}
    figures = http.get("/api/history/statistics").json()["figures"]
    assert [(f["name"], f["wins"]) for f in figures] == [("Ann", 0), ("=Ada", 1), ("Bo", 0)]
    http.delete("/api/player").raise_for_status()
    assert http.get("/api/history/statistics").json() == {"plays": 0, "figures": []}
    http.cookies.clear()


def a_rating(client):
    http = client.http

    def opponent():
        return http.get("/api/player/opponent/akropolis").json()["rating"]

    assert (opponent(), http.get("/api/player/ratings").json()) == (600, [])
    refusal(http.get("/api/player/opponent/chess"), 400)
    too_weak = new_table([ANN, {"name": "X", "bot": "rated-599"}])
    assert "from 600" in refusal(http.post("/api/tables", json=too_weak), 400)
    http.delete("/api/player").raise_for_status()
    http.post("/api/player").raise_for_status()
    lost, helped = (Guest.create(http, [ANN, {"name": "Rae", "bot": "rated-900"}]) for _ in "ab")
    assert lost.request("GET", "/rating").json() == {"unrated": None, "changes": []}
    lost.do("resign", seat=0)
    (change,) = lost.request("GET", "/rating").json()["changes"]
    assert change["game"]["rating"] == 1000 + change["game"]["change"] < 900
    helped.play()
    client.heard(helped, lambda table: table["actor"] == 0)
    helped.do("take-back")
    helped.do("resign", seat=0)
    assert "taken back" in helped.request("GET", "/rating").json()["unrated"]
    (rating,) = http.get("/api/player/ratings").json()
    assert (rating["person"], rating["latest"]) == ("me", [change["game"]])
    exported = http.get("/api/history/export/json").content
    http.delete("/api/player").raise_for_status()
    assert http.get("/api/player/ratings").json() == []
    for _ in range(2):
        http.post("/api/history/import", content=exported).raise_for_status()
    (restored,) = http.get("/api/player/ratings").json()
    assert [game["rating"] for game in restored["latest"]] == [change["game"]["rating"]]
    http.delete("/api/player").raise_for_status()
    http.cookies.clear()


def solving_puzzles(client):
    http = client.http
    http.post("/api/player").raise_for_status()
    http.delete("/api/player").raise_for_status()
    for game in ("akropolis", "rivermount"):
        key = http.get(f"/api/games/{game}/puzzles/any").json()["id"]
        path, moves = f"/api/puzzles/{key}", puzzles_of(game)[key].answers[0]
        assert http.post(path, json={"moves": moves}).json()["solution"]["lead"] >= 4
        assert http.get(path).json()["standing"] == "solved"
        assert http.get(f"/api/games/{game}/practice").json()["level"] == 1
        assert http.get(f"/api/player/mistakes/{game}").json()["mistakes"] == []
    assert "Unknown theme" in refusal(http.get("/api/games/akropolis/puzzles/forks"), 404)
    assert "Unknown game" in refusal(http.get("/api/games/chess/practice"), 400)
    for method, path in [("GET", "puzzles"), ("GET", "mistakes"), ("POST", "mistakes")]:
        refusal(http.request(method, f"/api/{path}/none", json={}), 404)
    assert "still being played" in refusal(Guest.create(http).post("/mistakes"), 400)
    http.delete("/api/player").raise_for_status()
    http.cookies.clear()


def the_strong_bots_and_the_coach(client):
    client.http.post("/api/player").raise_for_status()
    client.http.delete("/api/player").raise_for_status()
    ann = Guest.create(client.http, [ANN, {"name": "Eve", "bot": "expert"}])

    def result(route):
        return eventually(lambda: ann.request("GET", route).raise_for_status().json()["result"])

    game = ann.post("/analysis").json()

    def evaluated(**more):
        def ask():
            return client.http.post("/api/positions/evaluate", json=game | more).json()["result"]

        return eventually(ask)

    deeper = evaluated(search=evaluated()["search"], held=ann.legal())
    assert (len(deeper["best"]), deeper["held"]["play"]["moves"]) == (3, [ann.legal()])
    assert deeper["playouts"] > 0
    (move,) = result("/hint")["hints"][0]["play"]["moves"]
    ann.send("move", move=move).raise_for_status()
    client.heard(ann, lambda table: table["actor"] == 0)
    worst, _ = bots.evaluate(ann.record().history().state)[-1]
    ann.send("move", move=str(worst)).raise_for_status()
    client.heard(ann, lambda table: table["actor"] == 0)
    ann.do("resign", seat=0)
    turns = result("/review")["turns"]
    assert turns[0]["played"]["moves"] == [move]
    assert [turn["seat"] for turn in turns[:3]] == [0, 1, 0]
    (kept,) = ann.post("/mistakes").json()["result"]
    path = f"/api/mistakes/{kept['mistakes'][-1]['id']}"
    legal = parse_state(client.http.get(path).json()["position"]).legal_moves()
    other = {"moves": [str(next(move for move in legal if move != worst))]}
    grade = eventually(lambda: client.http.post(path, json=other).json()["result"])["grade"]
    assert abs(grade["gain"] + grade["loss"] - turns[2]["loss"]) < 0.11
    client.http.delete("/api/player").raise_for_status()
    client.http.cookies.clear()


ON_KERNELS = the_strong_bots_and_the_coach
ALL = [
    choosing_a_game,
    wrong_requests,
    two_people_at_one_screen,
    following_a_table,
    a_bot_replies_and_stands_in,
    the_first_turns_of_every_mode,
    a_clock,
    the_companion,
    a_position_with_no_table,
    setting_up_a_position,
    the_pad,
    opening_and_saving_records,
    a_player_and_their_people,
    a_history,
    a_rating,
    solving_puzzles,
    ON_KERNELS,
]
