import os
import subprocess
import sys

from tests.playing import played


def deals(history):
    return [move for move in history.moves if move.startswith("deal")]


def test_the_secret_fixes_the_deals_whatever_is_played():
    random, novice = played("akropolis", 5), played("akropolis", 5, ("novice",))
    assert random.moves != novice.moves
    assert deals(random) == deals(novice) != deals(played("akropolis", 6))


def test_taking_a_move_back_cannot_reroll_a_deal():
    history = played("akropolis", 5)
    before = history.until(3)  # the opening deal and two takes
    again = before.play(before.state.legal_moves()[-1]).dealt("5")
    assert deals(again) == deals(history)[:2]


def test_a_seeded_game_is_the_same_in_any_process():
    code = (
        "from tests.playing import played;"
        "print(*played('akropolis', 5, ('novice', 'random')).moves)"
    )
    other = subprocess.check_output(
        [sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": "123"}, text=True
    )
    assert other.strip() == " ".join(played("akropolis", 5, ("novice", "random")).moves)
