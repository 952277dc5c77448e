"""Setting up a position of Pantheon, at the start of a turn."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from citywright.akropolis.editor import base, cities
from citywright.akropolis.editor.cities import Copy
from citywright.akropolis.editor.seams import Stock
from citywright.akropolis.editor.supply import Spare
from citywright.akropolis.pantheon.rules import position_text
from citywright.akropolis.pantheon.rules.capital import Capital
from citywright.akropolis.pantheon.rules.state import Pantheon
from citywright.akropolis.pantheon.view.companion import challenge_pile
from citywright.akropolis.rules.city import City
from citywright.akropolis.rules.city_checks import city_items, starting_tiles, whole_tiles
from citywright.akropolis.rules.hexes import KIND_NAMES, PLAZA_OF, Cell
from citywright.akropolis.rules.notation import cell_text, read_tile
from citywright.akropolis.view.companion import tile_pile
from citywright.core.positions import Items
from citywright.tables.editor.form import MOVER, Form, Part, drafted, slots
from citywright.tables.editor.messages import PositionDraft


def ask(start: Pantheon, form: Form) -> Items:
    players, box, pile = form.players(start.seats), start.box, tile_pile(start.unseen)
    capital, table = form.section("Capital"), form.section("Table")
    copies = [_copied(start, part) for part in (*players, capital)]
    stones = [part.count(f"stones{part.seat}", "Stones", box.starting_stones) for part in players]
    turn = _turn(start, table, copies)
    challenges, altars = _challenges(start, table, copies[-1])
    # Once every tile is drawn, each turn leaves a hand smaller.
    undrawn = range(len(start.unseen) - box.hand * start.seats, turn or 0)
    sizes = {
        seat: box.hand - sum(n % start.seats == place for n in undrawn)
        for place, seat in enumerate(form.order)
    }
    hands = [
        p.pieces(f"hand{n}", "Tiles in hand", slots(pile, sizes[n])) for n, p in enumerate(players)
    ]
    known = base.covered_tiles(table, pile)
    spare = Counter(start.unseen) - Counter(read_tile(tile) for hand in hands for tile in hand)
    found = cities.settled(copies, Spare([*spare.elements()], (), box.starting()), known)
    if turn is None or not found:
        return {}
    readings, covered = found
    base.note_guesses(table, covered, [*known, *box.starting()])
    built = [city_items(each.city(copy.city)) for each, copy in zip(readings, copies, strict=True)]
    return {
        **{f"hand{n}": hands[seat] for n, seat in enumerate(form.order, 1)},
        **{f"city{n}": built[seat] for n, seat in enumerate(form.order, 1)},
        "stones": [stones[seat] for seat in form.order],
        "capital": built[-1],
        "covered": covered,
        "altars": [
            f"{name}@{cell_text(readings[-1].frame.ruled(c))}" for c, name in altars.items()
        ],
        **challenges,
    }


def _copied(start: Pantheon, part: Part) -> Copy:
    faces = tuple(turned for tile in start.box.starting() for turned in tile.turns())
    spots = position_text.starting_spots(start, capital=part.seat is None)
    stock = Stock(tuple((spot, faces) for spot in sorted(spots)), frozenset(start.unseen))
    return cities.copied(
        part, "capital" if part.seat is None else f"city{part.seat}", City(), stock
    )


def _turn(start: Pantheon, table: Part, copies: Sequence[Copy]) -> int | None:
    built = [copy.tiles for copy in copies if copy.tiles is not None]
    if len(built) < len(copies):
        table.lacks("Finish the Cities and the Capital first: the turn follows from them.")
        return None
    turn, seats, most = sum(built), start.seats, len(start.unseen)
    if turn >= most:
        table.refuse(
            f"The game ends once {most} tiles are laid, and this has {turn}, so no move is left. "
            "The score pad adds up a finished game."
        )
        return None
    table.form.summary = f"{turn} of {most} tiles laid"

    def fits(order: Sequence[int]) -> bool:
        return all(built[seat] <= len(range(n, turn, seats)) for n, seat in enumerate(order))

    if not table.whose_turn(turn % seats, fits):
        table.lacks(
            "A City has more tiles than its player has had turns. Is a tile missing elsewhere?"
        )
    return turn


def _challenges(start: Pantheon, table: Part, capital: Copy) -> tuple[Items, dict[Cell, str]]:
    """The fields for the cards, and the Challenge that earned each Altar."""
    box, pile, cells = start.box, challenge_pile(start), sorted(capital.built.altar_cells)
    help_ = "Completed or replaced. For an Altar that you leave out, one of its colour is guessed."
    gone = table.some("gone", "Challenges that have gone", pile, help_)
    opened = table.count("opened", "Challenge slots that were opened", 0, optional=True)
    altars: dict[Cell, str] = {}

    def earn(names: list[str]) -> None:
        for cell in cells:
            kind = capital.city.hexes[cell].kind if cell in capital.city.hexes else None
            suited = (name for name in names if PLAZA_OF[box.challenge(name).colour] == kind)
            if cell not in altars and (name := next(suited, None)):
                names.remove(name)
                altars[cell] = name

    earn(gone)
    count = box.slots + min(opened, len(start.deck))
    left = len(start.deck) - len(gone) - len(cells)
    face_up = table.pieces("slots", "Face-up Challenges", slots(pile, min(count, left)))
    earn([name for name in start.deck if name not in (*gone, *face_up, *altars.values())])
    for cell in set(cells) - altars.keys():
        hex_ = capital.city.hexes.get(cell)
        capital.part.refuse(
            f"No Challenge is left that could have earned the Altar on a {KIND_NAMES[hex_.kind]}."
            if hex_ and hex_.kind in PLAZA_OF.values()
            else "An Altar stands only on a Plaza."
        )
    empty = [position_text.EMPTY_SLOT] * (count - len(face_up))
    return {"slots": [*face_up, *empty], "replaced": gone}, altars


def draft(state: Pantheon) -> PositionDraft:
    """A turn whose tile is laid counts as ended."""
    built = {f"city{seat}": Capital(city) for seat, city in enumerate(state.cities)}
    built["capital"] = state.capital
    painted, picks = cities.drafts(built)
    spots = partial(position_text.starting_spots, state)
    starting = starting_tiles(state.capital.city, spots(capital=True))
    starting += [t for city in state.cities for t in starting_tiles(city, spots(capital=False))]
    hidden = Counter(state.box.starting()) - Counter(whole_tiles(starting))
    picks |= {
        MOVER: [(state.turn + bool(state.laid)) % state.seats],
        **{f"hand{seat}": hand for seat, hand in enumerate(state.hands)},
        "covered": [*(Counter(position_text.covered_tiles(state)) - hidden).elements()],
        "slots": [*filter(None, state.slots)],
        "gone": [c.name for c in state.box.challenges if c.name not in (*state.deck, *state.slots)],
    }
    counts = {f"stones{seat}": stones for seat, stones in enumerate(state.stones)}
    return drafted(painted, counts | {"opened": len(state.slots) - state.box.slots}, picks)
