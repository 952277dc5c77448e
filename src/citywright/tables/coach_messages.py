"""What the coach's routes give. ``bots/coach/results.py`` explains the fields."""

from citywright.bots.coach import Account, Forecast
from citywright.bots.coach.results import Verdict
from citywright.tables.messages import AnySketch, Message


class Play(Message, frozen=True):
    moves: tuple[str, ...]
    words: str
    reasons: tuple[str, ...]
    sketch: AnySketch
    marks: tuple[str, ...]


class Hint(Message, frozen=True):
    """It leaves out the expected lead and chance, which would tell hidden scores."""

    play: Play
    gain: float


class Advice(Message, frozen=True):
    ply: int
    hints: list[Hint]
    """From the best."""


class JudgedTurn(Message, frozen=True):
    number: int
    ply: int
    seat: int
    verdict: Verdict
    loss: float
    error: float
    played: Play
    better: Play | None
    luck: tuple[float, ...]
    before: Forecast
    after: Forecast
    cause: str | None
    habit: str | None
    """That cause, as what the player did."""
    cost: str
    """What it lost, in the sentence that every review has."""
    chances: str
    """What a fault did to the mover's chances, or nothing if they hardly moved."""


class Review(Message, frozen=True):
    finished: bool
    seats: tuple[Account, ...]
    turns: list[JudgedTurn]
    turning_points: tuple[int, ...]
    protagonist: int
