"""The layouts in which people keep a score. A slash ends a line."""

import pytest

from citywright.core.pad import PadError
from citywright.pad import score_file

# Ida has 7 × 2 for Houses, 3 × 6 for Gardens and 1 Stone. Jo has 5 × 3, 4 × 3 and 4.
HEAD, IDA, JO = "houses,house stars,gardens,garden stars,stones", "7,2,3,6,1", "5,3,4,3,4"
DOWN = f"name,{HEAD}/Ida,{IDA}/Jo,{JO}"
ACROSS = "Houses,7,5/House stars,2,3/Gardens,3,4/Garden stars,6,3/Stones,1,4"
POINTS = "Houses,14,15,{}/Gardens,18,12,{}/Stones,1,4,{}"
AKROPOLIS = {
    "players down": DOWN,
    "players across": f",Ida,Jo/{ACROSS}/Total,33,31",
    "across, under a title": f"Friday, at ours/Line,Ida,Jo/{ACROSS}",
    "across, with plain stars": "Name;Ida;Jo/Houses;7;5/★;2;3/Gardens;3;4/★;6;3/Stones;1;4",
    "across, with their sums": ",Ida,Jo,Sum/Houses,14,15,29/Gardens,18,12,30/Stones,1,4,5",
    "across, with unnamed sums": f",Ida,Jo,/{POINTS.format(29, 30, 5)}",
    "across, with two columns of headings": (
        ",,Ida,Jo/Houses,Value,7,5/,Stars,2,3/Gardens,Value,3,4/,Stars,6,3/Stones,,1,4"
    ),
    "across, with three columns each": (
        ",Ida,,,Jo,,/,Value,Stars,Points,Value,Stars,Points/Houses,7,2,14,5,3,15"
        "/Gardens,3,6,18,4,3,12/Stones,,,1,,,4/Total,,,33,,,31"
    ),
    "across, in Markdown": (
        "| | Ida | Jo |/|-|-|-|/| Houses | 7*2 | 5*3 |/| Gardens | 18 | 12 |/| Stones | 1 | 4 |"
        "/| **Total** | **33** | **31** |"
    ),
    "two rows of headings": (
        f",Houses,,Gardens,,Stones,/Player,Value,Stars,Value,Stars,,Total/Ida,{IDA},33/Jo,{JO},31"
    ),
    "points after each line": (
        "name,houses,stars,points,gardens,stars,points,stones,score"
        "/Ida,7,2,14,3,6,18,1,33/Jo,5,3,15,4,3,12,4,31"
    ),
    "products": "name,houses,gardens,stones/Ida,7 × 2,3x6=18,1/Jo,=5*3,4 X 3,4",
    "Plazas": "name,houses,house plazas,gardens,garden plazas,stones/Ida,7,2,3,2,1/Jo,5,3,4,1,4",
    "points": "name,houses,gardens,stones/Ida,14,18,1/Jo,15,12,4",
    "colours": "name,Blue,stars,Green (Gardens),stars,stones/Ida,7,2,3,6,1/Jo,5,3,4,3,4",
    "only colours": ",Ida,Jo/Blue,14,15/Yellow,4,0/Red,6,4/Purple,0,6/Green,9,6",
    "points for one line": "name,houses,stars,garden pts,stones/Ida,7,2,18,1/Jo,5,3,12,4",
    "values and points": "name,houses,house points,gardens,stones/Ida,7,14,18,1/Jo,5,15,12,4",
    "sums with no name": f"{DOWN}/,12,5,7,9,5",
    "sums called Total": f"{DOWN}/Total,12,,7,,5",
    "sums on top": f"name,{HEAD}/Total,12,5,7,9,5/Ida,{IDA}/Jo,{JO}",
    "numbered rows": f"#,name,{HEAD}/1,Ida,{IDA}/2,Jo,{JO}",
    "names in another language": DOWN.replace("name", "Spieler"),
    "comments": f"# houses, gardens, stones/{DOWN}/# close, this time",
    "aligned with spaces": "Name  Houses  Gardens  Stones/Ida   7 x 2   18  1/Jo    15  12  4",
}
# Ida has 9 + 6 for Goals, 2 + 4 for Services and 2 Boats. Jo has 4 + 8, 6 + 2 and no Boat.
RIVERMOUNT = {
    "rounds over lines": (
        ",Round 1,,Round 2,,/Name,Goals,Services,Goals,Services,Boats/Ida,9,2,6,4,2/Jo,4,6,8,2,0"
    ),
    "lines over rounds": ",Goals,,Services,,Boats/Name,R1,R2,R1,R2,/Ida,9,6,2,4,2/Jo,4,8,6,2,",
    "rounds down the side": (
        ",,Ida,Jo/Round 1,Goals,9,4/,Services,2,6/Round 2,Goals,6,8/,Services,4,2/,Boats,2,0"
    ),
    "sums": ",Ida,Jo/Goals,9+6,4+8+0/Services,2 + 4 = 6,8/Unused Boats,2,-",
    "Boats as points": ",Ida,Jo/Goals,15,12/Services,6,8/Boats,4,0/Total,25,20",
}


