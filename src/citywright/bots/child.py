"""A process that answers lines with lines, and never outlives this one."""

import os
import queue
import signal
import subprocess
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import IO

import psutil

MAX_LINE_BYTES = 4096
MAX_UNREAD_LINES = 1000
QUIT_SECONDS = 2.0
_OWN_GROUP: int = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)
"""On Windows, where there is no guard, this keeps Ctrl-C from the child."""


class Child:
    def __init__(self, command: Sequence[str], environment: Mapping[str, str] | None) -> None:
        self._guard = _start_guard()
        pipe = subprocess.PIPE
        try:
            self._process = subprocess.Popen(
                command,
                stdin=pipe,
                stdout=pipe,
                stderr=pipe,
                env=environment,
                process_group=self._guard.pid if self._guard else None,
                creationflags=_OWN_GROUP,
            )
        except (OSError, ValueError):
            if self._guard:
                self._guard.communicate()
            raise
        self._lines: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self._family: list[psutil.Process] = []
        self.last_words = ""
        """Its latest line on standard error."""
        threading.Thread(target=self._read, args=(self._process.stdout,), daemon=True).start()
        self._log = threading.Thread(target=self._listen, args=(self._process.stderr,), daemon=True)
        self._log.start()

    def send(self, line: str) -> None:
        """A child that has died shows it at the next ``receive``."""
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.write(f"{line}\n".encode())
            self._process.stdin.flush()

    def receive(self, seconds: float) -> str:
        """Its next line that is not blank. Raises ``TimeoutError``, or ``EOFError`` with why."""
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline or not self._lines.empty():
            # A helper of a dead child can hold its output open, so look at the process too.
            alive = self._process.poll() is None
            try:
                line = self._lines.get(timeout=0.25)
            except queue.Empty:
                if alive:
                    continue
                line = None
            if line is None:
                raise EOFError(self._ending())
            return line
        raise TimeoutError

    def find_family(self) -> None:
        """Note the processes that it has started, which is too slow to do at every move."""
        with suppress(psutil.Error):
            process = psutil.Process(self._process.pid)
            self._family = [process, *process.children(recursive=True)]

    def processor_seconds(self) -> float | None:
        """What it and its family have used, if the system tells."""
        try:
            return sum(sum(member.cpu_times()[:4]) for member in self._family)
        except psutil.Error:
            return None

    def end(self, farewell: str | None = None) -> None:
        """End it and all that it started: at once, or a moment after a farewell."""
        assert self._process.stdin
        if self._process.stdin.closed:
            return
        if farewell is not None:
            self.send(farewell)
            with suppress(OSError, subprocess.TimeoutExpired):
                self._process.stdin.close()
                self._process.wait(QUIT_SECONDS)
        for member in self._family:
            with suppress(psutil.Error):
                member.kill()
        self._process.kill()
        self._process.wait()
        with suppress(OSError):
            self._process.stdin.close()
        if self._guard:
            self._guard.communicate(b"\n")

    def _ending(self) -> str:
        try:
            status = self._process.wait(QUIT_SECONDS)
        except subprocess.TimeoutExpired:
            return "closed its output"
        self._log.join(0.5)
        if status < 0:
            return f"died of signal {-status} ({signal.strsignal(-status)})"
        return f"exited with status {status}"

    def _read(self, output: IO[bytes]) -> None:
        with output:
            while line := output.readline(MAX_LINE_BYTES):
                text = line.decode("utf-8-sig", "replace").strip()
                if text and self._lines.qsize() < MAX_UNREAD_LINES:
                    self._lines.put(text)
        self._lines.put(None)

    def _listen(self, errors: IO[bytes]) -> None:
        with errors:
            while line := errors.readline(MAX_LINE_BYTES):
                self.last_words = line.decode(errors="replace").strip() or self.last_words


def _start_guard() -> "subprocess.Popen[bytes] | None":
    """The leader of a new process group, which kills the group when its input ends.

    That happens however this process dies. Ctrl-C does not reach the group either, so an
    interruption is never taken for a forfeit.
    """
    if os.name != "posix":
        return None
    script = "read -r line; kill -s KILL 0"
    return subprocess.Popen(["/bin/sh", "-c", script], stdin=subprocess.PIPE, process_group=0)
