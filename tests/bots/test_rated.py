from itertools import pairwise
from random import Random

import msgspec
import pytest

from citywright import bots, new_game
from citywright.bots import ladder
from citywright.bots.arena import Match
from citywright.bots.evaluator import dealt
from citywright.bots.rated.attention import how_many
from citywright.bots.rated.levels import move_at, nodes_at
from citywright.bots.rated.scale import GREEDY, LOWEST, Level, Scale, scale_of
from citywright.cli.seats import new_seats, resumed_seats
from citywright.core.errors import OptionError
from citywright.games import mode_of
from citywright.tables import bot_jobs
from tests.playing import played

MODES = {
    "akropolis": ("akropolis", {}),
    "athena": ("akropolis", {"athena": True}),
    "pantheon": ("akropolis", {"pantheon": True}),
    "rivermount": ("rivermount", {}),
}
every_mode = pytest.mark.parametrize(("game", "options"), MODES.values(), ids=MODES)


def opening(game, **options):
    return dealt(new_game(game, **options), Random(1))


@every_mode
def test_every_rating_has_a_level_and_skill_rises_with_it(game, options):
    scale = scale_of(mode_of(opening(game, **options)))
    levels = [scale.level(rating) for rating in range(LOWEST, scale.highest + 1)]
    order = [(list(scale.measured).index(method), skill) for method, skill in levels]
    assert all(lower < higher for lower, higher in pairwise(order))
    assert scale.level(GREEDY) == ("formula", 1)
    assert scale.level(GREEDY + 1).method == "network"
    assert scale.named["greedy"] == GREEDY < scale.named["expert"] <= scale.named["master"]


def test_a_rating_between_two_measured_ones_has_a_skill_between_theirs():
    text = """{"version": 1, "highest": 1500, "named": {}, "measured":
        {"formula": [[0, 400], [0.5, 1000], [1, 1200]], "network": [[0, 1100], [1, 1500]]}}"""
    scale = msgspec.json.decode(text, type=Scale)
    assert scale.level(700) == ("formula", 0.25)
    assert scale.level(1150) == ("formula", 0.875)
    assert scale.level(1400) == ("network", 0.75)


@pytest.mark.parametrize(
    ("game", "options"),
    [
        *MODES.values(),
        ("akropolis", {"players": 1, "athena": True}),
        ("rivermount", {"players": 4}),
    ],
)
def test_the_weakest_and_a_middling_bot_play_a_whole_game(game, options):
    names = ["rated-600", "rated-1300"]
    assert all(score.total > 0 for score in played(game, 3, names, **options).state.scores())


def test_a_seed_repeats_a_rated_bot_and_a_search_ignores_the_clock():
    state = opening("rivermount")
    for rating in (700, 1300, scale_of(mode_of(state)).highest):
        limits = ({}, {"seconds": 1e-9})
        moves = {bots.create(f"rated-{rating}", seed=5, **x).choose(state) for x in limits}
        assert len(moves) == 1
    assert nodes_at(0) == 1


@pytest.mark.parametrize("game", ["akropolis", "rivermount"])
def test_a_lapse_of_the_network_is_bounded_and_shrinks_with_skill(game):
    states = [s for s in played(game, 2, ["expert"]).states[:60] if s.actor in (0, 1)]
    widest, rng = mode_of(states[0]).load("strategies").WIDEST_MISS, Random(0)
    lost = {0: [], 0.7: [], 1: []}
    for state in states:
        values = dict(bots.evaluate(state))
        for skill, losses in lost.items():
            move = move_at(Level("network", skill), state, rng)
            losses.append(max(values.values()) - values[move])
            assert losses[-1] <= (1 - skill) * widest + 1e-3
    assert sum(lost[0]) > sum(lost[0.7]) > sum(lost[1]) == 0


def test_attention_runs_from_the_fewest_to_all():
    rng = Random(0)
    assert [how_many(64, 4, skill, rng) for skill in (0, 0.5, 1)] == [4, 16, 64]
    assert how_many(3, 4, 0, rng) == 3


@pytest.mark.parametrize("name", ["rated-599", "rated-9000"])
def test_a_rating_that_no_game_has_is_refused_with_the_range(name):
    with pytest.raises(OptionError, match=rf"from 600 to \d+, not {name[6:]}"):
        bots.create(name)
    with pytest.raises(OptionError, match="from 600"):
        new_seats([name], 2, "secret")


@pytest.mark.parametrize("name", ["rated-", "rated-1400.5", "rated-01400", "rated-" + "9" * 5000])
def test_a_misspelt_rating_is_an_unknown_bot(name):
    with pytest.raises(OptionError, match=r"Unknown bot.* rated-N"):
        bots.create(name)


def test_a_mode_refuses_a_rating_above_its_own_highest_but_a_stored_game_plays_on(monkeypatch):
    state = opening("rivermount")
    lower = msgspec.structs.replace(scale_of(mode_of(state)), highest=1000)
    own = {mode_of(state): lower}
    monkeypatch.setattr(ladder, "scale_of", lambda mode: own.get(mode) or scale_of(mode))
    with pytest.raises(OptionError, match=r"In Rivermount, .* from 600 to 1000, not 1100"):
        bots.create("rated-1100").choose(state)
    with pytest.raises(OptionError, match="to 1000"):
        Match.of("rivermount", ["rated-1100", "greedy"])
    assert bot_jobs.choose("rated-1100", 1, state) == bot_jobs.choose("rated-1000", 1, state)


def test_the_terminal_seats_a_rated_bot_again_from_its_record():
    names = [seat.name for seat in new_seats(["Rated 5", "rated-900", "Rated-900"], 3, "secret")]
    assert names == ["Rated 5", "Rated 900", "Rated 900 2"]
    again = resumed_seats([], names, "secret")
    assert [seat.bot and seat.bot.name for seat in again] == [None, "rated-900", "rated-900"]
