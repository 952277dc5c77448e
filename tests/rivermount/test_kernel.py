"""The kernel against the plain rules."""

import re
from collections import Counter
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from citywright import CHANCE, new_game
from citywright.bots.learned import ready_evaluator
from citywright.jit.compiler import kernel, new_struct
from citywright.rivermount.kernel.codes import END, TAKE, TILES
from citywright.rivermount.kernel.evaluator import RivermountEvaluator
from citywright.rivermount.kernel.features import FEATURE_COUNT
from citywright.rivermount.kernel.moves import MOVES, list_moves
from citywright.rivermount.kernel.patterns import PATTERNS
from citywright.rivermount.kernel.position import POSITION, deal, play, seed_piles
from citywright.rivermount.kernel.translation import kernel_table, load_rules, plain_move
from citywright.rivermount.rules.edition import EDITIONS
from citywright.rivermount.rules.notation import Buy, Deal, Demand, End, Recover, Take
from citywright.rivermount.rules.pieces import BUILDINGS, SERVICES
from tests.bots.networks import noisy_weights, points_to_come, silent_weights, with_patterns
from tests.playing import played

STANDARD = (EDITIONS.folder / "standard-1.toml").read_text(encoding="utf-8")
# Crowds of Landmarks with few different tiles, piles that run out, and Goals of every scope.
OWNERS = EDITIONS.from_text(f"""
format = 1
game = "rivermount"
id = "crowded"
tiles = {["river:home+park", "mountains:home+shop", "grey:park+shop", "river:home+school"] * 15}
{re.search(r"(?ms)^services = .*?^]", STANDARD)[0].replace("copies = 3", "copies = 2", 9)}
goals = [
  {{ name = "A", points = 7, scope = "neighbours", colour = "green", holds = ["landmark"] }},
  {{ name = "B", points = 2, scope = "bank", river = ["landmark"] }},
  {{ name = "C", points = 3, scope = "facing", different = 2 }},
  {{ name = "D", points = 5, colour = "grey", full = true, without = ["school", "workshop"] }},
  {{ name = "E", points = 1, scope = "neighbours", mountains = ["landmark"] }},
  {{ name = "F", points = 11, alike = 2 }},
]
board = {{ north = ["green", "green", "green", "grey"], south = ["grey", "grey", "green", "grey"] }}
bag = {{ homes = 30, parks = 15, schools = 3, shops = 10, workshops = 0, landmarks = 60 }}
""")
MODES = [{"players": 2}, {"players": 3}, {"players": 4, "edition": OWNERS}]


@kernel
def legal_moves(position, moves):
    list_moves(position.table, moves)


@kernel
def play_and_deal(position, move, seed):
    seed_piles(position.table, seed)
    play(position, move)
    deal(position)


def dealt(seed, **options):
    state, rng = new_game("rivermount", **options), Random(seed)
    while state.actor == CHANCE:
        state = state.play(state.draw(rng))
    return state


def loaded(state):
    position = new_struct(POSITION)
    load_rules(position["rules"], state)
    position["table"] = kernel_table(state)
    return position


def kernel_moves(position, moves):
    legal_moves(position, moves)
    return moves["items"][: moves["count"]].tolist()


def counted(counts, names):
    return Counter(dict(zip(names, counts.tolist(), strict=False)))


def deal_in(supply, state):
    """The deal that the kernel made, which the plain rules refuse if it was not possible."""
    what, plain = state.deals[0], state.supply
    counts, names, before = {
        "row": (supply["rows"][len(plain.rows)], BUILDINGS, ()),
        "backup": (supply["backup"], BUILDINGS, ()),
        "tiles": (supply["revealed"], TILES, plain.revealed),
        "services": (supply["offer"], SERVICES, plain.offer),
        "extras": (supply["extras"], SERVICES, ()),
    }[what]
    return Deal(what, tuple((counted(counts, names) - Counter(before)).elements()))


def comparable(table):
    table = table.copy()
    table["cities"]["blocks"]["tiles"].sort()
    for pile in ("bag", "stack", "deck"):
        table[pile]["rng"]["state"] = 0
    return table


def lead_in_hand(state, seat):
    """As if every round still to come were scored on the cities as they stand."""
    totals = [sum(state.tally(s, round_).total for round_ in range(3)) for s in range(state.seats)]
    return totals[seat] - (sum(totals) - totals[seat]) / (state.seats - 1)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("options", MODES, ids=range(len(MODES)))
def test_a_game_played_in_the_kernel_has_the_same_moves_deals_and_scores(options, seed):
    rng, state, listed = Random(seed), dealt(seed, **options), new_struct(MOVES)
    position = loaded(state)
    while state.actor is not None:
        moves = kernel_moves(position, listed)
        assert Counter(map(plain_move, moves)) == Counter(state.legal_moves())
        verb = rng.choice(sorted({move % 16 for move in moves}))  # so that rare ones are played
        move = rng.choice([move for move in moves if move % 16 == verb])
        play_and_deal(position, move, rng.getrandbits(63))
        state = state.play(plain_move(move))
        while state.actor == CHANCE:
            state = state.play(deal_in(position["table"]["supply"], state))
        assert comparable(position["table"]) == comparable(kernel_table(state))
    lines = position["table"]["lines"][: state.seats].tolist()
    assert lines == [list(score.lines.values()) for score in state.scores()]


