"""The same requests get the same answers from a real server, the app, and the app as built."""

import gzip
import json
import re
from functools import cache
from inspect import getsource

import pytest
from anyio.from_thread import start_blocking_portal

from benchmarks.rig.static_host import StaticHost
from citywright.tables import lobby
from citywright.tables.routes import every_route
from tests.app.conftest import app_files as app_files
from tests.app.conftest import app_folder as app_folder
from tests.app.driving import run_python, table_worker
from tests.browser.conftest import browser as browser
from tests.server.client import ANN, BOT, OPEN, Guest, new_table, refusal
from tests.server.process import ServerProcess
from tests.transports import driver, scenarios
from tests.transports.clients import AppClient, ServerClient
from tests.transports.hosts import DictHost

DEAL = "one deal for all"
# A second App, with no pause, on the page's own IndexedDB and thinking worker.
IN_THE_WORKER = f"""{getsource(driver)}
import gc
from citywright.browser.bridge import WorkerHost
from citywright.tables import lobby

lobby.new_secret = lambda: {DEAL!r}
while not (hosts := [each for each in gc.get_objects() if type(each) is WorkerHost]):
    await asyncio.sleep(0.1)
driver = Driver(hosts[0])
"""


def played(scenario, client):
    client.transcript()
    scenario(client)
    return client.transcript()


@pytest.fixture(scope="module")
def on_server(tmp_path_factory):
    """Gives a scenario's transcript."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CITYWRIGHT_TEST_DEAL", DEAL)
        with ServerProcess(tmp_path_factory.mktemp("server") / "tables.sqlite") as server:
            client = ServerClient(server)
            yield cache(lambda scenario: played(scenario, client))
            client.http.close()


@pytest.fixture
def app(monkeypatch):
    monkeypatch.setattr(lobby, "new_secret", lambda: DEAL)
    native = driver.Driver(DictHost())
    with start_blocking_portal() as portal:
        yield AppClient(lambda name, *arguments: portal.call(getattr(native, name), *arguments))


@pytest.fixture(scope="module")
def built_app(browser, app_files):
    with StaticHost(app_files) as host, browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(host.url)
        worker = table_worker(page)
        run_python(worker, IN_THE_WORKER)

        def call(name, *arguments):
            return json.loads(run_python(worker, f"json.dumps(await driver.{name}{arguments!r})"))

        yield AppClient(call)


@pytest.mark.parametrize("scenario", scenarios.ALL)
def test_the_app_answers_as_the_server_does(on_server, app, scenario):
    assert played(scenario, app) == on_server(scenario)


@pytest.mark.parametrize("scenario", scenarios.ALL)
def test_the_built_app_answers_as_the_server_does(on_server, built_app, scenario):
    answers = played(scenario, built_app)
    # WebAssembly rounds differently, so there the scenario's own assertions must do.
    assert scenario is scenarios.ON_KERNELS or answers == on_server(scenario)


def test_the_built_app_plays_every_mode_to_its_end_and_backs_it_up(built_app):
    http = built_app.http
    for game, options in scenarios.MODES:
        seats = [scenarios.NOVICE, BOT][: options["players"]]
        watcher = Guest.create(http, seats, terms={"game": game}, **options)
        built_app.heard(watcher, lambda table: table["outcome"])
        assert (record := watcher.record()).history().state.actor is None
    backup = http.post("/api/backup").json()
    http.delete(watcher.path).raise_for_status()
    restored = http.post("/api/restore", content=gzip.compress(backup["file"].encode())).json()
    assert (restored["added"], restored["unchanged"]) == (1, backup["games"] - 1)
    assert watcher.record() == record


def test_the_scenarios_ask_every_route_that_needs_one_device(on_server):
    asked = "\n".join(line for scenario in scenarios.ALL for line in on_server(scenario))
    missed = [
        (route.method, route.path)
        for route in every_route()
        if not route.online
        and not re.search(f"{route.method} /api{re.sub('{.*?}', '[^/ ]+', route.path)} 20", asked)
    ]
    assert missed == [("GET", "/site")]


def test_the_app_says_what_it_lacks_and_refuses_it(app):
    assert app.http.get("/api/site").json() == {"address": None}
    answers = [app.http.post("/api/tables", json=new_table([ANN, OPEN]))]
    both = Guest.create(app.http)
    answers += [both.post(route) for route in ("/links", "/links/revoke", "/join", "/rekey")]
    assert all("this device only" in refusal(answer, 501) for answer in answers)
