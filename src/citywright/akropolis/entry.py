"""Akropolis as the registry sees it."""

from collections.abc import Sequence
from typing import Any

from citywright.akropolis import commentary
from citywright.akropolis.athena import commentary as athena_commentary
from citywright.akropolis.athena.game import Athena, SoloAthena
from citywright.akropolis.athena.notation import read_move
from citywright.akropolis.edition import EDITIONS
from citywright.akropolis.game import Akropolis
from citywright.akropolis.options import OPPONENT, OPTIONS
from citywright.akropolis.solo import Solo
from citywright.core.errors import OptionError
from citywright.core.game import Game
from citywright.core.state import Setup


def begin(setup: Setup) -> Akropolis:
    options = setup.options
    players = options["players"]
    if options["long"] and players not in (2, 3):
        raise OptionError(f"The long game needs two or three players, not {players}.")
    if players == 1:
        return (SoloAthena if options["athena"] else Solo).begin(setup)
    if options["opponent"] != OPPONENT.default:
        raise OptionError(f"An Illustrious Architect plays only solo, not with {players} players.")
    return (Athena if options["athena"] else Akropolis).begin(setup, players)


def describe(state: Akropolis, move: Any, names: Sequence[str]) -> str:
    if isinstance(state, Athena):
        return athena_commentary.describe(state, move, names)
    return commentary.describe(state, move, names)


def automata(state: Akropolis) -> tuple[str, ...]:
    return (state.architect.name,) if isinstance(state, Solo) else ()


AKROPOLIS = Game(
    name="akropolis",
    title="Akropolis",
    blurb="Draft tiles of three hexes and build a Greek city outward and upward.",
    options=OPTIONS,
    editions=EDITIONS,
    begin=begin,
    read_move=read_move,
    describe=describe,
    outcome=commentary.outcome,
    automata=automata,
)
