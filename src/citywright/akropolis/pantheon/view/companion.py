"""Pantheon on a real table: its deals, and how to make a bot's move."""

from collections.abc import Sequence

from citywright.akropolis.pantheon.rules import commentary, dealing
from citywright.akropolis.pantheon.rules.notation import Altar, Lay, Replace, Word
from citywright.akropolis.pantheon.rules.state import Pantheon
from citywright.akropolis.pantheon.view import table
from citywright.akropolis.pantheon.view.sketch import sketch
from citywright.akropolis.rules.commentary import tile_name
from citywright.akropolis.rules.notation import Tile
from citywright.akropolis.view.companion import (
    card_pile,
    in_stones,
    laying_steps,
    stones_check,
    tile_faces,
    tile_pile,
)
from citywright.core.errors import counted
from citywright.core.state import Move
from citywright.tables.companion_messages import Deal, Instruction, Pile, Slot


def deal(state: Pantheon, names: Sequence[str]) -> Deal:
    if state.pile == dealing.STARTING_TILES:
        tiles = state.box.starting()
        slots = [*map(Slot, names), *[Slot("Capital")] * (len(tiles) - state.seats)]
        help_ = "Tap each player’s tile, then the rest. Copy the Capital once the screen shows it."
        return Deal(
            "Deal the starting tiles", help_, "start", slots, [Pile("tile", tile_faces(tiles))]
        )
    if state.pile == dealing.CHALLENGES:
        slot = Slot(f"Slot {state.slots.index(None) + 1}")
        return Deal(
            "Turn up a Challenge", "Tap the new card.", "challenge", [slot], [challenge_pile(state)]
        )
    seat, count = dealing.short_hand(state)
    title = f"{names[seat]} draws {counted(count, 'tile')}"
    return Deal(title, "Tap what was drawn.", "draw", [Slot()] * count, [tile_pile(state.unseen)])


def challenge_pile(state: Pantheon) -> Pile:
    return card_pile(table.challenge_card(state, state.box.challenge(name)) for name in state.deck)


def instruction(state: Pantheon, move: Move, names: Sequence[str]) -> Instruction:
    after, steps = state.play(move), _steps(state, move, names)
    check = stones_check(state, after.stones, names)
    return Instruction(steps, check, sketch(state, after, [move]))


def _steps(state: Pantheon, move: Move, names: Sequence[str]) -> list[str]:
    name, price = names[state.builder], state.box.prices.capital
    if isinstance(move, Lay):
        steps = [f"Take {tile_name(Tile.of(move.kinds))} from {name}’s hand."]
        if not move.capital:
            city = state.cities[state.builder]
            return steps + laying_steps(city, move.spot, f"{name}’s City", name)
        steps += [f"{name} pays {in_stones(price)} to the reserve."] if price else []
        return steps + laying_steps(state.capital.city, move.spot, "the Capital", name)
    if isinstance(move, Altar | Replace | Word) and move != Word.END:
        return [commentary.describe(state, move, names)]
    return []
