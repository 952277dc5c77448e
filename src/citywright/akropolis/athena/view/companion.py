"""What Athena adds on a real table: setting out the cards, and completing one."""

from collections import Counter
from collections.abc import Sequence

from msgspec import structs

from citywright.akropolis.athena.rules import commentary
from citywright.akropolis.athena.rules.edition import SECTIONS
from citywright.akropolis.athena.rules.notation import Complete, Display
from citywright.akropolis.athena.rules.state import Athena
from citywright.akropolis.athena.view import table
from citywright.akropolis.view import companion as base
from citywright.core.state import Move
from citywright.tables.companion_messages import Deal, Instruction, Piece, Pile, Slot


def deal(state: Athena, names: Sequence[str]) -> Deal:
    return _card_deal(state) if state.setting_out else base.deal(state, names)


def card_piles(state: Athena) -> list[Pile]:
    """The cards and the Mini-tiles that are in the box."""
    cards = [table.construction_card(state, Display(card, ())) for card in state.boxed_cards()]
    minis = [
        Piece(mini, commentary.mini_name(mini), copies, mini)
        for mini, copies in Counter(state.boxed_minis()).items()
    ]
    rank = base.KIND_ORDER.index
    minis.sort(key=lambda mini: (mini.id.count("/"), [*map(rank, mini.id.split("/"))]))
    return [base.card_pile(cards), Pile("mini", minis)]


def _card_deal(state: Athena) -> Deal:
    number, count = len(state.displays), state.box.mini_tiles_per_card
    return Deal(
        f"Construction card {number + 1} of {len(SECTIONS)}",
        f"Tap the card that gives the Statue’s {SECTIONS[number]}, then its {count} Mini-tiles.",
        "card",
        [Slot("Card"), *[Slot(pile=1)] * count],
        card_piles(state),
    )


def instruction(state: Athena, move: Move, names: Sequence[str]) -> Instruction:
    told = base.instruction(state, move, names)
    if isinstance(move, Complete):
        return structs.replace(told, steps=[commentary.describe(state, move, names)])
    return told
