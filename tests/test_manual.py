"""The manual's snippets run, its commands parse, and its links lead somewhere.

A page's blocks run in order, in a folder that has the examples and some sample files. A Python
block that starts with a file's name, as ``# mybot.py``, is also saved under that name. Servers,
training, upkeep and whatever needs the strong bots are only parsed, and matches are cut short.
"""

import io
import re
import shlex
import shutil
import sys
import tomllib
from importlib import import_module
from itertools import pairwise
from pathlib import Path

import pytest
import typer

from citywright import Record
from citywright.akropolis.edition import EDITIONS
from citywright.bots.ladder import LEARNED
from citywright.cli import main
from citywright.cli.commands import parser

ROOT = Path(__file__).parent.parent
PAGES = [
    ROOT / "README.md",
    *sorted((ROOT / "docs").rglob("*.md")),
    *sorted((ROOT / "examples").rglob("*.md")),
]
RUN = ("play", "replay", "score", "arena")
PUBLIC = ["citywright", "citywright.akropolis", "citywright.bots", "citywright.bots.arena"]
PARSER = parser()

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def blocks(page):
    return re.findall(r"^```(\w*)\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)


def shell_commands(script):
    """The words of each command, with the text that ``echo`` or ``<`` would feed it."""
    line = ""
    for part in script.replace("\\\n", " ").splitlines(keepends=True):
        lexer = shlex.shlex(line := line + part, posix=True, punctuation_chars="|&;<>")
        lexer.whitespace_split = True
        try:
            words = list(lexer)
        except ValueError:  # A quotation goes on in the next line.
            continue
        line, command, fed = "", [], ""
        for before, word in pairwise(["", *words, ";"]):
            if word in ("|", "&", "&&", ";"):
                yield command, fed
                command, fed = [], " ".join(command[1:]) if command[:1] == ["echo"] else ""
            elif before == "<" and Path(word).exists():
                fed = Path(word).read_text("utf-8")
            elif not ({before, word} & set("<>") or (not command and "=" in word)):
                command.append(word)
    assert not line, f"A quotation is never closed: {line}"


def parse(arguments):
    """Raises what the command line would, and runs nothing."""
    if not arguments or arguments[0].startswith("-"):
        check_flags(PARSER, arguments)  # To parse --install-completion would install it.
    elif "--help" in arguments:
        check_flags(PARSER.commands[arguments[0]], arguments)
    else:
        PARSER.commands[arguments[0]].make_context(arguments[0], arguments[1:]).close()


def check_flags(command, words):
    known = {flag for parameter in command.params for flag in parameter.opts} | {"--help"}
    assert {word for word in words if word.startswith("--")} <= known


def is_quick(arguments):
    placeholders = any(re.fullmatch(r"[A-Z]{3,}", word) for word in arguments)
    slow = {*LEARNED, "--cluster", "citywright.envs.openspiel:MCTS"} & set(arguments)
    return bool(arguments) and arguments[0] in RUN and not (slow or placeholders)


def run_citywright(arguments, fed, monkeypatch, capsys):
    if arguments[0] == "arena":
        python = f"exec:{shlex.quote(sys.executable)} "
        arguments = [word.replace("exec:python ", python) for word in arguments]
        arguments += ["--games", "1", "--jobs", "1"]
    if "--save" in arguments:
        Path(arguments[arguments.index("--save") + 1]).unlink(missing_ok=True)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(fed.encode()), "utf-8"))
    capsys.readouterr()
    with pytest.raises(SystemExit) as ending:
        main(arguments)
    errors = capsys.readouterr().err
    assert (ending.value.code, "forfeits game" in errors) == (0, False), (arguments, errors)


def check_other(program, arguments):
    """What cannot run here must at least name scripts, targets and extras that exist."""
    for script in arguments:
        if re.fullmatch(r"(scripts|benchmarks|examples)/\S+", script):
            assert (ROOT / script).exists()
    if program == "make":
        assert f"\n{arguments[0]}:" in (ROOT / "Makefile").read_text("utf-8")
    if program in ("pip", "pipx"):
        project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
        for extras in re.findall(r"\[(.*?)\]", " ".join(arguments)):
            assert set(extras.split(",")) <= project["optional-dependencies"].keys()


@pytest.fixture
def desk(tmp_path, monkeypatch):
    """A reader's folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    shutil.copytree(ROOT / "examples", "examples")
    shutil.copy(ROOT / "tests" / "samples" / "record-1.txt", "game.txt")
    shutil.copy(EDITIONS.folder / f"{EDITIONS.default}.toml", "mine.toml")


@each_page
def test_the_snippets_run(page, desk, monkeypatch, capsys):
    for language, text in blocks(page):
        assert language not in ("py", "bash", "shell"), "Mark it python or sh."
        if language == "console":
            language, text = "sh", "".join(re.findall(r"^\$ (.*\n)", text, re.M))
        if language == "python":
            if named := re.match(r"# (\w+\.py)\n", text):
                Path(named[1]).write_text(text, "utf-8")
            exec(compile(text, page.name, "exec"), {"__name__": "snippet"})
        for words, fed in shell_commands(text if language == "sh" else ""):
            program, *arguments = words or [""]
            if Path(program).name != "citywright":
                check_other(program, arguments)
                continue
            parse(arguments)
            if is_quick(arguments):
                run_citywright(arguments, fed, monkeypatch, capsys)


@each_page
def test_commands_in_sentences_have_real_flags(page):
    for name, rest in re.findall(r"`citywright ([a-z]+)([^`]*)`", page.read_text("utf-8")):
        check_flags(PARSER.commands[name], re.findall(r"--[a-z-]+", rest))


@pytest.mark.parametrize("command", PARSER.commands)
def test_the_example_in_a_commands_help_parses(command):
    _, program, *arguments = shlex.split(PARSER.commands[command].epilog)
    assert (program, arguments[0]) == ("citywright", command)
    parse(arguments)


def test_a_wrong_flag_would_be_found():
    ((words, _),) = shell_commands("NO_COLOR=1 citywright serve \\\n --prot 1 > log  # a remark\n")
    with pytest.raises(typer.TyperException, match="--prot"):
        parse(words[1:])


@pytest.mark.parametrize("module", PUBLIC)
def test_the_manual_shows_what_is_public_and_imports_nothing_else(module):
    public = set(import_module(module).__all__)
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    quoted = " ".join(re.findall(r"```.*?```|`[^`]*`", manual, re.S))
    assert public - set(re.findall(r"\w+", quoted)) == set()
    imported = " ".join(re.findall(rf"^from {re.escape(module)} import (.*)", manual, re.M))
    assert set(re.findall(r"\w+", imported)) - public == set()


def test_the_example_record_reads():
    (text,) = [
        text for language, text in blocks(ROOT / "docs" / "records.md") if language == "text"
    ]
    assert len(Record.parse(text).moves) == 2


@each_page
def test_the_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