def test_a_short_deck_is_drawn_first_and_then_its_discards_at_true_odds():
    state, (last, common, rare) = dealt(1), SERVICES[:3]
    deck = replace(state.supply.deck, unseen=(last,), discards=(common, common, common, rare))
    state = replace(state, supply=replace(state.supply, deck=deck))
    position, drawn = loaded(state), Counter()
    demand = next(m for m in kernel_moves(position, new_struct(MOVES)) if plain_move(m) == Demand())
    for seed in range(400):
        position["table"] = kernel_table(state)
        play_and_deal(position, demand, seed << 8)
        drawn += counted(position["table"]["supply"]["extras"], SERVICES)
    assert drawn[last] == drawn[common] + drawn[rare] == 400
    assert 270 < drawn[common] < 330


@pytest.mark.parametrize("options", MODES, ids=range(len(MODES)))
def test_a_silent_network_values_a_legal_move_at_the_lead_in_hand(options):
    evaluator, state, rng = (
        RivermountEvaluator(silent_weights(FEATURE_COUNT)),
        dealt(3, **options),
        Random(3),
    )
    verbs = set()
    while state.actor is not None:
        if state.actor == CHANCE:
            state = state.play(state.draw(rng))
            continue
        values = evaluator.rank(state)
        for index in {int(values.argmax()), rng.randrange(len(values))}:
            move = evaluator.move(index)
            after = state.play(move)
            lead = lead_in_hand(state if move == End() else after, state.seat)
            if move == End() or not (move in (Demand(), Recover()) or after.city.boats[1:]):
                assert values[index] == pytest.approx(lead, abs=1e-3)
                verbs.add(type(move))
        state = state.play(evaluator.move(int(values.argmax())))
    assert verbs > {Take, Buy, End}


def test_demanding_residents_is_worth_its_mean_over_the_deck():
    evaluator = RivermountEvaluator(silent_weights(FEATURE_COUNT))
    state = played("rivermount", 1).states[-2]
    city = replace(state.city, boats=(0, 1), spent=(), services=(), tokens=1)
    worst = min(SERVICES, key=lambda service: min(map(city.count, service)))
    deck = replace(state.supply.deck, unseen=(*SERVICES, *SERVICES[:3]))
    supply = replace(state.supply, offer=(worst,) * 3, deck=deck)
    cities = tuple(city if other is state.city else other for other in state.cities)
    state = replace(state, cities=cities, supply=supply, actions=0)
    outcomes = []
    for place, one in enumerate(deck.unseen):
        for other in deck.unseen[:place]:
            shown = state.play(Demand()).play(Deal("extras", (one, other)))
            outcomes.append(
                max(lead_in_hand(shown.play(m), state.seat) for m in shown.legal_moves())
            )
    values = {evaluator.move(index): value for index, value in enumerate(evaluator.rank(state))}
    assert len(set(outcomes)) > 1
    assert values[Demand()] == pytest.approx(np.mean(outcomes), abs=1e-3)


def test_playouts_repeat_by_seed_and_leave_the_position_as_it_was():
    evaluator, seeds = (
        RivermountEvaluator(noisy_weights(FEATURE_COUNT)),
        np.arange(4, dtype=np.uint64),
    )
    evaluator.rank(dealt(2, players=3))
    first, nodes = evaluator.play_out(0, seeds, 12)
    evaluator.play_out(1, seeds, 12)
    assert evaluator.play_out(0, seeds[::-1].copy(), 12)[0].tolist() == first.tolist()[::-1]
    assert len(set(first.tolist())) == 4
    assert nodes > 12 * 3 * 2


def test_only_a_rough_playout_varies_with_its_seed_before_any_deal():
    """Nobody has a Boat in the first three turns, so nothing is dealt."""
    state, seeds = dealt(2, players=2), np.arange(24, dtype=np.uint64)
    evaluator = ready_evaluator(state)
    best = int(evaluator.rank(state).argmax())
    rough = evaluator.play_out(best, seeds, 2, rough=True)[0].tolist()
    assert len(set(rough)) > 1
    assert evaluator.play_out(best, seeds, 2, rough=True)[0].tolist() == rough
    assert len(set(evaluator.play_out(best, seeds, 2)[0].tolist())) == 1


@pytest.mark.parametrize("options", MODES, ids=range(len(MODES)))
def test_the_network_is_trained_on_the_features_and_patterns_that_it_plays_by(options):
    weights = with_patterns(noisy_weights(FEATURE_COUNT), PATTERNS, bags=4)
    evaluator, state = RivermountEvaluator(weights), dealt(3, **options)
    samples = evaluator.play_itself(state, 1)
    assert 0 < samples.bags.max() < PATTERNS
    while (move := evaluator.move((values := evaluator.rank(state)).argmax())) != End():
        state = state.play(move)
    to_come = points_to_come(weights, samples.features[0], samples.bags[0])
    assert values.max() == pytest.approx(lead_in_hand(state, state.seat) + to_come, abs=1e-3)


def test_a_playout_to_the_end_gives_the_lead_that_expert_reaches():
    history = played("rivermount", 4, ("expert",))
    last_deal = max(ply for ply, state in enumerate(history.states) if state.actor == CHANCE)
    state = history.states[last_deal + 1]
    evaluator = ready_evaluator(state)
    values, _ = evaluator.play_out(int(evaluator.rank(state).argmax()), np.zeros(1, np.uint64), 99)
    assert values[0] == lead_in_hand(history.state, state.seat)


def test_self_play_gives_a_sample_for_each_turn_and_reports_the_game():
    evaluator = RivermountEvaluator(noisy_weights(FEATURE_COUNT))
    report = evaluator.report(new_game("rivermount", players=3), 5)
    assert report.samples.features.shape == (3 * 27, FEATURE_COUNT)
    assert np.isfinite(report.samples.features).all()
    assert report.verbs[TAKE] == report.verbs[END] == 3 * 27
    assert report.goal_points.sum(axis=1).tolist() == report.lines[:, 0].tolist()
    assert report.samples.scores[report.winners[0]] == report.lines.sum(axis=1).max()
