"""A history of 10,000 games beside one of 100: the statistics, and the log's first page.

Each is asked of a real server, and of the app's Python with its storage in memory. A game is saved
before each round, so that nothing is answered from an earlier one.
"""

import argparse
import asyncio
import json
import tempfile
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from typing import Any

import httpx
import msgspec
from msgspec.structs import replace
from rig.postgres import Postgres
from rig.process import ServerProcess
from rig.spread import percentile, summary

from citywright import new_game
from citywright.browser.app import App
from citywright.browser.host import Outcome, Write
from citywright.core.pad import Pad
from citywright.games import GAMES
from citywright.tables.history import json_file
from citywright.tables.history.pads import pad_play
from citywright.tables.history.plays import play_id

FEW, ROUNDS, FRIENDS = 100, 60, ("Bo", "Cy", "Di")
MODES: list[tuple[str, dict[str, Any]]] = [
    ("akropolis", {"players": 2}),
    ("akropolis", {"players": 2, "athena": True}),
    ("rivermount", {"players": 2}),
]
READS = {"Statistics": "history/statistics", "First page": "history/plays"}

Ask = Callable[[str, str, bytes | None], Awaitable[str]]


class Memory:
    """What the app asks of a browser, with no thinking."""

    def __init__(self) -> None:
        self._documents: dict[str, tuple[int, str]] = {}

    async def ids(self) -> Sequence[str]:
        return list(self._documents)

    async def load(self, table_id: str) -> tuple[int, str] | None:
        return self._documents.get(table_id)

    async def store(self, changes: Sequence[Write]) -> Outcome:
        self._documents |= {key: (revision + 1, text or "") for key, revision, text in changes}
        return "stored"


def result(rng: Random) -> dict[str, Any]:
    game, options = rng.choice(MODES)
    columns = GAMES[game].scorer.columns[:6]
    players = [
        {"name": name, "counts": {column: rng.randrange(1, 13) for column in columns}}
        for name in ("Ada", rng.choice(FRIENDS))
    ]
    return {"game": game, "pad": {"options": options, "players": players}}


def export(count: int, rng: Random) -> bytes:
    """Of that many games, two hours apart, which go round the same hundred results."""
    results, now = [], datetime.now(UTC)
    for each in (result(rng) for _ in range(FEW)):
        pad = msgspec.convert(each["pad"], Pad)
        start = new_game(each["game"], **pad.options)
        play = pad_play("", now, start, pad)
        results.append(replace(play, seats=[replace(s, person=s.name) for s in play.seats]))
    plays = [
        replace(results[n % FEW], id=play_id(str(n)), at=now - timedelta(hours=2 * n + 1))
        for n in range(count)
    ]
    return json_file.written(plays).encode()


def on_server(server: ServerProcess, stack: ExitStack) -> Ask:
    http = stack.enter_context(httpx.Client(base_url=server.url, trust_env=False, timeout=60))

    async def ask(method: str, path: str, body: bytes | None) -> str:
        return http.request(method, f"/api/{path}", content=body).raise_for_status().text

    return ask


def in_app() -> Ask:
    app = App(Memory(), pause=0)  # type: ignore[arg-type]

    async def ask(method: str, path: str, body: bytes | None) -> str:
        status, text = await app.request(method, path, [], body)
        assert status == 200, text
        return text

    return ask


async def compare(place: str, sides: dict[int, Ask], files: dict[int, bytes]) -> None:
    rng, timings = Random(2), defaultdict[tuple[str, int], list[float]](list)

    async def timed(what: str, count: int, *request: Any) -> None:
        began = time.perf_counter()
        await sides[count](*request)
        timings[what, count].append((time.perf_counter() - began) * 1000)

    for count, ask in sides.items():
        await ask("POST", "player", None)
        await timed("Importing", count, "POST", "history/import", files[count])
        await timed("Removing", count, "DELETE", f"history/plays/{play_id('0')}", None)
    for turn in range(ROUNDS):
        saved = json.dumps(result(rng)).encode()
        for count in rng.sample(list(sides), len(sides)):
            await timed("Saving", count, "POST", f"history/plays/{play_id(f'new {turn}')}", saved)
            for what, path in READS.items():
                await timed(what, count, "GET", path, None)
    for what in (*READS, "Saving", "Removing", "Importing"):
        few, many = (percentile(timings[what, count], 50) for count in sides)
        print(f"{place}: {what} takes {many / few:.2f} times as long at the median")
        for count in sides:
            print(f"  {count:,} games: {summary(timings[what, count])}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--postgresql", action="store_true", help="In place of SQLite.")
    wish = parser.parse_args()
    if wish.games <= FEW:
        parser.error(f"--games is more than {FEW}.")
    files = {count: export(count, Random(1)) for count in (FEW, wish.games)}
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        postgres = stack.enter_context(Postgres()) if wish.postgresql else None
        sides = {}
        for count in files:
            database = postgres.new_database() if postgres else Path(folder, str(count))
            sides[count] = on_server(stack.enter_context(ServerProcess(database)), stack)
        asyncio.run(compare("Server", sides, files))
    asyncio.run(compare("App", {count: in_app() for count in files}, files))


if __name__ == "__main__":
    main()
