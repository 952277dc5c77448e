"""A hint and a review, as jobs that can run anywhere and an answer to make of their results."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any

from citywright.bots import coach
from citywright.bots.coach import phrases
from citywright.bots.coach.turns import is_choice
from citywright.core.state import State
from citywright.tables import coach_messages
from citywright.tables.errors import Refusal
from citywright.tables.table import Table
from citywright.tables.views import sketch


class Work(ABC):
    kind: str
    seconds_a_job: float
    awaited: bool
    """Whether a player waits for it to make a move."""

    def __init__(self, table: Table) -> None:
        self._history, self._names = table.history, table.names
        self.table_id, self.state = table.id, table.state
        # Not the table's id: a take-back changes the game, and a second upload does not.
        self.key = (self.kind, table.record())

    @abstractmethod
    def jobs(self) -> Sequence[Callable[[], Any]]: ...

    @abstractmethod
    def answer(self, results: Sequence[Any]) -> object:
        """The results come in any order."""


class Hinting(Work):
    kind = "hints"
    seconds_a_job = 1.0
    awaited = True

    def __init__(self, table: Table, yours: Collection[int]) -> None:
        if not table.allows_hints(yours):
            cause = "Hints are off at this table." if yours else "Hints are for players."
            raise Refusal(403, cause)
        table.require_turn(yours)
        if not is_choice(table.state):
            raise Refusal(400, "No player is to move, so there is nothing to hint at.")
        super().__init__(table)

    def jobs(self) -> list[Callable[[], tuple[coach.Hint, ...]]]:
        return [partial(coach.hint, self.state, names=self._names)]

    def answer(self, results: Sequence[tuple[coach.Hint, ...]]) -> coach_messages.Advice:
        hints = [
            coach_messages.Hint(drawn(hint.play, self.state), hint.gain) for hint in results[0]
        ]
        return coach_messages.Advice(len(self._history.moves), hints)


class Reviewing(Work):
    kind = "reviews"
    seconds_a_job = 0.5
    awaited = False

    def __init__(self, table: Table) -> None:
        if not table.over:
            raise Refusal(400, "This game is still being played. Review it once it is over.")
        super().__init__(table)

    def jobs(self) -> list[Callable[[], coach.Judgement]]:
        return [partial(coach.judge, turn) for turn in coach.turns(self._history, self._names)]

    def answer(self, results: Sequence[coach.Judgement]) -> coach_messages.Review:
        review = coach.summarize(self._history, results, self._names)
        turns = [self._turn(turn) for turn in review.turns]
        return coach_messages.Review(
            review.finished, review.seats, turns, review.turning_points, review.protagonist
        )

    def _turn(self, turn: coach.Judgement) -> coach_messages.JudgedTurn:
        state = self._history.states[turn.ply]
        told = {
            "played": drawn(turn.played, state),
            "better": turn.better and drawn(turn.better, state),
            "habit": turn.cause and coach.causes(state)[turn.cause].habit,
            "cost": phrases.cost(turn),
            "chances": phrases.chances(turn),
        }
        names = set(coach_messages.JudgedTurn.__struct_fields__).difference(told)
        fields: dict[str, Any] = {name: getattr(turn, name) for name in names} | told
        return coach_messages.JudgedTurn(**fields)


def drawn(play: coach.Play, state: State) -> coach_messages.Play:
    picture = sketch(state, play.moves)
    return coach_messages.Play(play.moves, play.words, play.reasons, picture, play.marks)
