"""The example bots play in the arena."""

import shlex
import sys
from pathlib import Path

from citywright.bots.arena import Match, play_match


def test_the_examples_outscore_random_on_the_same_deal(monkeypatch):
    monkeypatch.chdir(Path(__file__).parent.parent / "examples")
    monkeypatch.setattr(sys, "path", [*sys.path])
    bots = ["hasty:Hasty", f"exec:{shlex.quote(sys.executable)} engine.py", "random"]
    results = list(play_match(Match.of("akropolis", bots, games=3, players=1)))
    assert [result.forfeit for result in results] == [None] * 3
    hasty, engine, random = (result.state.scores()[0].total for result in results)
    assert min(hasty, engine) > random
