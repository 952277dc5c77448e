"""Cities and sheets as the page draws them."""

from collections.abc import Collection
from typing import Any

from citywright.akropolis.city import City
from citywright.akropolis.edition import Stars
from citywright.akropolis.hexes import KIND_NAMES, PLAZA_OF, QUARRY, Cell, Hex
from citywright.akropolis.notation import cell_text
from citywright.akropolis.scoring import CONDITIONS, Line, verdicts

Json = dict[str, Any]
Notes = dict[Cell, list[Json]]

_DISTRICT_LINES = {condition.line for condition in CONDITIONS}


def figures(line: Line) -> list[int]:
    worked = line.name in _DISTRICT_LINES or line.factor != 1
    return [line.points, line.value, line.factor] if worked else [line.points]


def plaza_stars(stars: Stars) -> dict[str, int]:
    return {PLAZA_OF[condition.district]: stars.of(condition.line) for condition in CONDITIONS}


def district_notes(city: City, variants: Collection[str] = ()) -> Notes:
    """What each District adds to its line, and why. A split hex has two notes."""
    notes: Notes = {}
    for line, district, worth, reason in verdicts(city, variants):
        note = {"line": line, "worth": worth, "reason": f"{reason[0].upper()}{reason[1:]}."}
        notes.setdefault(district.cell, []).append(note)
    return notes


def scoring_notes(city: City, stars: Stars, variants: Collection[str]) -> Notes:
    notes = district_notes(city, variants)
    for condition in CONDITIONS:
        line, plaza = condition.line, PLAZA_OF[condition.district]
        reason = f"A {KIND_NAMES[plaza]} gives its stars."
        for hex_ in city.districts(plaza):
            notes[hex_.cell] = [{"line": line, "stars": stars.of(line), "reason": reason}]
    for hex_ in city.districts(QUARRY):
        notes[hex_.cell] = [
            {"line": "stones", "stone": True, "reason": "Cover it to earn a Stone."}
        ]
    return notes


def drawn(hex_: Hex) -> Json:
    q, r = hex_.cell
    tile = " ".join(map(cell_text, hex_.tile))
    facing = {} if hex_.facing is None else {"facing": hex_.facing}
    return {"q": q, "r": r, "kind": hex_.kind, "level": hex_.level, "tile": tile, **facing}


def hexes(city: City, notes: Notes) -> list[Json]:
    return [drawn(hex_) | {"notes": notes.get(cell, [])} for cell, hex_ in city.hexes.items()]
