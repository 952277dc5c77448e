"""Pantheon as the platform sees it."""

from citywright.akropolis.pantheon.rules import commentary
from citywright.akropolis.pantheon.rules.state import Pantheon
from citywright.core.mode import Mode

PANTHEON = Mode(
    "Pantheon",
    Pantheon,
    commentary.describe,
    commentary.outcome,
    cooperative=True,
    closing_move="end",
    parts={
        "terminal": f"{__package__}.terminal",
        "view": f"{__package__}.view.table",
        "effects": f"{__package__}.view.table:effects",
        "sketch": f"{__package__}.view.sketch:sketch",
        "companion": f"{__package__}.view.companion",
        "editor": f"{__package__}.editor",
        "strategies": f"{__package__}.bots.strategies",
        "ratings": f"{__package__}.bots",
        "networks": f"{__package__}.bots.training:NETWORKS",
        "random_games": f"{__package__}.kernel.random_games:GAMES",
        "coach": f"{__package__}.coach:PROFILE",
        "encoding": f"{__package__}.env.encoding:PantheonEncoding",
        "batch": f"{__package__}.env.batch:stepper",
    },
)

Pantheon.position_text = f"{__package__}.rules.position_text"
Pantheon.draw_with(f"{__package__}.svg:position")
