"""The coach's routes, with a stand-in for its thinking. The browser's tests use the real one."""

import asyncio
import re
from dataclasses import fields

import httpx
import pytest

from citywright.bots import coach
from citywright.records import Record
from citywright.server import app
from citywright.server.db.database import connect
from citywright.server.workers import coach_jobs
from citywright.server.workers.pool import BotFailure
from citywright.server.workers.scheduler import Workers
from citywright.tables.errors import Refusal
from citywright.tables.views import sketch
from tests.playing import played
from tests.server.client import ANN, BOB, BOT, new_table, refusal
from tests.views import sent, view

pytestmark = pytest.mark.anyio
GAME = played("akropolis", 1)


@pytest.fixture
def anyio_backend():
    return "asyncio"


class CoachedApp:
    """An application whose coach does a job only when a test lets it."""

    def __init__(self, http, state):
        self.http, self.state, self.jobs, self.failing = http, state, [], False
        self.permits = asyncio.Semaphore(0)

    async def think(self, job, *_):
        await self.permits.acquire()
        if self.failing:
            raise BotFailure("its process ended")
        self.jobs.append(job)
        if job.func is coach.hint:
            play = coach.Play((str(job.args[0].legal_moves()[0]),), "Words.", ("A reason.",))
            return (coach.Hint(play, gain=2.5, lead=7, chance=0.9, error=1),)
        (turn,) = job.args
        even, seat = coach.Forecast((0, 0), (0.5, 0.5), 1, 1), GAME.states[turn.ply].actor
        play = coach.Play(turn.moves, "Words.", ("A reason.",))
        told = {"verdict": "best", "played": play, "better": None, "before": even, "after": even}
        told |= {"number": turn.number, "ply": turn.ply, "seat": seat, "cause": None}
        zeros = {f.name: 0 if f.type is float else (0, 0) for f in fields(coach.Judgement)}
        return coach.Judgement(**zeros | told)

    def allow(self, jobs=1000):
        for _ in range(jobs):
            self.permits.release()

    async def table(self, seats=(ANN, BOB), **settings):
        return (await self.http.post("/api/tables", json=new_table(seats) | settings)).json()

    async def imported(self, names=("Ann", "Bob")):
        record = Record(GAME.state.setup, names, GAME.moves).text()
        return (await self.http.post("/api/tables/import", json={"record": record})).json()

    async def ask(self, keys, route, *tokens, method="GET"):
        headers = {"Authorization": f"Bearer {','.join(tokens or keys['tokens'])}"}
        return await self.http.request(method, f"/api/tables/{keys['id']}/{route}", headers=headers)

    async def until(self, keys, route, check=lambda progress: progress.get("result")):
        async with asyncio.timeout(100):
            while not check(progress := (await self.ask(keys, route)).json()):
                await asyncio.sleep(0.01)
        return progress


@pytest.fixture
async def coached(monkeypatch):
    db_pool = connect("sqlite://")
    application = app.create_app(db_pool, host="127.0.0.1", pause=0, editions={})
    transport = httpx.ASGITransport(application)
    async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as http:
        stand_in = CoachedApp(http, application.state)
        monkeypatch.setattr(Workers, "think", stand_in.think)
        yield stand_in
    await application.state.table_cache.close()
    db_pool.dispose()


@pytest.mark.parametrize(
    ("hints", "statuses"),
    [
        (False, {"on turn": 403, "rival": 403, "both": 200, "watcher": 403, "stranger": 404}),
        (True, {"on turn": 200, "rival": 403, "both": 200, "watcher": 403, "stranger": 404}),
    ],
)
async def test_a_hint_is_for_the_seat_on_turn_where_the_table_allows_it(coached, hints, statuses):
    keys = await coached.table(hints=hints)
    ann, bob = keys["tokens"]
    watch = (await coached.ask(keys, "links", method="POST")).json()["watch"]
    roles = {"on turn": ann, "rival": bob, "both": f"{ann},{bob}", "watcher": watch}
    roles["stranger"] = (await coached.table())["tokens"][0]
    answers = {role: await coached.ask(keys, "hint", token) for role, token in roles.items()}
    assert {role: answer.status_code for role, answer in answers.items()} == statuses
    refusal(await coached.http.get(f"/api/tables/{keys['id']}/hint"), 401)


async def test_a_hint_has_its_drawing_and_tells_no_lead(coached):
    coached.allow()
    advice = (await coached.until(await coached.table([ANN, BOT]), "hint"))["result"]
    (hint,) = advice["hints"]
    assert (advice["ply"], hint.keys(), hint["gain"]) == (1, {"play", "gain"}, 2.5)
    assert (hint["play"]["sketch"]["offer"], len(hint["play"]["sketch"]["city"])) == (0, 3)


async def test_there_is_no_hint_at_a_deal_or_after_the_end(coached):
    assert "No player" in refusal(
        await coached.ask(await coached.table(companion=True), "hint"), 400
    )
    assert (await coached.ask(await coached.imported(), "hint")).status_code in (400, 403)


async def test_a_review_waits_for_the_end_and_is_then_for_all_who_see_the_table(coached):
    keys = await coached.table()
    watch = (await coached.ask(keys, "links", method="POST")).json()["watch"]
    for token in (*keys["tokens"], watch):
        assert "still being played" in refusal(await coached.ask(keys, "review", token), 400)
    path, headers = f"/api/tables/{keys['id']}", {"Authorization": f"Bearer {keys['tokens'][0]}"}
    resign = {"number": 1, "kind": "resign", "seat": 0}
    (await coached.http.post(f"{path}/events", json=resign, headers=headers)).raise_for_status()
    for token in (*keys["tokens"], watch):
        assert (await coached.ask(keys, "review", token)).status_code == 200
    refusal(await coached.ask(keys, "review", "a-stranger"), 404)
    refusal(await coached.http.get(f"{path}/review"), 401)


