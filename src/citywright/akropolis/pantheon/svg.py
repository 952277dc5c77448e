"""Pantheon in SVG: the Challenges, the Capital, and each City with its hand."""

from collections.abc import Collection, Sequence

from citywright.akropolis.pantheon.rules.state import Pantheon
from citywright.akropolis.rules.hexes import PLAZA_OF, Cell
from citywright.akropolis.svg import hexes
from citywright.akropolis.svg.table import fitted, sums
from citywright.core.drawable import Svg
from citywright.core.errors import counted
from citywright.core.figures import SOFT, Panel, column, page, paragraph, row, text
from citywright.core.state import CHANCE, Move, seat_name


def position(
    state: Pantheon, move: Move | str | None, names: Sequence[str], marks: Sequence[str]
) -> Svg:
    after = state if move is None else state.play(move)
    if move is None or state.actor == CHANCE:
        seats = [_seat(after, seat, names) for seat in range(after.seats)]
        return page("A game of Pantheon", [_capital(after), _challenges(after)], seats)
    old, new = state.capital, after.capital
    if marked := [*new.city.laid_since(old.city), *(new.altar_cells - old.altar_cells)]:
        return page(str(move), [_capital(after, marked, marks)])
    seat = state.builder if state.asked is None else state.asked
    marked = after.cities[seat].laid_since(state.cities[seat])
    return page(str(move), [_seat(after, seat, names, marked, marks)._replace(lit=False)])


def _challenges(state: Pantheon) -> Panel:
    cards = []
    for challenge in state.face_up():
        plaza = hexes.icon(PLAZA_OF[challenge.colour], state.edition.stars, 42)
        words = column([text(challenge.title, weight=700), paragraph(challenge.sentence, 44)], 0)
        cards.append(row([plaza, words]))
    return Panel("Challenges", cards, f"{len(state.deck)} in the deck")


def _capital(state: Pantheon, marked: Collection[Cell] = (), marks: Sequence[str] = ()) -> Panel:
    capital, stars, sheet = state.capital, state.edition.stars, state.sheet()
    altars = {cell: cell in capital.counting(state.scenario) for cell in capital.altar_cells}
    targets = ", ".join(f"{medal} {points}" for medal, points in state.targets.items())
    cells = [mark.removeprefix("Capital ") for mark in marks if mark.startswith("Capital ")]
    board = column([fitted(capital.city, stars, marked, altars, cells), sums(sheet, stars)], 8, 0.5)
    parts = [board, text(f"{state.scenario.title()}: {targets}", SOFT)]
    return Panel("The Capital", parts, counted(sheet.score().total, "point"))


def _seat(
    state: Pantheon,
    seat: int,
    names: Sequence[str],
    marked: Collection[Cell] = (),
    marks: Sequence[str] = (),
) -> Panel:
    stars = state.edition.stars
    hand = row(hexes.tile(tile, stars) for tile in state.hands[seat])
    board = column([fitted(state.cities[seat], stars, marked, marks=marks), hand], 8, 0.5)
    stones = counted(state.stones[seat], "Stone")
    return Panel(seat_name(names, seat), [board], stones, seat == state.actor)
