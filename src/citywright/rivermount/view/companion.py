"""Rivermount on a real table: its deals, and how to make a bot's move."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from citywright.core.errors import counted
from citywright.rivermount.rules.city import TOKENS_A_ROUND
from citywright.rivermount.rules.commentary import describe, service_name
from citywright.rivermount.rules.notation import Action, AnyMove, End, Take
from citywright.rivermount.rules.pieces import BUILDINGS, PREFERENCES, Service, Tile, noun
from citywright.rivermount.rules.state import Rivermount
from citywright.rivermount.rules.supply import GOALS_A_ROUND, Stack
from citywright.rivermount.view import messages
from citywright.rivermount.view.messages import tile_id
from citywright.rivermount.view.sketch import sketch
from citywright.rivermount.view.table import goal_card
from citywright.tables.companion_messages import Deal, Instruction, Piece, Pile, Slot


def deal(state: Rivermount, names: Sequence[str]) -> Deal:
    what, supply = state.deals[0], state.supply
    if what == "goals":
        return _goals(state, names)
    title, help_ = _wording(state, names)

    def dealing(stack: Stack[Any], pile: Callable[[Any], Pile]) -> Deal:
        # A stack that runs out gives all that it has, and the rest comes from its discards.
        short = len(stack.unseen) < state.due
        sure = [Slot(piece=str(each), fixed=True) for each in stack.unseen if short]
        copies = Counter(stack.unseen + stack.discards if short else stack.unseen)
        more = " The pile runs out, so shuffle its discards for the rest." if short else ""
        slots = sure + [Slot()] * (state.due - len(sure))
        return Deal(title, help_ + more, f"deal {what}", slots, [pile(copies)])

    if what in ("row", "backup"):
        return dealing(supply.bag, building_pile)
    if what == "tiles":
        return dealing(supply.stack, tile_pile)
    return dealing(supply.deck, partial(service_pile, state))


def building_pile(copies: Mapping[str, int]) -> Pile:
    pieces = [Piece(kind, kind.capitalize(), n, kind) for kind, n in sorted(copies.items())]
    return Pile("building", pieces)


def tile_pile(copies: Mapping[Tile, int]) -> Pile:
    pieces = [
        Piece(str(tile), tile.words().capitalize(), n, tile_id(tile), (tile.prefers, *tile.types))
        for tile, n in sorted(copies.items())
    ]
    return _signed("tile", pieces)


def service_pile(state: Rivermount, copies: Mapping[Service, int]) -> Pile:
    names = state.box.service_names
    pieces = [
        Piece(str(card), service_name(state, card), n, messages.Service(names[card], card))
        for card, n in sorted(copies.items())
    ]
    return Pile("service", pieces)


def goal_pile(state: Rivermount) -> Pile:
    pieces = []
    for id_, goal in state.box.goals.items():
        face = goal_card(goal)
        signs = [face.sketch.colour, *face.sketch.sides, *face.sketch.spaces, *face.sketch.without]
        pieces.append(Piece(id_, face.name, 1, face, [sign for sign in signs if sign]))
    return _signed("goal", sorted(pieces, key=lambda piece: piece.name))


def _signed(sort: str, pieces: list[Piece]) -> Pile:
    shown = {sign for piece in pieces for sign in piece.signs}
    signs = [(sign, sign.capitalize()) for sign in (*PREFERENCES, *BUILDINGS) if sign in shown]
    return Pile(sort, pieces, signs)


def _wording(state: Rivermount, names: Sequence[str]) -> tuple[str, str]:
    due, row = state.due, len(state.supply.rows) + 1
    drawn = f"Draw {counted(due, 'Building')} from the bag, and tap each."
    if state.deals[0] == "backup" and state.scored:
        drawn = (
            "Return the old Backup Plans to the bag, discard the revealed tiles, and give everyone "
            f"{TOKENS_A_ROUND} Action tokens. {drawn} "
            f"{names[state.first]} starts round {state.round + 1}."
        )
    return {
        "row": (f"Row {row} of {state.seats}, round {state.round + 1}", drawn),
        "backup": ("Draw the Backup Plans", drawn),
        "tiles": (
            f"Reveal {counted(due, 'Requirement tile')}",
            "Each Landmark in the open row and the Backup Plans calls for one.",
        ),
        "services": (f"Offer {counted(due, 'Service')}", "Tap what was turned up."),
        "extras": (
            f"Reveal {counted(due, 'extra Service')}",
            f"{names[state.seat]} has called on Demanding Residents. Tap what was turned up.",
        ),
    }[state.deals[0]]


def _goals(state: Rivermount, names: Sequence[str]) -> Deal:
    return Deal(
        "Lay out the Goals",
        f"Tap them round by round. {names[state.first]} holds the First Player card.",
        "deal goals",
        [Slot(f"Round {index // GOALS_A_ROUND + 1}") for index in range(state.due)],
        [goal_pile(state)],
    )


def instruction(state: Rivermount, move: AnyMove, names: Sequence[str]) -> Instruction:
    name, city = names[state.seat], state.play(move).cities[state.seat]
    if isinstance(move, Take):
        piece = move.piece
        steps = [f"Take a {noun(piece.building)} from the open row."]
        steps += [f"Take its Requirement tile: {piece.tile.words()}."] if piece.tile else []
        steps.append(f"Put it {piece.space.words()} of {name}’s city.")
        steps += [f"Give {name} a Boat."] if len(city.boats) > len(state.city.boats) else []
    else:
        steps = [f"Spend one of {name}’s Action tokens."] if isinstance(move, Action) else []
        steps += [] if isinstance(move, End) else [describe(state, move, names)]
    held = f"{counted(city.tokens, 'Action token')} and {counted(len(city.boats), 'Boat')}"
    return Instruction(steps, f"{name} then has {held}.", sketch(state, state.play(move), [move]))