async def test_a_review_tells_its_progress_and_is_worked_out_once(coached):
    keys, again = await coached.imported(), await coached.imported()
    coached.allow(5)
    # Two players share 37 tiles, of which one is left over.
    waiting = {"done": 5, "total": 36, "notice": None, "result": None}
    assert await coached.until(keys, "review", lambda progress: progress["done"] == 5) == waiting
    assert (await coached.ask(again, "review")).json() == waiting
    coached.allow()
    review = await coached.until(keys, "review")
    assert [turn["number"] for turn in review["result"]["turns"]] == list(range(1, 37))
    assert (await coached.until(again, "review"), len(coached.jobs)) == (review, 36)


async def test_old_answers_make_way_for_new_ones(coached, monkeypatch):
    monkeypatch.setattr(coach_jobs, "KEPT_BYTES", 1)
    coached.allow()
    first, second = await coached.table([ANN, BOT]), await coached.table([BOB, BOT])
    for keys in (first, first, second, first):
        await coached.until(keys, "hint")
    assert len(coached.jobs) == 3


async def test_a_failure_is_told_and_the_next_request_starts_afresh(coached):
    keys, coached.failing = await coached.table(), True
    coached.allow()
    failure = await coached.until(keys, "hint", lambda answer: "detail" in answer)
    assert failure == {"detail": "The coach failed: its process ended."}
    coached.failing = False
    assert await coached.until(keys, "hint")


async def test_new_work_past_a_limit_is_refused_but_work_under_way_can_be_followed(
    coached, monkeypatch
):
    monkeypatch.setattr(coach_jobs, "ALLOWANCE_SECONDS", 20)
    monkeypatch.setattr(coach_jobs, "SECONDS_TO_EARN_ONE", 1_000_000)
    coached.state.coach_jobs = coach_jobs.CoachJobs(coached.state.table_cache.workers)
    monkeypatch.setattr(coach_jobs, "AT_ONCE_FOR_A_CLIENT", 2)
    first, second = await coached.imported(), await coached.imported(("Cat", "Dan"))
    assert (await coached.ask(first, "review")).status_code == 200
    assert "Ask again in" in refusal(await coached.ask(second, "review"), 429)
    for seats in ([ANN, BOT], [ANN, BOB]):
        keys = await coached.table(seats, hints=True)
        assert (await coached.ask(keys, "hint")).status_code == 200
    assert "2 hints" in refusal(await coached.ask(await coached.table([BOB, BOT]), "hint"), 429)
    assert (await coached.ask(first, "review")).status_code == 200


@pytest.mark.parametrize(
    ("limit", "size"),
    # A review of 36 turns counts 18 s.
    [("AT_ONCE_FOR_A_CLIENT", 1), ("AT_ONCE", 1), ("ALLOWANCE_SECONDS", 18)],
)
async def test_reviews_that_reach_a_limit_leave_hints_alone(coached, monkeypatch, limit, size):
    monkeypatch.setattr(coach_jobs, limit, size)
    monkeypatch.setattr(coach_jobs, "SECONDS_TO_EARN_ONE", 1_000_000)
    assert (await coached.ask(await coached.imported(), "review")).status_code == 200
    refusal(await coached.ask(await coached.imported(("Cat", "Dan")), "review"), 429)
    assert (await coached.ask(await coached.table([ANN, BOT]), "hint")).status_code == 200


def test_an_allowance_is_each_clients_own_and_comes_back_with_time():
    now = 0
    allowances = coach_jobs.Allowances(lambda: now)
    allowances.spend("ann", 900)
    allowances.spend("bob", 900)
    with pytest.raises(Refusal, match="again in 40 s"):
        allowances.spend("ann", 10)
    now = 40
    allowances.spend("ann", 10)


def sketched_turns(game, **options):
    history = played(game, 3, **options)
    for turn in coach.turns(history):
        before, after = history.states[turn.ply], history.states[turn.ply + len(turn.moves)]
        yield before, " ".join(turn.moves), after, sent(sketch(before, turn.moves))


@pytest.mark.parametrize("options", [{"players": 1}, {"athena": True}, {"pantheon": True}])
def test_an_akropolis_sketch_marks_the_cells_that_its_moves_name(options):
    for before, moves, _, drawn in sketched_turns("akropolis", **options):
        marked = {f"{hex_['q']},{hex_['r']}" for hex_ in drawn["city"] + drawn["capital"]}
        assert marked == set(re.findall(r"-?\d+,-?\d+", moves))
        offers = before.hands[before.actor] if "pantheon" in options else before.site.tiles
        assert sorted(offers[drawn["offer"]]) == sorted(re.findall(r"(\S+)@", moves)[:3])


def test_a_rivermount_sketch_turns_the_city_before_into_the_city_after():
    for before, _, after, drawn in sketched_turns("rivermount"):
        was, now = (
            view(state, moves=False)["builders"][drawn["seat"]] for state in (before, after)
        )
        for key, kinds in drawn["halves"].items():
            half = int(key)
            was["layout"][2 * half : 2 * half + 2] = [*kinds, None, None][:2]
        tiles = [drawn["tiles"].get(str(block), held) for block, held in enumerate(was["tiles"])]
        assert was["layout"] == now["layout"]
        assert list(map(sorted, tiles)) == list(map(sorted, now["tiles"]))
