"""Setting up a position from what shows on a table."""

import re
from functools import cache
from random import Random

import msgspec
import pytest

from citywright import CHANCE, bots, new_game, parse_state
from citywright.akropolis.pad.cities import city_text
from citywright.akropolis.pantheon.rules.capital import Capital
from citywright.akropolis.rules.city import City
from citywright.tables.editor.drafts import draft_of, form_for
from citywright.tables.editor.messages import PositionDraft
from tests.playing import played

START = "H*@0,0 Q@1,0 Q@-1,1 Q@0,-1"
SITE = {"site": ["BQM*", "HHQ", "MQT"]}
MODES = [
    ("akropolis", {}),
    ("akropolis", {"players": 4}),
    ("akropolis", {"players": 1}),
    ("akropolis", {"players": 3, "athena": True}),
    ("akropolis", {"players": 1, "athena": True}),
    ("akropolis", {"pantheon": True}),
    ("rivermount", {}),
    ("rivermount", {"players": 3}),
]


def form(game, draft):
    return form_for(new_game(game, **draft.options), draft)


def remarks(found, kind):
    return " ".join(r.text for each in found.sections for r in each.remarks if r.kind == kind)


def holdings(city):
    """Boats are alike, so it does not matter which were spent."""
    return city.blocks, {*city.boats, *city.spent}, len(city.boats), city.services, city.tokens


@cache
def game_states(game, **options):
    return played(game, 3, ("novice",), **options).states


def turns(game, options, every):
    states = game_states(game, **options)
    # These are the only steps of a turn that a draft cannot hold.
    held = [s for s in states if not re.search(r" (laid|asked|declined|extras)=", s.text())]
    return [state for state in held if state.actor not in (None, CHANCE)][::every]


@pytest.mark.parametrize(("game", "options"), MODES)
def test_a_position_that_is_taken_apart_plays_on_alike(game, options):
    for state in turns(game, options, 11):
        found = form(game, draft_of(state))
        assert found.position, (state.text(), found.sections)
        again = parse_state(found.position)
        assert again.actor == state.actor
        assert [s.total for s in again.scores()] == [s.total for s in state.scores()]
        assert {*again.legal_moves()} == {*state.legal_moves()}
        if game == "akropolis":
            assert (again.unseen, again.stones) == (state.unseen, state.stones)
        else:
            assert again.supply == state.supply
            assert [*map(holdings, again.cities)] == [*map(holdings, state.cities)]


def test_cities_may_be_copied_in_any_seat_turned_and_with_no_word_of_what_is_covered():
    state = turns("akropolis", {}, 1)[25]

    def askew(city):  # A sixth of a turn, and five cells along.
        return city_text(
            Capital(City(h._replace(cell=(5 - r, q + r)) for (q, r), h in city.hexes.items()))
        )

    draft = PositionDraft(
        cities={"city1": askew(state.cities[0]), "city0": askew(state.cities[1])},
        counts={"stones1": state.stones[0], "stones0": state.stones[1]},
        picks={"site": [*map(str, state.site.tiles)]},
    )
    found = form("akropolis", draft)
    again = parse_state(found.position)
    assert (found.names, found.summary) == (
        ["Player 2", "Player 1"],
        "25 of 36 tiles taken · Player 1 to move",
    )
    assert again.scores() == state.scores()
    assert len(again.legal_moves()) == len(state.legal_moves())
    assert len(again.unseen) == len(state.unseen)
    assert "guess" in remarks(found, "note")


def test_with_level_cities_the_player_says_whose_turn_it_is():
    picks = {"site": ["BQM*", "GQQ", "HHQ", "MQT"], "mover": ["1"]}
    found = form("akropolis", PositionDraft(picks=picks))
    # Whoever goes first has one Stone.
    assert (found.names, parse_state(found.position).stones) == (["Player 2", "Player 1"], (1, 2))


@pytest.mark.parametrize(
    ("city", "more", "kind", "reason"),
    [
        (START + " G@1,1", {}, "missing", "1 hex besides the starting ones"),
        (START + " G@5,5 Q@6,5 Q@5,6", {}, "missing", "do not touch"),
        (START + " G@1,1 G@2,1 G@1,2", {}, "refused", "No tile in the box fits"),
        (START + " G@1,1^2 Q@2,1^2 Q@1,2^2", {}, "refused", "resting on two"),
        (START.replace("H*", "M") + " G@1,1 Q@2,1 Q@1,2", {}, "refused", "starting tile"),
        (START + " G@1,1^99 Q@2,1^99 Q@1,2^99 H@2,0^99 H@3,0^99", {}, "refused", "more hexes"),
        (START + " B@1,1 Q@2,1 M*@1,2", {}, "refused", "no tile left for the marked"),
        (START + " G@1,1 Q@2,1 Q@1,2", {"stones0": 2}, "refused", "1 Stone at most, not 2"),
        (START + " G@1,1 Q@2,1 Q@1,2 G@3,1 Q@4,1 Q@3,2", {}, "missing", "out of step"),
    ],
)
def test_a_city_that_cannot_be_is_refused_with_the_reason(city, more, kind, reason):
    found = form("akropolis", PositionDraft(cities={"city0": city}, counts=more, picks=SITE))
    assert found.position is None
    assert reason in remarks(found, kind)


