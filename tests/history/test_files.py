"""Exporting a history, and importing it as it was written or as a spreadsheet saves it."""

import csv
import io
import json
import re
from pathlib import Path

import pytest

from citywright.tables.history import csv_file, transfer
from citywright.tables.history.checks import HistoryError
from tests.history.playing import pad
from tests.server.client import refusal

SAMPLES = Path(__file__).parents[1] / "samples"
CSV, JSON = ((SAMPLES / f"history-1.{kind}").read_text("utf-8-sig") for kind in ("csv", "json"))
NAMES = ["=1+1", "+44", "-x", "@home", "'quoted", "007", "1/2", "TRUE", "Mar 3", 'Zoë; "Z", 3']


def cells(text):
    return list(csv.reader(io.StringIO(text.lstrip("\ufeff"))))


def joined(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def read(content, logged=()):
    found = transfer.read(content if isinstance(content, bytes) else content.encode(), logged)
    return found._replace(new=sorted(found.new, key=lambda play: play.order))


HEAD, *ROWS = cells(CSV)


def test_the_two_samples_hold_the_same_plays():
    plays = read(CSV).new
    assert plays == read(JSON).new
    assert [(play.mode, play.source, [s.total for s in play.seats]) for play in plays] == [
        ("Akropolis", "pad", [4, 5]),
        ("Pantheon", "pad", [900, 900]),
        ("Rivermount", "pad", [7, 0]),
        ("Athena solo", "table", [1, 2]),
        ("Akropolis", "retry", [1, 2]),
    ]


@pytest.mark.parametrize("kind", ["csv", "json"])
def test_an_export_comes_back_as_it_was_and_only_once(history, kind):
    assert history.restore(JSON) == {"added": 5, "known": 0, "remarks": []}
    for n in range(0, len(NAMES), 2):
        history.save(NAMES[n], pad(2, 1, names=NAMES[n : n + 2]))
    plays, figures = history.plays(), history.figures()
    exported = history.get(f"export/{kind}").content
    assert history.restore(exported) == {"added": 0, "known": 10, "remarks": []}
    assert len(history.http.get("/api/player/export").json()["plays"]) == 10
    history.erase()
    history.http.post("/api/player")
    assert history.restore(exported)["added"] == 10
    assert (history.plays(), history.figures()) == (plays, figures)
    assert figures["Ann", "Athena solo"]["person"] == "me"


def test_no_name_is_a_formula_or_a_number_to_a_spreadsheet(in_app):
    for n, name in enumerate(NAMES[:-1]):
        in_app.save(n, pad(2, 1, names=(name, "Bob")))
    head, *rows = cells(in_app.get("export/csv").text)
    assert [row[head.index("name")] for row in rows[::2]] == [f"'{name}" for name in NAMES[:-1]]
    assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]


def test_an_extra_line_and_a_friend_who_is_called_me_come_back(in_app):
    in_app.http.post("/api/player/people/me", json={"name": "Ann"}).raise_for_status()
    result = pad(3, 2, names=("Ann", "Bob (me)"))
    result["pad"]["players"][1]["counts"]["quarries_points"] = 0
    saved, exported = in_app.save("one", result), in_app.get("export/csv").content
    in_app.erase()
    in_app.restore(exported)
    assert in_app.plays() == [saved]


def test_an_emptied_pad_cell_gives_no_seat_anothers_counts():
    emptied = [
        "" if heading == "pad" else cell for heading, cell in zip(HEAD, ROWS[0], strict=True)
    ]
    assert read(joined([HEAD, emptied, *ROWS[1:]])).new[0].pad is None


def test_a_file_with_too_many_rows_or_people_is_refused(monkeypatch):
    monkeypatch.setattr(transfer, "MAX_PEOPLE", 1)
    with pytest.raises(HistoryError, match="names over 1 people"):
        read(JSON)
    monkeypatch.setattr(csv_file, "MAX_ROWS", 9)
    with pytest.raises(HistoryError, match="at most 9 rows"):
        read(CSV)


def test_a_friends_file_keeps_the_friend_apart(in_app):
    in_app.http.post("/api/player/people/me", json={"name": "=Bob"}).raise_for_status()
    in_app.restore(CSV)
    people = {name: figures["person"] for (name, _), figures in in_app.figures().items()}
    assert (people["=Bob"], people["Ann"] == "me") == ("me", False)


def test_a_file_under_a_strange_name_waits_to_be_told_whose_it_is(in_app):
    in_app.http.post("/api/player/people/me", json={"name": "Eve"}).raise_for_status()
    assert "from 'Ann', and you are 'Eve'" in refusal(in_app.upload(CSV), 400)
    assert in_app.plays() == []
    in_app.http.post("/api/player/people", json={"name": "Ann"}).raise_for_status()
    in_app.restore(CSV)
    assert "me" not in [figures["person"] for figures in in_app.figures().values()]


def test_the_export_of_a_whole_player_brings_their_history_back(in_app):
    in_app.restore(JSON)
    plays, exported = in_app.plays(), in_app.http.get("/api/player/export").content
    in_app.erase()
    assert (in_app.restore(exported)["added"], in_app.plays()) == (5, plays)


