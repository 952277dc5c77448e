"""The network that plays Pantheon."""

from pathlib import Path

from citywright.akropolis.rules.options import SCENARIO
from citywright.bots.evaluator import FittingConfig, SearchConfig, TrainingConfig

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
    fitting=FittingConfig(
        games_per_round=400,
        rounds_remembered=10,
        passes=3,
        learning_rate=1.5e-3,
        final_learning_rate=3e-5,
        averaging=0.995,
    ),
    search=SearchConfig(noise=0.5),
    evaluator_name="citywright.akropolis.pantheon.kernel.evaluator:PantheonEvaluator",
    folder=Path(__file__).with_name("weights"),
)

NETWORKS = (PANTHEON,)
