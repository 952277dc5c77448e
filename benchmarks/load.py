"""Many live tables: the time from sending a move to its arrival on the other player's socket.

Each table has two people, each with a socket of their own, as through a proxy. The tables start at
all stages of both games, and one whose game ends begins another. In a second phase, each player
also picks up a piece and asks for its effects. A third adds tables where `master` plays itself.
"""

import argparse
import asyncio
import gc
import ipaddress
import json
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack, ExitStack, suppress
from dataclasses import dataclass, field
from functools import partial
from http import HTTPStatus
from itertools import cycle
from pathlib import Path
from random import Random

import psutil
from rig.clients import Device, next_news
from rig.games import Script, played
from rig.postgres import Postgres
from rig.process import ServerProcess
from rig.spread import percentile, summary
from websockets.asyncio.client import ClientConnection

from citywright.games import GAMES
from citywright.server.db.database import connect
from citywright.server.db.store import Store

WINDOW_SECONDS = 10
PATIENCE_SECONDS = 60
# Reserved for benchmarks. They appear only in a header, so that limits count each player apart.
ADDRESSES = ipaddress.ip_network("198.18.0.0/15")


@dataclass
class Tally:
    delays: list[tuple[float, float]] = field(default_factory=list)
    """When each move was sent, and its milliseconds."""
    sizes: list[int] = field(default_factory=list)
    bot_moves: int = 0
    picking_up: bool = False
    over_http: bool = False


