"""A browser for the app to run in: its storage is a dict, and it thinks when it is let."""

import asyncio
import json
from contextlib import contextmanager

from citywright.browser.app import App
from citywright.browser.thinking import think
from citywright.records import Record
from tests.server.client import new_table


class DictHost:
    def __init__(self):
        self.documents = {}
        self.outcome = None
        """What to say in place of storing."""

    @property
    def tables(self):
        return {key: stored for key, stored in self.documents.items() if ":" not in key}

    async def ids(self):
        return list(self.documents)

    async def load(self, table_id):
        await asyncio.sleep(0)
        return self.documents.get(table_id)

    async def store(self, changes):
        await asyncio.sleep(0)
        if self.outcome:
            return self.outcome
        if any(self.documents.get(each.id, (0,))[0] != each.revision for each in changes):
            return "conflict"
        for table_id, revision, text in changes:
            self.documents[table_id] = revision + 1, text
            if text is None:
                del self.documents[table_id]
        return "stored"

    async def think(self, job_id, job):
        return think(job)

    def cancel(self, job_id):
        pass

    def edit(self, keys, old, new):
        revision, text = self.documents[keys["id"]]
        assert old in text
        self.documents[keys["id"]] = revision + 1, text.replace(old, new)


class Tab:
    """An ``App`` in the tests' own event loop. It hears of other tabs only when it is told."""

    def __init__(self, host=None):
        self.host = host or DictHost()
        self.app = App(self.host, pause=0)

    async def ask(self, method, path, keys=None, body=None):
        """The status and the JSON. With ``keys``, the path is under that table's."""
        path = f"tables/{keys['id']}{path}" if keys else path
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        status, text = await self.app.request(method, path, keys["tokens"] if keys else [], data)
        return status, text if path.endswith("/record") and status == 200 else json.loads(text)

    async def get(self, keys, path=""):
        return await self._met("GET", path, keys)

    async def post(self, path, keys=None, body=None):
        return await self._met("POST", path, keys, body)

    async def create(self, *arguments, **options):
        return await self.post("tables", body=new_table(*arguments, **options))

    async def move(self, keys, index=0):
        """The event for a legal move."""
        state = Record.parse(await self.get(keys, "/record")).history().state
        number = (await self.get(keys))["next"]
        return {"number": number, "kind": "move", "move": str(state.legal_moves()[index])}

    async def play(self, keys, index=0):
        await self.post("/events", keys, await self.move(keys, index))

    async def do(self, keys, kind, **fields):
        number = (await self.get(keys))["next"]
        await self.post("/events", keys, {"number": number, "kind": kind, **fields})

    async def listed(self, *keys):
        return await self.post("tables/summaries", body={"tables": keys})

    @contextmanager
    def following(self, keys):
        feed = Feed()
        stop = self.app.follow(keys["id"], keys["tokens"], feed.hear, feed.close)
        try:
            yield feed
        finally:
            stop()

    async def _met(self, *request):
        status, answer = await self.ask(*request)
        assert status < 300, answer
        return answer


class Feed:
    def __init__(self):
        self.messages, self._unread = [], asyncio.Queue()

    def hear(self, text):
        self.messages.append(json.loads(text))
        self._unread.put_nowait(self.messages[-1])

    def close(self, status, detail):
        self.hear(json.dumps({"closed": status, "detail": detail}))

    async def until(self, check=bool):
        async with asyncio.timeout(60):
            while not check(message := await self._unread.get()):
                pass
        return message


async def idle():
    """Let everything run that waits for no timer."""
    for _ in range(50):
        await asyncio.sleep(0)
