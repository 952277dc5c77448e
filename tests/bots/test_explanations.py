"""Why a turn lost points, and the story of a game. The figures are worked out from the rules."""

from dataclasses import replace

import numpy as np
import pytest

from citywright import CitywrightError, new_game
from citywright.akropolis.rules.notation import read_tile
from citywright.bots import coach
from citywright.bots.coach import explaining, phrases
from citywright.bots.coach.explaining import Topic
from citywright.bots.coach_profile import Fact
from citywright.core.figures import NOTED
from citywright.core.history import History
from tests.akropolis.positions import game, with_cities
from tests.bots.claims.losses import audit
from tests.playing import played

NAMES = ("Ada", "Bo")
FLAT = "Q@1,0 Q@2,0 Q@1,1"


def ending(site, own, rival, stones):
    """The last round, with Ada to move."""
    state = with_cities(game("deal G*QQ GQQ HHQ BHG"), own, rival, stones=stones)
    tiles = tuple(map(read_tile, site.split()))
    return replace(state, site=replace(state.site, tiles=tiles, unseen=()), turn=32)


def last_stone():
    """Ada has two turns. Bo, with no Stone, must take the first tile, so the Garden Plaza is the
    second when she moves again, and worth 3 × 9 if she can pay for it."""
    state = ending("QQQ QQQ QQQ G*QQ", "G@0,0^9", "Q@0,0^9", stones=(1, 0))
    return state, coach.compare(state, [f"take 1 {FLAT}"], [f"take 2 {FLAT}"], names=NAMES)


def test_the_last_stone_costs_the_tile_that_it_would_have_bought():
    _, found = last_stone()
    assert (found.verdict, found.loss, found.cause, found.share) == ("blunder", 27, "stones", 1)
    assert found.played.reasons == (
        "Stones: about 27 points lost. It leaves Ada 0 Stones, where the better turn leaves 1. "
        "Next turn Ada can afford 1 of the 2 tiles, in place of 2. "
        "The tiles still to come hold 1 Plaza.",
        "Where the points go. At the end, on average: Ada’s Gardens −27 (fewer stars).",
    )


def test_a_plaza_left_to_the_rival_is_lost_on_their_line():
    state = ending("QQQ G*QQ QQQ", "Q@0,0^9", "G@0,0^5", stones=(1, 0))
    denial = "take 2 G*@1,0 Q@2,0 Q@1,1"
    found = coach.compare(state, [denial], [f"take 1 {FLAT}"], names=NAMES)
    assert (found.loss, found.cause, found.played.marks) == (3 * 5 - 1, "denial", ("tile G*QQ",))
    assert found.played.reasons == (
        "What it leaves: about 15 points lost. It leaves Garden Plaza–Quarry–Quarry on offer, "
        "where the better turn leaves Quarry–Quarry–Quarry. Bo moves next, and can take it for "
        "free. Its Garden Plaza is worth 15 points to Bo at once.",
        "Everything else: about 1 point gained.",  # the Stone that it did not pay
        "Where the points go. At the end, on average: Bo’s Gardens +15 (more stars).",
    )


def test_a_turn_that_is_no_worse_has_no_cause():
    state, _ = last_stone()
    found = coach.compare(state, [f"take 2 {FLAT}"], [f"take 1 {FLAT}"])
    assert (found.verdict, found.loss, found.cause) == ("best", -27, None)
    with pytest.raises(CitywrightError, match="costs 2 Stones"):
        coach.compare(state, [f"take 3 {FLAT}"], [])


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("about 27 points", "about 7 points"),
        ("Stones: about", "What it leaves: about"),
        ("Ada 0 Stones", "Ada 1 Stone"),
        ("afford 1 of the 2", "afford 1 of the 4"),
        ("Ada’s Gardens", "Ada’s Markets"),
        ("fewer stars", "more stars"),
    ],
)
def test_the_audit_finds_what_is_untrue(true, false):
    state, found = last_stone()
    rng = np.random.default_rng(0)
    assert audit(state, found.played, found.better, 6, rng)[1:4] == ([], 1, 1)
    lie = replace(found.played, reasons=[one.replace(true, false) for one in found.played.reasons])
    assert len(audit(state, lie, found.better, 6, rng).untrue) == 1


