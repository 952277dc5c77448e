"""Every sentence of the coach's is true, and every figure is the sheet's net change."""

import re
from random import Random

import pytest

from citywright import bots
from citywright.bots import coach
from citywright.bots.coach.profiles import profile_for
from citywright.bots.coach_profile import LastMove
from citywright.games import find_game
from tests.bots.claims import NAMES, akropolis, holds, rivermount
from tests.bots.claims.losses import HEAD, is_fact, turn_by, turn_of
from tests.playing import played

CLAIMS = {"akropolis": akropolis.CLAIMS, "rivermount": rivermount.CLAIMS}
VARIANTS = ["houses", "markets", "barracks", "temples", "gardens"]
MODES = {
    "duel": ("akropolis", {}),
    "three-variants": ("akropolis", {"players": 3, "variants": VARIANTS}),
    "four": ("akropolis", {"players": 4}),
    "long-variants": ("akropolis", {"long": True, "variants": VARIANTS}),
    "hippodamos": ("akropolis", {"players": 1}),
    "metagenes-variants": (
        "akropolis",
        {"players": 1, "opponent": "metagenes", "variants": VARIANTS},
    ),
    "athena-variants": ("akropolis", {"athena": True, "variants": VARIANTS}),
    "callicrates-athena": ("akropolis", {"players": 1, "opponent": "callicrates", "athena": True}),
    "corinth": ("akropolis", {"players": 1, "pantheon": True}),
    "sparta": ("akropolis", {"players": 2, "pantheon": True, "scenario": "sparta"}),
    "athens": ("akropolis", {"players": 3, "pantheon": True, "scenario": "athens"}),
    "rivermount": ("rivermount", {}),
    "rivermount-three": ("rivermount", {"players": 3}),
}
SEEDS = [1]


def facts(turn):
    moves = list(map(find_game(turn.before.setup.game).read_move, turn.moves))
    found = profile_for(turn.before).facts(turn.before, moves, turn.after, NAMES)
    return {fact.topic: fact for fact in found}


def is_true(sentence, turn):
    return holds(CLAIMS[turn.before.setup.game], sentence.removesuffix("."), turn)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("mode", MODES)
def test_every_fact_about_a_turn_is_true(mode, seed):
    """Of ``expert``'s turn and a random one."""
    game, options = MODES[mode]
    history, random = played(game, seed, ("expert",), **options), bots.create("random", seed=seed)
    for each in coach.turns(history):
        state = history.states[each.ply]
        for turn in (turn_of(state, each.moves), turn_by(random, state)):
            said = [fact.sentence for fact in facts(turn).values()]
            assert [one for one in said if not is_true(one, turn)] == [], turn.moves
            assert not any(re.match(r"It \w+( the \w+)? no ", one) for one in said)
            assert {fact.cause for fact in facts(turn).values()} <= {"", *coach.causes(state)}


@pytest.mark.parametrize(
    "mode", ["duel", "three-variants", "callicrates-athena", "sparta", "rivermount"]
)
def test_what_sets_two_turns_apart_is_true(mode):
    """Whichever of the two the playouts might find the better."""
    game, options = MODES[mode]
    history, random = played(game, 1, ("greedy",), **options), bots.create("random", seed=1)
    read, told = find_game(game).read_move, set()
    for each in coach.turns(history):
        state = history.states[each.ply]
        pair = turn_of(state, each.moves), turn_by(random, state)
        for own, other in (pair, pair[::-1]):
            ends = [
                LastMove(turn_of(state, t.moves[:-1]).after, read(t.moves[-1]), t.after)
                for t in (own, other)
            ]
            for what_if in profile_for(state).what_ifs:
                if fact := what_if.tell(state.actor, *ends, NAMES):
                    told.add(what_if)
                    said = f"{fact.sentence} {fact.outlook}".rstrip(". ").split(". ")
                    assert [one for one in said if not is_fact(one, own, other)] == []
    assert told == set(profile_for(state).what_ifs)


@pytest.mark.parametrize("mode", ["duel", "callicrates-athena", "sparta", "rivermount"])
def test_the_reasons_of_hints_and_reviews_are_true_of_their_whole_plays(mode):
    """Their figures need more playouts than a test has time for: see benchmarks/coach.py."""
    game, options = MODES[mode]
    history = played(game, 1, ("novice",), **options)
    for each in Random(1).sample(coach.turns(history, NAMES), 2):
        state, judged = history.states[each.ply], coach.judge(each, effort=0.02)
        hints = [hint.play for hint in coach.hint(state, names=NAMES, effort=0.02)]
        for play in (*hints, judged.better or judged.played):
            turn = turn_of(state, play.moves)
            assert [one for one in play.reasons if not is_true(one, turn)] == [], play.moves
        if judged.better:
            turns = [turn_of(state, play.moves) for play in (judged.played, judged.better)]
            parts = [one for one in judged.played.reasons if re.match(HEAD, one)]
            said = [one for part in parts for one in part.removesuffix(".").split(". ")[1:]]
            assert parts
            assert [one for one in said if not is_fact(one, *turns)] == [], judged.played.moves
