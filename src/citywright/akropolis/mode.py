"""The base game, with solo, as the platform sees it."""

from citywright.akropolis.rules import commentary
from citywright.akropolis.rules.city import City
from citywright.akropolis.rules.solo import Solo
from citywright.akropolis.rules.state import Akropolis
from citywright.core.mode import Mode


def automata(state: Akropolis) -> tuple[str, ...]:
    return (state.architect.name,) if isinstance(state, Solo) else ()


BASE = Mode(
    "Akropolis",
    Akropolis,
    commentary.describe,
    commentary.outcome,
    automata=automata,
    parts={
        "terminal": f"{__package__}.terminal.text",
        "view": f"{__package__}.view.table",
        "effects": f"{__package__}.view.table:effects",
        "sketch": f"{__package__}.view.sketch:sketch",
        "companion": f"{__package__}.view.companion",
        "editor": f"{__package__}.editor.base",
        "strategies": f"{__package__}.bots.strategies",
        "ratings": f"{__package__}.bots",
        "networks": f"{__package__}.bots.training:NETWORKS",
        "random_games": f"{__package__}.athena.kernel.random_games:GAMES",
        "coach": f"{__package__}.coach.reasons:PROFILE",
        "encoding": f"{__package__}.env.encoding:BaseEncoding",
        "batch": f"{__package__}.env.batch:stepper",
    },
)

Akropolis.position_text = f"{__package__}.rules.position_text"
Akropolis.draw_with(f"{__package__}.svg.table:position")
City.draw_with(f"{__package__}.svg.table:lone_city")
