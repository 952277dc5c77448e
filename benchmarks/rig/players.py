"""Players who carry on through any fault as the page does, and keep their own account of a game."""

import operator
import threading
import time
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from random import Random
from typing import Any, Self

import httpx

from citywright import new_game
from citywright.core.history import History

from .process import ServerProcess

PATIENCE_SECONDS = 120
RETRY_SECONDS = 0.05
NO_ANSWER = "No answer."
LINEUPS: Sequence[tuple[str, str | None]] = (
    ("akropolis", None),
    ("akropolis", "random"),
    ("rivermount", "random"),
    ("rivermount", None),
)
"""Each table's game, and the bot in its second seat if a person is not. The short ones lead."""


def client() -> httpx.Client:
    # Loading the certificates, which plain HTTP never uses, takes longer than a game.
    return httpx.Client(trust_env=False, verify=False, timeout=PATIENCE_SECONDS)


def until(check: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not check():
        assert time.monotonic() < deadline, f"It never happened that {what}."
        time.sleep(0.01)


def table_request(game: str, bot: str | None) -> dict[str, object]:
    seats = [{"name": "Ann"}, {"name": "Bob", "bot": bot}]
    return {"game": game, "seats": seats, "first": 0}


class Scoresheet:
    """One game as its players have seen it. The server must never contradict it."""

    def __init__(self, game: str, keys: dict[str, Any]) -> None:
        self.path = f"/api/tables/{keys['id']}"
        self.headers = {"Authorization": f"Bearer {','.join(keys['tokens'])}"}
        self._history = History((new_game(game, players=2),))
        self._acknowledged: list[tuple[int, str]] = []

    def check(self, table: dict[str, Any]) -> None:
        log = table["log"]
        ours = [(entry["ply"], entry["move"]) for entry in log if entry["seat"] in table["yours"]]
        assert ours == self._acknowledged, f"{self.path} lost or doubled an acknowledged move."
        moves, seen = tuple(entry["move"] for entry in log), self._history.moves
        assert moves[: len(seen)] == seen, f"{self.path} changed a move that it had shown."
        for move in moves[len(seen) :]:
            self._history = self._history.play(move)
        assert (table["outcome"] is not None) == (self._history.state.actor is None)

    def legal_moves(self) -> Sequence[object]:
        return self._history.state.legal_moves()

    def acknowledge(self, move: str) -> None:
        self._acknowledged.append((len(self._history.moves) + 1, move))


class Players:
    """Plays game after game at each table. Leaving its ``with`` plays them all to their end."""

    def __init__(self, servers: Sequence[ServerProcess], tables: int, seed: int) -> None:
        self.counts: Counter[str] = Counter()
        self.failures: Counter[str] = Counter()
        """How often each sentence came in place of an answer."""
        self._servers, self._tables, self._seed = servers, tables, seed
        self._moves = [0] * tables
        self._counting = threading.Lock()
        self._last_game, self._abandoned = threading.Event(), threading.Event()

    def __enter__(self) -> Self:
        self._pool = ThreadPoolExecutor(self._tables)
        self._playing = [self._pool.submit(self._sit, index) for index in range(self._tables)]
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        (self._abandoned if failure else self._last_game).set()
        self._pool.shutdown()
        if not failure:
            self._raise_any_failure()

    def failed(self) -> int:
        with self._counting:
            return self.failures.total()

    def wait(self, check: Callable[[], object], what: str) -> None:
        until(lambda: self._raise_any_failure() or check(), what)

    def wait_for_moves(self, moves: int) -> None:
        goal = self.counts["moves acknowledged"] + moves
        self.wait(lambda: self.counts["moves acknowledged"] >= goal, "play went on")

    def wait_for_every_table(self) -> None:
        """Until each has had two more moves of its people, which few can without their bot's."""
        goals = [moves + 2 for moves in self._moves]
        self.wait(lambda: all(map(operator.ge, self._moves, goals)), "every table played on")

    def _raise_any_failure(self) -> object:
        return any(table.result() for table in self._playing if table.done())

    def _count(self, counter: Counter[str], what: str) -> None:
        with self._counting:
            counter[what] += 1

    def _sit(self, index: int) -> None:
        rng, server = Random(f"{self._seed}/{index}"), self._servers[index % len(self._servers)]
        with client() as http:

            def ask(path: str, headers: Any = None, body: object = None) -> Any:
                return self._ask(http, server, path, headers, body)

            while not self._last_game.is_set():
                self._play(ask, index, rng)

    def _play(self, ask: Callable[..., Any], index: int, rng: Random) -> None:
        game, bot = LINEUPS[index % len(LINEUPS)]
        sheet = Scoresheet(game, ask("/api/tables", body=table_request(game, bot)))
        self._count(self.counts, "games begun")
        moved, failures = time.monotonic(), self.failed()
        while True:
            table = ask(sheet.path, sheet.headers)
            # A bot cannot be blamed while faults come faster than its process can start.
            if failures != self.failed():
                moved, failures = time.monotonic(), self.failed()
            sheet.check(table)
            if table["outcome"]:
                return self._count(self.counts, "games finished")
            if table["position"]["actor"] not in table["yours"]:
                assert time.monotonic() - moved < PATIENCE_SECONDS, f"{sheet.path} is stuck."
                time.sleep(RETRY_SECONDS)
                continue
            move = str(rng.choice(sheet.legal_moves()))
            event = {"number": table["next"], "kind": "move", "move": move}
            ask(f"{sheet.path}/events", sheet.headers, event)
            sheet.acknowledge(move)
            self._count(self.counts, "moves acknowledged")
            self._moves[index] += 1
            moved = time.monotonic()

    def _ask(
        self, http: httpx.Client, server: ServerProcess, path: str, headers: Any, body: object
    ) -> Any:
        """Send the same request until it is answered. Only a 503 or silence is worth a retry."""
        deadline, retried = time.monotonic() + PATIENCE_SECONDS, False
        while time.monotonic() < deadline and not self._abandoned.is_set():
            try:
                method = "GET" if body is None else "POST"
                response = http.request(method, server.url + path, headers=headers, json=body)
            except httpx.TransportError:
                self._count(self.failures, NO_ANSWER)
            else:
                if response.status_code != httpx.codes.SERVICE_UNAVAILABLE:
                    assert response.is_success, f"{path}: {response.status_code} {response.text}"
                    if retried and path.endswith("/events"):
                        self._count(self.counts, "moves sent again")
                    return response.json()
                self._count(self.failures, response.json()["detail"])
            retried = True
            time.sleep(RETRY_SECONDS)
        raise TimeoutError(f"{path} was never answered: {dict(self.failures)}")
