"""The shipped puzzles, and the miner with planted values in place of playouts."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from citywright import parse_state
from citywright.bots import coach
from citywright.bots.puzzles import finding, mining, racing
from citywright.bots.puzzles.mining import Quota
from citywright.bots.puzzles.sets import LEVELS, Puzzle, after, position_id, puzzles_of
from citywright.bots.puzzles.telling import Told
from citywright.core.history import History
from citywright.games import GAMES

STATE = parse_state("akropolis/1 site=GQQ;HHQ;BQM*;MQT")
LEGAL = list(STATE.legal_moves())
# Two Houses score 2 at once, and a Garden with no Plaza scores nothing.
GREEDY = max(LEGAL, key=STATE.gain)
QUIET = [move for move in LEGAL if STATE.gain(move) == 0]


@pytest.mark.parametrize(("game", "size"), [("akropolis", 300), ("rivermount", 100)])
def test_a_shipped_set_has_every_stage_and_level_and_several_themes(game, size):
    puzzles = puzzles_of(game).values()
    assert len(puzzles) >= size
    assert {puzzle.stage for puzzle in puzzles} == {0, 1, 2}
    assert {puzzle.difficulty for puzzle in puzzles} == set(range(1, LEVELS + 1))
    assert len({puzzle.theme for puzzle in puzzles}) >= 3


@pytest.mark.parametrize("game", GAMES)
def test_each_puzzle_is_solved_by_its_answers_and_not_by_a_move_that_scores_as_much(game):
    for puzzle in puzzles_of(game).values():
        state = parse_state(puzzle.position)
        start, tempting = History((state,)), puzzle.tempting.moves[0]
        assert (state.text(), state.setup.game) == (puzzle.position, game)
        assert puzzle.lead >= 4
        assert puzzle.theme in coach.causes(state)
        assert puzzle.best.reasons
        assert puzzle.tempting.reasons
        assert puzzle.best.moves[: len(puzzle.answers[0])] == puzzle.answers[0]
        assert puzzle.match(start.play(tempting)) == "missed"
        for answer in puzzle.answers:
            assert state.gain(answer[0]) <= state.gain(tempting)
            tried = start
            for left, move in reversed(list(enumerate(reversed(answer)))):
                tried = tried.play(move)
                assert puzzle.match(tried) == ("unfinished" if left else "solved")
        after(state, puzzle.best.moves)


def test_an_id_never_changes():
    """It is the start of what ``printf %s TEXT | sha256sum`` gives."""
    assert position_id("akropolis/1 site=GQQ;HHQ;BQM*;MQT") == "96189b24d79f"


@pytest.fixture
def planted(monkeypatch):
    """Gives a finding for these moves' worth. Any other is worth 0, and each deal adds noise."""

    def examine(worth, ranked, deeper_worth=None, seen=None):
        def play_out(state, moves, horizons, count, rng):
            deep = deeper_worth and min(horizons) > max(finding.profile_for(state).horizons)
            means = [(deeper_worth if deep else worth).get(move, 0) for move in moves]
            noise = np.random.default_rng(rng.getrandbits(32))
            luck = noise.normal(0, 20, count)
            return np.c_[means] + luck + noise.normal(0, 0.5, (len(moves), count))

        monkeypatch.setattr(racing, "play_out", play_out)
        values = [(move, (seen or worth).get(move, 0)) for move in ranked]
        monkeypatch.setattr(finding, "evaluate", lambda _: values)
        return finding.examine(STATE, 0)

    return examine


def test_an_equal_that_the_network_never_proposed_is_an_answer_too(planted):
    best, twin = QUIET[0], QUIET[-1]
    found = planted({best: 9, twin: 8, GREEDY: 1}, [best, GREEDY])
    assert (found.answers, found.tempting) == ([(str(best),), (str(twin),)], str(GREEDY))
    assert found.lead == pytest.approx(7, abs=0.7)


def test_a_near_miss_that_the_network_never_proposed_spoils_a_puzzle(planted):
    best, near = QUIET[0], QUIET[-1]
    assert planted({best: 9}, [best, GREEDY])
    assert not planted({best: 9, near: 5.5}, [best, GREEDY])


def test_a_move_that_the_network_puts_far_behind_is_played_out_all_the_same(planted):
    best, slighted = QUIET[0], QUIET[20]
    ranked = [best, GREEDY, *QUIET[1:21]]
    assert planted({best: 20}, ranked)
    assert not planted({best: 20, slighted: 16.5}, ranked, seen={best: 20})


def test_a_lead_must_hold_in_the_deeper_search(planted):
    assert not planted({QUIET[0]: 9, GREEDY: 2}, [QUIET[0], GREEDY], {QUIET[0]: 9, GREEDY: 5.5})


def test_the_move_that_scores_most_is_no_puzzle_even_as_one_of_its_answers(planted):
    assert not planted({GREEDY: 9}, [GREEDY, QUIET[0]])
    assert not planted({QUIET[0]: 9, GREEDY: 9}, [QUIET[0], QUIET[1]])


def test_mining_goes_on_from_a_torn_journal_and_gives_the_same_set(monkeypatch, tmp_path):
    played = []

    def candidates(_game, seed, _lagging):
        played.append(seed)
        return [(Random(seed).choice([0, 1, 1, 1, 1, 1, 1, 2]), str(seed))]

    def mined(journal):
        return [told.puzzle for _, told in mining.mine("akropolis", Quota(20, 0.65), journal)]

    def tell(found):
        theme = Random(found.position).choice(["stones"] * 9 + ["denial"])
        return Told(Puzzle(found.position, theme, 0, found.stage, 4, (), None, None), 0)

    monkeypatch.setattr(mining, "tell", tell)
    monkeypatch.setattr(mining, "candidates", candidates)
    monkeypatch.setattr(mining, "examine", lambda s, stage: finding.Finding(s, stage, [], 4, "", 0))
    whole, torn = tmp_path / "whole.jsonl", tmp_path / "torn.jsonl"
    puzzles, games = mined(whole), len(played)
    assert (len(puzzles), Counter(each.theme for each in puzzles)["stones"]) == (20, 13)
    assert Counter(each.stage for each in puzzles)[1] <= 13
    lines = whole.read_bytes().splitlines(keepends=True)
    torn.write_bytes(b"".join(lines[:7]) + lines[7][:9])
    played.clear()
    assert mined(torn) == puzzles
    assert (played, torn.read_bytes()) == (list(range(7, games)), whole.read_bytes())
