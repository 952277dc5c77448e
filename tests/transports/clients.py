"""One client for each transport. Each has an HTTP client's interface, and notes what it gets."""

import json
import re
from contextlib import contextmanager

import httpx
from websockets.exceptions import ConnectionClosed

from tests.server.client import Guest

TIMES = re.compile(r'"\d{4}-\d\d-\d\dT[\d:.]+Z"')
PLAY_IDS = re.compile(r'"p[0-9a-f]{24}"')
PRESENCE = {"present", "watchers", "absentFrom"}
"""These depend on when a socket closed. A scenario asserts them where they are certain."""


def comparable(text):
    """Some views' keys come from sets, whose order differs between processes."""

    def kept(fields):
        if fields.keys() == {"id", "people"}:  # A player's id is random on a server.
            del fields["id"]
        return {name: value for name, value in fields.items() if name not in PRESENCE}

    try:
        text = json.dumps(json.loads(text, object_hook=kept), sort_keys=True)
        return PLAY_IDS.sub("PLAY", TIMES.sub("TIME", text))
    except ValueError:
        return text


class Client:
    def __init__(self, **httpx_options):
        hooks = {"response": [self._note]}
        self.http = httpx.Client(**httpx_options, trust_env=False, timeout=60, event_hooks=hooks)
        self._lines, self._names = [], {}

    def feed(self, keys):
        """A context that gives a function for the next message, or the status that closed it."""
        raise NotImplementedError

    def heard(self, guest, check):
        """Follow the table until a message passes the check."""
        with self.feed(guest.keys) as receive:
            while not check(message := receive()):
                assert not message["trouble"]
        return message

    def note(self, message):
        self._lines.append(comparable(json.dumps(message)))

    def transcript(self):
        """What was noted since the last, with ids and tokens by their order, and no times."""
        text = "\n".join(self._lines)
        for secret, name in self._names.items():
            text = text.replace(secret, name)
        self._lines, self._names = [], {}
        return text.split("\n")

    def _note(self, response):
        response.read()
        request = response.request
        if response.status_code == 201:
            for secret in (response.json()["id"], *response.json()["tokens"]):
                self._names.setdefault(secret, f"KEY{len(self._names)}")
        if not response.text.endswith('"result":null}'):  # The coach is asked until it is done.
            head = f"{request.method} {request.url.path} {response.status_code}"
            self._lines.append(f"{head} {comparable(response.text)}")


class ServerClient(Client):
    def __init__(self, server):
        super().__init__(base_url=server.url)

    @contextmanager
    def feed(self, keys):
        with Guest(self.http, keys).connect() as socket:
            socket.send(json.dumps({"tokens": keys["tokens"], "changes": True}))

            def receive():
                try:
                    return json.loads(socket.recv(timeout=60))
                except ConnectionClosed as closed:
                    return {"closed": closed.rcvd.code - 4000, "detail": closed.rcvd.reason}

            yield receive


class AppClient(Client):
    def __init__(self, call):
        """``call(name, *arguments)`` runs a method of a ``Driver``, wherever that is."""
        super().__init__(base_url="http://app", transport=httpx.MockTransport(self._send))
        self._call = call

    @contextmanager
    def feed(self, keys):
        self._call("follow", keys["id"], keys["tokens"])
        try:
            yield lambda: json.loads(self._call("receive"))
        finally:
            self._call("stop")

    def _send(self, request):
        tokens = request.headers.get("authorization", "").removeprefix("Bearer ").split(",")
        path = request.url.raw_path.decode().removeprefix("/api/")
        arguments = request.method, path, [*filter(None, tokens)], request.read().hex()
        status, text = self._call("request", *arguments)
        return httpx.Response(status, text=text)
