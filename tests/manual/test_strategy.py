"""The strategy pages say what their figures show. After a new measurement, mend what fails here."""

import json
from statistics import fmean

import pytest

from benchmarks import strategy


def data(game):
    return json.loads(strategy.data_path(game).read_text("utf-8"))


def means(game, name):
    """By column, without those that were too rare."""
    return {column: it[0] for column, it in data(game)["figures"][name].items() if it}


def in_round(name, number):
    return fmean(v for column, v in means("rivermount", name).items() if str(number) in column)


@pytest.mark.parametrize("game", strategy.STUDIES)
def test_the_manual_has_the_pages_figures(game):
    assert strategy.manual_tables(game, data(game)) in strategy.manual_path(game).read_text("utf-8")


def test_a_game_counts_once_in_an_interval():
    games = [[("stone", "1–3", value)] * 9 for value in [1, 3] * 8]
    # Sixteen values that lie 1 from their mean: 1.96 × √(16/15) / √16.
    assert strategy.figures(games) == {"stone": {"1–3": [2, 0.5]}}
    assert strategy.figures(games[:14]) == {"stone": {"1–3": None}}


def test_fill_blocks_early():
    assert min(means("rivermount", "boat").values()) > 2
    assert in_round("boat", 1) > 2 * in_round("boat", 3)


def test_buy_a_service_before_the_round_is_scored():
    first, second, third = (in_round("service", number) for number in (1, 2, 3))
    assert min(first - second, second - third) >= 4
    service = means("rivermount", "service")
    assert all(abs(service[f"Early {n}"] - service[f"Late {n}"]) < 2 for n in (2, 3))


def test_an_action_should_gain_a_few_points():
    token, boat = means("rivermount", "token"), means("rivermount", "boat")
    assert in_round("token", 1) > in_round("token", 2) > in_round("token", 3)
    assert 1 <= token["Late 3"] < 2
    assert all(2 * token[stage] < boat[stage] for stage in boat)


def test_keep_tokens_for_the_last_round():
    assert in_round("actions", 3) > 2 * in_round("actions", 1)


def test_a_stone_is_worth_more_than_its_point():
    *most, last = means("akropolis", "stone").values()
    assert fmean(most) > max(2, last)


def test_a_star_gains_worth_as_a_stone_loses_it():
    star, stone = ([*means("akropolis", name).values()] for name in ("star", "stone"))
    assert fmean(star[:3]) < min(fmean(stone[:3]), fmean(star[3:]))
    assert fmean(star[3:]) > fmean(stone[3:])


def test_plazas_are_not_alike():
    plazas = means("akropolis", "plaza").values()
    assert max(plazas) >= 1.5 * min(plazas)


def test_start_upward_early_and_keep_it_up():
    first, *rest = means("akropolis", "raised").values()
    assert first >= 20
    assert fmean(rest) > 100 / 3


def test_build_upward_over_quarries():
    covering = means("akropolis", "covering")
    assert covering.pop("0") < min(0, fmean(covering.values()) - 2)
