"""Tables played to each kind of ending, and everything that tells their result."""

import json
from dataclasses import fields
from datetime import timedelta
from pathlib import Path
from unittest.mock import patch

import pytest

from citywright import Record, bots
from citywright.bots import coach
from citywright.tables import (
    apply_event,
    derived_tables,
    endings,
    lobby,
    lobby_messages,
    messages,
    take_backs,
    tokens,
)
from citywright.tables.events import now
from tests.server.client import ANN, BOB, BOT, CAT, Guest, new_table
from tests.server.inside import SECRET, application

CLOCK = {"clock": {"turnSeconds": 5, "reserveSeconds": 0}}


class Script:
    """Ann plays well, Bob less well, and Cat and every bot make the first move that is legal."""

    def __init__(self, seats, **options):
        request = messages.decode(json.dumps(new_table(seats, **options)), lobby_messages.NewTable)
        with patch.object(lobby, "new_secret", lambda: SECRET):
            self.table, self.tokens = lobby.Lobby({}).new_table(request)
        self.skills = {"Ann": bots.create("greedy", seed=1), "Bob": bots.create("novice", seed=1)}

    def play(self, turns=1000):
        closing = self.table.game.mode(self.table.state).closing_move
        while turns and (seat := self.table.seat_to_move):
            state, skill = self.table.state, seat.by_hand and self.skills.get(seat.name)
            move = str(skill.choose(state) if skill else state.legal_moves()[0])
            self.table = self.table.played(move)
            turns -= closing in (None, move)
        return self

    def send(self, by, kind, **given):
        access = self.table.access(tokens.digests([self.tokens[by]]))
        event, long_ago = kind(self.table.next, **given), now() - timedelta(days=1)
        self.table = apply_event.requested(self.table, event, access, long_ago)
        return self

    def resign(self, seat):
        return self.send(seat, messages.Resign, seat=seat)

    def replace(self, seat, by):
        return self.send(by, messages.HandOver, seat=seat, bot="random")

    def wait(self, time):
        time.passes(6)
        self.table = apply_event.timed_out(self.table)
        return self


def three(**options):
    return Script([ANN, BOB, CAT], **options)


def two(**options):
    return Script([ANN, BOB], **options)


# Each has its ending, winners, ranks, the turns of each seat's stand-in, and its verdict. In that,
# {0} is the first seat's total. Three players of Akropolis have 16 turns each, and two have 18.
ENDINGS = {
    "played out": (
        lambda _: Script([ANN, CAT]).play(),
        ("played-out", [0], [1, 2], [0, 0]),
        "Ann wins with {0} points.",
    ),
    "the leader of three resigns": (
        lambda _: three().play(45).resign(0).play(),
        ("played-out", [1], [3, 1, 2], [1, 0, 0]),
        "Ann resigned. Bob wins with {1} points. The Greedy bot played 1 turn for Ann.",
    ),
    "one of two resigns": (
        lambda _: two().play(3).resign(0),
        ("resigned", [1], [2, 1], [0, 0]),
        "Ann resigned. Bob wins.",
    ),
    "one resigns and one runs out of time": (
        lambda time: three(terms=CLOCK).resign(1).play(3).wait(time),
        ("timeout", [2], [2, 3, 1], [0, 1, 0]),
        "Bob resigned. Ann ran out of time. Cat wins. The Greedy bot played 1 turn for Bob.",
    ),
    "a stand-in loses": (
        lambda _: two().play(3).replace(1, by=0).play(),
        ("played-out", [0], [1, 2], [0, 17]),
        "Ann wins with {0} points. The Greedy bot played 17 turns for Bob, who was away, "
        "so this is no win over Bob.",
    ),
    "a stand-in wins": (
        lambda _: Script([ANN, CAT]).play(34).replace(0, by=1).play(),
        ("played-out", [0], [1, 2], [1, 0]),
        "Greedy bot (for Ann) wins with {0} points. "
        "The Greedy bot played 1 turn for Ann, who was away.",
    ),
    "a player hands over and returns, in turns of several moves": (
        lambda _: (
            two(terms={"game": "rivermount"})
            .replace(0, by=0)
            .play(4)
            .send(0, messages.Reclaim, seat=0)
            .play(2)
            .resign(0)
        ),
        ("resigned", [1], [2, 1], [2, 0]),
        "Ann resigned. Bob wins. The Greedy bot played 2 turns for Ann.",
    ),
    "a stand-in's move is taken back": (
        lambda _: (
            two()
            .play(1)
            .replace(1, by=0)
            .play(1)
            .send(1, messages.Reclaim, seat=1)
            .send(1, messages.TakeBack)
            .send(0, messages.Accept)
            .resign(1)
        ),
        ("resigned", [0], [1, 2], [0, 0]),
        "Bob resigned. Ann wins.",
    ),
    "solo": (
        lambda _: Script([ANN], opponent="metagenes").play(2).resign(0),
        ("resigned", [1], [2, 1], [0, 0]),
        "Ann resigned. Metagenes wins.",
    ),
    "a team with no person left": (
        lambda _: Script([ANN, BOT], pantheon=True).play(2).resign(0),
        ("resigned", [], [2, 1], [0, 0]),
        "Ann resigned. The team loses.",
    ),
}


