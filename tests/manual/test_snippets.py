"""Every snippet in the manual runs, or is listed here with the reason why not.

A page's snippets run in order, in a folder that has the examples, some sample files, and each
Python block that starts with a file's name, as ``# mybot.py``.
"""

import os
import re
import shutil
import sys
import tomllib
from contextlib import ExitStack
from pathlib import Path

import pytest

from citywright.akropolis.rules.edition import EDITIONS
from tests.manual.pages import PAGES, ROOT, blocks, each_page, shell_commands, snippets
from tests.manual.reader import PARSER, Reader
from tests.server.stores import postgres  # noqa: F401

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
EXTRA = f"({'|'.join(PROJECT['optional-dependencies'])})"
NOT_RUN = (
    # These install. scripts/check_install.py makes each of them, and plays on the result.
    r"python -m venv \.venv|\. \.venv/bin/activate|python -m build",
    r"pipx? install \.|pip install git\+file:///path/to/clone",
    r"make run( ARGS=.*)?",
    r"python scripts/check_install\.py",
    # It takes browsers that `make test` does not install.
    r"make other-browsers",
    # `make test` makes these, and installs every extra.
    r"make (test|quick|check|page|app)( (ARGS|PYTHON)=\S+)?",
    rf"pip install \.\[{EXTRA}(,{EXTRA})*\]( sb3-contrib)?",
    # Building the app runs this.
    r"python scripts/compile_kernels\.py --webassembly FOLDER",
    # It takes minutes. tests/bots/test_puzzles.py tests its steps.
    r"python scripts/mine_puzzles\.py .+",
    # tests/envs/test_training.py runs this in brief.
    r"python examples/training\.py",
    # Python's own. The app's tests serve the same folder from a host as plain.
    r"python -m http\.server -b 127\.0\.0\.1 -d dist/app",
    # PostgreSQL's own. The tests' PostgreSQL gives each snippet a new database.
    r"createdb citywright",
)
NOT_PROGRAMS = ("text", "csv", "json", "toml", "nginx")


@pytest.fixture(scope="module")
def one_reader(tmp_path_factory):
    with ExitStack() as closing:
        yield Reader(tmp_path_factory.mktemp("reader"), closing)


@pytest.fixture
def reader(one_reader, postgres, tmp_path, monkeypatch):  # noqa: F811
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    shutil.copytree(ROOT / "examples", "examples")
    shutil.copy(ROOT / "tests" / "samples" / "record-1.txt", "game.txt")
    shutil.copy("examples/scoring/akropolis-city.txt", "city.txt")
    shutil.copy("examples/scoring/akropolis-counts.csv", "friday.csv")
    shutil.copy(EDITIONS.folder / f"{EDITIONS.default}.toml", "mine.toml")
    for text in (text for page in PAGES for text in blocks(page, "python")):
        if named := re.match(r"# (\w+\.py)\n", text):
            Path(named[1]).write_text(text, "utf-8")
    one_reader.postgres = postgres
    return one_reader


def type_in(script, reader):
    for words, fed in shell_commands(script):
        program, *arguments = words
        if program in ("citywright", "curl", "dask"):
            getattr(reader, program)(arguments, fed)
        elif program == "python" and arguments[0].startswith("benchmarks/"):
            reader.benchmark(arguments)
        else:
            assert re.fullmatch("|".join(NOT_RUN), " ".join(words)), "Run it, or list it."


@each_page
def test_the_snippets_run(page, reader):
    for edition in blocks(page, "toml"):
        if "game" in tomllib.loads(edition):
            Path("mine.toml").write_text(edition, "utf-8")
    for language, text in snippets(page):
        if language == "python":
            exec(compile(text, page.name, "exec"), {"__name__": "snippet"})
        elif language == "sh":
            type_in(text, reader)
        else:
            assert language in NOT_PROGRAMS, "Mark it python or sh."


def test_the_example_in_each_commands_help_runs(reader):
    for name, command in PARSER.commands.items():
        assert command.epilog.startswith(f"Example: citywright {name}")
        type_in(command.epilog.removeprefix("Example: "), reader)


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("NO_COLOR=1 citywright serve \\\n --prot 1 > log  # a remark", "--prot"),
        ("citywright score absent.txt", "Cannot read"),
        ("curl localhost:8642/api/absent", "exit status 22"),
        ("python benchmarks/medals.py --job-count 2", "unrecognized arguments"),
        ("pip install '.[absent]'", "or list it"),
    ],
)
def test_a_wrong_snippet_would_be_found(reader, script, cause):
    with pytest.raises(Exception, match=cause):
        type_in(script, reader)
