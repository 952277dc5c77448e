"""Hints, verdicts, chances and the account of a game."""

import json
import pickle
import subprocess
import sys
from dataclasses import asdict, replace
from random import Random

import numpy as np
import pytest

from citywright import CHANCE, CitywrightError, bots, new_game
from citywright.akropolis.rules.notation import read_tile
from citywright.bots import coach
from citywright.bots.coach.chances import chances
from citywright.bots.coach.forecasts import forecast, luck
from citywright.bots.coach.judging import verdict_on
from citywright.bots.coach.playouts import Estimate, difference
from citywright.bots.coach.turns import is_choice
from citywright.bots.evaluator import TO_THE_END
from citywright.bots.learned import ready_evaluator
from citywright.core.history import History
from tests.akropolis.athena.test_turns import TAKE, rich
from tests.akropolis.positions import game, with_cities
from tests.playing import played

MODES = {
    "duel": ("akropolis", {"players": 2}),
    "three": ("akropolis", {"players": 3, "variants": ["markets"]}),
    "athena-solo": ("akropolis", {"players": 1, "athena": True}),
    "pantheon": ("akropolis", {"players": 2, "pantheon": True}),
    "rivermount": ("rivermount", {"players": 2}),
}
QUICK = 0.02


@pytest.fixture(scope="module", params=MODES)
def history(request):
    name, options = MODES[request.param]
    return played(name, 3, **options)


def last_turn():
    """Ada has the last turn. Her Garden Plaza is worth 3 × 9, and a Quarry tile nothing."""
    state = with_cities(game("deal G*QQ GQQ HHQ BHG"), "G@0,0^9", "Q@0,0", stones=(1, 0))
    tiles = read_tile("QQQ"), read_tile("G*QQ")
    return replace(state, site=replace(state.site, tiles=tiles, unseen=()), turn=34)


def judged(state, move):
    return coach.judge(coach.turns(History((state,)).play(move))[0])


def test_a_missed_plaza_is_a_blunder_with_its_reason():
    turn = judged(last_turn(), "take 1 Q@1,0 Q@2,0 Q@1,1")
    assert (turn.verdict, turn.loss, turn.error) == ("blunder", 27 - 1, 0)
    assert turn.better.moves[0].startswith("take 2")
    assert turn.better.reasons == ("It adds a Garden Plaza: +27 points for Gardens.",)
    assert turn.played.reasons == (
        "What it builds: about 27 points lost. "
        "The better turn adds a Garden Plaza: +27 points for Gardens.",
        "Everything else: about 1 point gained.",  # the Stone that it did not pay
        "Where the points go. At the end, on average: Player 1’s Gardens −27 (fewer stars).",
    )
    assert (turn.cause, len(turn.better.marks)) == ("plazas", 1)


def test_a_move_as_good_as_the_coachs_is_the_best_wherever_it_is_laid():
    for cells in ("G*@1,0 Q@2,0 Q@1,1", "G*@-1,0 Q@-2,0 Q@-1,-1"):
        turn = judged(last_turn(), f"take 2 {cells}")
        assert (turn.verdict, turn.loss, turn.better) == ("best", 0, None)
        assert turn.after == coach.Forecast((27, -27), (1, 0), error=0, spread=0)


def test_a_hint_gives_the_lead_that_the_rules_do():
    best, other = coach.hint(last_turn(), 2, names=["Ada"])
    assert (best.lead, other.lead, best.gain - other.gain, best.chance) == (27, 1, 26, 1)
    assert best.play.words.startswith("Ada takes Garden Plaza")


@pytest.mark.parametrize(
    ("loss", "error", "verdict"),
    [(-1, 2, "best"), (1, 0, "good"), (2.2, 0.3, "fair"), (4, 1, "inaccuracy"), (4, 2.1, "unclear"),
     (7, 1, "mistake"), (20, 1, "blunder"), (20, 11, "unclear")],
)  # fmt: skip
def test_there_is_no_verdict_inside_the_noise(loss, error, verdict):
    assert verdict_on(Estimate(loss, error)) == verdict


