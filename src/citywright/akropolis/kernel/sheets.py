"""A seat's final sheet, as the figures by which the coach tells where points went."""

from typing import Final

from citywright.akropolis.kernel import position as rules
from citywright.akropolis.kernel.city import COUNTS, cell_at
from citywright.akropolis.kernel.grid import COLOURS, DISTRICT_COUNT, DISTRICTS, QUARRY
from citywright.akropolis.rules.scoring import CONDITIONS
from citywright.jit.compiler import Struct, helper

POINTS, STARS, HEIGHT, STONES = (COLOURS * part for part in range(4))
QUARRIES, CARDS = STONES + 1, STONES + 2
FIGURES: Final = (
    *(f"{each.line}{part}" for part in ("", " stars", " height") for each in CONDITIONS),
    "stones",
    "quarries",
    "stones cards",
)
"""A bare line is its points. Its ``height`` is the levels above the first of the Districts that
score. ``stones cards`` counts Athena's, which multiply the Stones."""


@helper
def write_districts(tally: Struct, stars: Struct, sheet: Struct) -> None:
    for colour in range(COLOURS):
        sheet[STARS + colour] = tally.plazas[colour] * stars[colour]
        sheet[POINTS + colour] = sheet[STARS + colour] * tally.value[colour]


@helper
def write_heights(city: Struct, sheet: Struct) -> None:
    """Of a City that has just been scored."""
    for index in range(city.built_count):
        cell = cell_at(city, city.built[index])
        for half in range(DISTRICT_COUNT[cell.face]):
            sheet[HEIGHT + DISTRICTS[cell.face, half]] += (cell.flags & COUNTS != 0) * (
                cell.level - 1
            )


@helper
def write_sheet(position: Struct, seat: int, sheet: Struct) -> None:
    rules.score(position, seat)
    write_districts(position.tally, position.rules.stars, sheet)
    sheet[STONES] = position.table.stones[seat]
    if rules.is_architect(position, seat):
        sheet[QUARRIES] = position.rules.quarry_points * position.table.heap[QUARRY]
    else:
        write_heights(position.cities[seat], sheet)
