"""The network that plays Pantheon."""

from pathlib import Path

from citywright.akropolis.bots.training import EXPANSION_FITTING
from citywright.akropolis.rules.options import SCENARIO
from citywright.bots.evaluator import SearchConfig, TrainingConfig

PANTHEON = TrainingConfig(
    "akropolis-pantheon",
    "akropolis",
    # The older edition's games are shorter, and what they teach carries over.
    practice=tuple(
        {"pantheon": True, "scenario": scenario.value, "players": players, "edition": "standard-1"}
        for scenario in SCENARIO.choices
        for players in (1, 2, 3, 4)
    ),
    games=64_000,
    fitting=EXPANSION_FITTING,
    search=SearchConfig(noise=0.5),
    evaluator_name="citywright.akropolis.pantheon.kernel.evaluator:PantheonEvaluator",
    folder=Path(__file__).with_name("weights"),
)

NETWORKS = (PANTHEON,)
