"""Positions as text. tests/test_random_play.py writes and reads back every state of every mode."""

import re
import zlib
from base64 import urlsafe_b64encode
from pathlib import Path
from random import Random

import pytest

from citywright import CHANCE, CitywrightError, IllegalMove, new_game, parse_state
from citywright.akropolis import City, Complete, Lay, Take
from citywright.akropolis.rules.edition import EDITIONS
from tests.playing import mutants

SAMPLES = (Path(__file__).parents[1] / "samples" / "positions-1.txt").read_text().splitlines()

START = "H*@0,0+Q@1,0+Q@-1,1+Q@0,-1"
DEALT = "akropolis/1 site=BQM*;GQQ;HHQ;MQT"
TAKEN = f"akropolis/1 site=BQM*;HHQ;MQT stones=0;2 city1={START};GQQ@1,1:0"
CARDS = "cards=oasis:H,H,H,M;villa:M,B,B,T;agora:T,G,H*,H*;rampart:H*,M*,M*,B*"
ATHENA = f"{TAKEN} athena=yes {CARDS}"
PANTHEON = (
    "akropolis/1 pantheon=yes hand1=GQQ;HHQ;MQT hand2=BQM*;BHG;HQM slots=suburb;ritual;oracle "
    "city1=H*QQ@0,0:0 city2=M*QQ@0,0:0 capital=B*QQ@0,0:0;T*QQ@-1,1:3;G*QQ@1,-2:1"
)
EMPTY = "/----" * 7
RIVERMOUNT = (
    "rivermount/1 goals=quayside;watermills;promenade;boulevard;old-bridge;green-belt "
    f"row1=HHPPCCSSW row2=HHPPCCSSWW backup=HPCSWL revealed=rHP offer=HP;HC;HS city1=W---{EMPTY};2"
)


def test_a_position_written_by_hand_is_the_one_that_its_moves_make():
    dealt = new_game("akropolis").play("deal BQM* GQQ HHQ MQT")
    assert parse_state("akropolis/1") == new_game("akropolis")
    assert parse_state(DEALT) == dealt
    assert parse_state(TAKEN) == dealt.play("take 2 G@1,1 Q@2,1 Q@1,2")
    assert [parse_state(text).actor for text in (ATHENA, PANTHEON, RIVERMOUNT)] == [1, 0, 1]
    assert parse_state(f"{RIVERMOUNT} taken=1").actor == 0


@pytest.mark.parametrize("text", SAMPLES, ids=range(len(SAMPLES)))
def test_positions_of_format_1_open(text):
    assert parse_state(text).text() == text


def test_the_samples_keep_their_meaning():
    states = list(map(parse_state, SAMPLES))
    assert [state.actor for state in states] == [0, 0, None, 0, None, 0, None, 0]
    assert [state.scores()[0].total for state in states] == [14, 11, 95, 0, 124, 12, 123, 12]


def test_an_owners_edition_travels_inside_the_text(tmp_path):
    toml = (EDITIONS.folder / f"{EDITIONS.default}.toml").read_text("utf-8")
    mine = toml.replace("H*@0,0 Q@1,0 Q@-1,1 Q@0,-1", "G*@0,0 G@0,1 Q@1,0")
    (path := tmp_path / "mine.toml").write_text(mine, "utf-8")
    state = new_game("akropolis", edition=path).play("deal BQM* GQQ HHQ MQT")
    state = state.play(state.legal_moves()[0])
    text = state.text()
    with pytest.raises(CitywrightError, match="Unknown edition"):
        parse_state(f"akropolis/1 edition={path.as_posix().split(':')[-1]}")
    path.unlink()
    assert parse_state(text) == state
    assert parse_state(text).scores()[1].lines["gardens"] == 3


def test_an_edition_that_unpacks_without_end_is_refused():
    packed = urlsafe_b64encode(zlib.compress(b"#" * 10_000_000)).decode()
    with pytest.raises(CitywrightError, match="too large"):
        parse_state(f"akropolis/1 edition=mine:{packed}")