def judged(number, loss, lead, cause, error=0):
    play, seat = coach.Play(("",), "", ()), (number - 1) % 2
    odds = coach.Forecast((lead, -lead), (0.5, 0.5), error, spread=16)
    verdict = "mistake" if cause else "best"
    figures = loss, 0.5, 0, play, play if cause else None, 0, (0, 0), (0, 0)
    return coach.Judgement(number, number, seat, verdict, *figures, odds, odds, cause)


def test_the_chances_fall_by_a_fault_and_keep_steady_between_noisy_forecasts():
    # The game is level until Ada loses 8 points, half of the spread. Each forecast is 5 out.
    level = [judged(n, 0, 5 * (-1) ** (n + 1), None, error=5) for n in range(1, 11)]
    turns = [*level, judged(11, 8, -8 + 5, "stones", error=5)]
    history = played("akropolis", 1)
    unfinished = History(history.states[:20], history.moves[:19])
    *_, calm, fault = coach.summarize(unfinished, turns, NAMES).turns
    assert calm.before == calm.after
    assert calm.after.chances[0] == pytest.approx(0.5, abs=0.02)
    assert fault.before.chances[0] == pytest.approx(0.5, abs=0.02)
    assert fault.after.chances[0] == pytest.approx(0.31, abs=0.02)
    assert fault.chance_lost == round(fault.before.chances[0] - fault.after.chances[0], 3)


def test_the_story_tells_the_turn_that_moved_the_chances_the_habit_and_the_line():
    history = played("akropolis", 1)
    end = with_cities(
        history.state, "M@0,0^5 M*@5,5 G@9,9^4 G*@3,3", "M@0,0^9 M*@5,5 M*@7,7", stones=(1, 2)
    )
    history = History((*history.states[:-1], end), history.moves)
    turns = [
        judged(1, 7, -10.3, "markets"),
        judged(2, 0, -10.3, None),
        judged(3, 9, -25, "stones"),
        judged(5, 18, -80, "stones"),
        judged(6, 0, -80, None),
    ]
    review = coach.summarize(history, turns, NAMES)
    assert (review.turning_points, review.protagonist) == ((1, 3, 5), 0)
    assert [seat.costliest for seat in review.seats] == [1, None]
    assert review.seats[0].story == (
        "Turn 1 left Ada’s chances at 26% in place of 42%, losing 7 points by getting too little "
        "from Markets.",
        "One habit cost Ada 27 points, in turns 3 and 5: running short of Stones.",
        "Markets decided it, 10 for Ada to 36 for Bo, with 15 between their totals.",
    )
    assert (
        phrases.cost(review.turns[0])
        == "It lost 7.0 ± 1.0 points, and left the chances at 26% in place of 42%."
    )
    assert phrases.cost(review.turns[3]) == "It lost 18.0 ± 1.0 points."


@pytest.mark.parametrize(
    ("name", "options", "mark"),
    [
        ("akropolis", {}, "0,0"),
        ("akropolis", {"athena": True}, "0,0"),
        ("akropolis", {"pantheon": True}, "Capital 0,0"),
        ("rivermount", {}, "block 8"),
    ],
)
def test_a_picture_outlines_the_places_that_are_marked(name, options, mark):
    state = History((new_game(name, players=2, **options),)).dealt("1").state
    move = next(move for move in state.legal_moves() if str(move).startswith(("take", "capital")))
    assert NOTED not in state.svg(move, marks=["tile QQQ"])
    assert state.svg(move, marks=[mark]).count(NOTED) == 1


def test_room_to_build_is_the_cause_of_what_the_next_turn_scores_there():
    few, more = (Fact("room", n, f"It leaves {n}.", "height", standing=True) for n in (1, 3))
    later = Fact("H", 9, "It adds a House.", "houses", "houses")
    part = explaining._built(10, [Topic(2, more, few)], [Topic(9, later, None)])
    assert part.cause == "height"
    assert part.sentences[:2] == ("It leaves 1.", "The better turn leaves 3.")


def test_a_loss_that_the_board_does_not_show_is_told_so_and_has_no_cause():
    part = explaining._built(5, [], [])
    assert (part.cause, part.sentences) == ("", (explaining.UNSEEN,))