def test_an_import_opens_no_file_that_it_names(history, tmp_path):
    (file := tmp_path / "own.toml").write_text("private = 1")
    options = json.dumps({"edition": str(file)})
    named = JSON.replace('{"players":2}', options)
    assert "cannot choose the edition" in refusal(history.upload(named), 400)


@pytest.mark.parametrize(
    "saved",
    [
        joined([HEAD, *ROWS], delimiter=";").encode("cp1252"),
        joined([HEAD, *ROWS], delimiter="\t").encode("utf-16"),
        joined([["My games"], [], HEAD, *ROWS, [""] * 9], quoting=csv.QUOTE_ALL),
        joined([[h.upper().replace("_", " ") for h in HEAD], *ROWS[::-1]], lineterminator="\r"),
        joined([["", "", *(f" {cell} " for cell in row[::-1])] for row in (HEAD, *ROWS)]),
        CSV.replace(",'", ",").replace(",yes,", ",TRUE,").replace(",900,", ",9.00E+02,"),
        re.sub(r"T([\d:.]+)Z", r" \1", CSV),
        CSV + CSV,
        "\ufeff\r\n" + JSON.replace("\n", "\r\n"),
    ],
    ids=range(9),
)
def test_a_file_saved_another_way_reads_like_the_clean_one(saved):
    assert read(saved) == read(CSV)


def test_a_date_that_a_spreadsheet_has_rewritten_is_never_guessed():
    plays = read(CSV).new
    american = re.sub(r"(\d{4})-(\d\d)-(\d\d)T(\d\d:\d\d)[\d:.]+Z", r"\2/\3/\1 \4", CSV)
    assert read(american, plays) == ([], 5, [])
    with pytest.raises(HistoryError, match=r"Line 2: '05/01/2024 20:00' could have its day or"):
        read(american)
    assert read(american, plays[:1]).new[0].at == plays[1].at


def test_what_is_not_taken_is_named():
    noted = joined([[*HEAD, "Notes"], *([*row, "fun"] for row in ROWS)]).replace("Zoë", "Zoe")
    column, result = read(noted, read(CSV).new).remarks
    assert ("'notes'" in column, "another result for 1 game" in result) == (True, True)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (" \n", "is empty"),
        ("name,houses\nAda,3", "not a history"),
        (b"PK\x03\x04", "workbook"),
        (joined([HEAD, *ROWS[1:]]), "Line 2: .* lacks a seat"),
        (joined([HEAD, *ROWS[:-1]]), "Line 10: .*2 seats, and it has 1"),
        (joined([ROWS[0], HEAD, *ROWS[1:]]), "Line 2: Put the headings above"),
        (joined([HEAD, *ROWS, ["Sum"]]), "Line 12: 'Sum' is not the id"),
        (joined([HEAD, [*ROWS[0], "x"]]), "Line 2: .* no heading"),
        (joined([row[:-1] for row in (HEAD, *ROWS)]), "Line 1: .*lack 'version'"),
        (joined([HEAD, [*ROWS[0][:-1], "2"]]), "version 1 of the export, not 2"),
        (CSV.replace(",900,", ",901,", 1), "Line 4: .*total of 901, but their lines come to 900"),
        (CSV.replace(",900,", ",many,", 1), "Line 4: Under 'total', 'many'"),
        (CSV.replace("rivermount", "chess"), "Line 6: Unknown game 'chess'"),
        (CSV.replace(",retry,", ",dream,"), "Line 10: .*'dream'"),
        (joined([HEAD + [""] * 200, *ROWS]), "at most 200 columns"),
        (joined([HEAD, ROWS[0] + [""] * 200]), "at most 200 columns"),
        (JSON.replace('"aids":[]', '"aids":' + json.dumps(["hints"] * 9), 1), "length <= 5"),
        (JSON[:-20], "cannot be read"),
        (f"My games\n{JSON}", "text before its JSON"),
        ('{"format": "citywright-backup"}', "not a history"),
        (JSON.replace('"version": 1', '"version": 2'), "version 1 of the export, not 2"),
        (JSON.replace('"won"', '"Won"', 1), "unknown field `Won`"),
        (JSON.replace("2024-", "0001-", 1), "Play 1: The date"),
        (JSON.replace('"Zoë"', '"Z\\u0000"'), "Play 3: A name has"),
        (JSON.replace('"houses":0', '"=1+1":0', 1), "Play 1: Unknown line '=1"),
    ],
    ids=range(25),
)
def test_a_faulty_file_is_refused_with_the_cause(content, cause):
    with pytest.raises(HistoryError, match=cause):
        read(content)


def test_a_refused_file_adds_nothing(history):
    assert "Line 10" in refusal(history.upload(joined([HEAD, *ROWS[:-1]])), 400)
    assert "csv or json" in refusal(history.http.get("/api/history/export/xls"), 400)
    assert history.plays() == []
    assert len(history.http.post("/api/player").json()["people"]) == 1
