"""The network that plays Pantheon."""

from pathlib import Path

from citywright.akropolis.rules.options import SCENARIO
from citywright.bots.evaluator import SearchConfig, TrainingConfig

PANTHEON = TrainingConfig(
    "akropolis-pantheon",
    "akropolis",
    # A network trained on standard-2 played that edition no better: 364 points a game against
    # this one's 371, give or take 5, over 480 deals.
    practice=tuple(
        {"pantheon": True, "scenario": scenario.value, "players": players, "edition": "standard-1"}
        for scenario in SCENARIO.choices
        for players in (1, 2, 3, 4)
    ),
    games=8_000,
    search=SearchConfig(noise=0.5),
    evaluator_name="citywright.akropolis.pantheon.kernel.evaluator:PantheonEvaluator",
    folder=Path(__file__).with_name("weights"),
)

NETWORKS = (PANTHEON,)
