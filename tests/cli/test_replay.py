import json
import re

import pytest


@pytest.fixture
def record(opening):
    moves = "take 2 G@1,1 Q@2,1 Q@1,2\ntake 2 H@1,1 H@2,1 Q@1,2\n"
    opening.write_text(opening.read_text() + moves)
    return opening


def test_json_has_the_totals_after_each_move(run, record):
    report = json.loads(run("replay", record, "--json").out)
    # Each pays a Stone, and Bo's two Houses meet the one star of the starting tile.
    steps = [(move["seat"], move["totals"]) for move in report["moves"]]
    assert steps == [(None, [1, 2]), (0, [0, 2]), (1, [0, 3])]
    assert (report["names"], report["finished"], report["winners"]) == (["Ada", "Bo"], False, None)
    assert report["scores"][1]["lines"]["houses"] == 2


def test_standard_input_prints_straight_through(run, record):
    result = run("replay", "-", typed=record.read_text().splitlines())
    assert re.search(r"2\. Ada takes.*\n +3\. Bo takes", result.out)
    assert result.out.endswith("The game is not finished.\n")


def test_a_terminal_steps_forward_back_and_to_any_move(run, record):
    typed = ["b", "", "next", "back", "end", "n", "jump 2", "start", "what", "q", "n"]
    result = run("replay", record, typed=typed, terminal=True)
    assert "".join(re.findall(r"Move (\d) of 3>", result.out)) == "0012133200"


def test_a_record_without_names_gets_some(run, record):
    record.write_text(re.sub(r"name: .*\n", "", record.read_text()))
    assert "Player 2 takes" in run("replay", record).out


def test_a_broken_record_gives_its_line(run, record):
    record.write_text(record.read_text() + "take 9\n")
    result = run("replay", record)
    assert (result.status, result.out) == (2, "")
    assert result.err.startswith("Line 10: ")


def test_names_stay_text(run, record):
    record.write_text(record.read_text().replace("Ada", "[red]:cat:[/]\u202e"), encoding="utf-8")
    assert "[red]:cat:[/]? takes" in run("replay", record).out
