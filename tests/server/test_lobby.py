import pytest

from citywright.bots import LADDER
from tests.server.client import ANN, BOB, BOT, CAT, Guest, http_client, new_table, refusal
from tests.server.process import ServerProcess


def advice(http, **options):
    return http.post("/api/games/akropolis/setup", json={"options": options})


def names(guest):
    return [seat["name"] for seat in guest.table()["seats"]]


def test_each_game_lists_its_options_and_the_ladder(http):
    game = next(game for game in http.get("/api/games").json() if game["name"] == "akropolis")
    assert set(game) == {"name", "title", "blurb", "options", "bots", "rated"}
    assert [bot["value"] for bot in game["bots"]] == [choice.value for choice in LADDER]
    players = game["options"][0]
    assert set(players) == {"name", "label", "help", "kind", "default", "choices"}
    assert [choice["value"] for choice in players["choices"]] == [1, 2, 3, 4]


def test_advice_drops_what_earlier_options_rule_out_and_says_why(http):
    given = advice(http, long=True, players=4, opponent="metagenes", variants=["houses"]).json()
    assert given["options"] == {"players": 4, "variants": ["houses"]}
    assert "two or three players" in given["unavailable"]["long"]
    assert "only solo" in given["unavailable"]["opponent"]
    assert "variants" not in given["unavailable"]
    assert given["automata"] == []


def test_advice_names_the_automaton_of_a_solo_game(http):
    given = advice(http, players=1, opponent="metagenes").json()
    assert given["automata"] == ["Metagenes"]
    assert "opponent" not in given["unavailable"]


def test_advice_refuses_what_is_unknown(http):
    assert "houses" in refusal(advice(http, variants=["docks"]), 400)
    assert "akropolis" in refusal(http.post("/api/games/chess/setup", json={}), 400)


def test_the_ring_of_seats_turns_so_that_the_first_player_leads(http):
    guest = Guest.create(http, [ANN, BOB, CAT], first=2)
    assert names(guest) == ["Cat", "Ann", "Bob"]
    assert [guest.seat(n).table()["yours"] for n in range(3)] == [[0], [1], [2]]


@pytest.fixture(scope="module")
def real_luck(tmp_path_factory):
    database = tmp_path_factory.mktemp("luck") / "tables.sqlite"
    with ServerProcess(database, one_deal=False) as server, http_client(server) as http:
        yield http


def test_lots_can_fall_on_either_player(real_luck):
    http = real_luck
    # Both turn up within 40 draws but for odds of one in 2**39.
    first = names(Guest.create(http, first=None))
    assert any(names(Guest.create(http, first=None)) != first for _ in range(39))


def test_solo_ignores_first_and_seats_the_automaton_last(http):
    guest = Guest.create(http, [ANN], first=1)
    assert [seat["kind"] for seat in guest.table()["seats"]] == ["person", "automaton"]
    assert len(guest.keys["tokens"]) == 1


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "chess"}, "Choose from akropolis"),
        ({"options": {"players": 3}}, "3 players, but the table has 2 seats"),
        ({"options": {"edition": "pyproject.toml"}}, "cannot choose the edition"),
        ({"options": {"colour": "red"}}, "Unknown option 'colour'"),
        ({"options": {"long": {"a": 1}}}, "options"),
        ({"first": 2}, "from 0 to 1"),
        ({"first": -1}, "from 0 to 1"),
        ({"seats": []}, "seats"),
        ({"seats": [ANN, {"name": "X", "bot": "exec:true"}]}, "Unknown bot"),
        ({"seats": [ANN, {"name": "X", "bot": "random:Random"}]}, "Unknown bot"),
        ({"seats": [ANN, {"name": " ", "bot": None}]}, "1 to 40 characters"),
        ({"seats": [ANN, {"name": "x" * 41, "bot": None}]}, "1 to 40 characters"),
        ({"seats": [ANN, {"name": "a\x1b[2J", "bot": None}]}, "cannot be shown"),
        ({"seats": [ANN, {"name": "a\u202eb", "bot": None}]}, "cannot be shown"),
        ({"seats": [ANN, BOT | {"open": True}]}, "either open or a bot's"),
        ({"clock": {"turnSeconds": 0, "reserveSeconds": 60}}, "turnSeconds"),
        ({"companion": True, "seats": [BOT, BOT]}, "needs a person"),
        ({"secret": "mine"}, "unknown field"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(http, change, cause):
    assert cause in refusal(http.post("/api/tables", json=new_table() | change), 400)


@pytest.mark.parametrize("name", ["x" * 40, "<b>'); DROP--", 'Zoë "#1" 李', "👩\u200d🚀"])
def test_a_name_stays_text(http, name):
    guest = Guest.create(http, [{"name": f" {name} ", "bot": None}, BOT])
    assert names(guest)[0] == guest.record().names[0] == name


def test_a_rematch_passes_the_lead_and_deals_anew(real_luck):
    http = real_luck
    old = Guest.create(http, [ANN, BOB, CAT], long=True)
    new = Guest(http, old.request("POST", "/rematch").json())
    assert names(new) == ["Bob", "Cat", "Ann"]
    assert new.record().setup == old.record().setup
    assert new.record().moves != old.record().moves


def test_a_rematch_can_repeat_the_deal_of_a_finished_game_only(http, both):
    def deals(guest):
        return [entry["move"] for entry in guest.wait_for_end()["log"] if entry["seat"] is None]

    old = Guest.create(http, [BOT, BOT])
    first = deals(old)
    assert deals(Guest(http, old.post("/rematch", sameDeal=True).json())) == first
    assert "Finish this game" in refusal(both.post("/rematch", sameDeal=True), 400)
