"""The score pad for Akropolis and its expansions."""

import re

from citywright.akropolis.pad.cities import read_city
from citywright.akropolis.pad.sheets import COLUMNS, LINES, score, seats
from citywright.core.pad import Scorer

SCORER = Scorer(
    columns=COLUMNS,
    scorings=1,
    piece=re.compile(r"@\s*[-+−]?[0-9]+\s*,\s*[-+−]?[0-9]"),
    read_city=read_city,
    seats=seats,
    score=score,
    tie_break="stones",
    beside_a_city={"stones": "The Stones held.", "statue_sections": "Athena's sections won."},
    factors={line: (f"{line}_stars", f"{line}_plazas") for line in LINES},
    synonyms=dict.fromkeys("★☆⭐*", "star")
    | dict.fromkeys(("level", "lvl", "l", "district"), "")
    | {"statue": "section"},
    colours={"blue": "house", "yellow": "market", "red": "barrack", "green": "garden"}
    | dict.fromkeys(("purple", "violet"), "temple"),
)
