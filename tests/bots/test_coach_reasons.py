"""Each kind of reason, on a position that shows it. The numbers are worked out from the rules."""

from dataclasses import replace

import pytest
from msgspec.structs import replace as changed

from citywright.akropolis import City
from citywright.akropolis.athena.rules.notation import Display
from citywright.akropolis.pantheon.rules.capital import Capital
from citywright.akropolis.pantheon.rules.notation import Altar
from citywright.akropolis.rules.notation import read_tile
from citywright.bots.coach.profiles import profile_for
from citywright.games import find_game
from tests.akropolis.athena import test_turns as test_athena
from tests.akropolis.pantheon import test_turns as test_pantheon
from tests.akropolis.positions import game, ring, with_cities
from tests.rivermount import positions as rivermount

BARE = "Q@0,0"
EAST = "1,0 2,0 1,1"
"""A spot whose first cell touches 0,0."""


def said(state, *moves):
    read, after = find_game(state.setup.game).read_move, rivermount.after(state, *moves)
    facts = profile_for(state).facts(state, list(map(read, moves)), after, ("Ada", "Bo"))
    return [fact.sentence for fact in facts]


def taking(city, tile, cells=EAST, rival=BARE, site="", position=1, stones=(3, 3), **options):
    """What is said when Ada takes a tile, and lays its hexes clockwise on those cells."""
    state = with_cities(game("deal BQM* GQQ HHQ BHG", **options), city, rival, stones=stones)
    others = list(map(read_tile, (site or "QQQ QQQ QQQ").split()))
    others.insert(position - 1, read_tile(tile.replace(" ", "")))
    state = replace(state, site=replace(state.site, tiles=tuple(others)))
    hexes = " ".join(map("@".join, zip(tile.split(), cells.split(), strict=True)))
    return said(state, f"take {position} {hexes}")


OPEN_TO_THE_EAST = ring().removeprefix("Q@1,0 ")
ON_TOP = "0,0 1,0 0,1"


@pytest.mark.parametrize(
    ("city", "tile", "cells", "reason"),
    [
        (
            f"T@0,0^2 T*@9,9 {OPEN_TO_THE_EAST}",
            "Q Q Q",
            EAST,
            "It surrounds a Temple: +4 points for Temples.",
        ),
        ("T@0,0 Q@0,1 Q@-1,1", "Q Q Q", EAST, "It closes in on a Temple, leaving 3 empty sides."),
        (BARE, "T Q Q", EAST, "It lays a Temple with 3 sides still to be built."),
        (
            "M@0,0^2 M*@-1,0",
            "M Q Q",
            EAST,
            "It spoils a Market by laying another alongside: −4 points for Markets.",
        ),
        ("M@0,0", "M Q Q", EAST, "It lays a Market against another Market, for no value."),
        (
            "M@0,0 Q@1,0 Q@0,1 M@-1,0",
            "Q Q Q",
            ON_TOP,
            "It frees a Market from touching another: +1 in value, with no Market star yet.",
        ),
        (
            f"B@0,0 B*@9,9 {OPEN_TO_THE_EAST}",
            "Q Q Q",
            EAST,
            "It shuts a Barracks off from the outside: −2 points for Barracks.",
        ),
        (
            "H@0,0 H@-1,0 H@3,0 H*@9,9",
            "H H Q",
            EAST,
            "It adds 2 Houses in the largest group and brings a House into the largest group: "
            "+3 points for Houses.",
        ),
        (
            "H@0,0 Q@1,0 Q@0,1 H*@9,9",
            "Q Q Q",
            ON_TOP,
            "It covers a House that scored: −1 point for Houses.",
        ),
        (
            "H@0,0 Q@1,0 Q@0,1 H@-1,0 H@-2,0 H@1,-1 H*@9,9",
            "Q Q Q",
            ON_TOP,
            "It drops a House out of the largest group and covers a House that scored: "
            "−2 points for Houses.",
        ),
        (
            "Q@0,0 Q@1,0 G*@0,1 G*@9,9",
            "G G Q",
            ON_TOP,
            "It covers a Garden Plaza and adds 2 Gardens on level 2: +12 points for Gardens.",
        ),
        ("Q@0,0 Q@1,0 G*@0,1", "Q Q Q", ON_TOP, "It covers 2 Quarries and earns 2 Stones."),
        (
            "Q@0,0 Q@1,0 G*@0,1 G@9,9^2",
            "Q Q Q",
            ON_TOP,
            "It covers a Garden Plaza: −6 points for Gardens.",
        ),
        (
            "G@0,0^3",
            "G* Q Q",
            EAST,
            "It adds a Garden Plaza: +9 points for Gardens.",
        ),
        (
            "Q@0,0 Q@0,1",
            "Q G G",
            EAST,
            "It leaves the City a place to build on level 2, over 3 Quarries.",
        ),
        (
            "Q@0,0 Q@0,1",
            "Q G G",
            EAST,
            "It leaves the City 3 pairs of Quarries side by side on one level.",
        ),
        ("Q@0,1", "Q Q Q", EAST, "It leaves the City 1 place to build on level 2."),
        (BARE, "Q Q Q", EAST, "It leaves the City room to build only on level 1."),
        (
            "G*@0,1",
            "Q Q Q",
            EAST,
            "It leaves the City room to build only on level 1, or over a Plaza.",
        ),
        (BARE, "H Q Q", EAST, "It leaves the largest group of Houses 3 open cells to grow into."),
    ],
)
def test_what_a_tile_does_to_the_city(city, tile, cells, reason):
    assert reason in taking(city, tile, cells)


