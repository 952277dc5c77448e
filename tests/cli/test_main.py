import os
import re
import signal
import subprocess
import sys

import pytest


def start(*arguments, stdout=subprocess.PIPE, **environment):
    return subprocess.Popen(
        [sys.executable, "-m", "citywright", *map(str, arguments)],
        stdin=subprocess.PIPE,
        stdout=stdout,
        stderr=subprocess.PIPE,
        env=os.environ | environment,
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("dance", "No such command"),
        ("play --seed many", "--seed"),
        ("play --colour\x1b[2J", "No such option"),
        ("replay", "Missing argument"),
        ("replay absent.txt", "absent.txt"),
        ("play chess", "Choose from akropolis"),
        ("play --players 9", "1, 2, 3 or 4"),
        ("play --variants ponds", "houses, markets"),
        ("play --players 1 --seat A --seat B", "1 player and you named 2 seats"),
        ("play --seat \x1b[2J", "printable characters"),
        ("play --save absent/game.txt", "Cannot write"),
        ("play --resume game.txt --long", "Leave out --long"),
    ],
)
def test_an_error_is_one_line_and_status_2(run, arguments, cause):
    result = run(*arguments.split())
    assert (result.status, result.out) == (2, "")
    assert cause in result.err
    assert result.err.removesuffix("\n").isprintable()


@pytest.mark.parametrize("command", ["serve", "play", "replay"])
def test_help_has_an_example(run, command):
    assert f"Example: citywright {command}" in run(command, "--help").out


def test_version(run):
    assert re.fullmatch(r"citywright (\d+\.\d+\S*|\(not installed.*)\n", run("--version").out)


def test_the_bare_command_serves(run, monkeypatch):
    monkeypatch.setattr("citywright.cli.serve", lambda: print("serving"))
    assert run() == (0, "serving\n", "")


def test_no_color_turns_colour_off(run, opening, monkeypatch):
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.delenv("NO_COLOR", raising=False)
    assert "48;5;" in run("play", "--resume", opening, terminal=True).out
    monkeypatch.setenv("NO_COLOR", "1")
    assert "48;5;" not in run("play", "--resume", opening, terminal=True).out


def test_an_ascii_console_gets_plain_signs():
    with start("play", "--seat", "Zoë", PYTHONIOENCODING="ascii", PYTHONUTF8="1") as process:
        out, err = process.communicate(b"\xff\n", timeout=60)
    assert (process.returncode, err) == (0, b"")
    assert b"Zo?'s City" in out
    assert b"value x stars" in out


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
def test_ctrl_c_ends_quietly():
    with start("play") as process:
        next(line for line in process.stdout if b"Type a move" in line)
        process.send_signal(signal.SIGINT)
        assert (process.wait(timeout=60), process.stderr.read()) == (130, b"")


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_closed_pipe_ends_quietly(opening, flags):
    reader, writer = os.pipe()
    os.close(reader)
    with start("replay", opening, *flags, stdout=writer) as process:
        os.close(writer)
        assert (process.wait(timeout=60), process.stderr.read()) == (1, b"")
