"""What the coach answers. ``dataclasses.asdict`` turns any of these into JSON.

A *lead* is a seat's final total less the mean of its rivals', or for a team its total less the
target. A *ply* is an index into ``History.states``: the position after that many moves.
"""

from dataclasses import dataclass
from typing import Literal

Verdict = Literal["best", "good", "fair", "unclear", "inaccuracy", "mistake", "blunder", "stand-in"]
"""A turn in which a bot moved for the player is a ``stand-in``'s, and is not graded."""
FAULTS: tuple[Verdict, ...] = ("inaccuracy", "mistake", "blunder")
"""The verdicts that the noise cannot explain, mildest first."""


def tenths(points: float) -> float:
    """Points as the coach gives them, with one decimal and never a negative zero."""
    return round(float(points), 1) + 0.0


@dataclass(frozen=True, slots=True)
class Play:
    """Moves that follow one another from a position, to the end of the turn or a deal within it."""

    moves: tuple[str, ...]
    words: str
    """The moves in the game's commentary."""
    reasons: tuple[str, ...]
    """Sentences that are true of the position, the weightiest first."""
    marks: tuple[str, ...] = ()
    """The places that the reasons speak of, in the game's words: a cell, ``block 3`` or so."""


@dataclass(frozen=True, slots=True)
class Comparison:
    """Two plays from one position. The fields are as in a ``Judgement``."""

    verdict: Verdict
    loss: float
    error: float
    played: Play
    better: Play
    cause: str | None
    share: float
    """How much of what was lost that cause accounts for, from 0 to 1."""


@dataclass(frozen=True, slots=True)
class Hint:
    play: Play
    gain: float
    """The points that it is expected to gain on a middling move in this position."""
    lead: float
    """The mover's expected lead after it."""
    chance: float
    """The mover's chance after it, from 0 to 1."""
    error: float
    """The standard error of ``lead``."""


@dataclass(frozen=True, slots=True)
class Forecast:
    """Each seat's expected lead and its chance to win, or the team's to reach its target."""

    leads: tuple[float, ...]
    chances: tuple[float, ...]
    error: float
    """The standard error of the least certain of the ``leads``."""
    spread: float
    """The standard deviation of a final lead about its forecast."""


@dataclass(frozen=True, slots=True)
class Judgement:
    """One turn. ``played`` and ``better`` both start from the position at ``ply``."""

    number: int
    """From 1, over the turns of all the players."""
    ply: int
    seat: int
    verdict: Verdict
    loss: float
    """The points that it lost against the coach's choice. Below 0 if it proved the better."""
    error: float
    """The standard error of ``loss``."""
    edge: float
    """The points that it gained on ``expert``'s turn, which is what every forecast expects."""
    played: Play
    """With a ``better``, its reasons explain the loss, part by part."""
    better: Play | None
    """Given with each of the ``FAULTS``. Its reasons say what it does and ``played`` does not."""
    chance_lost: float
    luck: tuple[float, ...]
    """What the deals since the last turn gave each seat, against the average deal."""
    luck_within: tuple[float, ...]
    """The same for the deals within this turn."""
    before: Forecast
    """In a ``Review`` it is ``after`` without the loss, and both are smoothed along the game."""
    after: Forecast
    cause: str | None = None
    """The id of a fault's main cause, among the game's ``causes``."""

    @property
    def end(self) -> int:
        """The ply after the turn."""
        return self.ply + len(self.played.moves)


@dataclass(frozen=True, slots=True)
class Account:
    """Where a seat's lead came from: ``start + deal + play + unexplained == lead``."""

    name: str
    lead: float
    """In the end or, if the game is unfinished, as expected after its last turn."""
    start: float
    """What the seat could expect before anything was dealt."""
    deal: float
    play: float
    """The edge of its turns, less the mean of its rivals'. For a team, the edge of them all."""
    unexplained: float
    """What the coach did not foresee, and the turns of any stand-in."""
    lost: float
    """The sum of its own turns' losses."""
    verdicts: dict[Verdict, int]
    story: tuple[str, ...]
    """The turn, the habit and the line that mattered most. Empty if the seat made no turn."""
    costliest: int | None
    """The ``number`` of its fault that cost the most chances, or of its team's."""


@dataclass(frozen=True, slots=True)
class Review:
    game: str
    finished: bool
    cooperative: bool
    result: str
    """How the game ended, or how far it went, in a sentence."""
    seats: tuple[Account, ...]
    turns: tuple[Judgement, ...]
    """An Illustrious Architect has no choice, so his are not among them."""
    turning_points: tuple[int, ...]
    """The ``number`` of the few faults that cost the most chances, from the costliest."""
    protagonist: int
    """The seat with the most to learn: of those who have a story, the one furthest behind."""
