"""The routes for practice, on a server and in the app, with planted verdicts for the coach's."""

import json
from dataclasses import fields, replace
from datetime import date, timedelta
from pathlib import Path

import pytest
from anyio.from_thread import start_blocking_portal
from msgspec import structs

from citywright import CHANCE, parse_state
from citywright.bots import coach
from citywright.bots.coach import judging
from citywright.bots.coach.lines import Line
from citywright.bots.puzzles.sets import after, puzzles_of
from citywright.games import GAMES
from citywright.server.workers.scheduler import Workers
from citywright.tables.practice import puzzles, reviews
from citywright.tables.practice.attempts import ATTEMPTS, Attempt, Attempts
from citywright.tables.practice.reviews import REVIEWS, Reviews
from tests.server.client import ANN, BOB, Guest, eventually, refusal
from tests.transports.clients import AppClient
from tests.transports.driver import Driver
from tests.transports.hosts import DictHost
from tests.transports.scenarios import MODES

SAMPLES = Path(__file__).parents[1] / "samples"
DAY = 24 * 3600
# By a turn's number: what it lost, and why. Ann has the odd ones.
PLANTED = {1: (9, "denial"), 2: (20, "denial"), 3: (4, "stones"), 5: (13, "denial")}


def turn_by(state, index):
    """A whole turn that begins with that legal move, and then ends as soon as it can."""
    line = Line((state,)).then(state.legal_moves()[index])
    while not line.is_whole:
        line = line.then(line.end.legal_moves()[0])
    return [str(move) for move in line.moves]


def judgement(turn, _seed, _effort):
    state = after(turn.state, turn.lead_in)
    seats, (loss, cause) = len(state.scores()), PLANTED.get(turn.number, (0, None))
    even = coach.Forecast((0,) * seats, (0.5,) * seats, 1, 1)
    better = coach.Play(tuple(turn_by(state, 1)), "The better words.", ("A secret.",))
    told = {f.name: 0 if f.type is float else (0,) * seats for f in fields(coach.Judgement)}
    told |= {"number": turn.number, "ply": turn.ply, "seat": state.actor, "cause": cause}
    told |= {"verdict": "mistake" if loss else "best", "loss": loss, "error": 1}
    told |= {"played": coach.Play(turn.moves, "Words.", ("A secret too.",))}
    return coach.Judgement(
        **told | {"better": (loss and better) or None, "before": even, "after": even}
    )


@pytest.fixture(autouse=True)
def planted(monkeypatch):
    async def think(_self, job, *_):
        return job()

    monkeypatch.setattr(Workers, "think", think)
    monkeypatch.setattr(judging, "judgement", judgement)


@pytest.fixture
def server(inside):
    """The client of a new player."""
    inside.cookies.clear()
    inside.post("/api/player")
    return inside


@pytest.fixture
def app():
    native = Driver(DictHost())
    with start_blocking_portal() as portal:
        yield AppClient(lambda name, *given: portal.call(getattr(native, name), *given)).http


@pytest.fixture(params=["server", "app"])
def http(request, time):
    return request.getfixturevalue(request.param)


def get(http, path):
    return http.get(f"/api/{path}").raise_for_status().json()


def tried(http, path, *moves):
    return http.post(f"/api/{path}", json={"moves": moves}).raise_for_status().json()


def played(http, turns=5, seats=(ANN, BOB), **options):
    """A game at one screen, which Ann gives up."""
    table = Guest.create(http, seats, **options)
    for _ in range(turns):
        table.wait_for_turn()
        for move in turn_by(table.record().history().state, 0):
            table.do("move", move=move)
    if "end" in map(str, table.record().history().state.legal_moves()):  # After a deal in a turn.
        table.do("move", move="end")
    if not table.do("resign", seat=0)["outcome"]:  # A teammate could play on.
        table.do("resign", seat=1)
    return table


def kept(table, **body):
    def ask():
        progress = table.post("/mistakes", **body).raise_for_status().json()
        return progress["result"] is not None and progress

    return eventually(ask)["result"]


def habits(http, game="akropolis"):
    found = get(http, f"games/{game}/practice")
    return found["reviewed"], [(h["theme"]["id"], h["loss"], h["faults"]) for h in found["habits"]]


# Puzzles