def score(text):
    return score_file(text.replace("/", "\n"), {}, {}, [])


def totals(scored):
    return {player.name: player.total for player in scored.players}


@pytest.mark.parametrize("layout", AKROPOLIS)
def test_each_layout_of_akropolis(layout):
    scored = score(AKROPOLIS[layout])
    assert (totals(scored), scored.winners, scored.remarks) == ({"Ida": 33, "Jo": 31}, [0], [])


@pytest.mark.parametrize("layout", RIVERMOUNT)
def test_each_layout_of_rivermount(layout):
    scored = score(RIVERMOUNT[layout])
    assert (totals(scored), scored.remarks) == ({"Ida": 15 + 6 + 4, "Jo": 12 + 8}, [])


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        (f"{DOWN}/,,,,,/Played on Friday,,,,,", "Line 5: 'Played on Friday' is not scored."),
        (f",Ida,Jo/{ACROSS}/Played on Friday,,", "Line 7: 'Played on Friday' is not scored."),
        (f",Ida,Jo,Notes/{POINTS.format('', 'close', '2 each')}", "Line 1: 'Notes' is not scored."),
        (f",Ida,Jo,Why/{POINTS.format('one group', '', '')}", "Line 1: 'Why' is not scored."),
        (",Ida,Jo,Lead/Houses,14,15/Gardens,18,12,Ida/Stones,1,4", "Line 1: 'Lead' is not scored."),
        (",Ida,Jo/Houses,14,15/Gardens,18,12,wow/Stones,1,4", "Line 1: 'wow' is not scored."),
        (f",Ida,Jo,/{POINTS.format('', 'close', '')}", "Line 1: 'close' is not scored."),
        (f"{DOWN}/Average,6,2.5,3.5,4.5,2.5", "Line 4: 'Average' is not scored."),
        (f"name,{HEAD},mood/Ida,{IDA},smug/Jo,{JO},", "Line 2: 'mood' is not scored."),
        (f"date,name,{HEAD}/3.5.26,Ida,{IDA}/3.5.26,Jo,{JO}", "Line 2: 'date' is not scored."),
        (
            f"name,{HEAD},quarries/Ida,{IDA},3/Jo,{JO},",
            "Ida: with these options, Quarries are not scored.",
        ),
    ],
)
def test_what_is_not_scored_is_named(text, remark):
    scored = score(text)
    assert (totals(scored), scored.remarks) == ({"Ida": 33, "Jo": 31}, [remark])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"name,{HEAD},total/Ida,{IDA},33/Jo,{JO},41", "Line 3: Jo's Total is 41, but .* make 31"),
        (f",Ida,Jo/{ACROSS}/Total,30,31", "Line 7: Ida's Total is 30, but the counts make 33"),
        (f"{DOWN}/Total,12,5,7,9,6", "Line 4: The Total of 'stones' is 6, but the players have 5"),
        (f"{DOWN}/,12,5,7,9,6", "Line 4: Some counts have no name"),
        (f"{DOWN}/Kim,12,5,7,9,5", "Line 4: 'Kim' has the sums of the players before it"),
        (f"name,{HEAD}/Gesamt,12,5,7,9,5/Ida,{IDA}/Jo,{JO}", "Line 2: 'Gesamt' has the sums"),
        ("name,houses/Ida,14/Jo,15/Summe,29", "Line 4: 'Summe' has the sums"),
        ("houses,stones/14,1/15,4/29,5", "Line 4: The row has the sums"),
        (f"{DOWN}/Max,7,3,4,6,4", "Line 4: 'Max' has the maxima"),
        (f"{DOWN}/Kim,40 points", "Line 4: 'Kim, 40 points' is not split"),
        (f"{DOWN}/Kim,twenty two,one,,,", "'twenty two' is not a whole number"),
        (f"{DOWN}/Best,9,9,9,9,9", "Line 4: 'Best' could be a statistic or a player"),
        (f",Ida,Jo,Best/{POINTS.format(40, 9, 0)}", "Line 1: 'Best' could be"),
        (f",Ida,Jo,Kim/{POINTS.format('forty', '', '')}", "'forty' is not a whole number"),
        (f"{DOWN}/Kim;1;2;3;4;5", "Line 4: 'Kim;1;2;3;4;5' is not split like the other rows"),
        ("name,houses,jardins/Ida,14,3x6", "'3x6' cannot be scored. Unknown heading 'jardins'"),
        (f",Ida,Jo/Marchés,2,2/{ACROSS}", "Line 2: '2' cannot be scored. .* 'Marchés'"),
        (f",Ida,Jo/{ACROSS}/Temples,2,2,2", "Line 7: The row has 4 cells and the header has 3"),
        (f",Ida,Jo/{ACROSS}/Temples,two,", "Line 7: Under 'Temples', 'two' is not a whole number"),
        ("Kim,,Ida,Jo/30,Houses,14,15/9,Stones,1,4", "There are counts before the headings"),
        ("name,goals,services/Ida,9,2/ida,6,4", "Line 3: The name 'ida' repeats"),
        ("name,houses,stars,gardens/Ida,7,2,3", "Nothing multiplies 'gardens'"),
        ("name,house value,stones/Ida,7,1", "Nothing multiplies 'house value'"),
        ("name,house stars,stones/Ida,7,1", "'house stars' has nothing to multiply"),
        ("name,houses/Ida,7 × 2 = 15", "'7 × 2 = 15' should come to 14"),
        ("name,houses,stars/Ida,7 × 2,3", "disagrees"),
        ("name,houses,stars,house points/Ida,7,2,21", "21 points for Houses, but 7 × 2 is 14"),
        ("name,houses/Ida,-3", "'-3' is not a whole number"),
        ("name,houses/Ida,1000", "1000 is over 999"),
        ("name,houses/A,1/B,1/C,1/D,1/E,1", "Line 6: A game has at most 4 players"),
    ],
)
def test_what_could_name_a_wrong_winner_is_refused_by_name(text, cause):
    with pytest.raises(PadError, match=cause):
        score(text)