def reviewed(record):
    """A review in which the coach finds every turn a blunder, and the first seat far ahead."""
    history, judged = record.history(), []
    seats = len(history.state.scores())
    first = (1, *[0] * (seats - 1))
    ahead = coach.Forecast((500, *[-500] * (seats - 1)), first, 0, 10)
    for turn in coach.turns(history, record.names):
        play = coach.Play(turn.moves, "Words.", ("A reason.",))
        found = {"number": turn.number, "ply": turn.ply, "seat": history.states[turn.ply].actor}
        found |= {"verdict": "blunder", "loss": 20, "edge": -20, "played": play, "better": play}
        zeros = {f.name: 0 if f.type is float else (0,) * seats for f in fields(coach.Judgement)}
        judged.append(
            coach.Judgement(**zeros | found | {"before": ahead, "after": ahead, "cause": None})
        )
    return coach.summarize(history, judged, record.names)


def check_every_reader(guest, run, expected, verdict):
    ending, winners, ranks, stood_in = expected
    text = guest.request("GET", "/record").text
    imported = Guest(
        guest.http, guest.http.post("/api/tables/import", json={"record": text}).json()
    )
    Path("game.txt").write_text(text, encoding="utf-8")
    record = Record.parse(text)
    verdict = verdict.format(*(score.total for score in record.states()[-1].scores()))
    result, review = record.result(), reviewed(record)
    score, replay = (json.loads(run(c, "game.txt", "--json").out) for c in ("score", "replay"))

    assert (result.ending, list(result.winners), result.verdict) == (ending, winners, verdict)
    assert [(p.rank, p.stand_in_turns) for p in result.places] == [
        *zip(ranks, stood_in, strict=True)
    ]
    assert score["winners"] == replay["winners"] == winners
    assert score["verdict"] == review.result == verdict
    assert " ".join(run("replay", "game.txt").out.split()).endswith(verdict)
    assert replay["finished"]
    for each in (guest, imported):
        table = each.table()
        assert table["position"]["winners"] == winners
        assert table["outcome"]["verdict"] == each.listed()["outcome"]["verdict"] == verdict
        assert [place["rank"] for place in table["result"]["places"]] == ranks
        marks = [entry.get("standIn") for entry in table["log"]]
        assert marks == [move["stand_in"] for move in replay["moves"]]
        assert [bool(mark) for mark in marks] == [" bot (for " in e["text"] for e in table["log"]]
        assert [any(e["seat"] == n and "standIn" in e for e in table["log"]) for n in (0, 1)] == [
            bool(turns) for turns in stood_in[:2]
        ]
    assert imported.request("GET", "/record").text == text

    if review.finished:
        assert [seat for seat, odds in enumerate(review.turns[-1].after.chances) if odds] == winners
    elif review.turns:
        assert review.turns[-1].after.chances[0] == 1  # She was far ahead when it ended.
    for account, turns in zip(review.seats, stood_in, strict=True):
        assert account.verdicts["stand-in"] == turns
        assert account.lost == 20 * account.verdicts["blunder"]
    assert all(review.turns[n - 1].verdict == "blunder" for n in review.turning_points)


