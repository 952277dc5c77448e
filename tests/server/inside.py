"""The application in this process, with one deal, no rate limits, and bots that do not think."""

from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

import pytest
from starlette.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from citywright.server import app
from citywright.server.db import heartbeat
from citywright.server.db.database import connect
from citywright.server.workers.scheduler import Workers
from citywright.tables import lobby

SECRET = "the-secret-of-every-table"


class Time:
    def __init__(self):
        # Later than any application's start, however long the tests have run.
        self._now = datetime.now(UTC) + timedelta(days=1)

    def now(self, _zone=None):
        return self._now

    def passes(self, seconds):
        self._now += timedelta(seconds=seconds)


async def _first_move(_self, _bot, _seed, state, _notify):
    return str(state.legal_moves()[0])


async def _nothing(*_):
    pass


@contextmanager
def application(database, longest_gap=timedelta.max):
    """By default a jump of the tests' time is time in which this server ran."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(heartbeat, "LONGEST_GAP", longest_gap)
        patch.setattr(lobby, "new_secret", lambda: SECRET)
        patch.setattr(app, "TABLES_AT_ONCE", 10**6)
        patch.setattr(app, "REQUESTS_AT_ONCE", 10**6)
        patch.setattr(Workers, "choose", _first_move)
        patch.setattr(Workers, "load", _nothing)
        db_pool = connect(database)
        served = app.create_app(db_pool, host="127.0.0.1", pause=0, editions={})
        with TestClient(served, base_url="http://localhost") as client:
            yield client
        db_pool.dispose()


def poll(client):
    """Do now what the server does every second."""
    client.portal.call(client.app.state.table_cache.poll)


def socket_of(guest):
    return guest.http.websocket_connect(f"ws://localhost{guest.path}/live")


@contextmanager
def connected(guest, **hello):
    """A socket that has said hello. Its first message is in ``first``."""
    with socket_of(guest) as socket:
        socket.send_json({"tokens": guest.keys["tokens"], **hello})
        socket.first = socket.receive_json()
        yield socket


def heard(socket, check):
    """The first table on the socket that passes the check."""
    while not check(table := socket.receive_json()):
        pass
    return table


def close_code(socket):
    with pytest.raises(WebSocketDisconnect) as closed:
        heard(socket, lambda _: False)
    return closed.value.code
