import io
import sys
from typing import NamedTuple

import pytest

from citywright.cli import main

OPENING = """\
citywright: 1
game: akropolis
edition: standard-1
name: Ada
name: Bo

deal BQM* GQQ HHQ BHG  # a kind deal
"""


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

    def run(*arguments, typed=(), terminal=False):
        keys = io.BytesIO("".join(f"{line}\n" for line in typed).encode())
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdin", (Keyboard if terminal else io.TextIOWrapper)(keys, "utf-8"))
            patch.setattr(sys.stdout, "isatty", lambda: terminal)
            with pytest.raises(SystemExit) as ending:
                main([str(argument) for argument in arguments])
        return Run(ending.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def opening(tmp_path):
    """A record in which Ada is to move first, with 1 Stone."""
    path = tmp_path / "opening.txt"
    path.write_text(OPENING)
    return path
