"""Where many tasks run: in this process, on a pool of processes, or on a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from concurrent import futures
from contextlib import contextmanager, suppress
from functools import partial
from importlib import metadata
from itertools import islice
from typing import Any, TypeVar

from citywright.core.errors import CitywrightError, OptionError, missing_extra, quoted

T = TypeVar("T")
R = TypeVar("R")

MAX_JOBS = 61 if sys.platform == "win32" else 1024
"""A pool on Windows can wait on no more processes."""
TASKS_PER_JOB = 3
"""How many are handed out at once: enough that no worker waits, and few to call back at Ctrl-C."""
RECOUNT_SECONDS = 5
CONNECT_SECONDS = 10
FIRST_WORKER_SECONDS = 120


class Executor(ABC):
    """Functions and tasks must pickle, and a task must be safe to run again."""

    @abstractmethod
    def unordered(self, function: Callable[[T], R], tasks: Iterable[T]) -> Iterator[R]:
        """Exactly one result for each task, as each is ready."""

    @abstractmethod
    def tidy(self, function: Callable[[], None]) -> None:
        """Run a function in each worker that will outlive this executor."""

    def map(self, function: Callable[[T], R], tasks: Iterable[T]) -> list[R]:
        """The results in the order of the tasks."""
        results = dict(self.unordered(partial(_numbered, function), enumerate(tasks)))
        return [results[number] for number in range(len(results))]


@contextmanager
def open_executor(jobs: int = 1, cluster: str | None = None) -> Iterator[Executor]:
    if not (isinstance(jobs, int) and 1 <= jobs <= MAX_JOBS):
        raise OptionError(f"The number of jobs is from 1 to {MAX_JOBS}, not {quoted(jobs)}.")
    if cluster is not None and jobs > 1:
        raise OptionError("A cluster's workers set how much runs at once. Give jobs or a cluster.")
    if cluster is None and jobs == 1:
        yield _InProcess()
    else:
        with _pool(jobs) if cluster is None else _cluster(cluster) as executor:
            yield executor


def _numbered(function: Callable[[T], R], task: tuple[int, T]) -> tuple[int, R]:
    return task[0], function(task[1])


class _InProcess(Executor):
    def unordered(self, function: Callable[[T], R], tasks: Iterable[T]) -> Iterator[R]:
        return (function(task) for task in tasks)

    def tidy(self, function: Callable[[], None]) -> None:
        function()


class _Pool(Executor):
    def __init__(self, pool: futures.ProcessPoolExecutor, jobs: int) -> None:
        self._pool, self._jobs = pool, jobs
        self.running: set[futures.Future[Any]] = set()

    def unordered(self, function: Callable[[T], R], tasks: Iterable[T]) -> Iterator[R]:
        waiting = iter(tasks)
        try:
            while True:
                for task in islice(waiting, TASKS_PER_JOB * self._jobs - len(self.running)):
                    with _ctrl_c_held_back():
                        self.running.add(self._pool.submit(_interruptible, function, task))
                if not self.running:
                    return
                # On Windows, Ctrl-C cannot break a wait that has no end.
                for future in futures.wait(self.running, 1, "FIRST_COMPLETED").done:
                    self.running.remove(future)
                    yield future.result()
        except futures.BrokenExecutor:
            raise CitywrightError(
                "A worker process died, perhaps for lack of memory. What was saved is kept."
            ) from None

    def tidy(self, function: Callable[[], None]) -> None:
        """No worker of a pool outlives it."""


@contextmanager
def _pool(jobs: int) -> Iterator[Executor]:
    spawn = multiprocessing.get_context("spawn")
    lifeline, held = spawn.Pipe(duplex=False)
    with lifeline, held, futures.ProcessPoolExecutor(jobs, spawn, _enlist, (lifeline,)) as pool:
        executor = _Pool(pool, jobs)
        try:
            yield executor
        finally:
            if executor.running:
                held.close()  # Nobody wants these results, and a game can take minutes.


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A worker that starts meanwhile inherits this, and is not interrupted while it loads."""
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


_HANDING_OVER = threading.Lock()
"""A worker holds it between tasks: were it to end halfway through a result, the pool would wait
for the rest for ever."""


