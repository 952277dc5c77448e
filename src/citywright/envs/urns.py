"""Chance's moves a piece at a time, for libraries that list every outcome with its odds."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import singledispatch
from typing import NamedTuple

from citywright.akropolis.athena.game import Athena
from citywright.akropolis.game import Akropolis
from citywright.akropolis.pantheon import dealing
from citywright.akropolis.pantheon.game import Pantheon
from citywright.core.state import State
from citywright.rivermount.game import Rivermount

Urn = tuple[int, Iterable[object]]
"""How many pieces are drawn, and from which. Each is equally likely, and none is put back."""


class Draw(NamedTuple):
    """A chance move: its first words, and then the pieces that each urn gives in turn."""

    verb: str
    urns: Sequence[Urn]

    def left(self, drawn: Sequence[str]) -> Counter[str]:
        """What the next piece is drawn from. It is empty when the move is whole."""
        for count, pieces in self.urns:
            if len(drawn) < count:
                return Counter(map(str, pieces)) - Counter(drawn)
            drawn = drawn[count:]
        return Counter()


@singledispatch
def due(state: State) -> Draw:
    """The draw that is due, when it is chance's move."""
    raise NotImplementedError


@singledispatch
def pieces(start: State) -> Iterable[object]:
    """All that chance can ever draw, given a game's first state."""
    raise NotImplementedError


@due.register
def _akropolis_due(state: Akropolis) -> Draw:
    return Draw("deal", [(state.site.due, state.site.unseen)])


@pieces.register
def _akropolis_pieces(start: Akropolis) -> Iterable[object]:
    return start.site.unseen


@due.register
def _athena_due(state: Athena) -> Draw:
    if not state.setting_out:
        return _akropolis_due(state)
    minis = state.box.mini_tiles_per_card, state.boxed_minis()
    return Draw("card", [(1, state.boxed_cards()), minis])


@pieces.register
def _athena_pieces(start: Athena) -> Iterable[object]:
    return [*start.site.unseen, *start.boxed_cards(), *start.boxed_minis()]


@due.register
def _pantheon_due(state: Pantheon) -> Draw:
    if state.pile == dealing.STARTING_TILES:
        return Draw("start", [(len(state.box.starting()), state.box.starting())])
    if state.pile == dealing.CHALLENGES:
        return Draw("challenge", [(1, state.deck)])
    return Draw("draw", [(dealing.short_hand(state)[1], state.unseen)])


@pieces.register
def _pantheon_pieces(start: Pantheon) -> Iterable[object]:
    return [*start.unseen, *start.box.starting(), *start.deck]


@due.register
def _rivermount_due(state: Rivermount) -> Draw:
    what, supply = state.deals[0], state.supply
    if what == "goals":
        return Draw("deal goals", [(state.due, state.box.goals)])
    bag = what in ("row", "backup")
    stack = supply.bag if bag else supply.stack if what == "tiles" else supply.deck
    first = min(state.due, len(stack.unseen))
    return Draw(f"deal {what}", [(first, stack.unseen), (state.due - first, stack.discards)])


@pieces.register
def _rivermount_pieces(start: Rivermount) -> Iterable[object]:
    return [*start.box.goals, *start.box.bag, *start.box.tiles, *start.box.services]