def test_shared_luck_cancels_and_horizons_that_disagree_are_noise():
    deals = np.array([[-30.0, 0, 50]] * 2)
    assert difference(np.array([deals + 4, deals])) == (4, 0)
    assert difference(np.array([deals + np.array([[2], [6]]), deals])) == (4, 2)


def test_any_legal_move_can_be_played_out(history):
    """Also those that the evaluator would never list, as random play makes them."""
    evaluator, rng = ready_evaluator(history.state), Random(1)
    for state in filter(is_choice, history.states):
        moves = state.legal_moves()
        for move in (moves[-1], *rng.choices(moves, k=2)):
            assert evaluator.move(evaluator.consider(state, move)) == move


def test_a_considered_move_plays_out_as_the_ranked_one_does(history):
    evaluator, seeds = ready_evaluator(history.state), np.arange(2, dtype=np.uint64)
    for state in list(filter(is_choice, history.states))[::7]:
        index = int(evaluator.rank(state).argmax())
        move, (ranked, _) = evaluator.move(index), evaluator.play_out(index, seeds, 1)
        assert evaluator.play_out(evaluator.consider(state, move), seeds, 1)[0] == pytest.approx(
            ranked
        )


def test_final_sheets_add_up_to_the_playouts_results(history):
    evaluator, seeds = ready_evaluator(history.state), np.arange(70, dtype=np.uint64)
    ply = coach.turns(history)[-3].ply
    index = int(evaluator.rank(history.states[ply]).argmax())
    sheets, _ = evaluator.final_sheets(index, seeds)
    totals = sum(sheets[line] for line in {n for s in history.state.scores() for n in s.lines})
    own = totals[:, history.states[ply].actor % totals.shape[1]]
    rivals = (totals.sum(axis=1) - own) / max(1, totals.shape[1] - 1)
    evaluator.rank(history.states[ply])  # Playouts reorder a City's spots, which can break a tie.
    assert evaluator.play_out(index, seeds, TO_THE_END)[0] == pytest.approx(own - rivals)


def test_a_final_sheet_tells_the_stars_and_height_of_a_line():
    state = last_turn()
    evaluator = ready_evaluator(state)
    sheets, _ = evaluator.final_sheets(int(evaluator.rank(state).argmax()), np.ones(1, np.uint64))
    figures = ("gardens", "gardens stars", "gardens height", "stones")
    assert [sheets[name][0, 0] for name in figures] == [3 * 9, 3, 9 - 1, 0]


@pytest.mark.parametrize("players", [1, 2])
def test_a_mini_tile_can_be_played_out(players):
    state = rich(players).play(TAKE)
    evaluator = ready_evaluator(state)
    for move in state.legal_moves()[::5]:
        assert evaluator.move(evaluator.consider(state, move)) == move


def test_turns_hold_every_move_up_to_the_last_choice(history):
    turns = coach.turns(history)
    moves = [move for turn in turns for move in (*turn.lead_in, *turn.moves)]
    assert moves == list(history.moves[: len(moves)])
    assert not any(map(is_choice, history.states[len(moves) :]))
    assert all(is_choice(history.states[turn.ply]) for turn in turns)


def test_hints_are_distinct_legal_and_reasoned(history):
    state = history.states[coach.turns(history)[6].ply]
    hints = coach.hint(state, effort=QUICK)
    ends = set()
    for hint in hints:
        line = History((state,))
        for move in hint.play.moves:
            line = line.play(move)
        ends.add(line.state)
        assert hint.play.reasons
    assert len(ends) == len(hints) > 1
    assert [hint.gain for hint in hints] == sorted((hint.gain for hint in hints), reverse=True)