@pytest.mark.parametrize(
    ("text", "old", "new", "cause"),
    [
        ("", "", "", "starts with its game"),
        (DEALT, "akropolis", "chess", "Unknown game"),
        (DEALT, "/1", "/2", "format 1, and not '2'"),
        (DEALT, "site", "sight", "Unknown field 'sight'"),
        (DEALT, "site", "site=GQQ site", "given twice"),
        (DEALT, "site", "players=5 site", "number of players"),
        (DEALT, "site", "edition=mine:AAAA site", "edition is damaged"),
        pytest.param(DEALT, "MQT", "MQT;" * 6000, "at most 20,000", id="long"),
        (DEALT, "HHQ", "GQQ", "2 of the tile 'GQQ', and the box has 1"),
        (DEALT, ";MQT", "", "the Site has 4, not 3"),
        (TAKEN, "0;2", "-1;2", "stones: '-1' is not a whole number"),
        (TAKEN, "0;2", "2;2", "Player 1 can have 1 Stone"),
        (TAKEN, "0;2", "0", "needs 2 numbers"),
        (TAKEN, "@1,1:0", "@5,5:0", "5,5 is not joined on"),
        (TAKEN, "@1,1:0", "@1,1:0^3", "does not rest on two tiles"),
        (TAKEN, "GQQ@1,1:0", "GQ-@1,1:0 covered=GQQ", "nothing on it"),
        (TAKEN, "GQQ@1,1:0", "G@1,1;Q@2,1;Q@1,2 covered=GQQ", "is no tile"),
        (TAKEN, "city1", "city2", "city1 has 7 hexes"),
        (TAKEN, "H*@0,0", "G*@0,0", "starting tile of city1"),
        (TAKEN, f"{START};", "", "lacks its starting tile"),
        (TAKEN, "stones", "players=1 heap=H*;Q;Q;Q;G* stones", "heap has 4 hexes, not 5"),
        (ATHENA, "oasis", "villa", "2 of the card 'villa'"),
        (ATHENA, "H,H,H,M", "H,H,H,H", "4 of the Mini-tile 'H'"),
        (ATHENA, "H,H,H,M", "H,H,H", "oasis has 4 Mini-tiles left, not 3"),
        (ATHENA, CARDS, "", "set out before any tile"),
        (ATHENA, "stones", "completed1=housing stones", "only the cards in play"),
        (ATHENA, "stones", "completing=1 stones", "meeting a card"),
        (ATHENA, "@1,1:0", "@1,1:0;G*@2,0!", "more Mini-tiles than completed cards"),
        (PANTHEON, "GQQ;", "", "hands hold 3 and 3, not 2 and 3"),
        (PANTHEON, "ritual", "suburb", "2 of the Challenge 'suburb'"),
        (PANTHEON, "slots", "altars=orchard@0,0 slots", "needs a free Garden Plaza"),
        (PANTHEON, "slots", "asked=1 slots", "Only the builder's teammates"),
        (PANTHEON, "slots", "asked=2 stones=3;1 slots", "Stones to give"),
        (PANTHEON, "slots", "stones=3;2 slots", "4 Stones at most"),
        (PANTHEON, "slots", "laid=city@0,0 slots", "laid no whole tile"),
        (RIVERMOUNT, "W---", "WW--", "city1 is due 1 Building, not 2"),
        (RIVERMOUNT, "W---", "L---", "one Requirement tile for each Landmark"),
        (RIVERMOUNT, "W---", "L---rHP", "2 of the Requirement tile 'river:home.park'"),
        (RIVERMOUNT, "W---", "X---", "Unknown Building 'X'"),
        (RIVERMOUNT, ";2", ";3", "has had 2 tokens"),
        (RIVERMOUNT, ";2", ";2;HW", "cost 2 Boats"),
        (RIVERMOUNT, "row1=H", "row1=", "row1 is due 9 Buildings, not 8"),
        (RIVERMOUNT, "rHP", "", "revealed for each Landmark"),
        (RIVERMOUNT, "watermills", "quayside", "repeats quayside"),
        (RIVERMOUNT, "offer", "extras=PW;SW offer", "costs an Action token"),
        (RIVERMOUNT, "backup=HPCSWL", "", "It lacks backup"),
    ],
    ids=lambda value: value if len(value) < 20 else "",
)
def test_what_no_game_could_come_to_is_refused_by_its_cause(text, old, new, cause):
    with pytest.raises(CitywrightError, match=cause) as refusal:
        parse_state(text.replace(old, new, 1))
    assert not isinstance(refusal.value, IllegalMove)


