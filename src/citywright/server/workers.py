"""The pool of bot processes.

These are plain child processes, not ``multiprocessing``'s: that would import the command line again
in each, add a tracker process, and offer no way to end one that hangs.
"""

import asyncio
import json
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress

from citywright.core.state import State
from citywright.server.worker import Job

MAX_WORKERS = 4
PATIENCE_SECONDS = 120
COMPILE_SECONDS = 900

Notify = Callable[[str | None], None]
"""Is told why a bot will be slow, and then ``None`` when that is over."""


class BotFailure(Exception):
    """A bot gave no move."""


class Workers:
    """Starts a process only when every other is busy, and replaces one that has died."""

    def __init__(self) -> None:
        self._places = asyncio.Semaphore(max(1, min(MAX_WORKERS, (os.cpu_count() or 1) - 1)))
        self._idle: list[Process] = []

    async def choose(self, bot: str, seed: int, state: State, notify: Notify) -> str:
        return (await self._run((bot, seed, state), notify))["move"]

    async def prepare(self, bot: str, state: State, notify: Notify) -> None:
        await self._run((bot, None, state), notify)

    async def _run(self, job: Job, notify: Notify) -> dict[str, str]:
        async with self._places:
            worker = self._idle.pop() if self._idle else await _spawn()
            try:
                answer = await _ask(worker, pickle.dumps(job), notify)
            except BaseException:
                await _end(worker)
                raise
            self._idle.append(worker)
        if "failure" in answer:
            raise BotFailure(answer["failure"])
        return answer

    async def close(self) -> None:
        while self._idle:
            await _end(self._idle.pop())


async def _spawn() -> Process:
    # -P keeps the working folder off the import path. Its own session keeps Ctrl-C from it.
    command = (sys.executable, "-P", "-m", "citywright.server.worker")
    return await asyncio.create_subprocess_exec(
        *command, stdin=PIPE, stdout=PIPE, start_new_session=True
    )


async def _ask(worker: Process, job: bytes, notify: Notify) -> dict[str, str]:
    assert worker.stdin is not None
    assert worker.stdout is not None
    try:
        async with asyncio.timeout(PATIENCE_SECONDS) as patience:
            worker.stdin.write(job)
            await worker.stdin.drain()
            answer: dict[str, str] = json.loads(await worker.stdout.readline())
            while "notice" in answer:
                notify(answer["notice"])
                patience.reschedule(asyncio.get_running_loop().time() + COMPILE_SECONDS)
                answer = json.loads(await worker.stdout.readline())
    except TimeoutError:
        raise BotFailure("it gave no move in time") from None
    except (OSError, ValueError):
        raise BotFailure("its process ended") from None
    finally:
        notify(None)
    return answer


async def _end(worker: Process) -> None:
    with suppress(ProcessLookupError):
        worker.kill()
    await worker.wait()
