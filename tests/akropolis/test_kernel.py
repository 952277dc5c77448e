"""The kernel against the plain rules."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from citywright import CHANCE, new_game
from citywright.akropolis import City
from citywright.akropolis.kernel import grid
from citywright.akropolis.kernel.evaluator import AkropolisEvaluator
from citywright.akropolis.kernel.features import feature_count
from citywright.akropolis.kernel.patterns import PATTERNS
from citywright.akropolis.kernel.position import POSITION, play, score
from citywright.akropolis.kernel.translation import kernel_move, load_position
from citywright.akropolis.rules.edition import EDITIONS
from citywright.bots.kernel.playouts import RANK
from citywright.jit.compiler import kernel, new_struct
from tests.akropolis.modes import ALL_VARIANTS
from tests.bots.networks import noisy_weights, points_to_come, silent_weights, with_patterns
from tests.playing import played

STANDARD = (EDITIONS.folder / "standard-1.toml").read_text(encoding="utf-8")
OWNERS = EDITIONS.from_text(
    STANDARD.replace('"HHQ"', '"MMM"')
    .replace("gardens = 3", "gardens = 5")
    .replace("[0, 1, 2, 3, 4, 5]", "[0, 0, 2, 2, 3, 9]")
)
MODES = [
    {"players": 2},
    {"players": 2, "long": True, "variants": ALL_VARIANTS},
    {"players": 3, "variants": ("houses", "barracks"), "edition": OWNERS},
    {"players": 4, "variants": ("markets", "temples", "gardens")},
    {"players": 1, "opponent": "metagenes", "variants": ALL_VARIANTS},
    {"players": 1, "opponent": "callicrates", "variants": ALL_VARIANTS},
]
SILENT = silent_weights(feature_count(4))

play_move, total = kernel(play), kernel(score)


def anywhere(state, rng):
    return rng.choice(state.legal_moves())


def upward(state, rng):
    moves = rng.sample(state.legal_moves(), min(30, len(state.legal_moves())))
    return max(moves, key=lambda move: move.spot and state.cities[state.actor].level(move.spot[0]))


def in_a_line(state, rng):
    """Seats run off in different directions, as far as the tiles reach."""
    dq, dr = ((1, 0), (-1, -1), (0, 1), (1, -1))[state.actor]
    return max(
        state.legal_moves(), key=lambda m: (sum(q * dq + r * dr for q, r in m.spot), rng.random())
    )


def lead(state, seat):
    totals = [sheet.total for sheet in state.scores()]
    return totals[seat] - (sum(totals) - totals[seat]) / (len(totals) - 1)


def check_playouts(evaluator, state):
    def ranking():
        """Of the position as it stands, where ``rank`` would load it afresh."""
        return dict(zip(*evaluator._ranking(evaluator._run(RANK)), strict=True))

    outcomes = []
    for _ in range(2):
        evaluator.rank(state)
        before = ranking()
        outcomes.append(list(evaluator.play_out(0, np.arange(3, dtype=np.uint64), 100)[0]))
        assert ranking() == pytest.approx(before, abs=1e-3)
    assert len(set(outcomes[0])) > 1
    assert outcomes[0] == outcomes[1]


def spots_of(city):
    return sorted(grid.spot_cells(spot) for spot in city["spots"][: city["spot_count"]])


@pytest.mark.parametrize("style", [anywhere, upward, in_a_line])
@pytest.mark.parametrize("options", MODES, ids=range(len(MODES)))
def test_a_game_played_in_the_kernel_keeps_the_same_spots_stones_and_scores(options, style):
    rng, state, position = Random(1), new_game("akropolis", **options), new_struct(POSITION)
    load_position(position, state)
    tiles, table = list(state.site.unseen), position["table"]
    while state.actor is not None:
        if state.actor == CHANCE:
            state = state.play(state.draw(rng))
            table["site_count"] = len(state.site.tiles)
            table["site"][: len(state.site.tiles)] = list(map(tiles.index, state.site.tiles))
            continue
        move = style(state, rng)
        play_move(position, kernel_move(state, move))
        state = state.play(move)
        assert tuple(table["stones"][: state.seats]) == state.stones
        for seat, sheet in enumerate(state.scores()):
            assert total(position, seat) == sheet.total
        for city, plain in zip(position["cities"], state.cities, strict=False):
            assert spots_of(city) == list(plain.spots())
    if style is in_a_line:
        assert max(q for q, _ in state.cities[0].hexes) > 20


@pytest.mark.parametrize("style", [anywhere, upward, in_a_line])
@pytest.mark.parametrize("options", MODES, ids=range(len(MODES)))
def test_the_evaluator_ranks_exactly_the_legal_moves_by_their_true_lead(options, style):
    rng, state, evaluator = Random(2), new_game("akropolis", **options), AkropolisEvaluator(SILENT)
    while state.actor is not None:
        if state.actor == CHANCE:
            state = state.play(state.draw(rng))
            continue
        if state.turn % 7 == 0 and len(state.legal_moves()) > 1:
            values = evaluator.rank(state)
            moves = [evaluator.move(index) for index in range(len(values))]
            assert sorted(moves) == sorted(state.legal_moves())
            for index in rng.sample(range(len(moves)), 25):
                after = state.play(moves[index])
                assert values[index] == pytest.approx(lead(after, state.actor), abs=1e-3)
        state = state.play(style(state, rng))


def test_every_move_that_closes_or_fills_a_lake_is_scored_so():
    ring = "B@0,0 G@1,0 B*@2,0 B@3,0 G*@3,1 G@2,2 T@1,3 T*@0,4 B@-1,4 G@-2,4 B@-2,3 G@-2,2"
    start = new_game("akropolis", variants=ALL_VARIANTS).play("deal BHG BQT GQQ HHQ")
    for text in (ring, f"{ring} Q@-1,1"):
        state = replace(start, cities=(City.parse(text), start.cities[1]))
        evaluator = AkropolisEvaluator(SILENT)
        values = evaluator.rank(state)
        after = [state.play(evaluator.move(index)) for index in range(len(values))]
        assert len({state.cities[0].lakes for state in after}) > 3
        assert list(values) == [lead(state, 0) for state in after]


@pytest.mark.parametrize("options", MODES, ids=range(len(MODES)))
def test_playouts_repeat_and_leave_the_position_as_it_was(options):
    state = played("akropolis", 3, **options).states[1]
    check_playouts(AkropolisEvaluator(noisy_weights(feature_count(4))), state)


def test_the_network_is_trained_on_the_features_that_it_plays_by():
    weights = with_patterns(noisy_weights(feature_count(2)), PATTERNS, bags=2)
    state = played("akropolis", 3).states[13]
    evaluator = AkropolisEvaluator(weights)
    values = evaluator.rank(state)
    samples = AkropolisEvaluator(weights).play_itself(state, 1)
    to_come = points_to_come(weights, samples.features[0], samples.bags[0])
    # Self-play takes the best of a shortlist, so its first move is one of these.
    leads = [lead(state.play(evaluator.move(index)), state.actor) for index in range(len(values))]
    assert np.abs(values - leads - to_come).min() < 1e-3
