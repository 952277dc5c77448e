"""Rivermount has one mode. This is it, as the platform sees it."""

from citywright.core.mode import Mode
from citywright.rivermount.rules import commentary
from citywright.rivermount.rules.city import City
from citywright.rivermount.rules.state import Rivermount

BASE = Mode(
    "Rivermount",
    Rivermount,
    commentary.describe,
    commentary.outcome,
    closing_move="end",
    parts={
        "terminal": f"{__package__}.terminal.text",
        "view": f"{__package__}.view.table",
        "effects": f"{__package__}.view.effects:effects",
        "sketch": f"{__package__}.view.sketch:sketch",
        "companion": f"{__package__}.view.companion",
        "editor": f"{__package__}.editor",
        "strategies": f"{__package__}.bots.strategies",
        "ratings": f"{__package__}.bots",
        "networks": f"{__package__}.bots.training:NETWORKS",
        "random_games": f"{__package__}.kernel.random_games:GAMES",
        "coach": f"{__package__}.coach.reasons:PROFILE",
        "encoding": f"{__package__}.env.encoding:RivermountEncoding",
        "batch": f"{__package__}.env.batch:stepper",
    },
)

Rivermount.position_text = f"{__package__}.rules.position_text"
Rivermount.draw_with(f"{__package__}.svg.table:position")
City.draw_with(f"{__package__}.svg.table:lone_city")
