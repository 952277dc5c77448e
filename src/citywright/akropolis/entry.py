"""Akropolis as the registry sees it."""

from citywright.akropolis import commentary
from citywright.akropolis.edition import EDITIONS
from citywright.akropolis.game import Akropolis
from citywright.akropolis.notation import read_move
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
        return Solo.begin(setup)
    if options["opponent"] != OPPONENT.default:
        raise OptionError(f"An Illustrious Architect plays only solo, not with {players} players.")
    return Akropolis.begin(setup, players)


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
    describe=commentary.describe,
    outcome=commentary.outcome,
    automata=automata,
)