@pytest.mark.parametrize("game", GAMES)
def test_a_missed_puzzle_keeps_its_answer_hidden_and_comes_back_a_day_later(http, time, game):
    first = get(http, f"games/{game}/puzzles/any")
    puzzle, path = puzzles_of(game)[first["id"]], f"puzzles/{first['id']}"
    assert (first["difficulty"], first["standing"]) == (1, "new")
    assert puzzle.answers[0][0] not in json.dumps(first)
    missed = tried(http, path, puzzle.tempting.moves[0])
    assert (missed["result"], missed["standing"], missed["solution"]) == ("missed", "waiting", None)
    solved = tried(http, path, *map(str.upper, puzzle.answers[-1]))
    assert (solved["result"], solved["standing"]) == ("solved", "waiting")
    assert solved["solution"]["best"]["reasons"] == list(puzzle.best.reasons)
    time.passes(DAY - 1)
    assert get(http, f"games/{game}/puzzles/any")["id"] != puzzle.id
    time.passes(1)
    assert get(http, f"games/{game}/puzzles/any") == first | {"standing": "due"}
    assert tried(http, path, *puzzle.answers[0])["standing"] == "solved"
    assert sum(each["solved"] for each in get(http, f"games/{game}/practice")["themes"]) == 1


def test_half_an_answer_is_no_attempt_and_giving_up_is_a_miss(http):
    puzzle = next(p for p in puzzles_of("rivermount").values() if len(p.answers[0]) > 1)
    half = tried(http, f"puzzles/{puzzle.id}", puzzle.answers[0][0])
    assert (half["result"], half["standing"], half["solution"]) == ("unfinished", "new", None)
    shown = tried(http, f"puzzles/{puzzle.id}")
    assert (shown["standing"], shown["solution"]["lead"]) == ("waiting", puzzle.lead)


def test_three_solved_raise_the_level_and_a_theme_gives_each_of_its_puzzles_once(http):
    def solve(theme):
        if found := get(http, f"games/rivermount/puzzles/{theme}"):
            answer = puzzles_of("rivermount")[found["id"]].answers[0]
            return found, tried(http, f"puzzles/{found['id']}", *answer)["level"]
        return None

    levels = [(found["difficulty"], level) for found, level in (solve("any") for _ in range(4))]
    assert levels == [(1, 1), (1, 1), (1, 2), (2, 2)]
    rarest = get(http, "games/rivermount/practice")["themes"][-1]
    themes = [found["theme"] for found, _ in iter(lambda: solve(rarest["theme"]["id"]), None)]
    assert themes == [rarest["theme"]] * (rarest["puzzles"] - rarest["solved"])


def test_puzzles_of_one_level_take_their_themes_in_turn(time):
    themes = {each.theme for each in puzzles_of("akropolis").values() if each.difficulty == 1}
    attempts, given = Attempts(), set()
    for _ in themes:
        puzzle = puzzles.next_puzzle("akropolis", "any", attempts, time.now())
        attempts = attempts.adding(puzzle.id, Attempt(time.now(), False, "akropolis", 1))
        given.add(puzzle.theme)
    assert given == themes
    assert len(themes) > 1


def test_two_misses_lower_the_level_and_a_harder_one_does_not(time):
    def level(*results):
        each = (Attempt(time.now(), solved, "rivermount", hard) for solved, hard in results)
        return puzzles.level_of(Attempts({str(n): one for n, one in enumerate(each)}), "rivermount")

    third = [(True, 1)] * 3 + [(True, 2)] * 3
    assert (level(*third), level(*third, (False, 4)), level(*third, *[(True, 1)] * 9)) == (3, 3, 3)
    assert (level(*third, *[(False, 1)] * 2), level(*[(True, 5)] * 99)) == (2, 5)


def test_the_puzzle_of_the_day_is_everyones_and_none_comes_twice_in_a_round(server, app, time):
    today = get(server, "games/akropolis/practice")["daily"]
    tried(server, f"puzzles/{today['id']}")
    assert get(app, "games/akropolis/practice")["daily"] == today
    assert get(server, "games/akropolis/practice")["daily"] == today | {"standing": "waiting"}
    days = [date(2030, 1, 1) + timedelta(day) for day in range(len(puzzles_of("akropolis")))]
    assert {puzzles.daily("akropolis", day).id for day in days} == set(puzzles_of("akropolis"))


def test_a_program_with_no_cookie_may_try_puzzles_and_stores_nothing(server):
    table, (puzzle, *_) = played(server, 1), puzzles_of("akropolis").values()
    server.cookies.clear()
    marked = tried(server, f"puzzles/{puzzle.id}", *puzzle.answers[0])
    assert (marked["result"], marked["standing"]) == ("solved", "new")
    assert (habits(server), get(server, "player/mistakes/akropolis")["mistakes"]) == ((0, []), [])
    refusal(table.post("/mistakes"), 403)


# Mistakes


