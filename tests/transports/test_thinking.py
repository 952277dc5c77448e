"""What the app gives its thinking worker, in what order, and what it takes back."""

import asyncio
import pickle
from functools import partial

import pytest

from citywright.bots import coach
from citywright.browser.thinking import LOADING, think
from citywright.records import Record
from citywright.tables import bot_jobs, machine_turns
from tests.playing import played
from tests.server.client import ANN
from tests.transports.hosts import DictHost, Tab, idle

pytestmark = pytest.mark.anyio
GAME = played("akropolis", 1)
MASTER = {"name": "Max", "bot": "master"}


class SlowHost(DictHost):
    """Its worker does a job, with no kernel, only when a test says so."""

    def __init__(self):
        super().__init__()
        self.queue = {}

    async def think(self, job_id, job):
        self.queue[job_id] = pickle.loads(job), asyncio.get_running_loop().create_future()
        return await self.queue[job_id][1]

    def cancel(self, job_id):
        del self.queue[job_id]

    async def waiting(self):
        await idle()
        return [job.func for job, _ in self.queue.values()]

    async def finish(self, failure=None):
        """The first job in the queue."""
        await idle()
        job, answer = self.queue.pop(min(self.queue))
        if failure:
            answer.set_exception(failure)
        elif job.func is bot_jobs.choose:
            answer.set_result(think(pickle.dumps(partial(job.func, "random", *job.args[1:]))))
        else:
            answer.set_result(think(pickle.dumps(tuple)))
        await idle()


@pytest.fixture
def tab():
    return Tab(SlowHost())


async def imported(tab, names=("Ann", "Bob")):
    record = Record(GAME.state.setup, names, GAME.moves).text()
    return await tab.post("tables/import", body={"record": record})


async def test_reviews_hold_up_a_bots_move_or_a_hint_for_one_step_at_most(tab):
    for names in (("Ann", "Bob"), ("Cat", "Dan")):
        await tab.get(await imported(tab, names), "/review")
    await tab.get(await tab.create(), "/hint")
    with tab.following(await tab.create([MASTER, ANN])):
        awaited = [coach.hint, bot_jobs.prepare, bot_jobs.choose]
        assert await tab.host.waiting() == [coach.judge, *awaited]
        await tab.host.finish()
        assert await tab.host.waiting() == [*awaited, coach.judge]


async def test_a_cancelled_review_stops_and_goes_on_from_there_when_asked_again(tab):
    keys = await imported(tab)
    assert (await tab.get(keys, "/review"))["notice"] == LOADING
    for _ in range(2):
        await tab.host.finish()
    await tab.ask("DELETE", "/review", keys)
    assert await tab.host.waiting() == []
    # Two players share 37 tiles, of which one is left over.
    progress = {"done": 2, "total": 36, "notice": None, "result": None}
    assert await tab.get(keys, "/review") == await tab.get(keys, "/review") == progress
    await idle()
    assert [job.args[0].number for job, _ in tab.host.queue.values()] == [3]
    await tab.ask("DELETE", "", keys)
    assert await tab.host.waiting() == []


async def test_a_hint_ends_when_it_is_cancelled_or_another_position_needs_one(tab):
    keys = await tab.create()
    await tab.get(keys, "/hint")
    await tab.play(keys)
    await tab.get(keys, "/hint")
    await idle()
    assert [job.args[0].actor for job, _ in tab.host.queue.values()] == [1]
    await tab.ask("DELETE", "/hint", keys)
    assert await tab.host.waiting() == []


async def test_a_bot_stops_thinking_after_a_take_back_and_when_the_table_is_left(tab):
    keys = await tab.create([ANN, MASTER])
    with tab.following(keys):
        await tab.host.finish()
        await tab.play(keys)
        assert await tab.host.waiting() == [bot_jobs.choose]
        await tab.do(keys, "take-back")
        assert await tab.host.waiting() == []
        await tab.play(keys)
        assert await tab.host.waiting() == [bot_jobs.choose]
    assert await tab.host.waiting() == []


async def test_a_bot_whose_worker_fails_twice_says_why_and_goes_on_trying(tab, monkeypatch):
    monkeypatch.setattr(machine_turns, "LONGEST_RETRY_SECONDS", 0)
    with tab.following(await tab.create([MASTER, ANN])) as feed:
        for _ in ("to prepare", "to move"):
            await tab.host.finish(MemoryError("it ran out of memory"))
        assert (feed.messages[-1]["trouble"], feed.messages[-1]["notice"]) == (None, LOADING)
        await tab.host.finish(MemoryError("it ran out of memory"))
        trouble = "Max could not move: it ran out of memory. Trying again."
        assert feed.messages[-1]["trouble"] == trouble
        await tab.host.finish()
        assert [feed.messages[-1][key] for key in ("ply", "trouble", "notice")] == [2, None, None]


async def test_the_coachs_failure_is_told_once_and_the_next_request_tries_again(tab):
    keys = await tab.create()
    await tab.get(keys, "/hint")
    await tab.host.finish(OSError("it could not be loaded"))
    failed = {"detail": "The coach failed: it could not be loaded."}
    assert await tab.ask("GET", "/hint", keys) == (500, failed)
    await tab.get(keys, "/hint")
    await tab.host.finish()
    assert (await tab.get(keys, "/hint"))["result"] == {"ply": 1, "hints": []}