def test_a_player_with_the_sums_of_the_others_is_read_when_put_first_above_a_total():
    scored = score(f"name,{HEAD}/Kim,12,5,7,9,5/Ida,{IDA}/Jo,{JO}/Total,24,10,14,18,10")
    assert list(totals(scored)) == ["Kim", "Ida", "Jo"]


def test_players_may_go_by_colours():
    scored = score(",Red,Blue,Green,Yellow/Houses,14,15,3,0/Stones,1,4,2,8")
    assert totals(scored) == {"Red": 15, "Blue": 19, "Green": 5, "Yellow": 8}
    assert totals(score("name,houses,stones/Red,14,1/Blue,15,4/Green,3,2"))["Blue"] == 19


def test_a_colour_stands_for_its_district():
    ida = score("name,blue,yellow,red,purple,green/Ida,1,2,3,4,5").players[0]
    worded = score("name,houses,markets,barracks,temples,gardens/Ida,1,2,3,4,5").players[0]
    assert ida == worded


def test_initials_are_names():
    assert totals(score(f",L,R/{ACROSS}")) == {"L": 33, "R": 31}


@pytest.mark.parametrize("verdict", ["Ida resigned. Jo wins.", "The game is not finished."])
def test_a_verdict_that_the_counts_do_not_give_leaves_no_winner(verdict):
    scored = score(f"  Ida  Jo/Houses  32  27/Stones  1  4/Total  33  31//{verdict}")
    assert (scored.winners, scored.remarks) == ([], [f"Line 6: {verdict!r} is not scored."])


def test_one_of_two_players_may_be_called_best():
    scored = score_file("name,houses,stones\nBest,14,1\nJo,12,2\n", {}, {}, [])
    assert scored.verdict == "Best wins with 15 points."
