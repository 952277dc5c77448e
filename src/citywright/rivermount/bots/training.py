"""The network that plays Rivermount."""

from pathlib import Path

from citywright.bots.evaluator import FittingConfig, SearchConfig, TrainingConfig

NETWORKS = (
    TrainingConfig(
        "rivermount",
        "rivermount",
        practice=tuple({"players": players} for players in (2, 2, 2, 3, 2, 2, 2, 4)),
        games=150_000,
        evaluator_name="citywright.rivermount.kernel.evaluator:RivermountEvaluator",
        folder=Path(__file__).with_name("weights"),
        fitting=FittingConfig(
            games_per_round=400,
            rounds_remembered=5,
            passes=1.5,
            learning_rate=1.2e-3,
            final_learning_rate=3e-5,
            averaging=0.99,
        ),
        search=SearchConfig(noise=1.0, rough=True),
    ),
)