def test_where_the_seams_can_run_two_ways_the_player_chooses():
    # With one card completed, either Garden can be the Mini-tile, and the other part of a tile.
    city = START + " G@1,1 Q@2,1 Q@1,2 G@2,2"
    picks = {"cards": ["oasis", "villa", "agora", "rampart"], "completed0": ["oasis"], **SITE}
    picks["minis.oasis"] = ["M", "M", "B"]
    picks["minis.villa"] = ["H*", "H*", "H*", "H"]
    picks["minis.agora"] = ["M*", "M*", "B*", "B*"]
    picks["minis.rampart"] = ["T", "T", "T*", "T*"]

    def entered(**more):
        return form(
            "akropolis", PositionDraft({"athena": True}, None, {"city0": city}, {}, picks | more)
        )

    (ways,) = (field for field in entered().sections[0].fields if field.label == "Seams")
    states = [parse_state(entered(**{ways.name: [way]}).position) for way, _ in ways.choices]
    minis = [[cell for cell, hex_ in s.cities[0].hexes.items() if hex_.mini] for s in states]
    assert sorted(minis) == [[(1, 1)], [(2, 2)]]


def test_a_blank_form_lists_what_is_missing():
    assert (
        remarks(form("akropolis", PositionDraft()), "missing")
        == "Construction Site: 4 still to choose."
    )
    assert "Row 2: 10 still to choose." in remarks(form("rivermount", PositionDraft()), "missing")


def test_the_pickers_do_not_offer_what_stands_in_a_city():
    found = form("rivermount", PositionDraft(cities={"city0": "home@1r home@1m"}))
    (bag,) = (pile for pile in found.piles if pile.sort == "building")
    assert {piece.id: piece.copies for piece in bag.pieces if piece.copies != 20} == {"home": 18}


def second_round():
    return next(state for state in turns("rivermount", {}, 1) if state.round == 1)


@pytest.mark.parametrize(
    ("part", "change", "reason"),
    [
        ("counts", {"tokens0": 5}, "By round 2 a player has 4 Action tokens, not 5"),
        ("counts", {"boats1": 9}, "cannot have 9 unused"),
        ("counts", {"actions": 3}, "2 actions, not 3"),
        ("counts", {"points0.0": 999}, "at most 250"),
        ("picks", {"row0": ["home"] * 8, "row1": ["home"] * 8, "backup": ["home"] * 6}, "only 20"),
        ("picks", {"offer": ["home+park"] * 3, "discarded-services": ["home+park"]}, "only 3"),
    ],
)
def test_what_rivermounts_box_cannot_hold_is_refused(part, change, reason):
    draft = draft_of(second_round())
    changed = msgspec.structs.replace(draft, **{part: getattr(draft, part) | change})
    assert reason in remarks(form("rivermount", changed), "refused")


def test_the_points_of_a_finished_round_count_to_the_end():
    draft = draft_of(second_round())
    states = []
    for points in (0, 40):
        changed = msgspec.structs.replace(draft, counts=draft.counts | {"points1.0": points})
        states.append(parse_state(form("rivermount", changed).position))
        assert states[-1].scores()[1].total == points
        assert parse_state(states[-1].text()) == states[-1]
    poorer, richer = (bots.rollouts(state, 3, seed=1) for state in states)
    assert (richer - poorer).tolist() == [[0, 40]] * 3


@pytest.mark.parametrize(("game", "options"), MODES)
def test_a_jumbled_draft_gets_a_position_or_a_reason(game, options):
    rng, drafts = Random(1), [*map(draft_of, turns(game, options, 11))]
    for _ in range(5):
        one, other = rng.sample(drafts, 2)
        mixed = {
            part: {
                k: rng.choice([v, v, v, getattr(other, part).get(k, v)]) for k, v in given.items()
            }
            for part in ("cities", "counts", "picks")
            for given in [getattr(one, part)]
        }
        found = form(game, msgspec.structs.replace(one, **mixed))
        reasons = remarks(found, "missing") + remarks(found, "refused")
        assert bool(found.position) != bool(reasons)
        assert "field" not in reasons
