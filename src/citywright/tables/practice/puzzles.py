"""Choosing a puzzle for a player, and marking a try at it."""

from collections import Counter
from datetime import date, datetime

from citywright.bots import coach
from citywright.bots.puzzles.sets import LEVELS, Puzzle, puzzle_names, puzzles_of
from citywright.core.errors import unknown
from citywright.games import GAMES, new_game, parse_state
from citywright.tables.coach import drawn
from citywright.tables.errors import Refusal
from citywright.tables.practice.attempts import Attempts
from citywright.tables.practice.messages import Exercise, Solution, Theme

ANY_THEME = "any"
UP, DOWN = 2, 3
STEPS_A_LEVEL = 6
"""Three solved in a row raise a level, and it settles where three in five are."""


def themes_of(game: str) -> dict[str, Theme]:
    return {key: Theme(key, *cause) for key, cause in coach.causes(new_game(game)).items()}


def find_puzzle(key: str) -> tuple[str, Puzzle]:
    for game in GAMES:
        if puzzle := puzzles_of(game).get(key):
            return game, puzzle
    raise Refusal(404, "There is no such puzzle. It may be from an earlier version.")


def daily(game: str, day: date) -> Puzzle | None:
    """No puzzle comes again before all have had their day."""
    puzzles = [*puzzles_of(game).values()]
    return puzzles[day.toordinal() % len(puzzles)] if puzzles else None


def level_of(attempts: Attempts, game: str) -> int:
    """An easier puzzle that is solved says nothing, and nor does a harder one that is missed."""
    steps = 0
    for attempt in attempts.by_id.values():
        level = 1 + steps // STEPS_A_LEVEL
        if attempt.game == game and attempt.difficulty:
            steps += UP * (attempt.solved and attempt.difficulty >= level)
            steps -= DOWN * (not attempt.solved and attempt.difficulty <= level)
            steps = min(max(steps, 0), LEVELS * STEPS_A_LEVEL - 1)
    return 1 + steps // STEPS_A_LEVEL


def next_puzzle(game: str, theme: str, attempts: Attempts, now: datetime) -> Puzzle | None:
    """One that is new or due, as near the player's level as there is. Those that are due lead.

    Then comes the theme that was tried least, or the commonest would give its answers away.
    """
    if theme not in (themes := [ANY_THEME, *themes_of(game)]):
        raise Refusal(404, unknown("theme", theme, themes))
    level = level_of(attempts, game)
    tried = Counter(each.theme for key, each in puzzles_of(game).items() if key in attempts.by_id)
    left = (
        (abs(puzzle.difficulty - level), key not in attempts.by_id, tried[puzzle.theme], key)
        for key, puzzle in puzzles_of(game).items()
        if theme in (ANY_THEME, puzzle.theme) and attempts.counts(key, now)
    )
    nearest = min(left, default=None)
    return puzzles_of(game)[nearest[-1]] if nearest else None


def exercise(game: str, puzzle: Puzzle, attempts: Attempts, now: datetime) -> Exercise:
    names, theme = puzzle_names(parse_state(puzzle.position)), themes_of(game)[puzzle.theme]
    standing = attempts.standing(puzzle.id, now)
    return Exercise(puzzle.id, game, puzzle.position, names, theme, standing, puzzle.difficulty)


def solution(puzzle: Puzzle) -> Solution:
    state, equals = parse_state(puzzle.position), len(puzzle.answers) - 1
    return Solution(drawn(puzzle.best, state), drawn(puzzle.tempting, state), puzzle.lead, equals)
