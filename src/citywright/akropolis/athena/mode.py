"""Athena as the platform sees it."""

from dataclasses import replace

from citywright.akropolis.athena.rules import commentary
from citywright.akropolis.athena.rules.state import Athena
from citywright.akropolis.mode import BASE

ATHENA = replace(
    BASE,
    title="Athena",
    state=Athena,
    describe=commentary.describe,
    parts={
        "terminal": f"{__package__}.terminal",
        "view": f"{__package__}.view.table",
        "effects": f"{__package__}.view.table:effects",
        "sketch": BASE.parts["sketch"],
        "companion": f"{__package__}.view.companion",
        "editor": f"{__package__}.editor",
        "strategies": f"{__package__}.bots.strategies",
        "ratings": f"{__package__}.bots",
        "networks": f"{__package__}.bots.training:NETWORKS",
        "random_games": BASE.parts["random_games"],
        "coach": f"{__package__}.coach:PROFILE",
        "encoding": f"{__package__}.env:AthenaEncoding",
        "batch": BASE.parts["batch"],
    },
)

Athena.position_text = f"{__package__}.rules.position_text"
Athena.draw_with(f"{__package__}.svg:position")