def test_only_the_players_own_seat_counts_and_a_game_counts_once(http):
    table = played(http)
    (own,) = kept(table)
    assert (own["seat"], [each["turn"] for each in own["mistakes"]]) == (0, [1, 3, 5])
    once = (1, [("denial", 9 + 13, 2), ("stones", 4, 1)])
    assert (kept(table), habits(http)) == ([own], once)
    record = {"record": table.record().text()}
    assert kept(Guest(http, http.post("/api/tables/import", json=record).json())) == [own]
    (bobs,) = kept(table, seat=1)
    assert [each["loss"] for each in get(http, f"player/mistakes/{bobs['id']}")["mistakes"]] == [20]
    again = table.follow("/retry", ply=1, seat=1, bot="random")
    again.do("resign", seat=1)
    assert (kept(again), habits(http), habits(http, "rivermount")) == ([], once, (0, []))
    assert get(http, "player/mistakes/akropolis")["mistakes"] == own["mistakes"]
    habit = get(http, "games/akropolis/practice")["habits"][0]
    assert [each["turn"] for each in habit["examples"]] == [5, 1]
    assert habit["puzzles"] == sum(p.theme == "denial" for p in puzzles_of("akropolis").values())


def test_a_fault_that_two_games_share_counts_once(http):
    kept(played(http, 1))
    kept(played(http, 3))
    assert habits(http) == (2, [("denial", 9 / 2, 1), ("stones", 4 / 2, 1)])


def test_a_try_is_graded_beside_the_best_and_the_games_turn(http, time, monkeypatch):
    first = kept(played(http))[0]["mistakes"][0]
    path = f"mistakes/{first['id']}"
    exercise = get(http, path)
    state = parse_state(exercise["position"])
    assert "secret" not in json.dumps(exercise)

    def graded(index, verdict=None, loss=None):
        def comparison(start, plays, *_):
            assert (start, [*map(list, plays)]) == (state, [turn_by(state, 1), turn_by(state, 2)])
            return coach.Comparison(verdict, loss, 1, None, None, None, 0)

        monkeypatch.setattr(judging, "comparison", comparison)
        marked = tried(http, path, *turn_by(state, index))["result"]
        assert bool(marked["solution"]) == (marked["result"] == "solved")
        return marked["result"], marked["grade"]["change"], marked["grade"]["gain"]

    # The game's turn lost 9, and each of the two figures has an error of 1.
    assert graded(0) == ("missed", "same", 0)
    assert graded(2, "blunder", 14) == ("missed", "worse", -5)
    assert graded(2, "mistake", 8) == ("missed", "level", 1)
    assert graded(2, "unclear", 8) == ("missed", "level", 1)
    assert graded(2, "inaccuracy", 4) == ("missed", "better", 5)
    assert graded(2, "good", 1) == ("solved", "better", 8)
    assert graded(1) == ("solved", "better", 9)
    assert get(http, "games/akropolis/practice")["mistakes"] == {"waiting": 1, "new": 2}
    time.passes(DAY)
    assert get(http, "player/mistakes/akropolis")["mistakes"][0] == first | {"standing": "due"}
    graded(1)
    time.passes(9 * DAY)
    assert get(http, path)["standing"] == "solved"


@pytest.mark.parametrize(("game", "options"), MODES)
def test_the_real_coach_grades_a_try_in_every_mode(server, game, options):
    table = played(server, 1, (ANN, BOB)[: options["players"]], terms={"game": game}, **options)
    path = f"mistakes/{kept(table)[0]['mistakes'][0]['id']}"
    moves = turn_by(parse_state(get(server, path)["position"]), 2)
    for made in range(1, len(moves)):
        assert tried(server, path, *moves[:made])["result"]["result"] == "unfinished"
    grade = tried(server, path, *moves)["result"]["grade"]
    assert grade["gain"] + grade["loss"] == pytest.approx(9)
    assert tried(server, path)["result"]["solution"]["best"]["reasons"] == ["A secret."]


def test_a_fault_after_a_deal_within_its_turn_starts_from_that_deal(server, monkeypatch):
    def later(turn, *given):
        moves = (*turn.moves[:3], *turn_by(after(turn.state, turn.lead_in + turn.moves[:3]), 1))
        return replace(judgement(turn, *given), better=coach.Play(moves, "", ()))

    monkeypatch.setattr(judging, "judgement", later)
    table = Guest.create(server, terms={"game": "rivermount"})
    for move in ("demand", "decline"):
        table.do("move", move=move)
    history = table.record().history()
    assert history.states[-3].actor == CHANCE
    for move in turn_by(history.state, 0):
        table.do("move", move=move)
    table.do("resign", seat=0)
    exercise = get(server, f"mistakes/{kept(table)[0]['mistakes'][0]['id']}")
    assert exercise["position"] == history.states[-2].text()
    assert exercise["played"]["moves"] == ["decline", *turn_by(history.state, 0)]


