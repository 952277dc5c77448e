"""The form for the base game and solo. The turn follows from the hexes in the Cities."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Final, NamedTuple

from citywright.akropolis.editor import cities
from citywright.akropolis.editor.cities import Copy
from citywright.akropolis.editor.seams import Stock
from citywright.akropolis.editor.supply import Spare
from citywright.akropolis.pantheon.rules.capital import Capital
from citywright.akropolis.rules import city_checks, position_text
from citywright.akropolis.rules.city import City
from citywright.akropolis.rules.city_checks import hexes_covered
from citywright.akropolis.rules.city_text import COVERED, shown_kinds
from citywright.akropolis.rules.notation import Tile, read_tile
from citywright.akropolis.rules.solo import ARCHITECT, Solo
from citywright.akropolis.rules.state import Akropolis
from citywright.akropolis.view.companion import in_stones, tile_pile
from citywright.core.errors import counted
from citywright.core.positions import Items
from citywright.tables.companion_messages import Pile
from citywright.tables.editor.form import MOVER, Form, Part, drafted, slots
from citywright.tables.editor.messages import PositionDraft

MOST_STEPS: Final = 20_000
"""Of the search for the Architect's tiles."""


class Minis(NamedTuple):
    """What Athena adds."""

    counts: Sequence[int] = (0,) * 4
    """In each player's City."""
    spare: Sequence[str] = ()
    """Those that are neither on a card nor the Architect's."""
    gifts: Sequence[str] = ()
    completing: bool = False
    """Whether the last player to lay a tile is still on turn."""


class Filled(NamedTuple):
    """The position's fields, and what each seat has, in the order of play."""

    items: Items
    cities: Sequence[City]
    tiles: Sequence[int]
    stones: Sequence[int]


def ask(start: Akropolis, form: Form) -> Items:
    found = filled(start, sections(start, form), Minis())
    return found.items if found else {}


def sections(start: Akropolis, form: Form) -> list[Part]:
    """One for each seat, and the table's."""
    players = form.players(len(start.cities))
    rival = [form.section(start.architect.name, ARCHITECT)] if isinstance(start, Solo) else []
    return [*players, *rival, form.section("Table")]


