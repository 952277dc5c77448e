from contextlib import contextmanager

import pytest
from anyio.from_thread import start_blocking_portal

from tests.history.playing import History
from tests.server.inside import application
from tests.transports.clients import AppClient
from tests.transports.driver import Driver
from tests.transports.hosts import DictHost


@contextmanager
def app_on(host):
    driver = Driver(host)
    with start_blocking_portal() as portal:
        yield AppClient(lambda name, *arguments: portal.call(getattr(driver, name), *arguments))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with application(str(tmp_path_factory.mktemp("history") / "tables.sqlite")) as http:
        yield http


@pytest.fixture
def in_app():
    with app_on(DictHost()) as client:
        yield History(client.http)


@pytest.fixture
def on_server(server):
    server.cookies.clear()
    server.post("/api/player").raise_for_status()
    return History(server)


@pytest.fixture(params=["on_server", "in_app"])
def history(request):
    """A new player's, on each kind of storage."""
    return request.getfixturevalue(request.param)
