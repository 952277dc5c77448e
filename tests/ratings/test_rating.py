from datetime import UTC, datetime, timedelta
from random import Random
from statistics import NormalDist, fmean, median

import pytest
from msgspec.structs import replace

from citywright.tables.history.plays import LoggedPlay, Participant, play_id
from citywright.tables.history.totals import Totals
from citywright.tables.ratings.estimate import NEWCOMER, Estimate
from citywright.tables.ratings.rating import CHART_GAMES

START = datetime(2030, 1, 1, tzinfo=UTC)


def person(rank, who="me", **rest):
    return Participant(who or "Guest", "person", rank, rank == 1, 100, {}, person=who, **rest)


def bot(rank, name="rated-1000"):
    return Participant(name, "bot", rank, rank == 1, 100, {}, bot=name)


def play(*seats, number=0, **changes):
    usual = LoggedPlay(
        id=play_id(str(number)),
        at=START + timedelta(hours=number),
        game="akropolis",
        mode="Akropolis",
        cooperative=False,
        options={},
        source="table",
        ending="played-out",
        verdict="",
        aids=[],
        seats=list(seats),
        table=str(number),
    )
    return replace(usual, **changes)


def rating(*plays, who="me", game="akropolis"):
    return Totals.of(plays).ratings.get(who, {}).get(game)


def test_a_first_win_over_an_equal_is_bayes_rule_for_normal_performances():
    spread = (400**2 + 2 * 200**2) ** 0.5
    pull = NormalDist().pdf(0) / 0.5
    after = rating(play(person(1), bot(2)))
    assert after.mean == pytest.approx(1000 + 400**2 / spread * pull, abs=0.5)
    assert after.deviation == pytest.approx(400 * (1 - (400 / spread * pull) ** 2) ** 0.5, abs=0.5)
    [game] = after.latest
    assert (game.table, game.change) == ("0", game.rating - 1000)


def test_a_draw_pulls_towards_the_rival_and_resigning_is_losing():
    assert 1000 < rating(play(person(1), bot(1, "rated-1400"))).mean < 1400
    resigned = play(person(2, out="resigned"), bot(1), ending="resigned")
    assert rating(resigned).mean == rating(play(person(2), bot(1))).mean < 1000


def test_greedy_counts_as_1200_and_athena_as_akropolis():
    against_greedy = rating(play(person(1), bot(2, "greedy"), mode="Athena"))
    assert against_greedy.mean == rating(play(person(1), bot(2, "rated-1200"))).mean


def test_each_game_has_its_own_rating():
    both = play(person(1), bot(2)), play(person(2), bot(1), game="rivermount", mode="Rivermount")
    assert rating(*both).mean > 1000 > rating(*both, game="rivermount").mean


def test_among_three_each_rival_counts():
    first, second, third = (
        rating(play(person(rank), *(bot(other) for other in {1, 2, 3} - {rank}))).mean
        for rank in (1, 2, 3)
    )
    assert first > rating(play(person(1), bot(2))).mean > second > third


def test_two_people_at_one_screen_are_each_rated_against_the_bot():
    game = play(person(1), bot(2), person(3, "ann"))
    assert rating(game).mean == rating(play(person(1), bot(2))).mean
    assert rating(game, who="ann").mean == rating(play(person(2), bot(1))).mean


@pytest.mark.parametrize(
    "game",
    [
        *(
            play(person(1), bot(2), aids=[a])
            for a in ("hints", "take-backs", "stand-in", "same-deal", "unrecorded")
        ),
        *(play(person(1), bot(2), source=s) for s in ("companion", "pad", "imported", "retry")),
        *(
            play(person(1), bot(2, name))
            for name in ("random", "my-bot", "rated-5", "rated-999999")
        ),
        play(person(1), person(2, "ann")),
        play(person(1), person(2), bot(3)),
        play(person(None), bot(None), ending="unfinished"),
        play(person(1), bot(1), mode="Pantheon", cooperative=True),
        play(person(1), bot(2), game="chess"),
    ],
)
def test_these_are_unrated(game):
    assert Totals.of([game]).ratings == {}


def test_totals_that_were_stored_and_extended_equal_those_added_up_afresh():
    rng, count = Random(1), CHART_GAMES + 20
    plays = [play(person(r := rng.choice((1, 2))), bot(3 - r), number=n) for n in range(count)]
    stored = Totals.read(Totals.of(plays[:-1]).text())
    assert stored.extend(plays[-1:])
    assert stored.ratings == Totals.of(reversed(plays)).ratings
    own = stored.ratings["me"]["akropolis"]
    assert (own.games, len(own.latest)) == (count, CHART_GAMES)


def test_a_long_break_widens_the_doubt_but_never_beyond_a_newcomers():
    known = Estimate(1500, 80)
    assert 80 < known.drifted(0).deviation < known.drifted(365).deviation < 200
    assert known.drifted(10**6) == (1500, NEWCOMER.deviation)


def test_a_newcomer_meets_the_weakest_bot_and_a_known_player_their_equal():
    assert NEWCOMER.opponent(2000) == 600
    assert [Estimate(mean, 80).opponent(2000) for mean in (300, 1432, 2500)] == [600, 1430, 2000]


@pytest.mark.parametrize("strength", [800, 1300, 1800])
def test_a_newcomer_finds_their_level_in_fifteen_games(strength):
    rng, errors, later = Random(strength), [], []
    for _ in range(40):
        estimate = NEWCOMER
        for number in range(1, 31):
            rival = estimate.opponent(2200)
            won = rng.random() < 1 / (1 + 10 ** ((rival - strength) / 400))
            estimate = estimate.drifted(0).after(rival, won=won, lost=not won)
            errors += [abs(estimate.mean - strength)] * (number == 15)
            later += [won] * (number > 15)
    assert median(errors) < 150
    assert 0.4 <= fmean(later) <= 0.6
