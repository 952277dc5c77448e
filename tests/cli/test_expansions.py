"""Athena and Pantheon in the terminal."""

from pathlib import Path

import pytest

from citywright.records import Record

SAMPLES = Path(__file__).parent.parent / "samples"


@pytest.fixture
def resumed(run, tmp_path):
    def resumed(sample, *typed):
        """Carry on with a sample record. Gives the output, and the moves that were added."""
        path = tmp_path / sample
        path.write_bytes((SAMPLES / sample).read_bytes())
        known = len(Record.read(path).moves)
        result = run("play", "--resume", path, typed=typed)
        assert (result.status, result.err) == (0, "")
        return result.out, Record.read(path).moves[known:]

    return resumed


@pytest.mark.parametrize("flag", ["--athena", "--pantheon"])
def test_a_whole_game_is_played_saved_and_replayed(run, flag):
    seats = ["--seat", "random", "--seat", "random"]
    result = run("play", "akropolis", flag, *seats, "--seed", 1, "--save", "game.txt")
    assert (result.status, result.err) == (0, "")
    assert result.out.count("\nThe Capital\n") == (flag == "--pantheon")
    assert run("replay", "game.txt").out.splitlines()[-1] in result.out


def test_expansions_that_do_not_combine_are_refused(run):
    result = run("play", "akropolis", "--pantheon", "--athena")
    assert (result.status, result.out) == (2, "")
    assert "Pantheon does not combine with Athena." in result.err


def test_the_cards_show_what_is_met_and_what_is_lacking(resumed):
    out, _ = resumed("athena-1.txt", "1 3,3 4,3", "moves pass")
    assert "You meet it." in out
    assert "You lack a Market Plaza on level 3 or higher." in out
    assert "Complete parkland, as in 'complete parkland" in out
    assert "You have laid this turn's tile." in out


def test_a_short_completion_gives_the_only_gift_and_draws_the_split_hex(resumed):
    out, moves = resumed("athena-1.txt", "try pass", "try parkland m/t@0,1:3", "ok")
    assert moves[0] == "complete parkland M/T@0,1:3 give H*"
    assert all(text in out for text in (">M/(T)<", ":3", "Statue: head."))


def test_a_pantheon_turn_in_short_forms(resumed):
    typed = ["try 1 1,0 2,0", "1 1,0 2,0", "complete sacred-grove", "why", "end"]
    out, moves = resumed("pantheon-1.txt", *typed, "capital 9 1,1 2,1", "ask 1", "give", "moves")
    assert moves[:2] == ("city G@1,0 Q@2,0 Q@1,1", "altar sacred-grove 0,0")
    assert moves[3] == "end"
    assert "It would meet Sacred Grove." in out
    assert "(A)" in out
    assert "the Altar of Sacred Grove does not count" in out
    assert "You hold 3 tiles, and no tile 9." in out
    assert "pay 2 Stones, and Bo gets 1" in out
    assert moves[-2:] == ("ask 1", "give")


def test_the_capital_is_drawn_whoever_is_shown(resumed):
    out, _ = resumed("pantheon-1.txt", "show 1", "show 2")
    assert out.count("’s City\n") == out.count("\nThe Capital\n") == 3
