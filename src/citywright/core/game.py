"""What a game gives to the registry."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from citywright.core.editions import Editions
from citywright.core.errors import counted, listed
from citywright.core.options import Option, Options
from citywright.core.pad import Scorer
from citywright.core.state import Move, Setup, State


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a game ended, in sentences."""

    verdict: str
    tie_break: str | None = None


@dataclass(frozen=True, slots=True)
class Game:
    """A game: its options, editions and first state, and how to put its moves into words."""

    name: str
    title: str
    blurb: str
    options: tuple[Option, ...]
    editions: Editions[Any]
    begin: Callable[[Setup], State]
    """The first state. Raises ``OptionError`` for options that do not go together."""
    read_move: Callable[[str], Move]
    describe: Callable[[Any, Any, Sequence[str]], str]
    """A sentence for a legal move, given the state before it and the seats' names."""
    outcome: Callable[[Any, Sequence[str]], Outcome]
    """The result, given the last state and the seats' names."""
    pad: Scorer
    """Scores a game on a real table."""
    automata: Callable[[Any], tuple[str, ...]] = lambda _state: ()
    """The names of the seats after the players'. The rules give these exactly one legal move."""
    cooperative: Callable[[Any], bool] = lambda _state: False
    """Whether a state's seats are one team, who share a score and all win or all lose."""

    def start(self, /, edition: object = None, **options: object) -> State:
        setup = Setup(self.name, Options(self.options, options), self.editions.load(edition))
        state = self.begin(setup)
        # To name a default choice is to ask for it, so it is refused wherever another would be.
        named = {name for name, value in options.items() if value is not None}
        for option in self.options:
            if option.kind == "one" and option.name in named - setup.options.chosen().keys():
                other = next(c.value for c in option.choices if c.value != option.default)
                changed = Options(self.options, {**options, option.name: other})
                self.begin(replace(setup, options=changed))
        return state


def contest_outcome(state: State, names: Sequence[str], rule: str, held: Sequence[int]) -> Outcome:
    """The outcome of a game for the highest total. A tie goes by a ``rule`` on what is ``held``."""
    totals = [score.total for score in state.scores()]
    winners = listed(names[seat] for seat in state.winners())
    result = "wins" if len(state.winners()) == 1 else "share the win"
    verdict = f"{winners} {result} with {counted(max(totals), 'point')}."
    level = [f"{names[s]} has {held[s]}" for s, total in enumerate(totals) if total == max(totals)]
    tie_break = f"The totals are level, so {rule} win: {listed(level)}."
    return Outcome(verdict, tie_break if len(level) > 1 else None)
