"""What the routes for practice take and give."""

from typing import Annotated, Literal

from msgspec import Meta

from citywright.bots.coach.results import Verdict
from citywright.tables.coach_messages import Play
from citywright.tables.messages import Message, Number, Request, Word

MAX_TRIED_MOVES = 32

Mastery = Literal["new", "due", "waiting", "solved"]
"""What was missed is ``waiting`` for a day, and then ``due``."""


class Theme(Message, frozen=True):
    """One of the coach's causes."""

    id: str
    title: str
    habit: str
    advice: str


class Exercise(Message, frozen=True):
    """A puzzle or a mistake, without its answer."""

    id: str
    game: str
    position: str
    names: tuple[str, ...]
    theme: Theme | None
    standing: Mastery
    difficulty: int | None = None
    """Of a puzzle."""
    played: Play | None = None
    """Of a mistake: the turn made in the game, with no reasons."""
    loss: float | None = None
    """What that turn lost."""


class Try(Request, frozen=True):
    moves: Annotated[tuple[Word, ...], Meta(max_length=MAX_TRIED_MOVES)] = ()
    """From the exercise's position. With none, the player gives up and is shown the answer."""


class Solution(Message, frozen=True):
    best: Play
    worse: Play
    """A puzzle's tempting move, or the turn made in the game."""
    lead: float
    """Of a puzzle's answers over every other move, or of the best turn over the one made."""
    equals: int
    """How many other answers are as good."""


class Grade(Message, frozen=True):
    """A try at a mistake, beside the best turn and the one made in the game."""

    verdict: Verdict
    loss: float
    """Against the best."""
    gain: float
    """On the game's turn."""
    change: Literal["better", "worse", "level", "same"]
    """It is ``level`` where the playouts' noise could explain the gain."""


class Marked(Message, frozen=True):
    result: Literal["solved", "unfinished", "missed"]
    """An ``unfinished`` try goes on with another move."""
    standing: Mastery
    grade: Grade | None = None
    solution: Solution | None = None
    """Once it is solved or given up."""
    level: int | None = None
    """The player's, after a puzzle."""


class Listed(Message, frozen=True):
    """A mistake in a list."""

    id: str
    standing: Mastery
    verdict: Verdict
    loss: float
    turn: int
    names: tuple[str, ...]
    seat: int
    words: str
    """The turn made in the game."""


class Mistakes(Message, frozen=True):
    game: str
    mistakes: list[Listed]


class Seats(Request, frozen=True):
    seat: Number | None = None
    """Whose mistakes to keep. By default, those of the player's own seats."""


class Kept(Message, frozen=True):
    """One seat's mistakes in one game."""

    id: str
    seat: int
    mistakes: list[Listed]


class ThemeCount(Message, frozen=True):
    theme: Theme
    puzzles: int
    solved: int


class Habit(Message, frozen=True):
    theme: Theme
    loss: float
    """In points a game."""
    faults: int
    games: int
    """In how many it showed."""
    examples: list[Listed]
    puzzles: int


class GamePractice(Message, frozen=True):
    game: str
    level: int
    levels: int
    daily: Exercise | None
    themes: list[ThemeCount]
    reviewed: int
    """The player's own games that the habits come from."""
    habits: list[Habit]
    """The costliest first."""
    mistakes: dict[Mastery, int]