def filled(start: Akropolis, parts: Sequence[Part], minis: Minis) -> Filled | None:
    table, pile = parts[-1], tile_pile(start.unseen)
    players = zip(parts[: len(start.cities)], minis.counts, strict=False)
    copies = [_copied(start, part, minis.spare, count) for part, count in players]
    turn = _turn(start, table, copies, completing=minis.completing)
    stones = _stones(start, parts, copies)
    if turn is None:
        return None
    his, heap = list[str](), list[str]()
    if isinstance(start, Solo):
        help_ = "All that he has taken, without his starting tile."
        his = parts[ARCHITECT].pieces("heap", "His tiles", slots(pile, turn // 2), help_)
        heap = [*start.heap, *(kind for tile in his for kind in read_tile(tile))]
        heap += [half for gift in minis.gifts for half in gift.split("/")]
    site = _site(start, table, pile, turn, completing=minis.completing)
    known = covered_tiles(table, pile)
    spare = Counter(start.unseen) - Counter(map(read_tile, [*site, *his]))
    if not (found := cities.settled(copies, Spare([*spare.elements()], minis.spare), known)):
        return None
    (readings, covered), order = found, table.form.order
    note_guesses(table, covered, known)
    built = [readings[seat].city(copies[seat].city) for seat in order]
    stones = [*(stones[seat] for seat in order), *stones[len(built) :]]
    items: Items = {
        "site": site,
        "stones": stones,
        **{f"city{n}": city_checks.city_items(city) for n, city in enumerate(built, 1)},
        "heap": heap,
        "covered": [*covered, *his],
    }
    return Filled(items, built, [copies[seat].tiles or 0 for seat in order], stones)


def _copied(start: Akropolis, part: Part, spare: Sequence[str], minis: int) -> Copy:
    first, spot = start.cities[0], start.edition.starting_hexes()[0].tile
    starts = ((spot, (tuple(first.hexes[cell].kind for cell in spot),)),)
    stock = Stock(starts, frozenset(start.unseen), frozenset(spare), minis)
    return cities.copied(part, f"city{part.seat}", first, stock)


def covered_tiles(table: Part, pile: Pile) -> list[Tile]:
    """They are only hints, so they do not count against the box."""
    help_ = "Name any that you know. They decide only which tiles are still to come."
    return [*map(read_tile, table.some("covered", "Covered tiles", pile, help_, hints=True))]


def note_guesses(table: Part, covered: Sequence[Tile], known: Sequence[Tile]) -> None:
    if guessed := (Counter(covered) - Counter(known)).total():
        table.note(
            f"What lies under the Cities is a guess for {counted(guessed, 'tile')}, so the tiles "
            "still to come may differ a little. You can name them under More."
        )


def _turn(start: Akropolis, table: Part, copies: Sequence[Copy], *, completing: bool) -> int | None:
    """How many tiles have been taken, if the Cities tell."""
    form, built = table.form, [copy.tiles for copy in copies if copy.tiles is not None]
    if len(built) < len(copies):
        table.lacks("Finish the Cities first: the size of the Construction Site follows from them.")
        return None
    turn = sum(built)
    if isinstance(start, Solo):
        movers = (
            {"0": "Player 1", "1": start.architect.name} if turn and not completing else {"0": ""}
        )
        his = table.one_of(MOVER, "Whose turn is it?", movers) == str(ARCHITECT)
        turn = max(2 * turn - (his or completing), 0)
    if turn - completing >= len(start.unseen) - 1:
        table.refuse(
            f"The game ends once {len(start.unseen) - 1} tiles are taken, and this has {turn}, so "
            "no move is left. The score pad adds up a finished game."
        )
        return None
    form.summary = f"{turn} of {len(start.unseen) - 1} tiles taken"
    if not isinstance(start, Solo):
        due = [len(range(seat, turn, start.seats)) for seat in range(start.seats)]
        table.built_in_turn(built, due, (turn - completing) % start.seats, "tile")
    return turn


def _stones(start: Akropolis, parts: Sequence[Part], copies: Sequence[Copy]) -> list[int]:
    order, stones, limits = parts[0].form.order, list[int](), list[int]()
    for seat, copy in enumerate(copies):
        first, covered = start.stones[order.index(seat)], hexes_covered(copy.city)
        stones.append(copy.part.count(f"stones{seat}", "Stones", first))
        limits.append(first + covered)
        if stones[-1] > limits[-1] and copy.readings:
            copy.part.refuse(
                f"This player can have {in_stones(limits[-1])} at most, not {stones[-1]}: "
                f"{first} from the start, and one for each covered hex."
            )
    if isinstance(start, Solo):
        part, first = parts[ARCHITECT], start.stones[ARCHITECT]
        stones.append(part.count(f"stones{ARCHITECT}", "Stones", first))
        if stones[-1] > (most := first + max(limits[0] - stones[0], 0)):
            part.refuse(
                f"He can have {in_stones(most)} at most, not {stones[-1]}: {first} from the start, "
                "and those that you have paid."
            )
    return stones


def _site(start: Akropolis, table: Part, pile: Pile, turn: int, *, completing: bool) -> list[str]:
    taken = turn % start.site.stack_size
    prices = start.site.prices[: 1 if completing and not taken else len(start.site.prices) - taken]
    places = [(pile, in_stones(price) if price else "Free") for price in prices]
    return table.pieces("site", "Construction Site", places, "In order, from the free tile.")


def draft(state: Akropolis, gifts: int = 0, boxed: Sequence[str] = ()) -> PositionDraft:
    """The Architect has had so many ``gifts``, out of the Mini-tiles that are ``boxed``."""
    painted, picks = cities.drafts({f"city{n}": Capital(c) for n, c in enumerate(state.cities)})
    covered = Counter(position_text.covered(state))
    if isinstance(state, Solo):
        his, given = next(_heaps(state, gifts, boxed), ((), ()))
        picks |= {"heap": his, "gifts": given}
        covered -= Counter(his)
    picks |= {MOVER: [state.builder], "site": state.site.tiles, "covered": [*covered.elements()]}
    return drafted(painted, {f"stones{n}": held for n, held in enumerate(state.stones)}, picks)


def _heaps(
    state: Solo, gifts: int, boxed: Sequence[str]
) -> Iterator[tuple[Sequence[Tile], Sequence[str]]]:
    """The tiles and gifts that the Architect's hexes can have come from. A state lists neither.

    His tiles are those that do not show whole, but for the few that are in the player's City.
    """
    heap = Counter(state.heap) - Counter(hex_.kind for hex_ in state.edition.starting_hexes())
    covered = Counter(position_text.covered(state))
    hexes = Counter(kind for tile in covered.elements() for kind in tile)
    parts = [
        kinds for kinds in map(shown_kinds, position_text.laid_tiles(state)) if COVERED in kinds
    ]
    parts.sort(key=lambda kinds: kinds.count(COVERED))
    parts += [(COVERED,) * 3] * (covered.total() - state.turn // 2 - len(parts))
    by_halves = {
        tuple(sorted("/".join(g).split("/"))) if g else (): g for g in combinations(boxed, gifts)
    }
    showing = [Counter(k for p in parts[n:] for k in p if k != COVERED) for n in range(len(parts))]
    tried: set[tuple[object, ...]] = set()

    def under(left: Counter[str], chosen: list[Tile]) -> Iterator[list[Tile]]:
        key = (*sorted(chosen), *sorted(left.items()))
        if len(chosen) == len(parts):
            yield chosen
        elif showing[len(chosen)] <= left and key not in tried and len(tried) < MOST_STEPS:
            tried.add(key)
            for tile, copies in covered.items():
                spare = chosen.count(tile) < copies and all(tile.count(k) <= left[k] for k in tile)
                if spare and city_checks.could_be(parts[len(chosen)], tile):
                    yield from under(left - Counter(tile), [*chosen, tile])

    for halves, given in by_halves.items():
        his = heap - Counter(halves)
        if his <= hexes and his.total() == heap.total() - len(halves) == 3 * (state.turn // 2):
            for tiles in under(hexes - his, []):
                yield [*(covered - Counter(tiles)).elements()], given
