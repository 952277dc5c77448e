"""A process in which bots think. It imports no server library, to stay small.

It reads pickled ``(bot, seed, state)`` from its parent and answers each with a line of JSON.
"""

import json
import os
import pickle
import sys
from queue import SimpleQueue
from threading import Thread

from citywright import bots
from citywright.core.state import State

Job = tuple[str, int, State]


def _listen(jobs: SimpleQueue[Job]) -> None:
    """The pipe closes however the server ends, and that ends this process even in mid-thought."""
    try:
        while True:
            jobs.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def main() -> None:
    answers, sys.stdout = sys.stdout, sys.stderr
    jobs: SimpleQueue[Job] = SimpleQueue()
    Thread(target=_listen, args=(jobs,), daemon=True).start()
    while True:
        name, seed, state = jobs.get()
        try:
            answer = {"move": str(bots.create(name, seed=seed).choose(state))}
        except Exception as problem:
            answer = {"failure": f"{type(problem).__name__}: {problem}"[:500]}
        try:
            print(json.dumps(answer), file=answers, flush=True)
        except OSError:
            os._exit(0)


if __name__ == "__main__":
    main()
