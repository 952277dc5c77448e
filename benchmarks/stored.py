"""A server with many stored games beside one with few: opening, listing and moving.

Both hold copies of the same few games, whole and under random ids, and are asked the same things in
turn. Every table is new to its server when it is opened. The system's file cache is warm.
With --home, all are one player's, whose home page Chromium times, and the app's too if it is built.
"""

import argparse
import asyncio
import json
import tempfile
import time
from collections import defaultdict
from contextlib import AsyncExitStack, ExitStack
from dataclasses import dataclass
from pathlib import Path
from random import Random

import sqlalchemy as sa
from rig import home_page
from rig.clients import Device
from rig.games import Script, played
from rig.postgres import Postgres
from rig.process import ServerProcess
from rig.spread import percentile, summary
from rig.static_host import StaticHost

from citywright.server.db import schema
from citywright.server.db.connection import lift_timeouts
from citywright.server.db.database import connect
from citywright.server.db.store import Store
from citywright.tables.table import Table

GAMES, UNFINISHED = 20, 4
FEW, ROUNDS = 1000, 5
HOME_FEW, HOME_VISITS = 100, 40
APP = Path(__file__).parents[1] / "dist" / "app"

Timings = dict[str, list[float]]


@dataclass
class Side:
    server: ServerProcess
    ids: list[list[str]]
    """For each game, its copies."""
    timings: Timings


def fill(database: str, games: list[Table], count: int, rng: Random) -> list[list[str]]:
    """Store each game and copy its rows, until there are that many. Gives each game's ids."""
    db_pool = connect(database)
    store = Store(db_pool)
    for game in games:
        store.create(game)
    ids = [[rng.randbytes(8).hex() for _ in range(count // len(games) - 1)] for _ in games]
    copies = sa.Table(
        "copies",
        sa.MetaData(),
        sa.Column("id", sa.String),
        sa.Column("original", sa.String),
        prefixes=["TEMPORARY"],
    )
    rows = [
        {"id": copy, "original": game.id}
        for each in zip(*ids, strict=True)
        for copy, game in zip(each, games, strict=True)
    ]
    with db_pool.begin() as db:
        lift_timeouts(db)
        copies.create(db)
        db.execute(copies.insert(), rows)
        for part in (schema.tables, schema.seats, schema.tokens, schema.events):
            key = part.c.id if part is schema.tables else part.c.table_id
            columns = [copies.c.id if column is key else column for column in part.c]
            source = sa.select(*columns).join_from(copies, part, key == copies.c.original)
            db.execute(part.insert().from_select(list(part.c), source))
        copies.drop(db)
        if db_pool.name == "postgresql":
            db.exec_driver_sql("ANALYZE")  # As autovacuum would have by now.
        events = db.scalar(sa.select(sa.func.count()).select_from(schema.events))
    db_pool.dispose()
    size = f", {Path(database).stat().st_size / 1e6:,.0f} MB" if db_pool.name == "sqlite" else ""
    print(f"{count:,} games: {events:,} events{size}", flush=True)
    return ids


async def timed(
    side: Side, what: str, device: Device, path: str, token: str, body: object
) -> bytes:
    began = time.perf_counter()
    answer = await device.ask(path, token, body)
    side.timings[what].append((time.perf_counter() - began) * 1000)
    return answer


async def visit(side: Side, device: Device, scripts: list[Script], turn: int, rng: Random) -> None:
    """List a copy of each game, open an unfinished one, and move in it."""
    keys = [(rng.choice(ids), script.tokens) for ids, script in zip(side.ids, scripts, strict=True)]
    keyring = {"tables": [{"id": table_id, "tokens": tokens} for table_id, tokens in keys]}
    listed = await timed(side, "Listing", device, "/api/tables/summaries", "", keyring)
    assert len(json.loads(listed)) == GAMES
    script = scripts[turn % UNFINISHED]
    path, move = f"/api/tables/{side.ids[turn % UNFINISHED][turn // UNFINISHED]}", script.turns[0]
    await timed(side, "Opening", device, path, script.tokens[move.seat], None)
    event = {"number": move.number, "kind": "move", "move": move.move}
    await timed(side, "Moving", device, f"{path}/events", script.tokens[move.seat], event)


async def compare(sides: list[Side], scripts: list[Script], visits: int) -> None:
    rng = Random(2)
    async with AsyncExitStack() as stack:
        devices = [await stack.enter_async_context(Device(side.server.port)) for side in sides]
        for turn in range(visits):
            for index in rng.sample(range(len(sides)), len(sides)):
                await visit(sides[index], devices[index], scripts, turn, rng)


def compare_homes(sides: list[Side], games: list[Table], counts: tuple[int, int]) -> None:
    with ExitStack() as stack:
        browser = stack.enter_context(home_page.chromium())
        pages = {"Home page": [home_page.on_server(browser, side.server.url) for side in sides]}
        if APP.is_dir():
            files = (path for path in APP.rglob("*") if path.is_file())
            host = StaticHost(
                {path.relative_to(APP).as_posix(): path.read_bytes() for path in files}
            )
            url = stack.enter_context(host).url
            pages["The app's"] = [home_page.in_app(browser, url, games, n) for n in counts]
        for what, both in pages.items():
            for _ in range(HOME_VISITS):
                for side, page in zip(sides, both, strict=True):
                    side.timings[what].append(home_page.wait_for_home(page))


def report(sides: list[Side], counts: tuple[int, int]) -> None:
    for what in sides[0].timings:
        few, many = (side.timings[what] for side in sides)
        ratios = [
            percentile(many[n::ROUNDS], 50) / percentile(few[n::ROUNDS], 50) for n in range(ROUNDS)
        ]
        ratio = percentile(many, 50) / percentile(few, 50)
        print(
            f"{what}, {len(few)} times: {ratio:.2f} times as long at the median, "
            f"{min(ratios):.2f} to {max(ratios):.2f} over {ROUNDS} parts"
        )
        print(f"  {counts[0]:,} games: {summary(few)}\n  {counts[1]:,} games: {summary(many)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, help="By default 100,000, or 10,000 with --home.")
    parser.add_argument("--home", action="store_true", help="Time a player's home page.")
    parser.add_argument("--postgresql", action="store_true", help="In place of SQLite.")
    wish, rng = parser.parse_args(), Random(1)
    few, many = (HOME_FEW, 10_000) if wish.home else (FEW, 100_000)
    counts = few, wish.games or many
    if counts[1] < few:
        parser.error(f"--games is at least {few:,}.")
    stages = [(n + 1) / (UNFINISHED + 1) if n < UNFINISHED else 1 for n in range(GAMES)]
    games, scripts = zip(*(played(n, stage, rng) for n, stage in enumerate(stages)), strict=True)
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        postgres = stack.enter_context(Postgres()) if wish.postgresql else None
        sides = []
        for name, count in zip(("few", "many"), counts, strict=True):
            database = postgres.new_database() if postgres else str(Path(folder, name))
            ids = fill(database, list(games), count, rng)
            if wish.home:
                home_page.give_to_player(database, games, ids)
            sides.append(Side(stack.enter_context(ServerProcess(database)), ids, defaultdict(list)))
        if wish.home:
            compare_homes(sides, list(games), counts)
        else:
            asyncio.run(compare(sides, list(scripts), UNFINISHED * len(sides[0].ids[0])))
    report(sides, counts)


if __name__ == "__main__":
    main()