def test_turns_are_judged_alone_and_repeatably_and_the_account_adds_up(history):
    turns = coach.turns(history)
    some = [turns[0], turns[len(turns) // 2], turns[-1]]
    judgements = [coach.judge(turn, seed=4, effort=QUICK) for turn in some]
    assert coach.judge(pickle.loads(pickle.dumps(some[1])), seed=4, effort=QUICK) == judgements[1]
    for turn in judgements:
        assert (turn.better is not None) == (turn.verdict in coach.FAULTS)
        assert turn.played.reasons
        assert turn.better is None or turn.better.reasons
    review = coach.summarize(history, reversed(judgements))
    totals = [score.total for score in history.state.scores()]
    rivals = min(history.state.targets.values()) if review.cooperative else np.mean(totals[1:])
    first = review.seats[0]
    assert first.lead == totals[0] - rivals
    assert first.start + first.deal + first.play + first.unexplained == pytest.approx(first.lead)
    assert [seat for seat, chance in enumerate(review.turns[-1].after.chances) if chance] == list(
        history.state.winners()
    )
    assert json.loads(json.dumps(asdict(review)))["turns"][0]["number"] == 1


def test_a_deal_of_the_plaza_that_one_player_needs_is_lucky():
    state = with_cities(game("deal G*QQ GQQ HHQ BHG"), "G@0,0^9", "Q@0,0", stones=(5, 0))
    unseen = tuple(sorted(map(read_tile, ["G*QQ", *["QQQ"] * 5])))
    site = replace(state.site, tiles=(read_tile("QQQ"),), unseen=unseen)
    before = replace(state, site=site, turn=30)
    assert before.actor == CHANCE
    # Dealt now, Ada moves first and takes it. In the last round Bo moves first, and may deny her.
    assert luck(before, before.play("deal G*QQ QQQ QQQ"), Random(1))[0] > 3
    assert luck(before, before.play("deal QQQ QQQ QQQ"), Random(1))[0] < -3


def test_chances_follow_the_normal_curve_and_add_up():
    assert chances([30, -30], 30, team=False) == pytest.approx([0.841, 0.159], abs=0.002)
    assert chances([0, 0, 0], 30, team=False) == pytest.approx([1 / 3] * 3)
    assert chances([-30.5, -30.5], 30, team=True) == pytest.approx([0.159] * 2, abs=0.001)


def test_a_player_who_is_out_counts_as_one_who_is_hopelessly_behind():
    hopeless = chances([10, -40, -1000], 30, team=False)
    assert chances([10, -40, 30], 30, team=False, out={2}) == pytest.approx(hopeless, abs=1e-6)
    assert chances([10, -10], 30, team=False, out={0}) == (0, 1)


def experts_totals(state, rng):
    expert = bots.create("expert")
    while state.actor is not None:
        state = state.play(state.draw(rng) if state.actor == CHANCE else expert.choose(state))
    return [score.total for score in state.scores()]


def assert_forecast_agrees_with_expert(state, playouts):
    said, rng = forecast(state, seed=0, effort=1), Random(1)
    totals = np.array([experts_totals(state, rng) for _ in range(playouts)])
    rivals = min(state.targets.values()) if hasattr(state, "targets") else totals[:, 1:].mean(1)
    leads = totals[:, 0] - rivals
    error = np.hypot(said.error, leads.std(ddof=1) / playouts**0.5)
    assert abs(said.leads[0] - leads.mean()) <= 3 * error
    assert said.error < leads.std(ddof=1)
    return said


def test_a_forecast_agrees_with_experts_playouts(history):
    turns = coach.turns(history)
    assert_forecast_agrees_with_expert(history.states[turns[len(turns) // 2].ply], playouts=12)


def test_a_forecast_sees_what_the_network_misses_in_solo_athena():
    """On this deal the network expects a win by 20 points, and ``expert`` more often loses."""
    start = new_game("akropolis", players=1, athena=True, opponent="callicrates")
    state = History((start,)).dealt("3").state
    assert assert_forecast_agrees_with_expert(state, playouts=24).chances[0] < 0.5


def test_what_cannot_be_done_is_refused():
    with pytest.raises(CitywrightError, match="No player is to move"):
        coach.hint(new_game("rivermount"))
    with pytest.raises(CitywrightError, match="1 to 8 hints"):
        coach.hint(last_turn(), 0)
    with pytest.raises(CitywrightError, match="effort is above 0"):
        coach.review(History((last_turn(),)), effort=float("nan"))


def test_the_results_and_the_summary_load_no_numba():
    code = (
        "import sys; from citywright.bots import coach; from tests.playing import played;"
        "history = played('rivermount', 1); coach.turns(history); coach.summarize(history, []);"
        "print({'numba', 'numpy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