def _interruptible(function: Callable[[T], R], task: T) -> R:
    _HANDING_OVER.release()
    try:
        return function(task)
    finally:
        _HANDING_OVER.acquire()


def _enlist(lifeline: Any) -> None:
    """Leave Ctrl-C to the main process, and end when it lets go or dies."""

    def watch() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv_bytes()
        _HANDING_OVER.acquire(timeout=1)
        os._exit(1)

    _HANDING_OVER.acquire()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


class _Cluster(Executor):
    """When a worker dies, the scheduler gives its tasks to another, and a future still ends once.

    Dask's ``retries`` is for tasks that raise, and ours would raise again.
    """

    def __init__(self, dask: Any, client: Any) -> None:
        self._dask, self._client = dask, client
        self._jobs, self._recount_at = 1, time.monotonic()

    def unordered(self, function: Callable[[T], R], tasks: Iterable[T]) -> Iterator[R]:
        waiting = iter(tasks)
        # Pure tasks that look alike share one result, even with another client's match.
        submit = partial(self._client.submit, function, pure=False)
        try:
            running = self._dask.as_completed(loop=self._client.loop)
            running.update([submit(task) for task in islice(waiting, self._room(0))])
            for future in running:
                result = future.result()
                future.release()
                running.update(
                    [submit(task) for task in islice(waiting, self._room(running.count()))]
                )
                yield result
        except self._dask.KilledWorker:
            raise CitywrightError(
                "Several workers of the cluster died in a row with the same task. See their logs."
            ) from None
        except (futures.CancelledError, self._dask.client.ClosedClientError):
            raise CitywrightError("The cluster's scheduler is gone or gave up the work.") from None

    def _room(self, running: int) -> int:
        """How many more tasks to hand out. Workers may join or leave at any time."""
        if time.monotonic() >= self._recount_at:
            with suppress(OSError):
                self._jobs = max(1, sum(self._client.nthreads().values()))
            self._recount_at = time.monotonic() + RECOUNT_SECONDS
        return max(0, TASKS_PER_JOB * self._jobs - running)

    def tidy(self, function: Callable[[], None]) -> None:
        if self._client.status == "running":
            with suppress(OSError):
                self._client.run(function, on_error="ignore")


@contextmanager
def _cluster(address: str) -> Iterator[Executor]:
    try:
        import distributed
    except ImportError:
        raise missing_extra("A cluster", "Dask", "cluster") from None
    dask: Any = distributed
    address = address.strip()
    try:
        if not address:
            raise ValueError  # Dask would start a cluster of its own.
        client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError):
        raise OptionError(
            f"No Dask scheduler answers at {quoted(address)}. An address is like tcp://HOST:8786."
        ) from None
    try:
        try:
            client.wait_for_workers(1, timeout=FIRST_WORKER_SECONDS)
        except TimeoutError:
            raise OptionError(f"The cluster at {quoted(address)} has no workers.") from None
        _check_releases(client)
        yield _Cluster(dask, client)
    finally:
        with suppress(OSError):
            client.close()


def _check_releases(client: Any) -> None:
    """Dask compares only its own versions, and sends our functions by name.

    So another Citywright would play other games unnoticed. The scheduler unpickles tasks too.
    """
    if (ours := _release()) is None:
        return
    ask = partial(metadata.version, "citywright")  # `_release` would need Citywright to unpickle.
    found = {f"The worker at {at}": its for at, its in client.run(ask, on_error="return").items()}
    try:
        found["The cluster's scheduler"] = client.run_on_scheduler(ask)
    except ImportError as missing:
        found["The cluster's scheduler"] = missing
    for machine, release in found.items():
        # Any other error is of a worker that has just died, which does no harm.
        if isinstance(release, str | ImportError) and release != ours:
            has = f"Citywright {quoted(release)}" if isinstance(release, str) else "no Citywright"
            raise OptionError(f"{machine} has {has}. Install {ours} on every machine.")


def _release() -> str | None:
    try:
        return metadata.version("citywright")
    except metadata.PackageNotFoundError:
        return None
