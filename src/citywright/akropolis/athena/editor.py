"""What Athena adds to setting up a position: the cards, and who has completed which."""

from collections import Counter
from itertools import chain

from msgspec import structs

from citywright.akropolis.athena.rules.cards import CARDS
from citywright.akropolis.athena.rules.edition import SECTIONS
from citywright.akropolis.athena.rules.state import Athena
from citywright.akropolis.athena.view.companion import card_piles
from citywright.akropolis.editor import base
from citywright.akropolis.rules.solo import ARCHITECT, Solo
from citywright.core.positions import Items
from citywright.tables.editor.form import Form, slots
from citywright.tables.editor.messages import PositionDraft

COMPLETING = "completing"


def ask(start: Athena, form: Form) -> Items:
    parts, (card_pile, mini_pile) = base.sections(start, form), card_piles(start)
    table, solo = parts[-1], isinstance(start, Solo)
    places = [(card_pile, section.capitalize()) for section in SECTIONS]
    cards = table.pieces("cards", "Construction cards", places)
    titles = {card: CARDS[card].title for card in cards}
    players = parts[: len(start.cities)]
    done = [part.any_of(f"completed{part.seat}", "Completed cards", titles) for part in players]
    left, gifts = {}, []
    for card, title in titles.items():
        count = start.box.mini_tiles_per_card - (1 + solo) * sum(card in each for each in done)
        label = f"Mini-tiles on {title}"
        left[card] = table.pieces(f"minis.{card}", label, slots(mini_pile, count))
    if solo:
        gifts = parts[ARCHITECT].pieces("gifts", "His Mini-tiles", slots(mini_pile, len(done[0])))
    step = {COMPLETING: "The tile is laid, and a card may still be completed"}
    completing = bool(table.any_of("step", "In the middle of a turn", step, optional=True))

    spare = Counter(start.box.minis()) - Counter(chain(gifts, *left.values()))
    minis = base.Minis([*map(len, done)], [*spare.elements()], gifts, completing)
    if not (found := base.filled(start, parts, minis)):
        return {}
    items, cities, tiles, stones = found
    completed = [done[seat] for seat in form.order]
    for seat, count in zip(form.order, tiles, strict=True):
        if done[seat] and not count:
            players[seat].refuse("A card is completed only after laying a tile.")
    mover = (sum(tiles) - 1) % len(cities)
    open_ = (CARDS[card] for card in cards if tiles[mover] and card not in completed[mover])
    if completing and not any(card.met(cities[mover], stones[mover]) for card in open_):
        table.refuse("No card can be completed now, so this is not the middle of a turn.")
    return {
        **items,
        "cards": [f"{card}:{','.join(minis)}" for card, minis in left.items()],
        **{f"completed{n}": each for n, each in enumerate(completed, 1)},
        COMPLETING: [mover + 1] * completing,
    }


def draft(state: Athena) -> PositionDraft:
    laid = [hex_.kind for city in state.cities for hex_ in city.hexes.values() if hex_.mini]
    boxed = Counter(state.boxed_minis()) - Counter(laid)
    found = base.draft(state, len(state.completed[0]), [*boxed.elements()])
    picks = {
        "cards": [card for card, _ in state.displays],
        **{f"minis.{card}": [*minis] for card, minis in state.displays},
        **{f"completed{seat}": [*cards] for seat, cards in enumerate(state.completed)},
        "step": [COMPLETING] * (state.completing is not None),
    }
    return structs.replace(found, picks=found.picks | picks)
