"""The base game and solo in SVG. The expansions build on these parts."""

from collections.abc import Collection, Mapping, Sequence

from citywright.akropolis.rules.city import City
from citywright.akropolis.rules.edition import EDITIONS, Stars
from citywright.akropolis.rules.hexes import KINDS, Cell
from citywright.akropolis.rules.scoring import CONDITIONS, Sheet
from citywright.akropolis.rules.solo import ARCHITECT, Solo
from citywright.akropolis.rules.state import Akropolis
from citywright.akropolis.svg import hexes
from citywright.core.drawable import Svg
from citywright.core.errors import counted
from citywright.core.figures import (
    SOFT,
    Figure,
    Panel,
    column,
    document,
    page,
    row,
    text,
    wrapped,
)
from citywright.core.state import CHANCE, Move, seat_name

CITY_WIDTH = 400
_CITY_SCALE = 0.62


def lone_city(city: City) -> Svg:
    figure = hexes.terrain(city.hexes, EDITIONS.load(None).components.stars).scaled(_CITY_SCALE)
    return document("A City of Akropolis", figure)


def position(
    state: Akropolis,
    move: Move | str | None,
    names: Sequence[str],
    marks: Sequence[str],
    cards: Sequence[Panel] = (),
) -> Svg:
    after, mover = state if move is None else state.play(move), state.actor
    if move is None or mover is None or mover == CHANCE:
        seats = [_seat(after, seat, names) for seat in range(after.seats)]
        return page("A game of Akropolis", cards, [_site(after)], seats)
    has_city = mover < len(state.cities)
    marked = after.cities[mover].laid_since(state.cities[mover]) if has_city else ()
    return page(str(move), [_seat(after, mover, names, marked, marks)._replace(lit=False)])


def fitted(
    city: City,
    stars: Stars,
    marked: Collection[Cell],
    altars: Mapping[Cell, bool] | None = None,
    marks: Sequence[str] = (),
) -> Figure:
    figure = hexes.terrain(city.hexes, stars, marked, altars, marks=marks)
    scale = min(_CITY_SCALE, CITY_WIDTH / max(figure.width, 1))
    return figure.scaled(scale)


def sums(sheet: Sheet, stars: Stars) -> Figure:
    """Each District's value × stars, and then the lines that have no emblem."""
    kinds = {condition.line: condition.district for condition in CONDITIONS}
    entries = []
    for line in sheet:
        kind = kinds.get(line.name)
        sign = hexes.icon(kind, stars) if kind else text(line.name.title(), SOFT)
        entry = row([sign, text(f"{line.value} × {line.factor} = {line.points}")], gap=5)
        entries.append(Figure(max(entry.width, 116), 24, entry.at(0, (24 - entry.height) / 2)))
    return wrapped(entries, CITY_WIDTH, gap=4)


def _seat(
    state: Akropolis,
    seat: int,
    names: Sequence[str],
    marked: Collection[Cell] = (),
    marks: Sequence[str] = (),
) -> Panel:
    stars, sheet, name = state.edition.stars, state.sheet(seat), seat_name(names, seat)
    if isinstance(state, Solo) and seat == ARCHITECT:
        counts = [(hexes.icon(kind, stars, 44), state.heap.count(kind)) for kind in KINDS]
        heap = [column([icon, text(f"× {n}")], 2, align=0.5) for icon, n in counts if n]
        name, board = state.architect.name, wrapped(heap, 290)
    else:
        board = fitted(state.cities[seat], stars, marked, marks=marks)
    note = counted(sheet.score().total, "point") + ", Chief Architect" * (seat == state.chief)
    return Panel(name, [column([board, sums(sheet, stars)], 8, 0.5)], note, seat == state.actor)


def _site(state: Akropolis) -> Panel:
    site = state.site
    offers = []
    for position_, (tile, price) in enumerate(zip(site.tiles, site.prices, strict=False), 1):
        caption = text(f"{position_}: {counted(price, 'Stone') if price else 'free'}")
        offers.append(column([hexes.tile(tile, state.edition.stars), caption], 2, align=0.5))
    return Panel("Construction Site", [row(offers, 20)], f"{counted(site.stacks, 'stack')} left")
