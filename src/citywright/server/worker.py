"""A process in which bots think. It imports no server library, to stay small.

It reads pickled jobs from its parent and answers each with a line of JSON. Before that it may send
lines with a ``notice`` for the players.
"""

import json
import logging
import os
import pickle
import sys
from queue import SimpleQueue
from random import Random
from threading import Thread
from typing import TextIO

from citywright.bots.ladder import Rung
from citywright.core.state import State

Job = tuple[str, int | None, State]
"""A bot, its seed and a state. With no seed, the bot only gets ready for that game."""


class _Notices(logging.Handler):
    def __init__(self, answers: TextIO) -> None:
        super().__init__()
        self._answers = answers

    def emit(self, record: logging.LogRecord) -> None:
        _send({"notice": record.getMessage()}, self._answers)


def _listen(jobs: SimpleQueue[Job]) -> None:
    """The pipe closes however the server ends, and that ends this process even in mid-thought."""
    try:
        while True:
            jobs.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def _send(answer: dict[str, str], answers: TextIO) -> None:
    try:
        print(json.dumps(answer), file=answers, flush=True)
    except OSError:
        os._exit(0)


def _work(name: str, seed: int | None, state: State) -> dict[str, str]:
    bot = Rung(name, Random(seed))
    try:
        bot.prepare(state)
        return {} if seed is None else {"move": str(bot.choose(state))}
    except Exception as problem:
        return {"failure": f"{type(problem).__name__}: {problem}"[:500]}


def main() -> None:
    answers, sys.stdout = sys.stdout, sys.stderr
    logging.getLogger("citywright").addHandler(_Notices(answers))
    jobs: SimpleQueue[Job] = SimpleQueue()
    Thread(target=_listen, args=(jobs,), daemon=True).start()
    while True:
        _send(_work(*jobs.get()), answers)


if __name__ == "__main__":
    main()
