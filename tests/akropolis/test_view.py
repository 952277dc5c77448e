"""The view must promise exactly what the rules then do."""

import random

import pytest

from citywright import CHANCE, new_game
from citywright.core.errors import IllegalMove
from citywright.tables.views import effects
from tests.views import by_laying, sent, view

VARIANTS = ["houses", "markets", "barracks", "temples", "gardens"]


def states(seed, **options):
    state, rng = new_game("akropolis", **options), random.Random(seed)
    while state.actor is not None:
        yield state
        move = state.draw(rng) if state.actor == CHANCE else rng.choice(state.legal_moves())
        state = state.play(move)
    yield state


def layings(state, moves, pieces):
    """Each piece's index, its hexes as the page writes them, their spot and their effect."""
    for index, (piece, name) in enumerate(zip(pieces, moves["pieces"], strict=True)):
        if name is None:
            continue
        told = sent(effects(state, name))
        for spot, ways in zip(moves["spots"], by_laying(told), strict=True):
            for shift, effect in enumerate(ways):
                cells = spot["cells"][shift:] + spot["cells"][:shift]
                hexes = " ".join(f"{k}@{q},{r}" for k, (q, r) in zip(piece, cells, strict=True))
                hexes += f":{shift}" if "/" in hexes else ""
                yield index, hexes, spot, effect


@pytest.mark.parametrize("options", [{"players": 1}, {"players": 3, "variants": VARIANTS}])
def test_the_layings_are_the_legal_moves_with_their_true_effects(options):
    turns = [state for state in states(4, **options) if state.actor == 0]
    for state in turns[::-4]:
        shown, reached = view(state, moves=True), set()
        tiles = [offer["tile"] for offer in shown["site"]]
        for index, hexes, spot, effect in layings(state, shown["moves"], tiles):
            after = state.play(f"take {index + 1} {hexes}")
            reached.add(after)
            sheet = shown["builders"][0]["sheet"] | effect["sheet"]
            assert {line: points for line, (points, *_) in sheet.items()} == after.scores()[0].lines
            assert effect["stones"] == after.stones[0]
            assert spot["level"] == after.cities[0].level(tuple(spot["cells"][0]))
        assert reached == {state.play(move) for move in state.legal_moves()}


@pytest.mark.parametrize("options", [{"players": 1}, {"players": 4, "variants": VARIANTS}])
def test_the_marks_on_the_hexes_add_up_to_the_sheet(options):
    for state in states(2, **options):
        shown = view(state, moves=False)
        assert shown["moves"] is None
        for builder in shown["builders"][: options["players"]]:
            for line in VARIANTS:
                notes = [n for hex_ in builder["hexes"] for n in hex_["notes"] if n["line"] == line]
                value = sum(note.get("worth", 0) for note in notes)
                stars = sum(note.get("stars", 0) for note in notes)
                assert builder["sheet"][line] == [value * stars, value, stars]


def test_a_tile_too_dear_has_a_reason_and_no_layings():
    _, dealt, *_ = states(1, players=2)
    shown = view(dealt, moves=True)
    assert [(offer["price"], offer["refusal"]) for offer in shown["site"]] == [
        (0, None),
        (1, None),
        (2, "Tile 3 costs 2 Stones and you have 1."),
        (3, "Tile 4 costs 3 Stones and you have 1."),
    ]
    assert shown["moves"]["pieces"] == ["take 1", "take 2", None, None]
    with pytest.raises(IllegalMove, match="offers no piece"):
        effects(dealt, "take 3")
    assert (shown["stacks"], len(shown["unseen"]), shown["chief"]) == (11, 33, 0)


def test_the_architect_has_a_heap_and_lays_nothing():
    state = next(state for state in states(1, players=1) if state.actor == 1)
    shown = view(state, moves=True)
    architect = shown["builders"][1]
    assert {kind: count for kind, count in architect["heap"] if count} == {"Q": 3, "H*": 1}
    assert (architect["hexes"], shown["moves"]) == ([], None)


def test_the_hexes_of_one_tile_share_its_name():
    _, _, laid, *_ = states(1, players=2)
    tiles = [hex_["tile"] for hex_ in view(laid, moves=False)["builders"][0]["hexes"]]
    assert sorted(map(tiles.count, set(tiles))) == [3, 4]