def test_a_tile_that_shows_in_part_must_be_a_covered_one():
    with pytest.raises(CitywrightError, match=r"no tile for \S+@"):
        parse_state(SAMPLES[1].replace("H--@", "G*--@"))


@pytest.mark.parametrize("text", SAMPLES, ids=range(len(SAMPLES)))
def test_a_changed_text_is_refused_or_can_be_played_to_the_end(text):
    rng = Random(1)
    for state in list(mutants(text, 120, rng))[:3]:
        assert parse_state(state.text()) == state
        while state.actor is not None:
            chance = state.actor == CHANCE
            state = state.play(state.draw(rng) if chance else rng.choice(state.legal_moves()))
        assert parse_state(state.text()) == state


def test_a_citys_text_keeps_its_seams():
    city = parse_state(TAKEN).cities[0]
    copy, loose = City.parse(str(city)), City.parse(str(city).replace("+", " "))
    on_one_tile = ((1, 1), (2, 1), (1, 2))
    assert copy == city
    assert on_one_tile not in copy.spots()
    assert on_one_tile in loose.spots()


@pytest.mark.parametrize(
    ("short", "long"),
    [
        ("QGQ@1,2:4", "G@1,1+Q@2,1+Q@1,2"),
        ("g*-h@0,0:5^2", "G*@0,0^2+(1,-1)+H@1,0^2"),
        ("H*@0,0^2!", "H*@0,0^2!"),
        ("M/G@0,0:3!", "M/G@0,0:3"),
    ],
)
def test_a_piece_reads_in_short_too(short, long):
    assert str(City.parse(short)) == long


@pytest.mark.parametrize("text", ["G@0,0+Q@1,0^2", "G@0,0+(0,0)", "---@0,0:0", "G@0,0+M/G@1,0:1"])
def test_hexes_that_are_no_piece_are_refused(text):
    with pytest.raises(CitywrightError, match=re.escape(text)):
        City.parse(text)


def test_a_moves_gain_is_what_it_adds_to_the_movers_points():
    state = parse_state(DEALT)
    assert state.gain("take 1 B@1,1 Q@2,1 M*@1,2") == 0
    assert state.gain("take 2 G@1,1 Q@2,1 Q@1,2") == -1  # a Stone, and no Garden Plaza
    assert state.play("take 1 B@1,1 Q@2,1 M*@1,2").gain("take 2 H@1,1 H@2,1 Q@1,2") == 2 - 1
    assert parse_state(PANTHEON).gain("capital G@1,1 Q@2,1 Q@1,2") == 0  # no Altar yet
    state = parse_state(f"{RIVERMOUNT} taken=1")
    assert state.gain("backup workshop@1r landmark river:home+park") == 1  # by the river
    assert state.gain("end") == 0


def test_a_move_tells_its_hexes():
    tile = parse_state(DEALT).legal_moves()[0]
    assert parse_state(DEALT).play(tile).cities[0].hexes.keys() > tile.hexes.keys()
    assert Take(2, ("G", "Q", "Q"), ((1, 1), (2, 1), (1, 2))).hexes[1, 1] == "G"
    assert Lay(True, ("Q", "G", "Q"), ((1, 1), (2, 1), (1, 2))).hexes[2, 1] == "G"
    assert Complete("oasis", "M/G", (2, -1), 3).hexes == {(2, -1): "M/G"}