def test_each_role_keeps_only_its_own_and_nobody_sees_anothers(server):
    host = Guest.create(server, [ANN, {"name": "", "open": True}])
    invited, watcher, hosts_cookies = host.link("invite"), host.link("watch"), dict(server.cookies)
    server.cookies.clear()
    server.post("/api/player")
    guest = invited.join("Bob")
    host.play(), guest.play()
    assert "still being played" in refusal(guest.post("/mistakes"), 400)
    host.do("resign", seat=0)
    (bobs,) = kept(guest)
    assert (bobs["seat"], habits(server)) == (1, (1, [("denial", 20, 1)]))
    refusal(guest.holding("a-stranger").post("/mistakes"), 404)
    refusal(server.post(f"{guest.path}/mistakes", json={}), 401)
    assert "from 0 to 1" in refusal(guest.post("/mistakes", seat=2), 400)
    for cookies, visitor, seats in [({}, watcher, []), (hosts_cookies, host, [0])]:
        server.cookies = cookies
        server.post("/api/player")
        assert [each["seat"] for each in kept(visitor)] == seats
        refusal(server.get(f"/api/player/mistakes/{bobs['id']}"), 404)
        refusal(server.get(f"/api/mistakes/{bobs['mistakes'][0]['id']}"), 404)
        refusal(server.post(f"/api/mistakes/{bobs['mistakes'][0]['id']}", json={}), 404)


def test_a_bad_try_is_refused_and_is_no_attempt(http):
    key = kept(played(http, 1))[0]["mistakes"][0]["id"]
    state = parse_state(get(http, f"mistakes/{key}")["position"])
    two_turns = [*turn_by(state, 1), *turn_by(after(state, turn_by(state, 1)), 0)]
    assert "one turn" in refusal(http.post(f"/api/mistakes/{key}", json={"moves": two_turns}), 400)
    for path in (f"mistakes/{key}", f"puzzles/{min(puzzles_of('akropolis'))}"):
        assert "Move 1" in refusal(http.post(f"/api/{path}", json={"moves": ["take 9"]}), 400)
        refusal(http.post(f"/api/{path}", json={"moves": ["end"] * 33}), 400)
        assert get(http, path)["standing"] == "new"


# What is stored


def test_practice_is_exported_and_erased_with_the_player(http):
    (own,), puzzle = kept(played(http, 1)), min(puzzles_of("akropolis"))
    tried(http, f"puzzles/{puzzle}")
    exported = get(http, "player/export")
    assert [[*exported[part]["by_id"]] for part in ("reviews", "attempts")] == [
        [own["id"]],
        [puzzle],
    ]
    http.delete("/api/player").raise_for_status()
    assert (habits(http), get(http, f"puzzles/{puzzle}")["standing"]) == ((0, []), "new")


def test_practice_travels_in_the_apps_backup(app):
    kept(played(app, 1))
    tried(app, f"puzzles/{min(puzzles_of('akropolis'))}")
    before, file = get(app, "player/export"), app.post("/api/backup", json={}).json()["file"]
    app.delete("/api/player").raise_for_status()
    for _ in range(2):
        app.post("/api/restore", content=file).raise_for_status()
    now = get(app, "player/export")
    assert [now[part] == before[part] for part in ("reviews", "attempts")] == [True, True]


def test_the_first_formats_open_and_merge(monkeypatch):
    attempts = ATTEMPTS.parse((SAMPLES / "attempts-1.json").read_text(encoding="utf-8"))
    stored = REVIEWS.parse((SAMPLES / "reviews-1.json").read_text(encoding="utf-8"))
    (key, missed), (_, solved) = attempts.by_id.items()
    assert (attempts.standing(key, missed.at), solved.difficulty) == ("waiting", 2)
    later = Attempts({key: Attempt(solved.at + timedelta(2), True, "akropolis")})
    assert attempts.merged(later) == later.merged(attempts).merged(later)
    assert attempts.merged(later).standing(key, missed.at) == "solved"
    reviewed, fault = stored.find(key)
    assert (reviewed.own, fault.cause) == (True, "stones")
    assert after(parse_state(fault.position), fault.better.moves).turn == 1
    newer = Reviews({"newer": structs.replace(reviewed, at=reviewed.at + timedelta(1))})
    assert len(stored.merged(newer).merged(newer).by_id) == 2
    monkeypatch.setattr(reviews, "MOST_BYTES", len(REVIEWS.text(stored)))
    assert stored.merged(newer) == newer
