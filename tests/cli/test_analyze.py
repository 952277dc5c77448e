"""``citywright analyze``."""

import json
import re

import pytest

NAME = "<b>[red]Ada&"
# Ada buries her only Plaza, and pays her only Stone to do it.
RECORD = f"""\
citywright: 1
game: akropolis
edition: standard-1
name: {NAME}
name: Bo

deal GQQ G*QQ HHQ BHG
take 1 G@0,1 Q@1,1 Q@0,2
take 1 G*@1,1 Q@2,1 Q@1,2
take 2 B@0,0 H@1,0 G@0,1
"""
QUICK = ("--effort", "0.2")


@pytest.fixture
def record(tmp_path):
    (tmp_path / "game.txt").write_text(RECORD)
    return "game.txt"


def test_an_unfinished_game_is_reviewed_as_text_and_as_a_page(run, record, tmp_path):
    status, out, _ = run("analyze", record, "--html", "review.html", *QUICK)
    assert status == 0
    assert "The game is unfinished after 3 turns." in out
    assert re.search(rf"Turn 3, {re.escape(NAME)}: (inaccuracy|mistake|blunder)", out)
    said = " ".join(out.split())
    assert "It covers a House Plaza" in said
    assert said.index("The widest gap is in") < said.index("Turning points")
    page = (tmp_path / "review.html").read_text("utf-8")
    assert "&lt;b&gt;[red]Ada&amp;" in page
    assert "<b>[red]" not in page
    assert "−1 star for Houses, and no change in points." in page
    assert re.search(r"It lost [\d.]+ ± [\d.]+ points", said)[0] in page
    assert "stroke-dasharray" in page
    assert not re.search(r"<script|<link|\bsrc=|href=\"[^#]", page)


def test_json_from_standard_input_repeats_by_its_seed(run):
    first, again, other = (
        run("analyze", "-", "--json", "--seed", seed, "--effort", 0.02, typed=RECORD.splitlines())
        for seed in (1, 1, 2)
    )
    assert first.out == again.out != other.out
    review = json.loads(first.out)
    assert [(turn["ply"], turn["seat"]) for turn in review["turns"]] == [(1, 0), (2, 1), (3, 0)]
    assert [seat["name"] for seat in review["seats"]] == [NAME, "Bo"]


def test_a_game_with_no_turn_has_a_page_that_a_later_review_replaces(run, opening):
    for _ in range(2):
        status, out, _ = run("analyze", opening, "--html", "review.html")
        assert (status, out.splitlines()[-1]) == (0, "The game is unfinished after 0 turns.")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--html", "game.txt"), "exists and is not a review"),
        (("--html", "."), "is a folder"),
        (("--html", "nowhere/review.html"), "its folder does not exist"),
        (("--effort", "0"), "The effort is above 0"),
    ],
)
def test_a_bad_request_is_refused_and_the_record_kept(run, record, tmp_path, flags, cause):
    status, out, err = run("analyze", record, *flags)
    assert (status, out) == (2, "")
    assert cause in err
    assert (tmp_path / record).read_text() == RECORD
