"""Mines a game's puzzles from bot games, and replaces the shipped set. Run it again to resume.

python scripts/mine_puzzles.py akropolis 300 --share 0.85
"""

import argparse
import time
from pathlib import Path

from citywright.bots.puzzles.mining import Quota, journal_in, mine
from citywright.bots.puzzles.sets import path_of, write_puzzles
from citywright.bots.puzzles.telling import graded
from citywright.games import GAMES

JOURNALS = Path(__file__).resolve().parent.parent / "dist" / "puzzles"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("size", type=int, help="how many puzzles")
    parser.add_argument("--journals", type=Path, default=JOURNALS, help="where to keep the work")
    parser.add_argument("--share", type=float, default=0.5, help="the most for one stage or theme")
    asked, told = parser.parse_args(), []
    if asked.size < 1 or not 0.4 <= asked.share <= 1:
        parser.error("the size is at least 1, and the share from 0.4 to 1")
    quota = Quota(asked.size, asked.share)
    for games, each in mine(asked.game, quota, journal_in(asked.journals, asked.game)):
        told.append(each)
        stages = sorted(quota.by_stage.items())
        print(f"{len(told)} in {games} games, {time.process_time():.0f} s: {stages}", flush=True)
    write_puzzles(path_of(asked.game), graded(told))
    print(f"Wrote {path_of(asked.game)}")


if __name__ == "__main__":
    main()
