import pytest

from citywright import CitywrightError, bots, new_game
from tests.playing import played


def test_an_unknown_bot_lists_the_bots():
    with pytest.raises(CitywrightError, match=r"Unknown bot 'best'.* random, novice.* greedy"):
        bots.create("best")


@pytest.mark.parametrize("limit", [{"seconds": 0}, {"seconds": "1"}, {"nodes": -5}])
def test_a_search_limit_is_a_number_above_zero(limit):
    with pytest.raises(CitywrightError, match="above 0"):
        bots.create("greedy", **limit)


def test_a_bot_does_not_move_for_chance_or_after_the_end():
    with pytest.raises(CitywrightError, match="chance"):
        bots.create("random").choose(new_game("akropolis"))
    with pytest.raises(CitywrightError, match="over"):
        bots.create("random").choose(played("akropolis", 1).state)
