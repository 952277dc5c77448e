"""Athena in SVG: the cards above the base game's table."""

from collections.abc import Sequence

from citywright.akropolis.athena.rules.cards import CARDS
from citywright.akropolis.athena.rules.state import Athena
from citywright.akropolis.svg import hexes, table
from citywright.core.drawable import Svg
from citywright.core.errors import listed
from citywright.core.figures import INK, Panel, paragraph, row
from citywright.core.state import Move, seat_name


def position(
    state: Athena, move: Move | str | None, names: Sequence[str], marks: Sequence[str]
) -> Svg:
    after = state if move is None else state.play(move)
    cards = []
    for name, minis in after.displays:
        seats = [seat for seat in range(len(after.cities)) if name in after.completed[seat]]
        done = f"Completed by {listed(seat_name(names, seat) for seat in seats)}." if seats else ""
        under = row((hexes.icon(mini, after.edition.stars, 42) for mini in minis), gap=4)
        parts = [under, paragraph(CARDS[name].sentence, 27), paragraph(done, 27, INK)]
        cards.append(Panel(CARDS[name].title, parts))
    return table.position(state, move, names, marks, cards)
