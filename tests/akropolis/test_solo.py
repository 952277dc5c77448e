from dataclasses import replace

import pytest

from citywright import IllegalMove
from tests.akropolis.positions import game

FIRST_TILE = "take 1 G@1,1 Q@2,1 Q@1,2"


def his_lines(heap, opponent="hippodamos", variants=()):
    state = game(players=1, opponent=opponent, variants=variants)
    return replace(state, heap=tuple(heap.split())).scores()[1].lines


def test_the_architect_starts_with_a_starting_tile_and_two_stones():
    state = game(players=1)
    assert (state.stones, state.heap) == ((1, 2), ("H*", "Q", "Q", "Q"))


@pytest.mark.parametrize(
    ("rest", "stones", "move"),
    [
        ("HHQ BQM* G*QQ", 2, "take 2"),
        ("HHQ MQT G*QQ", 2, "take 3"),
        ("HHQ MQT G*QQ", 1, "take 1"),
        ("HHQ MQT BHG", 2, "take 1"),
    ],
)
def test_he_takes_the_cheapest_plaza_that_he_can_afford_else_the_first_tile(rest, stones, move):
    state = replace(game(f"deal GQQ {rest}", FIRST_TILE, players=1), stones=(1, stones))
    assert [str(move) for move in state.legal_moves()] == [move]


@pytest.mark.parametrize("move", ["take 1", "take 2 B@1,1 Q@2,1 M*@1,2"])
def test_he_has_no_other_move(move):
    with pytest.raises(IllegalMove, match="His move is 'take 2'"):
        game("deal GQQ HHQ BQM* G*QQ", FIRST_TILE, move, players=1)


def test_your_stones_go_to_him_and_his_to_the_reserve():
    state = game("deal HHQ GQQ MQT BQM*", "take 2 G@1,1 Q@2,1 Q@1,2", players=1)
    assert state.stones == (0, 3)
    after = state.play("take 3")
    assert (after.stones, after.heap) == ((0, 1), ("B", "H*", "M*", "Q", "Q", "Q", "Q"))


@pytest.mark.parametrize(
    ("opponent", "level"), [("hippodamos", 1), ("metagenes", 1), ("callicrates", 2)]
)
def test_every_district_in_his_heap_counts_at_his_level(opponent, level):
    lines = his_lines("H H H H* M M M* B B* T T* T* G G*", opponent)
    districts = [lines[line] for line in ("houses", "markets", "barracks", "temples", "gardens")]
    assert districts == [level * points for points in (3 * 1, 2 * 2, 1 * 2, 1 * 4, 1 * 3)]
    assert ("quarries" in lines) == (opponent == "metagenes")


def test_metagenes_scores_two_for_each_quarry_the_starting_three_included():
    lines = game(players=1, opponent="metagenes").scores()[1].lines
    assert list(lines.items())[-2:] == [("quarries", 6), ("stones", 2)]


@pytest.mark.parametrize(
    ("line", "heap", "opponent", "points"),
    [
        ("barracks", "B B*", "hippodamos", 2 * 2),
        ("gardens", "G G*", "hippodamos", 2 * 3),
        ("houses", "H " * 9 + "H*", "hippodamos", 9),
        ("houses", "H " * 10 + "H*", "hippodamos", 20),
        ("houses", "H " * 5 + "H*", "callicrates", 20),
        ("temples", "T T*", "metagenes", 1 * 2),
        ("temples", "T T*", "callicrates", 4 * 2),
        ("markets", "M M M M M*", "hippodamos", (4 + 3) * 2),
        ("markets", "M M M M M* M*", "hippodamos", (4 + 4) * 4),
    ],
)
def test_how_variants_double_his_districts(line, heap, opponent, points):
    assert his_lines(heap, opponent, [line])[line] == points