def test_a_variant_doubles():
    reasons = taking("M@0,0^2", "M* Q Q", variants=["markets"])
    both = "It adds a Market Plaza and doubles a Market by the variant: +8 points for Markets."
    assert both in reasons


def test_a_house_that_only_ties_with_the_largest_group_gains_nothing():
    reasons = taking("Q@0,0 H@-1,0 H*@9,9 H*@9,7", "H Q Q")
    assert "It lays a House without adding to the largest group." in reasons
    assert not any("for Houses" in reason for reason in reasons)


def test_a_better_group_of_houses_gains_only_the_difference():
    reasons = taking("Q@0,0 Q@1,0 Q@0,1 H@-2,0 H*@9,9 H*@9,7", "H Q Q", ON_TOP)
    assert "It makes another group of Houses the one that scores: +2 points for Houses." in reasons


def test_covering_your_own_colour_gains_only_the_difference():
    reasons = taking("G@0,0 Q@1,0 Q@0,1 G*@9,9", "G Q Q", ON_TOP, position=2)
    net = "It adds a Garden on level 2 and covers a Garden that scored: +3 points for Gardens."
    assert net in reasons
    assert "It covers 2 Quarries and pays 1 Stone: +1 Stone." in reasons


def test_what_is_not_so_is_not_said():
    reasons = " ".join(taking("M@0,0 T@-1,0", "Q M Q"))
    assert not any(word in reasons for word in ("spoils", "surrounds", "covers", "pays", "Bo"))


def test_a_dear_tile_costs_stones():
    reasons = taking(BARE, "G Q Q", position=3, stones=(2, 2))
    assert "It pays 2 Stones." in reasons


def test_a_plaza_is_kept_from_a_rival_who_could_pay():
    kept = "It keeps a Garden Plaza from Bo, to whom it was worth 6 points at once."
    assert kept in taking(BARE, "G* Q Q", rival="G@0,0^2")
    assert kept not in taking(BARE, "G* Q Q", rival="G@0,0^2", position=4, stones=(3, 1))


def test_the_last_plaza_is_called_so():
    state = with_cities(game("deal G*QQ GQQ HHQ BHG"), BARE, "G@0,0")
    unseen = tuple(tile for tile in state.site.unseen if "G*" not in tile)
    reasons = said(
        replace(state, site=replace(state.site, unseen=unseen)), "take 1 G*@1,0 Q@2,0 Q@1,1"
    )
    assert (
        "It keeps the tiles’ last Garden Plaza from Bo, to whom it was worth 3 points at once."
        in reasons
    )


def test_the_architects_reply_is_foreseen():
    # He starts with a House Plaza of 1 star, and no tile here has a Plaza, so he takes the first.
    reasons = said(game("deal GQQ HHQ BHG BMQ", players=1), "take 1 G@1,1 Q@2,1 Q@1,2")
    assert "Bo must then take House–House–Quarry, and gains 2 points." in reasons


def test_athenas_cards_are_met_neared_and_completed():
    state, take = test_athena.rich(), test_athena.TAKE
    reasons = said(state, take, "complete quarry-mine T*@3,1")
    assert "It completes Quarry Mine, and lays its Temple Plaza Mini-tile." in reasons
    spent = said(state, "take 2 G@1,1 Q@2,1 Q@1,2")
    assert "It sets back Quarry Mine, which now needs a Stone." in spent
    poorer = with_cities(test_athena.rich(stones=4), "Q@0,0 Q@1,0 Q@0,1", BARE)
    nearer = said(poorer, "take 1 G*@0,0 Q@1,0 Q@0,1")
    assert "It comes nearer to Quarry Mine, which still needs a Stone." in nearer


