"""The analysis board's routes: who may come from a table, which deals are drawn, and the limits."""

import asyncio

import pytest

from citywright import new_game, parse_state
from citywright.server.workers import coach_jobs
from citywright.server.workers.pool import BotFailure, Urgency
from citywright.tables.errors import Refusal
from tests.playing import played
from tests.server.client import ANN, BOB, Guest, refusal

GAME = played("akropolis", 1)
START = GAME.states[0].text()
SECOND_DEAL = 4
"""Of two players: it follows the first deal and three turns."""


def show(client, **body):
    return client.post("/api/positions/show", json={"position": START} | body)


def moves_of(answer):
    return [entry["move"] for entry in answer.json()["log"]]


def test_a_table_whose_hints_are_off_is_analysed_only_after_its_end(inside):
    both = Guest.create(inside, [ANN, BOB])
    ann, watcher = both.seat(0), both.link("watch")
    assert "Hints are off" in refusal(ann.post("/analysis"), 403)
    assert "for players" in refusal(watcher.post("/analysis"), 403)
    ann.do("resign", seat=0)
    assert ann.post("/analysis").json() == watcher.post("/analysis").json()


def test_a_live_table_gives_its_moves_and_nothing_of_the_deals_to_come(inside):
    both = Guest.create(inside, [ANN, BOB], terms={"hints": True})
    both.play()
    game = both.seat(0).post("/analysis").json()
    assert game == {"position": START, "moves": list(both.record().moves), "names": ["Ann", "Bob"]}
    assert "for players" in refusal(both.link("watch").post("/analysis"), 403)
    both.play()
    both.play()
    *so_far, dealt = both.record().moves
    drawn = {moves_of(show(inside, moves=so_far, draw=seed))[-1] for seed in range(5)}
    assert len(drawn) == 5
    assert dealt not in drawn


def test_a_variation_meets_the_deals_that_the_game_had(inside):
    before = GAME.moves[: SECOND_DEAL - 1]
    other = str(GAME.states[SECOND_DEAL - 1].legal_moves()[0])
    assert other != GAME.moves[SECOND_DEAL - 1]
    shown = show(inside, moves=[*before, other], draw=0, dealsFrom=GAME.moves)
    assert moves_of(shown) == [*before, other, GAME.moves[SECOND_DEAL]]
    waiting = show(inside, moves=[*before, other], dealsFrom=GAME.moves).json()
    assert (waiting["position"]["actor"], len(waiting["deal"]["slots"])) == (-1, 3)


def test_the_architect_moves_even_where_the_deals_wait(inside):
    solo = played("akropolis", 1, players=1)
    shown = show(inside, position=solo.states[0].text(), moves=solo.moves[:2])
    assert moves_of(shown) == list(solo.moves[:3])
    assert parse_state(shown.json()["text"]) == solo.states[3]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"position": START + " site=HHH;HHH;HHH;HHH"}, "the box has"),
        ({"position": START + " x=" + "1" * 20_000}, "at most 20,000"),
        ({"moves": ["end"] * 1001}, "length <= 1000"),
        ({"names": ["\0"]}, "cannot be shown"),
        ({"position": START.replace("standard-2", "../../x")}, "Unknown edition"),
    ],
)
@pytest.mark.parametrize("route", ["show", "evaluate"])
def test_a_bad_position_is_refused_with_the_cause(inside, route, body, cause):
    answer = inside.post(f"/api/positions/{route}", json={"position": START} | body)
    assert cause in refusal(answer, 400)


class Workers:
    """Each job is done in this process, once ``ready`` and ``free`` are set."""

    def __init__(self):
        self.ready, self.free, self.urgencies = asyncio.Event(), asyncio.Event(), []

    async def load(self, _like, notify):
        notify("Compiling.")
        await self.ready.wait()

    async def think(self, job, _like, urgency, _notify):
        self.urgencies.append(urgency)
        await self.free.wait()
        return job()


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def workers():
    made = Workers()
    made.ready.set()
    made.free.set()
    return made


def step(jobs, client="Ann", job=lambda: "done"):
    return asyncio.ensure_future(jobs.step(job, new_game("akropolis"), client))


@pytest.mark.anyio
async def test_a_client_has_one_step_at_a_time_and_it_waits_behind_the_tables(workers):
    workers.free.clear()
    jobs = coach_jobs.CoachJobs(workers)
    steps = [step(jobs) for _ in range(coach_jobs.AT_ONCE_FOR_A_CLIENT)] + [step(jobs, "Bob")]
    with pytest.raises(Refusal, match="6 evaluations under way"):
        await step(jobs)
    for _ in range(10):
        await asyncio.sleep(0)
    assert workers.urgencies == [Urgency.BACKGROUND] * 2
    workers.free.set()
    assert {progress.result for progress in await asyncio.gather(*steps)} == {"done"}


@pytest.mark.anyio
async def test_a_step_tells_of_a_compilation_and_is_charged_only_when_it_runs(workers, monkeypatch):
    monkeypatch.setattr(coach_jobs, "SECONDS_A_STEP", coach_jobs.ALLOWANCE_SECONDS)
    jobs = coach_jobs.CoachJobs(workers)
    with monkeypatch.context() as briefly:
        briefly.setattr(coach_jobs, "LOADING_SECONDS", 0.01)
        workers.ready.clear()
        waiting = await step(jobs)
    assert (waiting.notice, waiting.result) == ("Compiling.", None)
    workers.ready.set()
    assert (await step(jobs)).result == "done"
    with pytest.raises(Refusal, match="thought a lot"):
        await step(jobs)
    assert (await step(jobs, "Bob")).result == "done"


@pytest.mark.anyio
async def test_a_step_that_fails_says_why(workers):
    def fail():
        raise BotFailure("its process ended")

    with pytest.raises(Refusal, match="The coach failed: its process ended"):
        await step(coach_jobs.CoachJobs(workers), job=fail)