@pytest.mark.parametrize(("script", "expected", "verdict"), ENDINGS.values(), ids=ENDINGS)
def test_every_reader_tells_one_result(inside, run, time, script, expected, verdict):
    played = script(time)
    assert played.table.secret == SECRET
    inside.app.state.table_cache.store.create(played.table)
    guest = Guest(inside, {"id": played.table.id, "tokens": played.tokens})
    check_every_reader(guest, run, expected, verdict)


def test_tables_of_the_first_release_keep_their_winners_and_give_true_records(run):
    """The sample is never regenerated. That release named the winners Cat, Bob and Ann."""
    backup = Path(__file__).with_name("backup-1-endings.jsonl")
    assert run("restore", backup, "--database", "old.sqlite").status == 0
    with application(str(Path("old.sqlite").resolve())) as http:
        leader, pair, away = (
            Guest(http, {"id": name, "tokens": ["sample"]}) for name in ("leader", "two", "away")
        )
        verdict = "Ann resigned. Cat wins with {2} points. The Greedy bot played 5 turns for Ann."
        check_every_reader(leader, run, ("played-out", [2], [3, 2, 1], [5, 0, 0]), verdict)
        verdict = "Ann resigned. Bob wins."
        check_every_reader(pair, run, ("resigned", [1], [2, 1], [0, 0]), verdict)
        verdict = (
            "Ann wins with 135 points. The Random bot played 15 turns for Bob, who was away, "
            "so this is no win over Bob."
        )
        check_every_reader(away, run, ("played-out", [0], [1, 2], [0, 15]), verdict)


def test_a_stand_ins_turns_are_not_the_persons_play(inside):
    # Ann loses 20 points in each of three turns, and Bob in one before a bot plays his next.
    review = reviewed(two().play(3).replace(1, by=1).play(2).table.record())
    assert [turn.seat for turn in review.turns] == [0, 1, 0, 1, 0]
    assert [seat.play for seat in review.seats] == [-40, 40]


def test_whoever_is_out_has_no_chance_from_then_on(inside):
    review = reviewed(three().play(3).resign(0).play(3).table.record())
    assert [turn.before.chances[0] for turn in review.turns] == [1, 1, 1, 0, 0, 0]
    assert review.turns[-1].after.chances == (0, 0.5, 0.5)


@pytest.mark.parametrize(("by", "beaten"), [(0, False), (1, True)], ids=["away", "by choice"])
def test_beating_a_stand_in_is_a_win_only_over_someone_who_chose_it(inside, by, beaten):
    result = Script([ANN, CAT]).play(29).replace(1, by).play().table.result
    assert (result.winners, result.beat(0, 1), result.beat(1, 0)) == ((0,), beaten, False)


def test_a_team_plays_on_with_a_stand_in_and_shares_its_result(inside):
    result = two(pantheon=True).play(2).resign(1).play().table.result
    assert (result.ending, result.winners, result.beat(0, 1)) == ("played-out", (), False)
    assert result.headline.startswith("Bob resigned. The team loses at Corinth")


@pytest.mark.parametrize(("detail", "winners"), [(None, (0, 1)), ("resigned:", (1,))])
def test_a_tie_that_the_first_release_shared_stays_shared(inside, detail, winners):
    """Ann has a Stone and a House under one star, Bob has two Stones, and Cat leads with three."""
    table = Script([ANN, BOT, CAT], terms={"companion": True}).table
    table = table.moving("deal HQM BQM GQQ MQQ QQT").moving("take 1 H@1,1 Q@2,1 M@1,2")
    table = table.noting("resign", 2, detail)
    imported, _ = derived_tables.imported(table.record().text())
    assert table.result.winners == imported.result.winners == winners


@pytest.mark.parametrize("marked", [[3], []], ids=["kept", "lost"])
def test_a_correction_leaves_each_move_with_whoever_made_it(inside, marked):
    table = two(terms={"companion": True}).table.moving("deal HQM BQM GQQ MQQ")
    table = endings.handed_over(table.moving("take 1 H@1,1 Q@2,1 M@1,2"), 1, by_choice=True)
    table = table.moving("take 1 B@1,1 Q@2,1 M@1,2")
    deal = "deal HQM BQM GQQ QQT" if marked else "deal BQM HQM GQQ MQQ"
    table = take_backs.corrected(table, {0, 1}, 1, deal).table
    assert [ply + 1 for ply in range(table.ply) if table.history.stand_in(ply)] == marked
    assert table.history.seat_changes[0].ply == (2 if marked else 1)
