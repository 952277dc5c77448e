"""What holds for the whole run."""

import io
import os
import signal
import sys
from typing import NamedTuple

import pytest

from citywright.cli import main

# A shell's background job ignores Ctrl-C, and so would every command that a test interrupts.
signal.signal(signal.SIGINT, signal.default_int_handler)

# Or each of the many servers would start a process, to find its kernels compiled already.
os.environ["CITYWRIGHT_PRECOMPILE"] = "0"

LONG_FILES = (
    "kernel.py",
    "tests/browser/",
    "test_random_play.py",
    "test_same_answers.py",
    "test_train.py",
    "test_snippets.py",
    "test_faults.py",
    "test_process.py",
)


def pytest_collection_modifyitems(items):
    """Two workers each take a whole file. The long files go first, so that they finish together."""
    items.sort(key=lambda item: [part not in item.nodeid for part in LONG_FILES])


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item, nextitem):
    try:
        return (yield)
    finally:
        stays = nextitem and (nextitem.path == item.path or "browser" in nextitem.fixturenames)
        if not stays and (chromium := sys.modules.get("tests.browser.chromium")):
            chromium.OPEN.close()


def pytest_runtest_setup(item):
    if sys.platform == "win32" and item.get_closest_marker("posix"):
        pytest.skip("It needs POSIX.")


class Run(NamedTuple):
    status: int
    out: str
    err: str


class Keyboard(io.TextIOWrapper):
    def isatty(self):
        return True


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Run the command line in a scratch folder, with lines on standard input."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    monkeypatch.setenv("COLUMNS", "80")
    # Rich keeps a style's codes for the first terminal that it meets, so every test has the same.
    monkeypatch.setenv("TERM", "xterm-256color")

    def run(*arguments, typed=(), terminal=False):
        keys = io.BytesIO("".join(f"{line}\n" for line in typed).encode())
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdin", (Keyboard if terminal else io.TextIOWrapper)(keys, "utf-8"))
            patch.setattr(sys.stdout, "isatty", lambda: terminal)
            with pytest.raises(SystemExit) as ending:
                main([str(argument) for argument in arguments])
        return Run(ending.value.code, *capsys.readouterr())

    return run