def test_a_card_that_only_wants_hexes_says_that_any_kind_will_do():
    state = with_cities(test_athena.rich(), "G@0,0 Q@-1,0 Q@0,-1 Q@1,-1", BARE)
    state = replace(state, displays=(Display("oasis", ("H",)), *state.displays[1:]))
    reasons = said(state, "take 1 G*@1,0 Q@1,1 Q@0,1")
    assert "It comes nearer to Oasis, which still needs one more hex of any kind." in reasons


def test_the_last_card_makes_the_statue_whole():
    state = replace(test_athena.rich(), completed=(("agora", "oasis", "parkland"), ()))
    reasons = said(state, test_athena.TAKE, "complete quarry-mine T*@3,1")
    assert "It makes the Statue whole, so each Stone is worth 5, with 8 in hand." in reasons


def test_an_altar_brings_stars_where_it_counts():
    capital = Capital(City.parse("G*@0,0 G@1,0^2"))
    state = test_pantheon.with_an_orchard(capital=capital)
    stars = "It completes Orchard: +6 points for Gardens."
    assert stars in said(state, "altar orchard 0,0")
    sparta = replace(
        state, setup=game(pantheon=True, scenario="sparta", edition="standard-1").setup
    )
    idle = "It completes Orchard, though its Altar does not count at Sparta."
    assert idle in said(sparta, "altar orchard 0,0")
    beside = Capital(City.parse("G*@0,0 H*@1,0"), (Altar("suburb", (1, 0)),))
    both = said(replace(sparta, capital=beside), "altar orchard 0,0")
    assert "It makes 1 earlier Altar count: +1 star for Houses, though none scores yet." in both


def test_a_plaza_serves_only_in_the_capital():
    state = test_pantheon.opened(capital=Capital(City.parse(BARE)))
    state = with_cities(state, BARE, BARE, hands=((read_tile("M*QQ"),) * 3, state.hands[1]))
    wasted = said(state, "city M*@1,0 Q@2,0 Q@1,1", "end")
    assert "It lays a Market Plaza in the City, where it can take no Altar." in wasted
    built = said(state, "capital M*@1,0 Q@2,0 Q@1,1", "end")
    assert "It gives the Capital a Market Plaza, free for an Altar." in built
    assert "It pays 1 Stone to build in the Capital." in built


# The Goals are Mixed Quarter and Waterfront, then High Street and Green Belt.
FULL = "home@1m, home@1m, park@1r"


@pytest.mark.parametrize(
    ("pieces", "moves", "reason"),
    [
        ("home@1r", "take home@1r", "It meets Waterfront in block 1: +5 points this round."),
        (
            "shop@1r",
            "take shop@2r",
            "It meets High Street in blocks 1 and 2: +5 points in round 2.",
        ),
        (
            "home@1r, home@1r",
            "relocate home@1r 2m",
            "It breaks Waterfront in block 1: −5 points this round.",
        ),
        ("", "take home@3r", "It leaves block 3 one home short of Waterfront."),
        ("", "take park@3r", "It makes block 3 fit Green Belt, which needs more blocks."),
        (
            "home@1r",
            "take park@1r",
            "It sets block 1 back from Waterfront, which it was one Building short of.",
        ),
        (
            "park@1m",
            "take landmark@1r river:home+park",
            "It raises what Landmarks score in block 1: +2 points in each of 3 rounds.",
        ),
        (FULL, "take shop@1r", "It fills block 1 and earns 1 Boat."),
        ("home@1m, home@1m", "take shop@1r", "It leaves block 1 one Building short of a Boat."),
        ("home@1m", "relocate home@1m 2m", "It uses 1 Action token."),
    ],
)
def test_what_a_move_does_to_a_rivermount_city(pieces, moves, reason):
    assert reason in said(rivermount.opening(pieces), moves)


def test_services_score_pairs():
    owner = rivermount.opening("park@1m", "home+park")
    pair = "It makes 1 pair of a home and a park for Allotments: +2 points in each of 3 rounds."
    assert pair in said(owner, "take home@2r")
    bought = said(rivermount.opening("park@1m, home@2m", boats=(3, 4)), "buy home+park")
    assert "It spends 2 Boats." in bought
    assert (
        "It buys Allotments, with 1 pair of a home and a park: +2 points in each of 3 rounds."
        in bought
    )


def test_the_rows_last_building_is_taken_from_a_rival():
    state = rivermount.opening()
    state = changed(state, cities=(state.city, rivermount.city("home@1r, park@1m, shop@1m")))
    taken = "It takes the row’s last school from Bo, to whom it was worth 4 points."
    state = changed(state, supply=changed(state.supply, rows=(("park", "school"), ())))
    assert taken in said(state, "take school@1r")
    assert taken not in said(state, "take park@1r")
