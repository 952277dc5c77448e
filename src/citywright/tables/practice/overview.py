"""All of a player's practice in one game, with the habits that cost them most."""

from collections import Counter, defaultdict
from datetime import datetime

from citywright.bots.coach.results import tenths
from citywright.bots.puzzles.sets import LEVELS, puzzles_of
from citywright.tables.practice import mistakes, puzzles
from citywright.tables.practice.attempts import Attempts
from citywright.tables.practice.messages import GamePractice, Habit, ThemeCount
from citywright.tables.practice.reviews import Fault, Reviewed, Reviews

RECENT_GAMES = 20
"""Habits come from the latest games, so that one that was broken fades."""
HABITS, EXAMPLES = 3, 3


def overview(game: str, reviews: Reviews, attempts: Attempts, now: datetime) -> GamePractice:
    themes, today = puzzles.themes_of(game), puzzles.daily(game, now.date())
    every = puzzles_of(game)
    counts = Counter(puzzle.theme for puzzle in every.values())
    solved = Counter(p.theme for key, p in every.items() if attempts.standing(key, now) == "solved")
    recent = reviews.own(game)[:RECENT_GAMES]
    habits = [
        Habit(
            themes[cause],
            tenths(sum(fault.loss for _, fault in found) / len(recent)),
            len(found),
            len({id(reviewed) for reviewed, _ in found}),
            [mistakes.listed(*each, attempts, now) for each in found[:EXAMPLES]],
            counts[cause],
        )
        for cause, found in _by_cause(reviews, game, recent).items()
        if cause in themes
    ]
    return GamePractice(
        game,
        puzzles.level_of(attempts, game),
        LEVELS,
        puzzles.exercise(game, today, attempts, now) if today else None,
        [ThemeCount(themes[theme], count, solved[theme]) for theme, count in counts.most_common()],
        len(recent),
        sorted(habits, key=lambda habit: -habit.loss)[:HABITS],
        dict(Counter(each.standing for each in mistakes.in_order(reviews, game, attempts, now))),
    )


def _by_cause(
    reviews: Reviews, game: str, recent: list[Reviewed]
) -> dict[str | None, list[tuple[Reviewed, Fault]]]:
    """The costliest first."""
    found = defaultdict(list)
    for reviewed, fault in sorted(reviews.faults(game), key=lambda pair: -pair[1].loss):
        if any(reviewed is each for each in recent):
            found[fault.cause].append((reviewed, fault))
    return found
