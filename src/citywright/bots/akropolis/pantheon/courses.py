"""The network that plays Pantheon."""

from citywright.akropolis.options import SCENARIO
from citywright.bots.akropolis.courses import WEIGHTS
from citywright.bots.engine import Course

PANTHEON = Course(
    "akropolis-pantheon",
    "akropolis",
    suits=lambda state: state.setup.options["pantheon"],
    practice=tuple(
        {"pantheon": True, "scenario": scenario.value, "players": players}
        for scenario in SCENARIO.choices
        for players in (1, 2, 3, 4)
    ),
    games=8_000,
    engine_name="citywright.bots.akropolis.pantheon.kernel.engine:PantheonEngine",
    folder=WEIGHTS,
)

COURSES = (PANTHEON,)
