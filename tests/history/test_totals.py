"""For whom a game counts, and how."""

import pytest

from citywright.tables.history.plays import table_play
from citywright.tables.history.totals import VERSION, Totals
from tests.server.client import ANN, BOB, BOT, CAT
from tests.server.test_results import Script

DI = {"name": "Di", "bot": None}


def tallies(script, people="abc"):
    play = table_play(script.table, dict(enumerate(people)))
    return {tally.person: tally for tally in Totals.of([play]).tallies.values()}


def record(tally):
    return {r.name: (r.wins, r.draws, r.losses) for r in tally.rivals.values()}


@pytest.mark.parametrize(
    ("mode", "seats", "options"),
    [
        ("Akropolis solo", [CAT], {}),
        ("Athena", [CAT, DI], {"athena": True}),
        ("Pantheon", [CAT, DI], {"pantheon": True}),
        ("Rivermount", [CAT, BOT], {"terms": {"game": "rivermount"}}),
    ],
)
def test_each_mode_has_figures_of_its_own_that_follow_the_rules(mode, seats, options):
    script = Script(seats, **options).play()
    state, (cat,) = script.table.state, tallies(script, "a").values()
    assert (cat.mode, cat.plays, cat.wins) == (mode, 1, 0 in state.winners())
    assert (cat.best.total, cat.own.lines) == (state.scores()[0].total, state.scores()[0].lines)
    assert cat.opposed.lines == ({} if mode == "Pantheon" else state.scores()[1].lines)
    assert [sum(counts) for counts in record(cat).values()] == [1]


def test_nobody_loses_while_they_are_away():
    script = Script([BOB, CAT]).play(1).replace(1, by=0).play()
    assert script.table.result.winners == (0,)
    (bob,) = tallies(script).values()
    assert (bob.person, bob.wins, record(bob)) == ("a", 1, {})


def test_nobody_wins_by_a_stand_in():
    script = Script([CAT, BOB]).play(30).replace(1, by=1).play()
    assert script.table.result.winners == (1,)
    (cat,) = tallies(script).values()
    assert (cat.person, cat.wins, record(cat)) == ("a", 0, {})


def test_whoever_leaves_first_comes_last_and_nobody_plays_themselves():
    script = Script([ANN, BOB, CAT]).resign(1).resign(0)
    assert record(tallies(script)["a"]) == {"Bob": (1, 0, 0), "Cat": (0, 0, 1)}
    assert [*tallies(script, "aac")] == ["c"]


def test_totals_that_are_damaged_or_of_another_version_are_not_used():
    assert Totals.read(Totals().text()) == Totals()
    for text in (None, "{", Totals(version=VERSION + 1).text()):
        assert Totals.read(text) is None
