"""The bots that whoever starts a server offers at its tables, each in processes of its own.

A request and the database know one only by its name. Its code is named on the command line.
"""

import asyncio
import logging
import threading
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future
from typing import Any, TypeVar

from citywright.bots import ladder, outside
from citywright.bots.arena.hosted_bot import HostedBot
from citywright.core.editions import Edition
from citywright.core.errors import CitywrightError, IllegalMove, OptionError, quoted
from citywright.core.options import Choice
from citywright.games import offering
from citywright.records import Record
from citywright.tables.errors import StartError
from citywright.tables.seating import OWN_BOT_NAME
from citywright.tables.table import Table

T = TypeVar("T")

PROCESSES_A_BOT = 4
RESTART_SECONDS = 120.0
"""How long a table waits for ``ready``. The server's own start waits longer."""
TRIES = 2
"""The second has a new process, as the first failure is most often one that died idle."""

log = logging.getLogger(__name__)


class OwnBot:
    def __init__(self, label: str, code: str) -> None:
        self.choice = Choice(label.lower(), label, "Offered by this server's host.")
        self.games: set[str] = set()
        self._code = code
        self._idle: list[tuple[object, outside.OutsideEngine]] = []
        """Each with the table and seat that it last played."""
        self._room = asyncio.Semaphore(PROCESSES_A_BOT)

    def start(self, editions: Mapping[str, Edition[Any]]) -> None:
        """It is offered for each game that it gets ready for."""
        engine, problems = self._new_engine(), []
        for game in offering("view"):
            try:
                engine.follow(Record(game.start(editions.get(game.name)).setup))
                self.games.add(game.name)
            except CitywrightError as problem:
                problems.append(problem)
        self._idle.append((None, engine))
        if not self.games:
            raise StartError(f"The bot {self.choice.label} plays no game. {problems[0]}")

    async def choose(self, table: Table) -> str | None:
        """A legal move, or ``None`` if it has failed. Only the log says why, as that shows code."""
        place = table.id, table.actor
        async with self._room:
            engine = self._engine_for(place)
            move = await _in_thread(lambda: self._ask(engine, table))
            self._idle.append((place, engine))
            return move

    async def close(self) -> None:
        """Those that are thinking end with this process."""
        while self._idle:
            await asyncio.to_thread(self._idle.pop()[1].close)

    def _engine_for(self, place: object) -> outside.OutsideEngine:
        """The one that knows this game if there is one, or else the longest idle."""
        places = [last for last, _ in self._idle]
        if place in places:
            return self._idle.pop(places.index(place))[1]
        engine = self._idle.pop(0)[1] if self._idle else self._new_engine()
        engine.ready_seconds = RESTART_SECONDS
        engine.forget()
        return engine

    def _new_engine(self) -> outside.OutsideEngine:
        if self._code.startswith(outside.EXEC):
            return outside.OutsideEngine(self._code, None)
        return HostedBot(self._code, None, None)

    def _ask(self, engine: outside.OutsideEngine, table: Table) -> str | None:
        if isinstance(engine, HostedBot):
            engine.seed = table.bot_seed
        for _ in range(TRIES):
            try:
                engine.follow(Record(table.state.setup, moves=table.history.moves))
                move = engine.choose(table.state)
                table.state.play(move)
                return move
            except CitywrightError as problem:
                engine.close()
                illegal = "It played an illegal move. " * isinstance(problem, IllegalMove)
                log.warning(
                    "Table %s: %s failed. %s%s", table.id, self.choice.label, illegal, problem
                )
                if isinstance(problem.__cause__, TimeoutError):
                    break
        return None


def read_bots(flags: Iterable[str]) -> dict[str, OwnBot]:
    """From each ``NAME=module:Class`` or ``NAME=exec:COMMAND``, by its name in requests."""
    bots: dict[str, OwnBot] = {}
    for flag in flags:
        label, _, code = (part.strip() for part in flag.partition("="))
        if not (OWN_BOT_NAME.fullmatch(label) and outside.runs_code(code)):
            raise OptionError(
                f"Write a --bot as NAME=module:Class or NAME=exec:COMMAND, not {quoted(flag)}. "
                "The name has up to 20 letters, digits and hyphens."
            )
        if ladder.label_of(label.lower()) or label.lower() in bots:
            raise OptionError(f"There is already a bot called {label}. Choose another name.")
        bots[label.lower()] = OwnBot(label, code)
    return bots


def _in_thread(work: Callable[[], T]) -> asyncio.Future[T]:
    """A daemon: an executor's thread would keep the server from stopping while a bot hangs."""
    future: Future[T] = Future()

    def run() -> None:
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(work())
            except Exception as problem:
                future.set_exception(problem)

    threading.Thread(target=run, daemon=True).start()
    return asyncio.wrap_future(future)