class Screen:
    """A socket that is always read, as a page's is."""

    def __init__(self, socket: ClientConnection, tally: Tally) -> None:
        self._socket, self._tally = socket, tally
        self._statuses = asyncio.Queue[int]()
        self._arrivals = asyncio.Queue[tuple[int, float]]()

    async def read(self) -> None:
        while True:
            news, size = await next_news(self._socket)
            if news.status:
                self._statuses.put_nowait(news.status)
            else:
                self._arrivals.put_nowait((news.next, time.perf_counter()))
                self._tally.sizes.append(size)

    async def ask(self, route: str, body: object) -> None:
        await self._socket.send(json.dumps({"request": 0, "route": route, "body": body}))
        status = await self._statuses.get()
        assert status == HTTPStatus.OK, f"{route}: {status}"

    async def arrival(self, number: int) -> float:
        """When the table first showed the event with that number."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            while (arrival := await self._arrivals.get())[0] <= number:
                pass
        return arrival[1]


async def play(
    devices: list[Device],
    scripts: list[Script],
    tally: Tally,
    ticks: Iterator[float],
    seated: asyncio.Event,
    all_seated: asyncio.Event,
) -> None:
    """Move at each tick, whether or not the server has kept up."""
    for script in scripts:
        async with AsyncExitStack() as stack, asyncio.TaskGroup() as group:
            screens = []
            for device, token in zip(devices, script.tokens, strict=True):
                socket = await stack.enter_async_context(await device.follow(script.id, token))
                screens.append(Screen(socket, tally))
            readers = [group.create_task(screen.read()) for screen in screens]
            for screen in screens:
                await screen.arrival(-1)
            seated.set()
            await all_seated.wait()
            for turn in script.turns:
                await asyncio.sleep(next(ticks) - time.perf_counter())
                posting = partial(post, devices[turn.seat], script, turn.seat)
                ask = posting if tally.over_http else screens[turn.seat].ask
                if tally.picking_up and turn.piece:
                    await ask("effects", {"ply": turn.ply, "piece": turn.piece})
                sent = time.perf_counter()
                await ask("events", {"number": turn.number, "kind": "move", "move": turn.move})
                arrived = await screens[1 - turn.seat].arrival(turn.number)
                tally.delays.append((sent, (arrived - sent) * 1000))
            for reader in readers:
                reader.cancel()
    raise RuntimeError("A table ran out of games.")


async def post(device: Device, script: Script, seat: int, route: str, body: object) -> None:
    await device.ask(f"/api/tables/{script.id}/{route}", script.tokens[seat], body)


async def watch_masters(port: int, index: int, tally: Tally, thinking: asyncio.Event) -> None:
    game, seats = list(GAMES)[index % len(GAMES)], [{"name": n, "bot": "master"} for n in "AB"]
    while True:
        async with Device(port, str(ADDRESSES[-1 - index])) as device:
            keys = json.loads(await device.ask("/api/tables", body={"game": game, "seats": seats}))
        async with await device.follow(keys["id"], keys["tokens"][0]) as socket:
            seen, _ = await next_news(socket)
            while not seen.outcome:
                before, (seen, _) = seen, await next_news(socket)
                if seen.next > before.next:
                    tally.bot_moves += 1
                    thinking.set()


def ticks(delay: float, period: float) -> Iterator[float]:
    """Moments a period apart. One that has long passed is skipped, and shows in the rate."""
    moment = time.perf_counter() + delay
    while True:
        if moment > time.perf_counter() - period:
            yield moment
        moment += period


def processor_seconds(process: psutil.Process) -> float:
    times = process.cpu_times()
    return times.user + times.system


async def measure(title: str, server: ServerProcess, tally: Tally, seconds: int) -> None:
    process, generator = psutil.Process(server.pid), psutil.Process()
    tally.delays.clear()
    tally.sizes.clear()
    tally.bot_moves, began, peak = 0, time.perf_counter(), (0.0, 0.0, 0)
    before = [processor_seconds(each) for each in (process, generator)]
    for _ in range(seconds):
        await asyncio.sleep(1)
        with suppress(psutil.NoSuchProcess):
            own, *others = (p.memory_info().rss / 1e6 for p in [process, *process.children()])
            peak = max(peak, (own + sum(others), own, len(others) // 2))  # A worker has a guard.
    took = time.perf_counter() - began
    shares = [
        (processor_seconds(each) - then) / took
        for each, then in zip((process, generator), before, strict=True)
    ]
    windows: dict[int, list[float]] = {}
    for sent, delay in tally.delays:
        windows.setdefault(max(0, int(sent - began)) // WINDOW_SECONDS, []).append(delay)
    p95s = [percentile(delays, 95) for n, delays in windows.items() if n * WINDOW_SECONDS < seconds]
    moves = len(tally.delays)
    print(f"{title}: {moves:,} moves in {took:.0f} s, {moves / took:.1f} a second")
    print(f"  Move to the other screen: {summary([delay for _, delay in tally.delays])}")
    print(f"  p95 of each {WINDOW_SECONDS} s: {min(p95s):.1f} to {max(p95s):.1f} ms")
    print(f"  Peak resident: {peak[0]:.0f} MB, {peak[1]:.0f} without its {peak[2]} workers")
    print(f"  Of one core: server without workers {shares[0]:.0%}, generator {shares[1]:.0%}")
    print(f"  The server's processor time for a move: {shares[0] * took / moves * 1000:.2f} ms")
    print(f"  Mean message: {sum(tally.sizes) / len(tally.sizes) / 1000:.1f} kB before compression")
    print(f"  Bots' moves: {tally.bot_moves}", flush=True)


async def run(server: ServerProcess, tables: list[list[Script]], wish: argparse.Namespace) -> None:
    tally, rng, addresses = Tally(over_http=wish.http), Random(1), cycle(ADDRESSES.hosts())
    async with AsyncExitStack() as stack, asyncio.TaskGroup() as group:
        tasks, all_seated = [], asyncio.Event()
        for scripts in tables:
            devices = [Device(server.port, str(next(addresses))) for _ in range(2)]
            for device in devices:
                await stack.enter_async_context(device)
            seated = asyncio.Event()
            moments = ticks(rng.uniform(0, wish.period), wish.period)
            playing = play(devices, scripts, tally, moments, seated, all_seated)
            tasks.append(group.create_task(playing))
            await seated.wait()
        # The generator's own collections would count against the server.
        gc.freeze()
        all_seated.set()
        await asyncio.sleep(wish.period)
        await measure(f"{len(tables)} tables", server, tally, wish.seconds)
        tally.picking_up = True
        await measure("With the effects of each piece", server, tally, wish.seconds)
        if wish.masters:
            thinking = [asyncio.Event() for _ in range(wish.masters)]
            for index, event in enumerate(thinking):
                tasks.append(group.create_task(watch_masters(server.port, index, tally, event)))
            async with asyncio.timeout(PATIENCE_SECONDS):
                for event in thinking:
                    await event.wait()
            await measure(f"With master at {wish.masters} more", server, tally, wish.seconds)
        for task in tasks:
            task.cancel()


def store_tables(database: str, count: int, moves: float) -> list[list[Script]]:
    """For each table, games enough for that many moves, the first of them already under way."""
    db_pool, rng, tables = connect(database), Random(1), []
    store = Store(db_pool)
    for index in range(count):
        scripts: list[Script] = []
        while sum(len(script.turns) for script in scripts) < moves:
            table, script = played(index, 0 if scripts else rng.random(), rng)
            store.create(table)
            scripts.append(script)
        tables.append(scripts)
    db_pool.dispose()
    return tables


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--period", type=float, default=5, help="Seconds between a table's moves.")
    parser.add_argument("--seconds", type=int, default=50, help="The length of each phase.")
    parser.add_argument("--masters", type=int, default=4, help="0 skips the third phase.")
    parser.add_argument("--http", action="store_true", help="Post, in place of the page's socket.")
    parser.add_argument("--postgresql", action="store_true", help="In place of SQLite.")
    wish = parser.parse_args()
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 5 * wish.tables + 100), hard))
    with ExitStack() as stack:
        database = str(Path(stack.enter_context(tempfile.TemporaryDirectory()), "tables.sqlite"))
        if wish.postgresql:
            database = stack.enter_context(Postgres()).new_database()
        print("Playing the games beforehand.", flush=True)
        # Warming up and loading master's kernels also take moves.
        longest = 3 * (wish.seconds + wish.period) + PATIENCE_SECONDS
        tables = store_tables(database, wish.tables, longest / wish.period)
        flags = ["--public-url", "https://games.example"]
        with ServerProcess(database, pause=0.7, arguments=flags) as server:
            asyncio.run(run(server, tables, wish))
    print(*(line for line in server.errors.splitlines() if '"info"' not in line), sep="\n", end="")


if __name__ == "__main__":
    main()
