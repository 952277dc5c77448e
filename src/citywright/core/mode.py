"""What one way to play a game gives to the platform."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pkgutil import resolve_name
from typing import Any, Final, Literal

from citywright.core.errors import NotOffered

Part = Literal[
    "terminal",  # a module that is a core.terminal.Terminal
    "view",  # a module that is a tables.views.View
    "effects",  # a function that tables.views.effects calls
    "sketch",  # a function that tables.views.sketch calls
    "companion",  # a module that is a tables.companion.Guide
    "editor",  # a module that is a tables.editor.drafts.Editor
    "strategies",  # a module with `novice` and `greedy`, each a bots.ladder.Strategy
    "ratings",  # the package with its ratings.json. `strategies` is then a bots.rated.levels.Lapses
    "networks",  # a sequence of bots.evaluator.TrainingConfig
    "random_games",  # a bots.kernel.random_games.RandomGames
    "coach",  # a bots.coach_profile.CoachProfile, which needs the networks
    "encoding",  # a subclass of envs.encoding.Encoding
    "batch",  # a function from that encoding and a state to an envs.stepper.Stepper
]

_LACKING: Final[Mapping[Part, str]] = {
    "terminal": "cannot be shown in a terminal",
    "view": "cannot be played at a table",
    "effects": "tells what each move would do in its view, not piece by piece",
    "sketch": "has no sketches of its moves",
    "companion": "has no companion",
    "editor": "has no way to set up a position",
    "strategies": "has no novice or greedy bot",
    "ratings": "has no rated bots",
    "networks": "has no expert or master bot",
    "random_games": "has no kernel for random games",
    "coach": "has no coach",
    "encoding": "has no environment",
    "batch": "has no batched environment",
}


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a game ended, in sentences."""

    verdict: str
    tie_break: str | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Mode:
    """A base game or an expansion: its states, its words and the parts that it has."""

    title: str
    state: type
    """The class of its states."""
    describe: Callable[[Any, Any, Sequence[str]], str]
    """A sentence for a legal move, given the state before it and the seats' names."""
    outcome: Callable[[Any, Sequence[str]], Outcome]
    """The result, given the last state and the seats' names."""
    parts: Mapping[Part, str] = field(default_factory=dict)
    """Each as ``module`` or ``module:name``. It is imported on first use, so that the rules load
    without NumPy or Numba. A part that is left out is not offered."""
    automata: Callable[[Any], tuple[str, ...]] = lambda _state: ()
    """The names of the seats after the players'. The rules give these exactly one legal move."""
    cooperative: bool = False
    """Whether the seats are one team, who share a score and all win or all lose."""
    closing_move: str | None = None
    """Where a turn is several moves, the one that ends it."""
    _loaded: dict[Part, Any] = field(default_factory=dict, init=False, repr=False)

    def offers(self, part: Part) -> bool:
        return part in self.parts

    def require(self, part: Part) -> None:
        if not self.offers(part):
            raise NotOffered(f"{self.title} {_LACKING[part]}.")

    def load(self, part: Part) -> Any:
        if part not in self._loaded:
            self.require(part)
            self._loaded[part] = resolve_name(self.parts[part])
        return self._loaded[part]
