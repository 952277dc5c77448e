"""The fields of a position in Pantheon.

The unseen tiles and the Challenge deck are the rest of the box, and the turn follows from them.
"""

from dataclasses import replace

from citywright.akropolis.pantheon.rules import dealing
from citywright.akropolis.pantheon.rules.capital import Capital
from citywright.akropolis.pantheon.rules.notation import Altar, Lay
from citywright.akropolis.pantheon.rules.state import Pantheon
from citywright.akropolis.rules import city_checks
from citywright.akropolis.rules.city import City
from citywright.akropolis.rules.city_checks import Piece, hexes_covered, hexes_laid, whole_tiles
from citywright.akropolis.rules.city_text import COVERED, shown_kinds
from citywright.akropolis.rules.hexes import Spot, spot_of
from citywright.akropolis.rules.notation import Tile, cell_text, read_cell, read_tile, split_words
from citywright.akropolis.rules.site import without
from citywright.core.errors import PositionError, counted, listed, quoted
from citywright.core.positions import Fields, Items, left_in_box, read_count, require

EMPTY_SLOT = "-"


def write(state: Pantheon) -> Items:
    names = [challenge.name for challenge in state.box.challenges]
    kept = {*state.deck, *state.slots, *(altar.challenge for altar in state.capital.altars)}
    place = "capital" if state.laid and state.laid.capital else "city"
    return {
        **{f"hand{seat}": hand for seat, hand in enumerate(state.hands, 1)},
        "stones": state.stones,
        **{name: city_checks.city_items(city) for name, city in _cities(state).items()},
        "covered": covered_tiles(state),
        "slots": [name or EMPTY_SLOT for name in state.slots],
        "altars": [f"{name}@{cell_text(cell)}" for name, cell in state.capital.altars],
        "replaced": [name for name in names if name not in kept],
        "laid": [f"{place}@{cell_text(state.laid.spot[0])}"] if state.laid else [],
        "asked": [] if state.asked is None else [state.asked + 1],
        "declined": [seat + 1 for seat in state.declined],
    }


def read(start: Pantheon, fields: Fields) -> Pantheon:
    hands = tuple(fields.items(f"hand{n + 1}", read_tile) for n in range(start.seats))
    stones = fields.items("stones", read_count) or start.stones
    *cities, capital = (fields.whole(name, City.parse) or City() for name in _cities(start))
    covered = fields.items("covered", read_tile)
    slots = fields.items("slots", _read_slot) or start.slots
    altars, replaced = fields.items("altars", _read_altar), fields.items("replaced", str)
    laid, asked = fields.whole("laid", _read_altar), fields.count("asked")
    declined = tuple(sorted(seat - 1 for seat in fields.items("declined", read_count)))
    fields.refuse_others()

    require(len(stones) == start.seats, f"The field stones needs {start.seats} numbers.")
    out = [*filter(None, slots), *(altar.challenge for altar in altars), *replaced]
    state = replace(
        start,
        cities=tuple(cities),
        stones=stones,
        hands=hands,
        slots=slots,
        deck=left_in_box(start.deck, out, "Challenge"),
        capital=Capital(capital),
        asked=asked - 1 if asked else None,
        declined=declined,
    )
    if not capital.hexes:
        require(state == start and not (covered or laid), "The starting tiles are dealt first.")
        return start
    shown, starting = _tiles(state), state.box.starting()
    taken = [*whole_tiles(shown), *covered]
    require(
        all(taken.count(tile) >= starting.count(tile) for tile in starting),
        f"Each of the starting tiles, {listed(starting)}, shows whole or is in the field covered.",
    )
    used = without(tuple(taken), starting)
    unseen = left_in_box(start.unseen, [*used, *(tile for hand in hands for tile in hand)], "tile")
    state = replace(state, unseen=unseen, turn=len(used) - bool(laid))
    _check_cities(state, len(used))
    city_checks.check_covered(shown, covered)
    state = replace(state, capital=_with_altars(state, altars), laid=laid and _laid(state, laid))
    _check_hands(state, len(start.unseen))
    _check_turn(state, len(out))
    return state


def _read_slot(word: str) -> str | None:
    require(word, f"Write an empty slot as {EMPTY_SLOT}.")
    return None if word == EMPTY_SLOT else word


def _read_altar(word: str) -> Altar:
    name, _, cell = word.partition("@")
    return Altar(name, read_cell(cell))


def _cities(state: Pantheon) -> dict[str, City]:
    own = {f"city{seat}": city for seat, city in enumerate(state.cities, 1)}
    return own | {"capital": state.capital.city}


