"""A table as a client holds it, which plays by the library's rules and not by the server's view."""

import json
import time
from contextlib import contextmanager

import httpx
from websockets.sync.client import connect

from citywright.records import Record

ANN, BOB, CAT = ({"name": name, "bot": None} for name in ("Ann", "Bob", "Cat"))
BOT = {"name": "Robot", "bot": "random"}
OPEN = {"name": "", "bot": None, "open": True}


def http_client(server):
    return httpx.Client(base_url=server.url, trust_env=False, timeout=30)


def new_table(seats=(ANN, BOB), first=0, terms=(), **options):
    """``terms`` are the table's own fields, and the rest the game's options."""
    options = {"players": len(seats), **options}
    table = {"game": "akropolis", "options": options, "seats": list(seats), "first": first}
    return table | dict(terms)


def refusal(response, status):
    assert response.status_code == status, response.text
    return response.json()["detail"]


def eventually(check):
    """The first true value of ``check``. The limit only keeps a broken server from hanging us."""
    deadline = time.monotonic() + 60
    while not (value := check()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return value


class Guest:
    def __init__(self, http, keys):
        self.http, self.keys = http, keys
        self.path = f"/api/tables/{keys['id']}"

    @classmethod
    def create(cls, http, *arguments, **options):
        response = http.post("/api/tables", json=new_table(*arguments, **options))
        assert response.status_code == 201, response.text
        return cls(http, response.json())

    def holding(self, *tokens):
        return Guest(self.http, {"id": self.keys["id"], "tokens": list(tokens)})

    def seat(self, index):
        return self.holding(self.keys["tokens"][index])

    def request(self, method, route="", **keywords):
        headers = {"Authorization": f"Bearer {','.join(self.keys['tokens'])}"}
        return self.http.request(method, self.path + route, headers=headers, **keywords)

    def post(self, route, **body):
        return self.request("POST", route, json=body)

    def table(self):
        return self.request("GET").raise_for_status().json()

    def record(self):
        return Record.parse(self.request("GET", "/record").raise_for_status().text)

    def legal(self, index=0):
        return str(self.record().history().state.legal_moves()[index])

    def move(self, index=0):
        """The event for a legal move."""
        return {"number": self.table()["next"], "kind": "move", "move": self.legal(index)}

    def play(self, index=0):
        event = self.move(index)
        self.post("/events", **event).raise_for_status()
        return event

    def send(self, kind, **fields):
        return self.post("/events", number=self.table()["next"], kind=kind, **fields)

    def do(self, kind, **fields):
        """The table after an event that must be taken."""
        response = self.send(kind, **fields)
        assert response.is_success, response.text
        return self.table()

    def take_back(self):
        return self.send("take-back")

    def follow(self, route, **body):
        """The holder of the keys that a route gives."""
        response = self.post(route, **body)
        assert response.is_success, response.text
        return Guest(self.http, response.json())

    def link(self, kind):
        return self.holding(self.post("/links").raise_for_status().json()[kind])

    def join(self, name, seat=None):
        return self.follow("/join", name=name, seat=seat, key=name * 16)

    def listed(self):
        (summary,) = self.http.post("/api/tables/summaries", json={"tables": [self.keys]}).json()
        return summary

    def wait_for(self, check):
        return eventually(lambda: check(table := self.table()) and table)

    def wait_for_turn(self):
        return self.wait_for(lambda table: table["position"]["actor"] in table["yours"])

    def wait_for_end(self):
        return self.wait_for(lambda table: table["outcome"])

    def connect(self, **keywords):
        url = self.http.base_url.copy_with(scheme="ws", path=f"{self.path}/live")
        cookies = self.http.build_request("GET", self.path).headers.get_list("cookie")
        keywords.setdefault("additional_headers", [("Cookie", each) for each in cookies])
        return connect(str(url), proxy=None, max_size=None, **keywords)

    @contextmanager
    def watch(self):
        """Yields a function that gives the socket's next table."""
        with self.connect() as socket:
            socket.send(json.dumps({"tokens": self.keys["tokens"]}))
            yield lambda: json.loads(socket.recv(timeout=30))