def _tiles(state: Pantheon) -> list[Piece]:
    return [tile for city in _cities(state).values() for tile in city_checks.laid_tiles(city)]


def covered_tiles(state: Pantheon) -> tuple[Tile, ...]:
    """The tiles that were laid and do not show whole."""
    starting = state.box.starting() if state.capital.city.hexes else ()
    held = (tile for hand in state.hands for tile in hand)
    box = tuple(sorted(state.edition.pantheon_deck(state.seats) + starting))
    return without(box, (*state.unseen, *held, *whole_tiles(_tiles(state))))


def starting_spots(state: Pantheon, *, capital: bool) -> set[Spot]:
    texts = state.box.starting_spots
    used = texts[: len(texts) + 1 - state.seats] if capital else texts[:1]
    return {spot_of(map(read_cell, split_words(text))) for text in used}


def _check_cities(state: Pantheon, tiles_laid: int) -> None:
    found, starting = 0, state.box.starting()
    for seat, (name, city) in enumerate(_cities(state).items()):
        spots = starting_spots(state, capital=seat == state.seats)
        city_checks.check_built(city, spots, 0, name)
        for piece in city_checks.starting_tiles(city, spots):
            require(
                any(city_checks.fits(piece, tile) for tile in starting),
                f"In {name}, the tile at {cell_text(piece[0].cell)} is not a starting tile.",
            )
        tiles = hexes_laid(city) // 3 - len(spots)
        turns = len(range(seat, tiles_laid, state.seats))
        require(seat == state.seats or tiles <= turns, f"{name} has more tiles than it had turns.")
        found += tiles
    require(
        found == tiles_laid,
        f"The Cities and the Capital hold {counted(found, 'tile')} besides the starting ones, and "
        f"those that show whole and the field covered make {tiles_laid}.",
    )
    earned = sum(map(hexes_covered, _cities(state).values()))
    total, most = sum(state.stones), state.seats * state.box.starting_stones + earned
    require(total <= most, f"The team can have {most} Stones at most, not {total}.")


def _with_altars(state: Pantheon, altars: tuple[Altar, ...]) -> Capital:
    capital = state.capital
    for altar in altars:
        capital = capital.with_altar(altar, state.box.challenge(altar.challenge).colour)
    return capital


def _laid(state: Pantheon, given: Altar) -> Lay:
    place, cell = given
    require(place in ("city", "capital"), f"Write city or capital in laid, not {quoted(place)}.")
    capital = place == "capital"
    city = state.capital.city if capital else state.cities[state.builder]
    for tile in city_checks.laid_tiles(city, starting_spots(state, capital=capital)):
        if cell in tile[0].tile and COVERED not in (kinds := shown_kinds(tile)):
            return Lay(capital, kinds, tile[0].tile)
    raise PositionError(f"The builder has laid no whole tile on {place}@{cell_text(cell)}.")


def _check_hands(state: Pantheon, deck: int) -> None:
    """The builder lays one tile a turn, and then draws one while any is unseen."""
    seats, full = state.seats, state.box.hand
    sizes, unseen = [full] * seats, deck - full * seats
    undrawn = [[full] * dealt + [0] * (seats - dealt) for dealt in range(seats)]
    for turn in range(state.turn):
        sizes[turn % seats] -= 1
        undrawn = [sizes.copy()]
        sizes[turn % seats] += turn < unseen
    if state.laid:
        sizes[state.builder] -= 1
    held = list(map(len, state.hands))
    require(
        held == sizes or (held in undrawn and not state.laid),
        f"After {counted(state.turn, 'turn')} the hands hold {listed(sizes)}, not {listed(held)}.",
    )


def _check_turn(state: Pantheon, turned_up: int) -> None:
    least, seats = state.box.slots, [*state.declined, *{state.asked} - {None}]
    require(
        least <= len(state.slots) <= least + turned_up,
        f"There are {least} Challenge slots and those that were opened, not {len(state.slots)}.",
    )
    teammates = set(range(state.seats)) - {state.builder}
    require(
        len(teammates.intersection(seats)) == len(seats),
        "Only the builder's teammates are asked, and none again after declining.",
    )
    under_way = state.actor is not None and dealing.due(state) != dealing.TILES
    require(under_way or not seats, "Nobody is asked between turns.")
    if (asked := state.asked) is not None:
        require(
            state.actor == asked and state.stones[asked] >= state.box.prices.give,
            f"Player {asked + 1} is asked only with Stones to give, and once all is dealt.",
        )
